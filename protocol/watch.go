package protocol

// WatchPath is where a gateway accepts the websockets of viewers.
const WatchPath = "/watch"

const (
	// AllSeeing stands for a team, and knows all that any team could.
	AllSeeing = -1
	// NoSeat is the seat of a viewer who has none. It is not -1, which is that of whatever nobody owns.
	NoSeat = -2
)

// The speeds of a replay, in per cent.
const (
	MinSpeed    = 25
	NormalSpeed = 100
	MaxSpeed    = 800
)

// ErrorForbidden is the code of an Error for something that the viewer may not watch.
const ErrorForbidden = "forbidden"

// AskToWatch asks for a Ticket, to the replay of a finished Battle or else to the live battle of a friend, Player.
type AskToWatch struct {
	Battle string `json:"battle,omitempty"`
	Player string `json:"player,omitempty"`
}

// A Ticket admits to WatchPath for a short time.
type Ticket struct {
	Ticket string `json:"ticket"`
	Battle string `json:"battle"`
}

// Op implements Op.
func (AskToWatch) Op() (string, Ticket) { return "watch", Ticket{} }

// Watch is a viewer's first message. It is answered by a Showing.
type Watch struct {
	Protocol int    `json:"protocol"`
	Ticket   string `json:"ticket"`
	Cue
}

// A Cue changes what a viewer is shown, in those things that it names. A Showing or an Error answers
// it, though one answer may do for several. Of a live battle only the team can change.
type Cue struct {
	// Tick is held to those of the replay.
	Tick   *uint32 `json:"tick,omitempty"`
	Speed  *int    `json:"speed,omitempty"`
	Paused *bool   `json:"paused,omitempty"`
	// Team gives up any seat, and Seat chooses its team too.
	Team *int `json:"team,omitempty"`
	Seat *int `json:"seat,omitempty"`
}

// Showing says what a viewer is shown from now on. A keyframe of its Epoch and Tick follows.
type Showing struct {
	Battle string `json:"battle"`
	Live   bool   `json:"live,omitempty"`
	// First and Last are the ticks that a replay has, and Ending is how its battle came out.
	First  uint32 `json:"first,omitempty"`
	Last   uint32 `json:"last,omitempty"`
	Ending *Ended `json:"ending,omitempty"`
	// Teams and Seats are those that the viewer may choose.
	Teams []int `json:"teams"`
	Seats []int `json:"seats,omitempty"`

	Epoch  uint32 `json:"epoch"`
	Tick   uint32 `json:"tick"`
	Team   int    `json:"team"`
	Seat   int    `json:"seat"`
	Speed  int    `json:"speed"`
	Paused bool   `json:"paused,omitempty"`
	// Cut is set if the picture does not go on from the last, as after a seek or a change of team.
	Cut bool `json:"cut,omitempty"`
	// Scene is left out while it stays the same.
	Scene *Scene `json:"scene,omitempty"`
}

func (Watch) messageType() string   { return "watch" }
func (Cue) messageType() string     { return "cue" }
func (Showing) messageType() string { return "showing" }
