package wire

import "strconv"

// Subjects hold only node names and UUIDs, which are checked where they enter.
// Those of a battle or a player do not say where it lives, so it can move.
const (
	// Lobby takes Play, Recall, Leave, Create, End, Report and Ended.
	Lobby = "fogline.lobby"
	// Nodes reaches every node, and takes Survey.
	Nodes = "fogline.nodes"
)

// Node takes Start and Inspect.
func Node(name string) string { return "fogline.node." + name }

// Battle takes Join, Part, Resync, Inputs and End.
func Battle(id string) string { return "fogline.battle." + id }

// News carries Notice and Ended to all the players of a battle.
func News(battle string) string { return Battle(battle) + ".news" }

// Team carries a Batch each tick to the players of one team.
func Team(battle string, team int) string { return Battle(battle) + ".team." + strconv.Itoa(team) }

// Player takes Arrived, Seated, Refused, Joined, Keyframe and Ended. While one
// connection replaces another, both hear them.
func Player(id string) string { return "fogline.player." + id }
