package wire

import (
	"strconv"

	"github.com/google/uuid"
)

// IsID takes only one spelling of a UUID, since ids become subjects.
func IsID(text string) bool {
	id, err := uuid.Parse(text)
	return err == nil && id.String() == text
}

// Subjects hold only node ids and UUIDs, which are checked where they enter.
// Those of a battle or a player do not say where it lives, so it can move.
const (
	// LobbySubject takes players' and operators' requests, and battles' news of themselves.
	LobbySubject = "fogline.lobby"
	// AllNodesSubject reaches every node, and takes Heartbeat, Survey and Hail.
	AllNodesSubject = "fogline.nodes"
	// RenamesSubject carries Renamed to every gateway.
	RenamesSubject = "fogline.renames"
)

// NodeSubject takes Run, Move, Drain, Inspect and Announce. It goes by id, so that a node that
// was replaced while frozen hears nothing that is meant for its successor.
func NodeSubject(id string) string { return "fogline.node." + id }

// BattleSubject takes what players and operators ask of a battle, and Deposed.
func BattleSubject(id string) string { return "fogline.battle." + id }

// NewsSubject carries Roster, Rollcall, Status, Stored, Word and Ended to all the players of a battle.
func NewsSubject(battle string) string { return BattleSubject(battle) + ".news" }

// TeamSubject carries a Batch each tick to the players of one team.
func TeamSubject(battle string, team int) string {
	return BattleSubject(battle) + ".team." + strconv.Itoa(team)
}

// PlayerSubject takes all that is for one player. While one connection replaces another, both hear it.
func PlayerSubject(id string) string { return "fogline.player." + id }

// RoomSubject carries the chat of some of the players in the lobby.
func RoomSubject(number int) string { return "fogline.room." + strconv.Itoa(number) }
