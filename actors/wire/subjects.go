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
	// Lobby takes players' and operators' requests, and battles' news of themselves.
	Lobby = "fogline.lobby"
	// Nodes reaches every node, and takes Heartbeat, Survey and Hail.
	Nodes = "fogline.nodes"
	// Renames carries Renamed to every gateway.
	Renames = "fogline.renames"
)

// Node takes Run, Move, Drain, Inspect and Announce. It goes by id, so that a node that
// was replaced while frozen hears nothing that is meant for its successor.
func Node(id string) string { return "fogline.node." + id }

// Battle takes what players and operators ask of a battle, and Deposed.
func Battle(id string) string { return "fogline.battle." + id }

// News carries Roster, Rollcall, Status, Stored, Word and Ended to all the players of a battle.
func News(battle string) string { return Battle(battle) + ".news" }

// Team carries a Batch each tick to the players of one team.
func Team(battle string, team int) string { return Battle(battle) + ".team." + strconv.Itoa(team) }

// Player takes all that is for one player. While one connection replaces another, both hear it.
func Player(id string) string { return "fogline.player." + id }

// Room carries the chat of some of the players in the lobby.
func Room(number int) string { return "fogline.room." + strconv.Itoa(number) }
