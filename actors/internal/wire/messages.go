package wire

import (
	"encoding/json"

	"github.com/fogline/fogline/protocol"
)

// A Seat is a place in a battle.
type Seat struct {
	Battle string `json:"battle"`
	Number int    `json:"number"`
	Team   int    `json:"team"`
}

// Play asks the lobby for a seat by quick play. It answers Seated or Refused.
type Play struct {
	Player string `json:"player"`
	Game   string `json:"game"`
	Mode   string `json:"mode"`
}

// Recall asks the lobby to repeat Seated if the player holds a seat.
type Recall struct {
	Player string `json:"player"`
}

// Leave gives a seat back to the lobby.
type Leave struct {
	Player string `json:"player"`
	Battle string `json:"battle"`
}

// Create asks the lobby for a closed battle. It answers Done.
type Create struct {
	// ID is a UUIDv7 from the last hour. Repeating a request changes nothing.
	ID string `json:"id"`
	// Game and Mode default to the node's first game and that game's first mode.
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Seats defaults to the mode's number. Bots drive those without a player.
	Seats int `json:"seats"`
	// Players lists player ids by seat. They leave any other seat they hold.
	Players []string `json:"players"`
}

// End asks the lobby, and then the battle, to end it. The lobby answers Done.
type End struct {
	Battle string `json:"battle"`
}

// Done answers a request that has only an outcome.
type Done struct {
	Error string `json:"error,omitempty"`
}

// Report tells the lobby who is connected to a battle, on every change and
// every second. Each one is complete, so a lost one does no harm.
type Report struct {
	Battle    string   `json:"battle"`
	Connected []string `json:"connected"`
}

// Start asks a node to run a battle. The lobby then hears a Report once players
// can join, or else Ended. A repeat changes nothing.
type Start struct {
	Battle string `json:"battle"`
	Game   string `json:"game"`
	Mode   string `json:"mode"`
	Seats  int    `json:"seats"`
	Seed   uint64 `json:"seed"`
}

// Arrived announces a player's new connection, which replaces any other.
type Arrived struct {
	Session string `json:"session"`
}

// Seated tells a player which seat is theirs.
type Seated struct {
	Seat Seat `json:"seat"`
}

// Refused tells a player why Play failed.
type Refused struct {
	Cause protocol.Error `json:"cause"`
}

// Join puts one connection of a player in the seat that the lobby gave. The
// battle answers Joined, and a Keyframe follows. A repeat only repeats those.
type Join struct {
	Seat    int    `json:"seat"`
	Player  string `json:"player"`
	Session string `json:"session"`
	Name    string `json:"name"`
}

// Part hands a seat to its bot, unless a newer session has taken it.
type Part struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
	// ForGood is set if the player left, and clear if the connection dropped.
	ForGood bool `json:"for_good,omitempty"`
}

// Resync asks a battle for a Keyframe.
type Resync struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
}

// Notice is a control message for every client in a battle, encoded once.
type Notice struct {
	Battle  string          `json:"battle"`
	Message json.RawMessage `json:"message"`
}

// Ended is the last word of a battle, to its players and to the lobby.
type Ended struct {
	protocol.Ended
}

// Survey asks every node for its Census.
type Survey struct {
	Actors bool `json:"actors"` // list each actor too
}

// A Census is what one node runs.
type Census struct {
	Node    NodeInfo     `json:"node"`
	Battles []BattleInfo `json:"battles"`
	Actors  []ActorInfo  `json:"actors,omitempty"`
}

// NodeInfo describes a node.
type NodeInfo struct {
	Name          string   `json:"name"`
	State         string   `json:"state"`
	Battles       int      `json:"battles"`
	Players       int      `json:"players"`
	Subscriptions int      `json:"subscriptions"`
	Games         []string `json:"games"`
	Version       string   `json:"version"`
}

// BattleInfo describes a battle.
type BattleInfo struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Mode    string `json:"mode"`
	Node    string `json:"node"`
	Tick    uint32 `json:"tick"`
	Epoch   uint32 `json:"epoch"`
	Players int    `json:"players"` // connected
	Seats   int    `json:"seats"`
}

// ActorInfo describes an actor.
type ActorInfo struct {
	ID       string `json:"id"`
	Kind     string `json:"kind"`
	Node     string `json:"node"`
	Mailbox  int    `json:"mailbox"`
	Received uint64 `json:"received"`
	Refused  uint64 `json:"refused"`
}

// Inspect asks a node for the state of one of its actors.
type Inspect struct {
	Kind string `json:"kind"`
	ID   string `json:"id"`
}

// Inspection answers Inspect. Error stands in for State if there is none.
type Inspection struct {
	ActorInfo
	State json.RawMessage `json:"state,omitempty"`
	Error string          `json:"error,omitempty"`
}
