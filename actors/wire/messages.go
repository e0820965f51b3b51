package wire

import (
	"encoding/json"
	"errors"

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
	protocol.Play
	// LeftBattle is a battle that the player has left, in case the Leave was lost.
	LeftBattle string `json:"left,omitempty"`
}

// CheckIn asks the lobby which seat a player holds. It answers Seated.
type CheckIn struct {
	Player string `json:"player"`
	// Battle is the one that the player believes to be in.
	Battle string `json:"battle,omitempty"`
	// Name is the player's present one, for their ticket or invitation.
	Name string `json:"name,omitempty"`
}

// Leave gives a seat back to the lobby: that in Battle or, with none, one that Play gave. It answers Seated.
type Leave struct {
	Player string `json:"player"`
	Battle string `json:"battle"`
}

// Expel has the lobby free whatever seat, ticket or invitation a player holds. It answers Done.
type Expel struct {
	Player string `json:"player"`
	// Deleted has the lobby erase its earlier records too.
	Deleted bool `json:"deleted,omitempty"`
}

// CreateBattle asks the lobby for a closed battle. It answers Done.
type CreateBattle struct {
	// ID is a UUIDv7 from the last hour. Repeating a request changes nothing.
	ID string `json:"id"`
	// Game and Mode default to the node's first game and that game's first mode.
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Parameters sets some of the mode's, by name.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Seats defaults to the mode's number. Bots drive those without a player.
	Seats int `json:"seats"`
	// Players lists player ids by seat. They leave any other seat they hold.
	Players []string `json:"players"`
	// Trial is as in the battle's terms.
	Trial bool `json:"trial,omitempty"`
	// Seed decides the map and all chance. Without one, the lobby draws it.
	Seed *uint64 `json:"seed,string,omitempty"`
}

// EndBattle asks the lobby, and then the battle, to end it. The lobby answers Done.
type EndBattle struct {
	Battle string `json:"battle"`
}

// Done answers a request that has only an outcome.
type Done struct {
	Error string `json:"error,omitempty"`
	// Code is set if the error is one for a client.
	Code string `json:"code,omitempty"`
}

// DoneWith returns the Done for an outcome.
func DoneWith(err error) *Done {
	if err != nil {
		refusal, _ := errors.AsType[protocol.Error](err)
		return &Done{Error: err.Error(), Code: refusal.Code}
	}
	return &Done{}
}

// NewConnection announces a player's new connection, which replaces any other.
type NewConnection struct {
	Session string `json:"session"`
}

// Assignment tells a player which seat is theirs, if any.
type Assignment struct {
	Seat Seat `json:"seat"`
	// Game is that of the seat's battle.
	Game string `json:"game,omitempty"`
	// Matched is set if a queue or an invitation made that battle.
	Matched bool `json:"matched,omitempty"`
	// Standing is the state of a player with no seat, and else has only the battle's code.
	Standing protocol.Standing `json:"standing,omitzero"`
	// LobbyEpoch is the lobby's epoch: one that has been replaced may not know it yet.
	// Turn orders what it says within that, since some of it waits longer for storage.
	LobbyEpoch uint32 `json:"lobby"`
	Sequence   uint64 `json:"turn"`
	// Lost says why the battle that a Recall named is no longer the player's.
	Lost *protocol.Ended `json:"lost,omitempty"`
}

// PlayRejected tells a player why Play failed.
type PlayRejected struct {
	Cause protocol.Error `json:"cause"`
}

// Join puts one connection of a player in the seat that the lobby gave. The
// battle answers Joined, and a Keyframe follows if the connection is new to it.
type Join struct {
	Seat    int    `json:"seat"`
	Player  string `json:"player"`
	Session string `json:"session"`
	Name    string `json:"name"`
	// Vehicle is what the connection asked for in its Play.
	Vehicle string `json:"vehicle,omitempty"`
	// Loadout names the kinds that the player brings, the equipped first. If it is
	// not known yet, or changes, the connection sends Join again with it.
	Loadout []string `json:"kit,omitempty"`
	// Generation and SceneID are those of the connection's last Joined, if it goes on from that.
	Generation uint32 `json:"generation,omitempty"`
	SceneID    string `json:"scene_id,omitempty"`
	// SkipScene says that the node probably has the scene from another player's Joined.
	SkipScene bool `json:"skip_scene,omitempty"`
}

// Evicted tells a connection that its seat has gone to another.
type Evicted struct {
	Battle  string `json:"battle"`
	Session string `json:"session"`
	Epoch   uint32 `json:"epoch"`
	// BySamePlayer is set if that is a newer connection of the same player.
	BySamePlayer bool `json:"by_self,omitempty"`
	// Reason, as in a protocol.Ended, is set if the player has given the seat up instead.
	Reason string `json:"reason,omitempty"`
}

// Rejoin asks the connections in some seats, or in all, to Join again.
type Rejoin struct {
	Battle string `json:"battle"`
	Epoch  uint32 `json:"epoch"`
	Seats  []int  `json:"seats,omitempty"`
}

// PauseStatus tells a battle's players every second that it is paused, after Tick.
type PauseStatus struct {
	Battle string          `json:"battle"`
	Epoch  uint32          `json:"epoch"`
	Tick   uint32          `json:"tick"`
	Paused protocol.Paused `json:"paused"`
}

// InputStored tells a battle's players which of their input no rewind can lose.
type InputStored struct {
	Battle string `json:"battle"`
	// Generations and Taken are by seat.
	Generations []uint32 `json:"generations"`
	LastInputs  []uint32 `json:"taken"`
}

// Disconnect takes a connection out of its seat, unless a newer session has taken it.
type Disconnect struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
	// Permanent is set if the player left, and clear if the connection dropped.
	Permanent bool `json:"for_good,omitempty"`
	// ByGateway is set if the gateway ended the connection, because it is stopping or cut off.
	ByGateway bool `json:"sent_away,omitempty"`
}

// Surrender gives a battle up. The battle answers Evicted, or ends.
type Surrender struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
}

// Resync asks a battle for a Keyframe.
type Resync struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
}

// Roster has the control messages that bring any client's roster up to date, encoded once.
// Change is for those that have the roster whose digest is Was, and Whole for the others.
type Roster struct {
	Battle         string          `json:"battle"`
	Epoch          uint32          `json:"epoch"`
	PreviousDigest string          `json:"was"`
	Digest         string          `json:"now"`
	Change         json.RawMessage `json:"change"`
	Full           json.RawMessage `json:"whole"`
}

// Ended is the last word of a battle, to its players and to the lobby. It is sent once it is stored.
type Ended struct {
	protocol.Ended
	Epoch uint32 `json:"epoch,omitempty"`
	// Quarantined battles have no result, and may be revived.
	Quarantined bool `json:"quarantined,omitempty"`
}

// AccountChanged tells a player that their account is not as it was.
type AccountChanged struct{}
