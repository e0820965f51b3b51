package protocol

// Standing is a player's whole state in the lobby. It is sent after signing in, and whenever it changes.
//
//protocol:to player
type Standing struct {
	State string `json:"state" enum:"PlayerState"`
	// Other is the other party to an invitation.
	Other *Player `json:"other,omitempty"`
	// Game is what the invitation or the queue is for, with Mode.
	Game string `json:"game,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Code lets others into the private battle that the player is in.
	Code string `json:"code,omitempty"`
	// Cause says why the player is free again, unless that was their own doing.
	Cause string `json:"cause,omitempty" enum:"Cause"`
	// Ready is set while a queued player is asked to accept a match.
	Ready *ReadyCheck `json:"ready,omitempty"`
}

// What a player is doing.
//
//protocol:enum PlayerState
const (
	// StateFree means that the player can invite, be invited, queue or play.
	StateFree = "free"
	// StateInviting means that the player is waiting for the answer to an invitation.
	StateInviting = "inviting"
	// StateInvited means that the player has an invitation to answer, and may do all that a free player may.
	// That declines it. Of several invitations, the oldest is shown.
	StateInvited = "invited"
	// StateQueued means that the player is waiting for a ranked battle.
	StateQueued = "queued"
	// StateInBattle means that the player has a seat.
	StateInBattle = "in_battle"
	// StateOffline appears only in the [Presence] of a friend.
	StateOffline = "offline"
)

// Why a player is free again.
//
//protocol:enum Cause
const (
	// CauseDeclined means that the other player declined the invitation.
	CauseDeclined = "declined"
	// CauseCancelled means that the other player withdrew the invitation, or that a member of the party left the queue.
	CauseCancelled = "cancelled"
	// CauseTimeout means that the invitation was not answered in time.
	CauseTimeout = "timeout"
	// CauseOffline means that one of the players went offline.
	CauseOffline = "offline"
	// CauseNoBattle means that the battle could not be started, that the player did not arrive in
	// it, or that new rules have removed the queue.
	CauseNoBattle = "no_battle"
	// CauseNotReady means that the player, or a member of their party, did not accept a match in time.
	CauseNotReady = "not_ready"
	// CausePartyChanged means that somebody joined or left the party while it was queued.
	CausePartyChanged = "party_changed"
)

// Invite asks a free player to a battle of two seats. The invitation expires after 60 s.
//
// Errors: [ErrorOffline], [ErrorForbidden], [ErrorOtherBusy], [ErrorBusy], [ErrorInBattle].
type Invite struct {
	// Player is the other player's id.
	Player string `json:"player"`
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	// Mode defaults to the game's first ranked mode.
	Mode string `json:"mode,omitempty"`
}

// Accept takes an invitation. Both players then get [Battle].
//
// Errors: [ErrorNotFound], or [ErrorOffline] while the other player is not connected.
type Accept struct {
	// Player is the id of the player who invited.
	Player string `json:"player"`
}

// Cancel declines or withdraws an invitation, or leaves the queue, which declines a [ReadyCheck]. A party
// leaves the queue with any of its members.
type Cancel struct{}

// Queue puts the player in the queue for a ranked battle.
//
// Errors: [ErrorUnknownMode] if the mode is not ranked, [ErrorBadParameter], [ErrorBusy], [ErrorInBattle], and those
// of a [Party].
type Queue struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	// Mode defaults to the game's first ranked mode.
	Mode string `json:"mode,omitempty"`
	// Tags has a value for any of the mode's tags. A leader's apply to the whole party.
	Tags *Tags `json:"tags,omitempty"`
}

// Open starts a private battle, and seats the player in it. Its fields are those of [Play].
//
// Errors: those of [Play], and [ErrorBusy].
type Open struct {
	Game       string            `json:"game,omitempty"`
	Mode       string            `json:"mode,omitempty"`
	Parameters map[string]string `json:"parameters,omitempty"`
}

// Opened is the result of [Open].
type Opened struct {
	// Code lets others into the battle. It has 10 letters and digits, and case does not matter.
	Code string `json:"code"`
}

// Enter takes a seat in a private battle.
//
// Errors: [ErrorNotFound], [ErrorFull], [ErrorBusy], [ErrorInBattle].
type Enter struct {
	// Code is the one that [Open] gave.
	Code string `json:"code"`
	// Team defaults to the team with the fewest people.
	Team *int `json:"team,omitempty"`
}

// ListOnline asks who is connected. The answer may be a second old.
type ListOnline struct{}

// Online is the result of [ListOnline].
type Online struct {
	// Count is the number of players in the whole cluster, apart from those who appear offline.
	Count int `json:"count"`
	// Players lists up to [MaxListed] of them, picked at random.
	Players []Presence `json:"players"`
}

// MaxListed bounds a list of players.
const MaxListed = 100

// Presence is a player, and what they are doing. As a message, it amends one friend in [Friends].
//
//protocol:to player
type Presence struct {
	Player
	State string `json:"state" enum:"PlayerState"`
}

// ListFriends asks for the player's friends. For the rest of the connection, the client is then sent a
// [Presence] whenever one of them changes.
type ListFriends struct{}

// GetPresence asks what one friend is doing.
//
// Errors: [ErrorNotFound] if the other player is not a friend.
type GetPresence struct {
	// Player is the friend's id.
	Player string `json:"player"`
}

// Friends lists a player's friends and friend requests. It is sent when another player changes them,
// and when a [Presence] may have been missed.
//
//protocol:to player
type Friends struct {
	Friends []Presence `json:"friends"`
	// Asked lists those who have not yet answered this player's request.
	Asked []Player `json:"asked"`
	// Asking lists those who are waiting for this player's answer.
	Asking []Player `json:"asking"`
}

// Befriend sends a friend request, or accepts one if the other player has already asked. A request to a
// player who has declined one in the last 30 days stays unanswered.
//
// Errors: [ErrorNotFound], [ErrorFull], [ErrorForbidden] if this player blocks the other, or [ErrorRateLimited] if
// they have withdrawn two requests to the other in the last 30 days.
//
//protocol:oneof
type Befriend struct {
	// Player is the other player's id.
	Player string `json:"player,omitempty"`
	// Name is the other player's registered name.
	Name string `json:"name,omitempty"`
}

// Unfriend ends a friendship, or withdraws or declines a friend request.
type Unfriend struct {
	// Player is the other player's id.
	Player string `json:"player"`
}

// Op implements [Op].
func (Invite) Op() (string, Done) { return "invite", Done{} }

// Op implements [Op].
func (Accept) Op() (string, Done) { return "accept", Done{} }

// Op implements [Op].
func (Cancel) Op() (string, Done) { return "cancel", Done{} }

// Op implements [Op].
func (Queue) Op() (string, Done) { return "queue", Done{} }

// Op implements [Op].
func (Open) Op() (string, Opened) { return "open", Opened{} }

// Op implements [Op].
func (Enter) Op() (string, Done) { return "enter", Done{} }

// Op implements [Op].
func (ListOnline) Op() (string, Online) { return "online", Online{} }

// Op implements [Op].
func (ListFriends) Op() (string, Friends) { return "friends", Friends{} }

// Op implements [Op].
func (Befriend) Op() (string, Friends) { return "befriend", Friends{} }

// Op implements [Op].
func (Unfriend) Op() (string, Friends) { return "unfriend", Friends{} }

// Op implements [Op].
func (GetPresence) Op() (string, Presence) { return "presence", Presence{} }
