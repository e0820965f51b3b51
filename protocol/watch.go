package protocol

// WatchPath is where a gateway accepts viewers' websockets.
const WatchPath = "/watch"

// The team and the seat of a viewer who has none.
const (
	// AllSeeing is the team of a viewer who sees everything that any team could know.
	AllSeeing = -1
	// NoSeat is the seat of a viewer who has none. It differs from -1, the seat of unowned objects.
	NoSeat = -2
)

// The speeds of a replay.
const (
	// MinSpeed is the slowest that a replay plays, in per cent.
	MinSpeed = 25
	// NormalSpeed plays a replay in real time.
	NormalSpeed = 100
	// MaxSpeed is the fastest that a replay plays, in per cent.
	MaxSpeed = 800
)

// AskToWatch asks for a ticket to a replay, or to a friend's live battle.
//
// Errors: [ErrorForbidden], [ErrorNotFound].
//
//protocol:oneof
type AskToWatch struct {
	// Battle is the id of a finished battle.
	Battle string `json:"battle,omitempty"`
	// Player is the id of a friend who is in a battle.
	Player string `json:"player,omitempty"`
}

// A Ticket admits a viewer to [WatchPath] for one minute.
type Ticket struct {
	// Ticket goes in the viewer's [Watch].
	Ticket string `json:"ticket"`
	// Battle is the battle's id.
	Battle string `json:"battle"`
}

// Watch must be a viewer's first message, within 10 s. The answer is [Showing].
//
// A viewer who is rejected gets an [Error], and the socket closes. The close code is
// [CloseUnauthorized] after [ErrorBadToken], [ErrorForbidden], [ErrorNotFound] and [ErrorBadRequest].
// It is 1013 after [ErrorFull], [ErrorRateLimited] and [ErrorUnavailable].
//
//protocol:from viewer
type Watch struct {
	// Protocol must be [Version].
	Protocol int `json:"protocol"`
	// Ticket comes from the request [AskToWatch], or from an operator's link.
	Ticket string `json:"ticket"`
	Cue
}

// A Cue changes what a viewer is shown. Fields that are left out stay as they are, and in a live
// battle only the team can change. The answer is [Showing], or an [Error] if nothing was changed.
// One answer may cover several cues.
//
//protocol:from viewer
type Cue struct {
	// Tick seeks, and is clamped to the replay's ticks.
	Tick *uint32 `json:"tick,omitempty"`
	// Speed is in per cent, from [MinSpeed] to [MaxSpeed].
	Speed  *int  `json:"speed,omitempty"`
	Paused *bool `json:"paused,omitempty"`
	// Team shows that team's view, with no seat.
	Team *int `json:"team,omitempty"`
	// Seat shows that seat's view, and so chooses its team too.
	Seat *int `json:"seat,omitempty"`
}

// Showing says what a viewer is shown from here on. It answers [Watch] and [Cue], and also comes
// when a replay pauses at its end or the scene changes. Start a new decoder: a keyframe follows.
//
//protocol:to viewer
type Showing struct {
	// Battle is the battle's id.
	Battle string `json:"battle"`
	// Live is set unless this is a replay.
	Live bool `json:"live,omitempty"`
	// First is a replay's first tick.
	First uint32 `json:"first,omitempty"`
	// Last is a replay's last tick.
	Last uint32 `json:"last,omitempty"`
	// Ending is how a replay's battle ended.
	Ending *Ended `json:"ending,omitempty"`
	// Teams lists the teams that the viewer may choose.
	Teams []int `json:"teams" null:"never"`
	// Seats lists the seats that the viewer may choose.
	Seats []int `json:"seats,omitempty"`

	// Epoch is that of the keyframe. It belongs to this socket, and rises with each of these messages.
	Epoch uint32 `json:"epoch"`
	// Tick is that of the keyframe.
	Tick uint32 `json:"tick"`
	// Team is the team shown, or [AllSeeing] for all.
	Team int `json:"team"`
	// Seat is the seat shown, or [NoSeat] for none.
	Seat int `json:"seat"`
	// Speed is in per cent.
	Speed  int  `json:"speed"`
	Paused bool `json:"paused,omitempty"`
	// Cut is set if the picture does not continue from the last, as after a seek or a change of team.
	Cut bool `json:"cut,omitempty"`
	// Scene is left out while it stays the same.
	Scene *Scene `json:"scene,omitempty"`
}

// Op implements [Op].
func (AskToWatch) Op() (string, Ticket) { return "watch", Ticket{} }
