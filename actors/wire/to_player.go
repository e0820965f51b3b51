package wire

import (
	"bytes"
	"encoding/json"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// This file has the messages that player actors receive, on their own PlayerSubject or on their
// battle's NewsSubject. Joined, Keyframe and Batch, which are binary, are in stream.go.

// NewConnection is sent by a new player actor to its own player's subject. An older connection of
// that player closes when it hears this.
type NewConnection struct {
	Session string `json:"session"`
}

// A Seat is one player's position in a battle. The zero Seat means that they have none.
type Seat struct {
	Battle string `json:"battle"`
	Number int    `json:"number"`
	Team   int    `json:"team"`
}

// An Assignment is sent by the lobby to tell a player which seat is theirs or, if they have none,
// what they are waiting for.
type Assignment struct {
	Seat Seat `json:"seat"`
	// Game is the game of the seat's battle.
	Game string `json:"game,omitempty"`
	// World is set for a persistent battle. It is the same for all zones of one world.
	World string `json:"world,omitempty"`
	// Matched is set if a queue or an invitation made that battle.
	Matched bool `json:"matched,omitempty"`
	// Standing is the state of a player with no seat. With a seat, it has only a private battle's code.
	Standing protocol.Standing `json:"standing,omitzero"`
	// LobbyEpoch and Sequence let the receiver drop stale assignments. A lobby that has been replaced
	// may still be sending, and one lobby's assignments can overtake each other while they wait for
	// storage.
	LobbyEpoch uint32 `json:"lobby"`
	Sequence   uint64 `json:"turn"`
	// Lost is set if the player believes they are in a battle in which they have no seat, and says why.
	Lost  *protocol.Ended `json:"lost,omitempty"`
	Party PartyHint       `json:"party,omitempty"`
}

// PlayRejected is sent by the lobby to tell a player why their Play failed.
type PlayRejected struct {
	Cause protocol.Error `json:"cause"`
}

// Evicted is sent by a battle to tell one connection that it has lost its seat.
type Evicted struct {
	Battle  string `json:"battle"`
	Session string `json:"session"`
	Epoch   uint32 `json:"epoch"`
	// BySamePlayer is set if a newer connection of the same player took the seat.
	BySamePlayer bool `json:"by_self,omitempty"`
	// Reason is set if the player surrendered or forfeited. It is a reason of protocol.Ended.
	Reason string `json:"reason,omitempty"`
	// BySession is the connection that took the seat, if it is still there.
	BySession string `json:"by_session,omitempty"`
}

// Rejoin is sent by a battle to make the connections in Seats, or all if Seats is empty, send Join
// again. A new owner sends it to find its players, and a battle sends it after input was lost.
type Rejoin struct {
	Battle string `json:"battle"`
	Epoch  uint32 `json:"epoch"`
	Seats  []int  `json:"seats,omitempty"`
}

// PauseStatus is sent by a paused battle every second, so that its players know why no batches come.
// Tick is the last tick that ran.
type PauseStatus struct {
	Battle string          `json:"battle"`
	Epoch  uint32          `json:"epoch"`
	Tick   uint32          `json:"tick"`
	Paused protocol.Paused `json:"paused"`
}

// InputStored is sent by a battle after a checkpoint, to say which input is safely in its log. Player
// actors keep later input, so that they can send it again after a failover.
type InputStored struct {
	Battle string `json:"battle"`
	// Both lists are by seat. LastInputs has the Seq of the last stored input of that generation.
	Generations []uint32 `json:"generations"`
	LastInputs  []uint32 `json:"taken"`
}

// Roster is sent by a battle to its players when the people in its seats change. It holds two client
// messages, each encoded once for everybody. A player actor forwards Change if its client has the
// roster with PreviousDigest, and Full otherwise.
type Roster struct {
	Battle         string          `json:"battle"`
	Epoch          uint32          `json:"epoch"`
	PreviousDigest string          `json:"was"`
	Digest         string          `json:"now"`
	Change         json.RawMessage `json:"change"`
	Full           json.RawMessage `json:"whole"`
}

// Ended is sent by a battle to its players and to the lobby, once its end is stored.
type Ended struct {
	protocol.Ended
	Epoch uint32 `json:"epoch,omitempty"`
	// Quarantined battles have no result, and may be revived.
	Quarantined bool `json:"quarantined,omitempty"`
	// Whereabouts is that of battles.Outcome. Only the lobby gets it.
	Whereabouts map[int]sim.Whereabouts `json:"whereabouts,omitempty"`
}

// AccountChanged is sent by whoever changed a player's account, so that the player actor reloads it.
type AccountChanged struct{}

// Broadcast carries a client message, encoded once, which every player actor that hears it forwards
// to its client. Chat and rewards travel this way. If Battle is set, only its players forward it.
type Broadcast struct {
	Battle  string          `json:"battle,omitempty"`
	Message json.RawMessage `json:"message"`

	line *protocol.Chat
}

// Line returns the line of chat that a received Broadcast carries, or nil. All the players of a node
// share it, so it must not be changed.
func (b *Broadcast) Line() *protocol.Chat { return b.line }

// parse also decodes a line of chat, once for the whole node.
func (b *Broadcast) parse(body []byte) error {
	if err := json.Unmarshal(body, b); err != nil || !bytes.HasPrefix(b.Message, []byte(`{"type":"chat"`)) {
		return err
	}
	return json.Unmarshal(b.Message, &b.line)
}

// FriendChanged is sent by a gateway to each friend of a player whose presence has changed. With no
// Player, it says that the receiver's list of friends has changed.
type FriendChanged struct {
	Player string `json:"player,omitempty"`
	// Later asks for the whole list after some seconds instead, because a friend has not answered.
	Later bool `json:"later,omitempty"`
}

// Kick is sent by an operator to make a player actor give up its seat and close its socket. The reply
// is a Done.
type Kick struct {
	Reason string `json:"reason"`
}
