package wire

import "github.com/fogline/fogline/protocol"

// This file has the messages about parties and ready checks. All but PartyUpdate and PartyFound are sent to
// LobbySubject.

// PartyRequest is sent by a gateway to change a player's party. Exactly one of its pointers is set. The reply
// is a Done.
type PartyRequest struct {
	Player  protocol.Player        `json:"player"`
	Invite  *PartyInvite           `json:"invite,omitempty"`
	Accept  *protocol.PartyAccept  `json:"accept,omitempty"`
	Decline *protocol.PartyDecline `json:"decline,omitempty"`
	Leave   *protocol.PartyLeave   `json:"leave,omitempty"`
	Remove  *protocol.PartyRemove  `json:"remove,omitempty"`
	Promote *protocol.PartyPromote `json:"promote,omitempty"`
	// Link has the new code. The sender picks it, which makes the request safe to repeat.
	Link  *protocol.PartyCode  `json:"link,omitempty"`
	Join  *protocol.PartyJoin  `json:"join,omitempty"`
	Agree *protocol.PartyAgree `json:"agree,omitempty"`
}

// PartyInvite is the part of a PartyRequest that invites a guest.
type PartyInvite struct {
	Guest protocol.Player `json:"guest"`
}

// WithParty is how a party's leader sends the request that one of its fields holds. A lobby from before parties
// drops it as unknown, where the bare request would have taken the leader alone.
type WithParty struct {
	Play  *Play         `json:"play,omitempty"`
	Queue *JoinQueue    `json:"queue,omitempty"`
	Open  *OpenBattle   `json:"open,omitempty"`
	Enter *EnterPrivate `json:"enter,omitempty"`
}

// PartyQuery is sent by a gateway to ask whose party a code leads to. The reply is a PartyFound.
type PartyQuery struct {
	Code string `json:"code"`
}

// PartyFound answers PartyQuery. Members is empty if no party has the code.
type PartyFound struct {
	Members []string `json:"members,omitempty"`
}

// A PartyVersion identifies a PartyUpdate, so that the receiver can drop stale ones.
type PartyVersion struct {
	LobbyEpoch uint32 `json:"lobby"`
	Revision   uint64 `json:"revision"`
}

// Before reports whether one version is older than another.
func (v PartyVersion) Before(other PartyVersion) bool {
	return v.LobbyEpoch < other.LobbyEpoch || v.LobbyEpoch == other.LobbyEpoch && v.Revision < other.Revision
}

// PartyCheckIn is sent every few seconds by the actor of a player who has a party or an invitation to one, and
// whenever their name or state changes. The lobby answers with a PartyUpdate unless Has is the latest.
type PartyCheckIn struct {
	Presence protocol.Presence `json:"presence"`
	Has      PartyVersion      `json:"has"`
}

// PartyUpdate is sent by the lobby to a player's subject, with all that they are shown of parties.
type PartyUpdate struct {
	Party   protocol.Party `json:"party"`
	Version PartyVersion   `json:"version"`
}

// A PartyHint is the part of an Assignment that saves most players from asking about parties. It is "" from a
// lobby that has none.
type PartyHint string

const (
	// NoParty means that the player has no party and no invitation to one.
	NoParty PartyHint = "none"
	// AskForParty means that a PartyCheckIn will tell.
	AskForParty PartyHint = "ask"
)

// AcceptMatch is sent by a gateway when a player accepts a ready check. The reply is a Done.
type AcceptMatch struct {
	Player string `json:"player"`
}
