package protocol

// The limits of a party.
const (
	// MaxPartySize bounds a party's members.
	MaxPartySize = 8
	// MaxPartyInvitations bounds the invitations that a party has made, and those that a player holds.
	MaxPartyInvitations = 8
)

// Party is the player's party, and their invitations to others. It is sent after signing in, and whenever it
// changes. The leader's [Play], [Queue], [Open] and [Enter] take all the members into one battle and one team,
// or nobody. The other members' own requests move only themselves.
//
// Those four requests then fail with [ErrorPartyTooBig], [ErrorOtherBusy] or [ErrorOffline] if a member cannot
// come, or [ErrorNotAgreed].
//
//protocol:to player
type Party struct {
	// ID is empty if the player is in no party.
	ID string `json:"id,omitempty"`
	// Leader is the id of the member who leads.
	Leader string `json:"leader,omitempty"`
	// Members starts with the leader.
	Members []Presence `json:"members" null:"never"`
	// Invited lists those who have not yet answered the party's invitation.
	Invited []Player `json:"invited" null:"never"`
	// Invitations lists the leaders of the parties that have invited this player, oldest first.
	Invitations []Player `json:"invitations" null:"never"`
	// Code lets anybody join with [PartyJoin]. Only the leader is sent it.
	Code string `json:"code,omitempty"`
	// Proposal is set while the leader wants to play a mode that puts items at stake.
	Proposal *Proposal `json:"proposal,omitempty"`
}

// EmptyParty returns the message for a player with no party and no invitation.
func EmptyParty() Party {
	return Party{Members: []Presence{}, Invited: []Player{}, Invitations: []Player{}}
}

// Proposal is a mode with items at stake, to which each member must agree with [PartyAgree] before the leader
// can take them there. It lasts for one battle, or for two minutes.
type Proposal struct {
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Agreed has the ids of the members who have agreed.
	Agreed []string `json:"agreed" null:"never"`
}

// PartyInvite invites an online player to the party that the player leads, or to a new one. The invitation
// expires after 60 s, and never makes its guest busy.
//
// Errors: [ErrorOffline], [ErrorForbidden], [ErrorNotLeader], [ErrorFull].
type PartyInvite struct {
	// Player is the other player's id.
	Player string `json:"player"`
}

// PartyAccept takes an invitation to a party. The player leaves any other party.
//
// Errors: [ErrorNotFound], [ErrorFull].
type PartyAccept struct {
	// Player is the id of the player who invited.
	Player string `json:"player"`
}

// PartyDecline turns down an invitation to a party.
type PartyDecline struct {
	// Player is the id of the player who invited.
	Player string `json:"player"`
}

// PartyLeave leaves the party. If the player led it, the lead passes to another member.
type PartyLeave struct{}

// PartyRemove removes a member, or withdraws an invitation. Removing a member also revokes the party's code.
//
// Errors: [ErrorNotLeader].
type PartyRemove struct {
	// Player is the other player's id.
	Player string `json:"player"`
}

// PartyPromote passes the lead to another member.
//
// Errors: [ErrorNotLeader], [ErrorNotFound].
type PartyPromote struct {
	// Player is the member's id.
	Player string `json:"player"`
}

// PartyLink gives a new code to the party that the player leads, or to a new party. Any earlier code stops working.
//
// Errors: [ErrorNotLeader].
type PartyLink struct {
	// Revoke leaves the party with no code.
	Revoke bool `json:"revoke,omitempty"`
}

// PartyCode is the result of [PartyLink].
type PartyCode struct {
	// Code has 10 letters and digits, and case does not matter. It is empty once revoked.
	Code string `json:"code"`
}

// PartyJoin joins the party that has a code. The player leaves any other party.
//
// Errors: [ErrorNotFound], [ErrorFull].
type PartyJoin struct {
	// Code is the one that [PartyLink] gave.
	Code string `json:"code"`
}

// PartyAgree answers the party's [Proposal].
//
// Errors: [ErrorNotFound] if the party has no such proposal.
type PartyAgree struct {
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Refuse turns the proposal down, which ends it for everybody.
	Refuse bool `json:"refuse,omitempty"`
}

// ReadyCheck is a match that starts once all of its players have sent [Ready]. Whoever sends [Cancel] or does
// not answer leaves the queue with their party, and the others keep their place.
type ReadyCheck struct {
	// Players counts the people in the match.
	Players int `json:"players"`
	// Accepted counts those who have accepted.
	Accepted int `json:"accepted"`
	// Answered is set once this player has accepted.
	Answered bool `json:"answered,omitempty"`
	// LeftMillis is the time that remained when the message was sent.
	LeftMillis int64 `json:"left_ms"`
}

// Ready accepts the match of a [ReadyCheck].
//
// Errors: [ErrorNotFound] if the check is over.
type Ready struct{}

// QueueTag is something in which the players of a match must agree, such as their region.
type QueueTag struct {
	// Name is the tag's key in [Queue].
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Choices lists the values. The first is the default.
	Choices []string `json:"choices" null:"never"`
	// RelaxAfterMillis is how long a player waits before they take a match with any value. 0 means never.
	RelaxAfterMillis int64 `json:"relax_after_ms,omitempty"`
}

// MaxQueueTags bounds the tags of a mode.
const MaxQueueTags = 4

// Tags holds the value of each [QueueTag], by name.
type Tags map[string]string

// Op implements [Op].
func (PartyInvite) Op() (string, Done) { return "party_invite", Done{} }

// Op implements [Op].
func (PartyAccept) Op() (string, Done) { return "party_accept", Done{} }

// Op implements [Op].
func (PartyDecline) Op() (string, Done) { return "party_decline", Done{} }

// Op implements [Op].
func (PartyLeave) Op() (string, Done) { return "party_leave", Done{} }

// Op implements [Op].
func (PartyRemove) Op() (string, Done) { return "party_remove", Done{} }

// Op implements [Op].
func (PartyPromote) Op() (string, Done) { return "party_promote", Done{} }

// Op implements [Op].
func (PartyLink) Op() (string, PartyCode) { return "party_link", PartyCode{} }

// Op implements [Op].
func (PartyJoin) Op() (string, Done) { return "party_join", Done{} }

// Op implements [Op].
func (PartyAgree) Op() (string, Done) { return "party_agree", Done{} }

// Op implements [Op].
func (Ready) Op() (string, Done) { return "ready", Done{} }
