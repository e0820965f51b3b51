package wire

// This file describes nodes, battles, players and actors to other nodes and to operators. Its JSON
// keys and states are also those that "fogline admin" prints.

// The states of a node.
const (
	NodeReady    = "ready"
	NodeDraining = "draining"
	NodeDrained  = "drained"
	// NodeDown is how other nodes describe one whose heartbeats have stopped.
	NodeDown = "down"
	// NodeLeft is the state in the last heartbeat of a node that shuts down.
	NodeLeft = "left"
	// NodeCutOff is what a node tells an operator while it reaches too few storage nodes.
	NodeCutOff = "cut off"
)

// The roles of a node.
const (
	RoleGateway = "gateway"
	RoleBattle  = "battle"
	RoleLobby   = "lobby"
)

// NodeInfo describes a node.
type NodeInfo struct {
	// ID is the name and a suffix that is new each time the process starts.
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	State   string   `json:"state"`
	Roles   []string `json:"roles"`
	Games   []string `json:"games"`
	Version string   `json:"version"`
	// Format is the newest log format that the node can read.
	Format int    `json:"format"`
	URL    string `json:"url,omitempty"`
	// HasLobby is set on the node that runs the lobby.
	HasLobby bool `json:"has_lobby"`

	Battles    int `json:"battles"`
	MaxBattles int `json:"max_battles"`
	Players    int `json:"players"`
	MaxPlayers int `json:"max_players"`
	// Cost is how many microseconds of each second its battles' ticks take, summed over all cores.
	Cost          int64 `json:"cost_us_per_s"`
	Cores         int   `json:"cores"`
	Subscriptions int   `json:"subscriptions"`
	// OtherCost is the rest of its CPU time, in the same unit, which is mostly for sockets and NATS. MaxCPU is
	// the share of its cores at which it is overloaded. Both are 0 if it does not check for overload.
	OtherCost int64   `json:"other_cost_us_per_s,omitempty"`
	MaxCPU    float64 `json:"max_cpu,omitempty"`
	// Overloaded is set while it takes no new players or battles, so as to keep up with those it has.
	Overloaded bool `json:"overloaded,omitempty"`
}

// Load returns the share of the node's cores that its battles take.
func (n *NodeInfo) Load() float64 { return float64(n.Cost) / 1e6 / float64(max(n.Cores, 1)) }

// The states of a battle.
const (
	BattleLoading     = "loading"
	BattleRunning     = "running"
	BattleAsleep      = "asleep"  // persistent, and nobody is in it
	BattlePaused      = "paused"  // by an operator
	BattleStalled     = "stalled" // paused because its log cannot be written
	BattleMoving      = "moving"
	BattleEnding      = "ending"
	BattleUnplaced    = "homeless"    // waiting for a node to run it
	BattleQuarantined = "quarantined" // failed repeatedly, and waiting for an operator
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
	// Detail says why it is stalled or unplaced.
	Detail string `json:"detail,omitempty"`
	// World and Zone are set for a zone: the id of its world's first zone, and its own name.
	World string `json:"world,omitempty"`
	Zone  string `json:"zone,omitempty"`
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
