package wire

import "github.com/fogline/fogline/internal/matchmaking"

// A node's states.
const (
	NodeReady    = "ready"
	NodeDraining = "draining"
	NodeDrained  = "drained"
	// NodeDown is what others call a node that has fallen silent. Left is a node's last word.
	NodeDown = "down"
	NodeLeft = "left"
	// NodeCutOff is what a node tells an operator while it reaches too few storage nodes.
	NodeCutOff = "cut off"
)

// A node's roles.
const (
	RoleGateway = "gateway"
	RoleBattle  = "battle"
	RoleLobby   = "lobby"
)

// A Heartbeat says that a node is alive, and what it can take. It holds no time.
type Heartbeat struct {
	NodeInfo
	// Beat counts the node's regular heartbeats. One sent for a change repeats the last number.
	Beat uint64 `json:"beat"`
	// NATSServer names the NATS server that the node is connected to.
	NATSServer string `json:"via,omitempty"`
	// ProbeURL is the URL at which other nodes ask whether its gateway is ready, if that is not the players' URL.
	ProbeURL string `json:"probe,omitempty"`
	// ServersReached counts the NATS servers of a cluster that the node reaches, and Minority is set while that is too few.
	ServersReached int  `json:"reach,omitempty"`
	InMinority     bool `json:"minority,omitempty"`
	// CutOff is set once it has reached too few for some seconds. The other nodes then ignore its heartbeats.
	CutOff bool `json:"cut_off,omitempty"`
	// LobbyEpoch is the epoch of the lobby that the node runs, or 0.
	LobbyEpoch uint32 `json:"lobby,omitempty"`
	// AcceptsPlayers is set while the node is a gateway that would let a newcomer in.
	AcceptsPlayers bool `json:"open,omitempty"`
}

// RunBattle asks a node to own a battle: a new one, or one whose log has no living
// owner. The lobby then hears a Report, Ended or Declined. A repeat changes nothing.
type RunBattle struct {
	Battle string `json:"battle"`
	// Game, Rules, Mode, Parameters, Seats and Seed are used if the log has no checkpoint.
	Rules      string            `json:"rules,omitempty"`
	Game       string            `json:"game"`
	Mode       string            `json:"mode"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Seats      int               `json:"seats"`
	Seed       uint64            `json:"seed,string"`
	Terms      matchmaking.Terms `json:"terms,omitzero"`
	// End settles the battle without running it.
	End bool `json:"end,omitempty"`
	// AllowActiveRules lets a node that cannot load the battle's rules carry it on under those in force, as after going back
	// a release. It is set for a persistent battle, which follows those anyway, and for one that no node would take.
	AllowActiveRules bool `json:"adapt,omitempty"`
	// Revive lifts a quarantine.
	Revive *Revive `json:"revive,omitempty"`
}

// RunDeclined tells the lobby that a node did not take a battle.
type RunDeclined struct {
	Battle string `json:"battle"`
	Node   string `json:"node"`
	Cause  string `json:"cause"`
	// Owner is set if the log's owner seems to be alive.
	Owner string `json:"owner,omitempty"`
}

// BattleReport tells the lobby where a battle runs and who is connected, on every
// change and every second. Each one is complete, so a lost one does no harm.
type BattleReport struct {
	Battle    string   `json:"battle"`
	Node      string   `json:"node"`
	Epoch     uint32   `json:"epoch"`
	Format    int      `json:"format"`
	Connected []string `json:"connected"`
	// Forfeited lists the entrants who are out of it for good.
	Forfeited []string `json:"forfeited,omitempty"`
	// Paused is set while an operator or storage holds it.
	Paused bool `json:"paused,omitempty"`
	// TooLateToJoin is set while it is too near its end for a newcomer.
	TooLateToJoin bool `json:"late,omitempty"`
}

// Fenced tells any owner of a lower epoch that it has been succeeded, sooner than its next append would.
type Fenced struct {
	Epoch uint32 `json:"epoch"`
}
