package node

import (
	"context"
	"fmt"
	"regexp"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/battle"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

const mailboxSize = 256

var validName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,63}$`)

// CheckName rejects a node name that could not be part of a NATS subject.
func CheckName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("the node name %.70q is not 1 to 63 letters, digits, - and _", name)
	}
	return nil
}

// Config is what a node needs.
type Config struct {
	Name, Version string
	Roles         []string
	// URL is where players reach its gateway, and ProbeURL where other nodes do, if that differs.
	URL, ProbeURL string
	Store         *persistence.Store
	RuleLoader    *rulestore.Loader
	// Quorum returns how many NATS servers the node reaches, and whether that is too few. It must not block.
	Quorum func() (reached int, minority bool)
	// PingServer waits for an answer from the NATS server with a name. It is used for servers that are not
	// part of any node, and may be nil if there are none.
	PingServer func(ctx context.Context, name string) error

	MaxBattles, MaxPlayers int
	// MaxCPU is the share of its cores above which the node is overloaded, as measured by CPUTime.
	// 0 turns off all detection of overload, including that by MaxDelay.
	MaxCPU  float64
	CPUTime func() time.Duration
	// MaxDelay is how late batches may reach its players before the node is overloaded.
	MaxDelay time.Duration

	// MemoryInUse returns the bytes of the process's heap and stacks. If it is nil, no step is watched for
	// running away with memory.
	MemoryInUse func() uint64
	// PastCrashes names the battles in which earlier processes died.
	PastCrashes []PastCrash

	// The rest is passed on to battle.Host and lobby.Config, which explain it.
	SeatHold, EmptyTimeout, MaxLag time.Duration
	RenewAt                        uint32
	ShortcutWork                   int
	ReplayAge                      time.Duration
	ReplayBytes, ReportReplayBytes int64
}

// A node is the state of the actor.
type node struct {
	Config
	handle *Handle
	// self is the node's own state, in the form in which it is sent as a heartbeat.
	self wire.Heartbeat
	// exitRequestedAt is when DrainForExit was called, if self.Exiting is set.
	exitRequestedAt time.Time

	// The cluster.
	membership *cluster.Membership
	// placement is made from the last view, and counts the battles that a drain has moved since.
	placement   cluster.Placement
	recentMoves cluster.RecentMoves
	// clusterWasPlayable is set once the cluster has had a lobby and a node for battles.
	clusterWasPlayable bool
	quorumState
	// These are the nodes that this one pings. pingTicker is suspended while there are none.
	watched       []*watchedWorker
	watchedStores []*watchedStore
	rounds        cluster.RoundPacer
	pingTicker    *actors.Ticker
	// returned lists the nodes that were down and have been heard again since watched was chosen.
	returned []string

	// Its battles.
	host           *battle.Host
	battles        map[string]*hostedBattle // by id
	battlesStarted int
	runaways       runawayWatch

	// Its load.
	overload cluster.OverloadDetector
	delay    delayMeter
	// costMeasuredAt is the time of the last heartbeat, and cpuTime the process's CPU time then.
	costMeasuredAt time.Time
	cpuTime        time.Duration

	// lobby is nil unless this node runs the lobby, or is trying to claim its log.
	lobby *lobby.Handle
	// beatsWithoutLobby counts the heartbeats for which no node has run the lobby.
	beatsWithoutLobby int
}

type (
	// heartbeatDue is the message of the node's ticker.
	heartbeatDue struct{}
	// exitRequest is sent by Handle.DrainForExit.
	exitRequest struct{}
)

// Spawn starts the node actor. If it is stopped without DrainForExit, its battles stop as in a crash.
func Spawn(engine *actors.Engine, config Config) *Handle {
	runtime := engine.Runtime()
	n := &node{
		Config:  config,
		handle:  &Handle{runtime: runtime, startedAt: runtime.Now(), mayExit: make(chan struct{}, 1)},
		battles: map[string]*hostedBattle{},
	}
	n.self.NodeInfo = wire.NodeInfo{
		ID:         config.Name + "." + runtime.Text()[:8],
		Name:       config.Name,
		State:      wire.NodeReady,
		Roles:      config.Roles,
		URL:        config.URL,
		Version:    config.Version,
		Format:     battles.Format,
		Cores:      engine.Cores(),
		MaxBattles: config.MaxBattles,
		MaxPlayers: config.MaxPlayers,
		MaxCPU:     config.MaxCPU,
	}
	n.self.ProbeURL = config.ProbeURL
	n.self.AnswersPings = true
	n.self.CanWitness = true
	n.updateGames()
	n.handle.connected.Store(new(connectedPeriod))
	n.membership = cluster.NewMembership(n.self)
	n.handle.view.Store(n.membership.View())
	n.handle.gateways.Store(&player.Gateways{})
	n.host = &battle.Host{
		Node:         n.self.ID,
		Version:      config.Version,
		Store:        config.Store,
		RuleLoader:   config.RuleLoader,
		View:         n.handle.view.Load,
		Witnesses:    witness.NewSender(n.self.ID, engine.Bus(), runtime, engine.Metrics()),
		Rehearsals:   battle.NewRehearsals(),
		SeatHold:     config.SeatHold,
		EmptyTimeout: config.EmptyTimeout,
		MaxLag:       config.MaxLag,
		RenewAt:      config.RenewAt,
		ShortcutWork: config.ShortcutWork,
	}
	n.handle.PID = engine.Spawn(n, actors.Options{Kind: "node", ID: config.Name, MailboxSize: mailboxSize})
	return n.handle
}

func (n *node) view() *cluster.View { return n.handle.view.Load() }

func (n *node) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		if err := n.host.Witnesses.Start(); err != nil {
			ctx.Fail(err)
			return
		}
		ctx.Subscribe(wire.AllNodesSubject)
		ctx.Subscribe(wire.NodeSubject(n.self.ID))
		ctx.Acknowledge(wire.PingSubject(n.self.ID))
		ctx.StartTicker(actors.Schedule{Every: cluster.HeartbeatInterval}, heartbeatDue{})
		n.pingTicker = ctx.StartTicker(actors.Schedule{Every: cluster.PingInterval}, pingDue{})
		n.runaways.ticker = ctx.StartTicker(actors.Schedule{Every: cluster.PingInterval}, runawayCheckDue{})
		n.reportPastCrashes(ctx)
		n.onHeartbeatDue(ctx)
	case runawayCheckDue:
		n.checkRunaways(ctx)
	case crashesReported:
		n.PastCrashes = nil
	case heartbeatDue:
		n.onHeartbeatDue(ctx)
	case *wire.Heartbeat:
		n.onHeartbeat(ctx, m)
	case pingDue:
		n.onPingDue(ctx)
	case pingReply:
		n.onPingReply(ctx, m)
	case storeReply:
		n.onStoreReply(ctx, m)
	case probeArrived:
		n.delay.queueDelay.Arrived(m.beat, m.at)
	case lobby.Ready:
		n.sendHeartbeat(ctx)
	case actors.ChildStopped:
		n.onChildStopped(ctx, m)
	case exitRequest:
		n.onExitRequest(ctx)
	case actors.Stopped:
		n.handle.readyUntil.Store(0)
		n.self.State = wire.NodeLeft
		ctx.Publish(wire.AllNodesSubject, &n.self)
	default:
		n.onRequest(ctx)
	}
}

// Inspect implements actors.Inspector.
func (n *node) Inspect() any {
	return map[string]any{
		"id":              n.self.ID,
		"state":           n.self.State,
		"roles":           n.Roles,
		"version":         n.Version,
		"games":           n.self.Games,
		"battles":         len(n.battles),
		"battles_started": n.battlesStarted,
		"max_battles":     n.MaxBattles,
		"cost_us_per_s":   n.self.Cost,
		"peers":           len(n.view().Nodes) - 1,
	}
}
