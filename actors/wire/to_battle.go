package wire

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// This file has the messages that are sent to a BattleSubject. Inputs, which is binary, is in
// stream.go. A battle also takes the EndBattle that the lobby passes on.

// Join is sent by a player actor to connect to the seat that the lobby assigned. The battle answers
// on the player's subject with Joined, and a Keyframe follows. The player actor joins again whenever
// the battle sends Rejoin.
type Join struct {
	Seat    int    `json:"seat"`
	Player  string `json:"player"`
	Session string `json:"session"`
	Name    string `json:"name"`
	ClanTag string `json:"clan_tag,omitempty"`
	// Vehicle is what the player asked for in their Play.
	Vehicle string `json:"vehicle,omitempty"`
	// Loadout names the kinds that the player brings, the equipped one first. If it is not known
	// yet, or changes later, the player actor sends another Join.
	Loadout []string `json:"kit,omitempty"`
	// Generation and SceneID come from the last Joined. They are empty on a connection's first Join.
	Generation uint32 `json:"generation,omitempty"`
	SceneID    string `json:"scene_id,omitempty"`
	// SkipScene asks for a Joined without the scene, since the sender's node probably has it cached.
	SkipScene bool `json:"skip_scene,omitempty"`
}

// Disconnect is sent by a player actor to take its connection out of its seat. The battle ignores it
// if a newer session has the seat.
type Disconnect struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
	// Permanent is set if the player chose to leave. Otherwise the seat is held for their return.
	Permanent bool `json:"for_good,omitempty"`
	// ByGateway is set if the gateway ended the connection, because it is stopping or cut off.
	ByGateway bool `json:"sent_away,omitempty"`
}

// Surrender is sent by a player actor when its player gives up. It repeats it until the battle sends
// Evicted or Ended.
type Surrender struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
}

// Resync is sent by a player actor that has missed a batch, to ask for a Keyframe.
type Resync struct {
	Seat    int    `json:"seat"`
	Session string `json:"session"`
}

// Fenced is sent by a battle's new owner, or by the lobby, to stop any owner with a lower epoch.
// It only saves time: the old owner would also find out when its next append to the log failed.
type Fenced struct {
	Epoch uint32 `json:"epoch"`
}

// RosterQuery is sent by a gateway that must know which team a spectator belongs to.
type RosterQuery struct{}

// RosterReply is a battle's reply to RosterQuery.
type RosterReply struct {
	// Members lists, for each team, the battles.HolderID of every player who holds a
	// seat in it, connected or not, and of every entrant.
	Members [][]uint64      `json:"members"`
	Roster  protocol.Roster `json:"roster"`
	// Seated lists, for each team, the ids of the players who have a seat in this battle.
	Seated [][]string `json:"seated,omitempty"`
	// World is set by an outer zone. It is the id of the first zone, which knows the teams of all the world's players.
	World string `json:"world,omitempty"`
	// Leavers has the ids of the players who have given up a seat.
	Leavers []string `json:"leavers,omitempty"`
}

// Pause is sent by an operator to pause or resume a battle. The reply is a Done, once the change is
// stored.
type Pause struct {
	Paused bool `json:"paused"`
}

// Give is sent by an operator to add an object in the battle's next tick. The reply is a Done. It is
// not safe to repeat, since that would add two.
type Give struct {
	sim.Gift
}

// Spectate is sent by a spectator to keep a team's batches flowing for the next few seconds, even if
// none of its players is connected. If Viewer is set, the battle also sends a Joined and a Keyframe
// to PlayerSubject(Viewer). The reply is a Done.
type Spectate struct {
	Team   int    `json:"team"`
	Viewer string `json:"viewer,omitempty"`
}
