package wire

import (
	"strconv"

	"github.com/cespare/xxhash/v2"
	"github.com/google/uuid"
)

// IsID reports whether text is a UUID in its canonical, lower-case spelling. Ids become parts of
// subjects, so each must have only one spelling.
func IsID(text string) bool {
	id, err := uuid.Parse(text)
	return err == nil && id.String() == text
}

// HashID stands in for a player's id in a list that must stay small.
func HashID(id string) uint64 { return xxhash.Sum64String(id) }

// Subjects contain only node ids and UUIDs, which are validated where they enter the server. The
// subject of a battle or a player does not name its node, so it can move.
const (
	// LobbySubject takes the requests of players and operators, and the reports of battles.
	LobbySubject = "fogline.lobby"
	// AllNodesSubject carries Heartbeat, NodeQuery and PresenceQuery to every node.
	AllNodesSubject = "fogline.nodes"
	// RenamesSubject carries PlayerRenamed to every gateway.
	RenamesSubject = "fogline.renames"
	// PrivacySubject carries PrivacyChanged to every gateway.
	PrivacySubject = "fogline.privacy"
)

// NodeSubject takes RunBattle, MoveBattle, Drain, Inspect and Announce. It uses the node's id, not
// its name, so that a frozen process that has been replaced hears nothing meant for its successor.
func NodeSubject(id string) string { return "fogline.node." + id }

// PingSubject takes Ping for one node. Only that node subscribes to it, so NATS reports that there is
// no responder as soon as the node's connection has closed.
func PingSubject(id string) string { return NodeSubject(id) + ".ping" }

// WitnessSubject takes KeepTails, TailsKept and TailQuery for the node with an id.
func WitnessSubject(id string) string { return "fogline.witness." + id }

// BattleSubject takes what players, operators and the lobby send to a battle.
func BattleSubject(id string) string { return "fogline.battle." + id }

// NewsSubject carries Roster, Rejoin, PauseStatus, InputStored, Broadcast and Ended to all the
// players of a battle.
func NewsSubject(battle string) string { return BattleSubject(battle) + ".news" }

// TeamSubject carries a Batch each tick to the players of one team.
func TeamSubject(battle string, team int) string {
	return BattleSubject(battle) + ".team." + strconv.Itoa(team)
}

// PlayerSubject takes everything that is for one player. While a new connection replaces an old
// one, both of their player actors hear it.
func PlayerSubject(id string) string { return "fogline.player." + id }

// RoomSubject carries one room of the lobby's chat.
func RoomSubject(number int) string { return "fogline.room." + strconv.Itoa(number) }
