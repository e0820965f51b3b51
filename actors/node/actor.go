// Package node is the actor that makes a process part of a cluster: it sends
// heartbeats, runs battles and perhaps the lobby, drains, and answers operators.
package node

import (
	"context"
	"crypto/rand"
	"fmt"
	"regexp"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/battle"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

const mailbox = 256

// The roles that a node may have.
const (
	RoleGateway = wire.RoleGateway
	RoleBattle  = wire.RoleBattle
	RoleLobby   = wire.RoleLobby
)

var validName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,63}$`)

// CheckName refuses a name that could not be part of a subject.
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
	Library       *rulestore.Loader
	// Quorum returns how many NATS servers the node reaches, and whether that is too few. It must not block.
	Quorum func() (reached int, minority bool)

	MaxBattles, MaxPlayers int
	// MaxCPU is the share of its cores from which the node is overloaded, by the process's CPUTime.
	// With 0 it never is, not even by its players' delay.
	MaxCPU  float64
	CPUTime func() time.Duration
	// MaxDelay is the delay of its players' pictures from which it is overloaded.
	MaxDelay time.Duration
	// These are as in battle.Host and lobby.Config.
	SeatHold, EmptyTimeout, MaxLag time.Duration
	// RenewAt is as in battle.Host.
	RenewAt     uint32
	ReplayAge   time.Duration
	ReplayBytes int64
}

// A Handle is what the rest of the process may ask of its node, from any goroutine.
type Handle struct {
	PID *actors.PID
	// Register is for its player actors.
	Register player.Directory

	view     atomic.Pointer[cluster.View]
	gateways atomic.Pointer[player.Gateways]
	// readyUntil is a time.Since(born) that each heartbeat of a ready node moves on.
	readyUntil atomic.Int64
	overloaded atomic.Bool
	// unheard counts its heartbeats since one came back.
	unheard atomic.Int64
	cutOff  atomic.Bool
	defers  atomic.Bool
	bridges atomic.Bool
	// link is a context that ends when the node is cut off. Another takes its place afterwards.
	link    atomic.Pointer[link]
	born    time.Time
	drained chan struct{}
}

// Ready reports whether the node takes work: it reaches the cluster's majority, is not
// draining and, if it is a gateway, has seen a lobby and a node for battles.
func (h *Handle) Ready() bool { return time.Since(h.born) < time.Duration(h.readyUntil.Load()) }

// Overloaded reports whether the node should take no new players.
func (h *Handle) Overloaded() bool { return h.overloaded.Load() }

// Gateways returns where clients may connect.
func (h *Handle) Gateways() *player.Gateways { return h.gateways.Load() }

// LivingNodes counts the nodes that this one hears from, including itself.
func (h *Handle) LivingNodes() int { return len(h.view.Load().NewPlacement()) }

// GatewayURLs returns the URLs of all nodes known, whatever their state: a page from any of them may still be open.
func (h *Handle) GatewayURLs() (urls []string) {
	for _, n := range h.view.Load().Nodes {
		urls = append(urls, n.URL)
	}
	return urls
}

// DrainForExit drains the node before an exit. What no other node can take is stored, for the next start.
func (h *Handle) DrainForExit(ctx context.Context) error {
	h.PID.Send(leave{})
	select {
	case <-h.drained:
		return nil
	case <-h.PID.Done():
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Spawn starts the node actor. Stopping it without Leave is, to its battles, a crash.
func Spawn(engine *actors.Engine, config Config) *Handle {
	n := &node{Config: config, handle: &Handle{born: time.Now(), drained: make(chan struct{})}, battles: map[string]*hosted{}}
	n.self.NodeInfo = Info{
		ID: config.Name + "." + rand.Text()[:8], Name: config.Name, State: wire.NodeReady, Roles: config.Roles, URL: config.URL,
		Version: config.Version, Format: battles.Format, Cores: runtime.GOMAXPROCS(0),
		MaxBattles: config.MaxBattles, MaxPlayers: config.MaxPlayers,
	}
	n.self.ProbeURL = config.ProbeURL
	n.followRules()
	n.handle.link.Store(newLink())
	n.members = cluster.NewMembership(n.self)
	n.handle.view.Store(n.members.View())
	n.handle.gateways.Store(&player.Gateways{})
	n.host = &battle.Host{
		Node: n.self.ID, Version: config.Version, Store: config.Store, Library: config.Library, View: n.handle.view.Load,
		SeatHold: config.SeatHold, EmptyTimeout: config.EmptyTimeout, MaxLag: config.MaxLag, RenewAt: config.RenewAt,
	}
	n.handle.PID = engine.Spawn(n, actors.Options{Kind: "node", ID: config.Name, MailboxSize: mailbox})
	return n.handle
}

type node struct {
	Config
	handle  *Handle
	self    wire.Heartbeat
	members *cluster.Membership
	// market is the last view's, with what a drain has booked since.
	market cluster.Placement
	// playable is set once the cluster has had all that a player needs.
	playable bool
	leaving  bool
	// These count the beats for which the node has lacked a majority, and for which others have reached more servers.
	minorityFor, outreachedFor int
	// gapSeen is set if, in this beat, a node of the majority reached fewer servers. gapFor counts such beats.
	gapSeen bool
	gapFor  int

	host     *battle.Host
	battles  map[string]*hosted
	started  int
	measured time.Time
	strain   cluster.OverloadDetector
	delay    delayMeter

	lobby *lobby.Handle
	// vacant counts the beats for which nobody has run the lobby.
	vacant int
}

type (
	beat  struct{}
	leave struct{}
)

func (n *node) view() *cluster.View { return n.handle.view.Load() }

func (n *node) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		ctx.Subscribe(wire.AllNodesSubject)
		ctx.Subscribe(wire.NodeSubject(n.self.ID))
		ctx.StartTicker(actors.Schedule{Every: cluster.HeartbeatInterval}, beat{})
		n.onBeat(ctx)
	case beat:
		n.onBeat(ctx)
	case *wire.Heartbeat:
		n.onHeartbeat(ctx, m)
	case probeArrived:
		n.delay.transit.Arrived(m.beat, m.at)
	case lobby.Ready:
		n.announce(ctx)
	case actors.ChildStopped:
		n.onChildStopped(ctx, m)
	case leave:
		if !n.leaving {
			n.leaving = true
			n.setState(ctx, wire.NodeDraining)
		}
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
		"id": n.self.ID, "state": n.self.State, "roles": n.Roles, "version": n.Version, "games": n.self.Games,
		"battles": len(n.battles), "battles_started": n.started, "max_battles": n.MaxBattles,
		"cost_us_per_s": n.self.Cost, "peers": len(n.view().Nodes) - 1,
	}
}
