package node

import "github.com/fogline/fogline/actors/wire"

// What nodes tell an operator. The JSON keys are those of `fogline admin`.
type (
	// A Census is what one node runs.
	Census = wire.NodeReport
	// Info describes a node.
	Info = wire.NodeInfo
	// BattleInfo describes a battle.
	BattleInfo = wire.BattleInfo
	// PlayerInfo describes a connected player.
	PlayerInfo = wire.PlayerInfo
	// ActorInfo describes an actor.
	ActorInfo = wire.ActorInfo
	// An Inspection is an actor's own account of its state.
	Inspection = wire.Inspection
	// Detail says what a census lists besides battles.
	Detail = wire.NodeQuery
)

// The states that an operator's tools act on.
const (
	// Down is the state of a node that does not answer.
	Down = wire.NodeDown
	// Quarantined is the state of a battle that waits for an operator.
	Quarantined = wire.BattleQuarantined
)
