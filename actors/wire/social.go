package wire

import (
	"encoding/json"

	"github.com/fogline/fogline/protocol"
)

// An Requester is a player who wants something of the lobby. It answers each such
// request with Done, and a repeat changes nothing.
type Requester struct {
	protocol.Player
	// Ratings is by game. It lacks those that the player has not played.
	Ratings map[string]int32 `json:"ratings,omitempty"`
}

// Invite asks another player to a duel.
type Invite struct {
	Requester Requester       `json:"asker"`
	Guest     protocol.Player `json:"guest"`
	Game      string          `json:"game"`
	Mode      string          `json:"mode"`
}

// AcceptInvite takes the invitation from the player Host.
type AcceptInvite struct {
	Requester Requester `json:"asker"`
	Host      string    `json:"host"`
}

// CancelWaiting frees a player who waits.
type CancelWaiting struct {
	Player string `json:"player"`
}

// PlayerOffline tells the lobby that the connection of a player who waits has ended. It has no answer.
type PlayerOffline struct {
	Player string `json:"player"`
}

// JoinQueue asks for a ticket.
type JoinQueue struct {
	Requester Requester `json:"asker"`
	Game      string    `json:"game"`
	Mode      string    `json:"mode"`
}

// OpenBattle starts a battle for one free player: a private one that has a Code, or a Quest.
type OpenBattle struct {
	Requester Requester     `json:"asker"`
	ID        string        `json:"id"`
	Settings  protocol.Play `json:"wish"`
	Code      string        `json:"code,omitempty"`
	Quest     string        `json:"quest,omitempty"`
}

// EnterPrivate asks for a seat in a private battle.
type EnterPrivate struct {
	Player string `json:"player"`
	protocol.Enter
}

// PlayerRenamed says that a player's name may have changed.
type PlayerRenamed struct {
	Player string `json:"player"`
}

// PresenceQuery asks a player for a Roll of itself, or every node for one of its players.
type PresenceQuery struct{}

// A PresenceReply counts players, and lists some of them.
type PresenceReply struct {
	protocol.Online
	// Battle is the one that a hailed player is in.
	Battle string `json:"battle,omitempty"`
}

// Broadcast is a control message for all who listen to a subject, encoded once. Only those in Battle get it, if that is set.
type Broadcast struct {
	Battle  string          `json:"battle,omitempty"`
	Message json.RawMessage `json:"message"`
}

// SeatQuery asks the lobby whether a player holds a seat. It answers Done, which is a refusal if not.
type SeatQuery struct {
	Player string `json:"player"`
}
