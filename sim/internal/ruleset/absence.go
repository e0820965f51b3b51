package ruleset

import "github.com/fogline/fogline/space"

// Absence says what a mode does about players who disconnect or leave. Its zero value is the
// default.
type Absence struct {
	Grace   space.Ticks `rule:"grace" default:"0" doc:"How long a seat waits for a player who has dropped, or 0 for the server's --seat-hold."`
	Units   AbsentUnits `rule:"units" default:"bot" of:"bot,idle,withdrawn" doc:"Whether an absent player's units are driven by a bot, stand idle, or are taken off the map until the player returns."`
	Linger  space.Ticks `rule:"linger" default:"0" doc:"How long they stand idle first, so that leaving is no escape from a fight."`
	Leaving Leaving     `rule:"leaving" default:"forfeits" of:"forfeits,free" doc:"Whether a player for whom the battle was made forfeits by leaving, surrendering or outstaying the grace."`
}

// AbsentUnits says what happens to an absent player's units.
type AbsentUnits uint8

// The values of AbsentUnits, in the order of the setting's "of" tag.
const (
	UnitsByBot AbsentUnits = iota
	UnitsIdle
	UnitsWithdrawn
)

func (u AbsentUnits) String() string { return [...]string{"bot", "idle", "withdrawn"}[u] }

// Leaving says whether a player for whom the battle was created forfeits by leaving it.
type Leaving uint8

// The values of Leaving, in the order of the setting's "of" tag.
const (
	LeavingForfeits Leaving = iota
	LeavingIsFree
)

// Persistence makes a mode's battles endless. LapseDays is 0 for a mode whose battles end.
type Persistence struct {
	LapseDays int32 `rule:"lapse_days" default:"30" min:"1" max:"36500" doc:"After how many days of absence a seat may go to a newcomer, once there is no other."`
}

// Endless reports whether the mode is persistent.
func (m *Mode) Endless() bool { return m.Persistent.LapseDays > 0 }
