package book

import "github.com/fogline/fogline/space"

// Absence is what a mode does about players who are not there. Its zero value is the default.
type Absence struct {
	Grace   space.Ticks `rule:"grace" default:"0" doc:"How long a seat waits for a player who has dropped, or 0 for the server's --seat-hold."`
	Units   Caretaking  `rule:"units" default:"bot" of:"bot,idle,withdrawn" doc:"Whether an absent player's units are driven by a bot, stand idle, or are taken off the map until the player returns."`
	Linger  space.Ticks `rule:"linger" default:"0" doc:"How long they stand idle first, so that leaving is no escape from a fight."`
	Leaving Leaving     `rule:"leaving" default:"forfeits" of:"forfeits,free" doc:"Whether a player for whom the battle was made forfeits by leaving, surrendering or outstaying the grace."`
}

// Caretaking is what becomes of an absent player's units.
type Caretaking uint8

// The choices of Caretaking.
const (
	ByBot Caretaking = iota
	LeftIdle
	TakenAway
)

func (c Caretaking) String() string { return [...]string{"bot", "idle", "withdrawn"}[c] }

// Leaving is what it costs an entrant to go.
type Leaving uint8

// The choices of Leaving.
const (
	Forfeits Leaving = iota
	Free
)

// Persistence makes a mode's battles endless. LapseDays is 0 for a mode whose battles end.
type Persistence struct {
	LapseDays int32 `rule:"lapse_days" default:"30" min:"1" max:"36500" doc:"After how many days of absence a seat may go to a newcomer, once there is no other."`
}

// Endless reports whether the mode is persistent.
func (m *Mode) Endless() bool { return m.Persistent.LapseDays > 0 }
