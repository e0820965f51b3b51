package wire

import (
	"encoding/json"

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/sim"
)

// NodeQuery asks every node for its Census.
type NodeQuery struct {
	Actors  bool `json:"actors"`  // list each actor too
	Players bool `json:"players"` // list each player too
	// TryRules, if set, is the key of stored rules of TryGame, which the node loads without putting them in force.
	TryGame  string `json:"try_game,omitempty"`
	TryRules string `json:"try_rules,omitempty"`
}

// A NodeReport is what one node runs.
type NodeReport struct {
	Node NodeInfo `json:"node"`
	// Peers are the other nodes that it knows of, as last heard.
	Peers []NodeInfo `json:"peers,omitempty"`
	// Battles includes, on the lobby's node, those that no node runs.
	Battles []BattleInfo `json:"battles"`
	Actors  []ActorInfo  `json:"actors,omitempty"`
	Players []PlayerInfo `json:"players,omitempty"`
	// Rules is by game.
	Rules map[string]persistence.Source `json:"rules,omitempty"`
	// Unloadable says why the node cannot load the rules that it was asked to try.
	Unloadable string `json:"unloadable,omitempty"`
}

// NodeInfo describes a node.
type NodeInfo struct {
	// ID is the name and a suffix that is new each time the process starts.
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	State   string   `json:"state"`
	Roles   []string `json:"roles"`
	Games   []string `json:"games"`
	Version string   `json:"version"`
	// Format is the highest format of log that it reads.
	Format int    `json:"format"`
	URL    string `json:"url,omitempty"`
	// HasLobby is set on the node that runs the lobby.
	HasLobby bool `json:"has_lobby"`

	Battles    int `json:"battles"`
	MaxBattles int `json:"max_battles"`
	Players    int `json:"players"`
	MaxPlayers int `json:"max_players"`
	// Cost is the µs that its battles' ticks take of each second, on Cores cores.
	Cost          int64 `json:"cost_us_per_s"`
	Cores         int   `json:"cores"`
	Subscriptions int   `json:"subscriptions"`
	// Overloaded is set while it takes no new players or battles, so as to keep up with those it has.
	Overloaded bool `json:"overloaded,omitempty"`
}

// Load returns the share of the node's cores that its battles take.
func (n *NodeInfo) Load() float64 { return float64(n.Cost) / 1e6 / float64(max(n.Cores, 1)) }

// A battle's states.
const (
	BattleLoading     = "loading"
	BattleRunning     = "running"
	BattleAsleep      = "asleep" // a persistent battle with nobody in it
	BattlePaused      = "paused"
	BattleStalled     = "stalled" // paused, because its log cannot be written
	BattleMoving      = "moving"
	BattleEnding      = "ending"
	BattleUnplaced    = "homeless"
	BattleQuarantined = "quarantined"
)

// BattleInfo describes a battle.
type BattleInfo struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Mode    string `json:"mode"`
	Node    string `json:"node"`
	State   string `json:"state"`
	Tick    uint32 `json:"tick"`
	Epoch   uint32 `json:"epoch"`
	Players int    `json:"players"` // connected
	Seats   int    `json:"seats"`
	Cost    int64  `json:"cost_us_per_s"`
	// Rules is the key of its rule files, once it is loaded.
	Rules string `json:"rules,omitempty"`
	// LagMillis is how much of its play is not stored yet.
	LagMillis int64 `json:"log_lag_ms"`
	// Detail says why it is stalled or homeless.
	Detail string `json:"detail,omitempty"`
}

// PlayerInfo describes a connected player.
type PlayerInfo struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Node   string `json:"node"`
	Battle string `json:"battle,omitempty"`
	// Seat and Team are -1 outside a battle.
	Seat int `json:"seat"`
	Team int `json:"team"`
	// PingMillis is the last round trip of a websocket ping, and Queue the bytes that wait for the socket.
	PingMillis float64 `json:"ping_ms"`
	Queue      int     `json:"queue_bytes"`
}

// ActorInfo describes an actor.
type ActorInfo struct {
	ID       string `json:"id"`
	Kind     string `json:"kind"`
	Node     string `json:"node"`
	NodeID   string `json:"node_id"`
	Mailbox  int    `json:"mailbox"`
	Received uint64 `json:"received"`
	Refused  uint64 `json:"refused"`
	// Restarts counts a battle's restorations after a panic. No other actor is restarted.
	Restarts int `json:"restarts"`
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

// MoveBattle asks a battle's node to hand it to the node with the id To. It answers Done once it has let go.
type MoveBattle struct {
	Battle string `json:"battle"`
	To     string `json:"to"`
}

// Drain asks a node to give up its battles, players and the lobby or, with
// Undo, to take them again. It answers Done once it has begun.
type Drain struct {
	Undo bool `json:"undo,omitempty"`
}

// Revive asks the lobby to run a quarantined battle again. It answers Done once it runs.
type Revive struct {
	Battle string `json:"battle"`
	// CheckpointsBack is how many checkpoints before the last to go on from.
	CheckpointsBack int `json:"back"`
}

// Pause holds a battle or lets it go on. It answers Done once that is stored.
type Pause struct {
	Paused bool `json:"paused"`
}

// Give asks a battle to add an object in its next tick. It answers Done.
type Give struct {
	sim.Gift
}

// Spectate has a team's batches published for the next few seconds. With a
// Viewer, it also has a Joined and a Keyframe sent to that id's Player subject. It answers Done.
type Spectate struct {
	Team   int    `json:"team"`
	Viewer string `json:"viewer,omitempty"`
}

// Kick asks a player's actor to give up its seat and close the socket. It answers Done.
type Kick struct {
	Reason string `json:"reason"`
}

// Announce is text for one player, or for all those of one node. Each receiver answers Announced.
type Announce struct {
	Message string `json:"message"`
}

// Announced counts the players that one receiver has told.
type Announced struct {
	Players int `json:"players"`
}
