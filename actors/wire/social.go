package wire

import (
	"encoding/json"

	"github.com/fogline/fogline/protocol"
)

// An Asker is a player who wants something of the lobby. It answers each such
// request with Done, and a repeat changes nothing.
type Asker struct {
	protocol.Player
	// Ratings is by game. It lacks those that the player has not played.
	Ratings map[string]int32 `json:"ratings,omitempty"`
}

// Invite asks another player to a duel.
type Invite struct {
	Asker Asker           `json:"asker"`
	Guest protocol.Player `json:"guest"`
	Game  string          `json:"game"`
	Mode  string          `json:"mode"`
}

// Accept takes the invitation from the player Host.
type Accept struct {
	Asker Asker  `json:"asker"`
	Host  string `json:"host"`
}

// Cancel frees a player who waits.
type Cancel struct {
	Player string `json:"player"`
}

// Offline tells the lobby that the connection of a player who waits has ended. It has no answer.
type Offline struct {
	Player string `json:"player"`
}

// Queue asks for a ticket.
type Queue struct {
	Asker Asker  `json:"asker"`
	Game  string `json:"game"`
	Mode  string `json:"mode"`
}

// Open starts a battle for one free player: a private one that has a Code, or a Quest.
type Open struct {
	Asker Asker         `json:"asker"`
	ID    string        `json:"id"`
	Wish  protocol.Play `json:"wish"`
	Code  string        `json:"code,omitempty"`
	Quest string        `json:"quest,omitempty"`
}

// Enter asks for a seat in a private battle.
type Enter struct {
	Player string `json:"player"`
	protocol.Enter
}

// Renamed says that a player's name may have changed.
type Renamed struct {
	Player string `json:"player"`
}

// Hail asks a player for a Roll of itself, or every node for one of its players.
type Hail struct{}

// A Roll counts players, and lists some of them.
type Roll struct {
	protocol.Online
	// Battle is the one that a hailed player is in.
	Battle string `json:"battle,omitempty"`
}

// Word is a control message for all who listen to a subject, encoded once. Only those in Battle get it, if that is set.
type Word struct {
	Battle  string          `json:"battle,omitempty"`
	Message json.RawMessage `json:"message"`
}

// Vouch asks the lobby whether a player holds a seat. It answers Done, which is a refusal if not.
type Vouch struct {
	Player string `json:"player"`
}
