package protocol

// Standing is a player's whole social state. It is sent on signing in, and whenever it changes.
type Standing struct {
	State string `json:"state"`
	// Other is the other party to an invitation.
	Other *Player `json:"other,omitempty"`
	// Game and Mode are what the player is invited to or queues for.
	Game string `json:"game,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Code lets others into the private battle that the player is in.
	Code string `json:"code,omitempty"`
	// Cause says why the player is free again, unless that was their own doing.
	Cause string `json:"cause,omitempty"`
}

// States in a Standing.
const (
	StateFree     = "free"
	StateInviting = "inviting"
	StateInvited  = "invited"
	StateQueued   = "queued"
	StateInBattle = "in_battle"
	// StateOffline is only in the Presence of a friend.
	StateOffline = "offline"
)

// Causes in a Standing.
const (
	CauseDeclined  = "declined"
	CauseCancelled = "cancelled"
	CauseTimeout   = "timeout"
	CauseOffline   = "offline"
	CauseNoBattle  = "no_battle"
)

// Codes in the Error of a social request.
const (
	ErrorBusy      = "busy"
	ErrorOtherBusy = "other_busy"
	ErrorOffline   = "offline"
	ErrorFull      = "full"
)

// Invite asks a free player to a duel.
type Invite struct {
	Player string `json:"player"`
	Game   string `json:"game,omitempty"`
	Mode   string `json:"mode,omitempty"`
}

// Accept takes the invitation from Player. A Battle follows.
type Accept struct {
	Player string `json:"player"`
}

// Cancel declines or withdraws an invitation, or leaves the queue.
type Cancel struct{}

// Queue waits for a ranked battle.
type Queue struct {
	Game string `json:"game,omitempty"`
	Mode string `json:"mode,omitempty"`
}

// Ranked is how a mode's queue is served.
type Ranked struct {
	// A ticket takes part in the passes after WaitMillis, and makes do with bots after BotsAfterMillis.
	WaitMillis      int64 `json:"wait_ms"`
	PassMillis      int64 `json:"pass_ms"`
	BotsAfterMillis int64 `json:"bots_after_ms"`
	// Range is how far from its own rating it takes others at first. That widens by Widen each second.
	Range int32 `json:"range"`
	Widen int32 `json:"widen"`
}

// Open starts a private battle, and seats the player in it.
type Open struct {
	Game       string            `json:"game,omitempty"`
	Mode       string            `json:"mode,omitempty"`
	Parameters map[string]string `json:"parameters,omitempty"`
}

// Opened has the code with which others enter a private battle.
type Opened struct {
	Code string `json:"code"`
}

// Enter takes a seat in a private battle: in Team, or else in the team with the fewest people.
type Enter struct {
	Code string `json:"code"`
	Team *int   `json:"team,omitempty"`
}

// ListOnline asks who is connected.
type ListOnline struct{}

// Online counts everybody, and lists at most MaxListed of them.
type Online struct {
	Count   int        `json:"count"`
	Players []Presence `json:"players"`
}

// Presence is a player and their state.
type Presence struct {
	Player
	State string `json:"state"`
}

// ListFriends asks for Friends.
type ListFriends struct{}

// Friends is the result of ListFriends, and is sent unasked when another player changes it.
type Friends struct {
	Friends []Presence `json:"friends"`
	// Asked have not answered the player's request yet, and Asking wait for the player's answer.
	Asked  []Player `json:"asked"`
	Asking []Player `json:"asking"`
}

// Befriend asks a player, given by id or by registered name, to be a friend, or accepts their request.
type Befriend struct {
	Player string `json:"player,omitempty"`
	Name   string `json:"name,omitempty"`
}

// Unfriend ends a friendship, or withdraws or refuses a request for one.
type Unfriend struct {
	Player string `json:"player"`
}

// Say sends a line of chat.
type Say struct {
	Channel string `json:"channel"`
	Text    string `json:"text"`
}

// Chat is a line of chat. Its sender gets it too.
type Chat struct {
	Channel string `json:"channel"`
	From    Player `json:"from"`
	Text    string `json:"text"`
}

// Channels of chat.
const (
	ChannelLobby  = "lobby"
	ChannelBattle = "battle"
	ChannelTeam   = "team"
)

// Limits of chat, in characters, and of lists of players.
const (
	MaxChatLength = 280
	MaxListed     = 100
)

// Op implements Op.
func (Invite) Op() (string, Done) { return "invite", Done{} }

// Op implements Op.
func (Accept) Op() (string, Done) { return "accept", Done{} }

// Op implements Op.
func (Cancel) Op() (string, Done) { return "cancel", Done{} }

// Op implements Op.
func (Queue) Op() (string, Done) { return "queue", Done{} }

// Op implements Op.
func (Open) Op() (string, Opened) { return "open", Opened{} }

// Op implements Op.
func (Enter) Op() (string, Done) { return "enter", Done{} }

// Op implements Op.
func (ListOnline) Op() (string, Online) { return "online", Online{} }

// Op implements Op.
func (ListFriends) Op() (string, Friends) { return "friends", Friends{} }

// Op implements Op.
func (Befriend) Op() (string, Friends) { return "befriend", Friends{} }

// Op implements Op.
func (Unfriend) Op() (string, Friends) { return "unfriend", Friends{} }

// Op implements Op.
func (Say) Op() (string, Done) { return "say", Done{} }

func (Standing) messageType() string { return "standing" }
func (Friends) messageType() string  { return "friends" }
func (Chat) messageType() string     { return "chat" }
