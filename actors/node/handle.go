package node

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

// A Handle lets the rest of the process read its node's state, from any goroutine and without waiting
// for the actor.
type Handle struct {
	PID *actors.PID
	// Directory lists the players who are connected to this node. Their player actors keep it up to date.
	Directory player.Directory

	view     atomic.Pointer[cluster.View]
	gateways atomic.Pointer[player.Gateways]
	// readyUntil is a duration since startedAt. Each heartbeat of a ready node extends it, so a node
	// that is stuck or disconnected stops being ready by itself.
	readyUntil atomic.Int64
	overloaded atomic.Bool
	// beatsSinceEcho counts the heartbeats that it has sent since one last came back through NATS.
	beatsSinceEcho   atomic.Int64
	cutOff           atomic.Bool
	defersToOther    atomic.Bool
	bridgesPartition atomic.Bool
	// connected ends when the node is cut off, and is replaced when it reaches the cluster again.
	connected atomic.Pointer[connectedPeriod]
	runtime   platform.Runtime
	startedAt time.Time
	mayExit   chan struct{} // gets a value when a drain for exit has finished
}

// ID returns the node's id.
func (h *Handle) ID() string { return h.view.Load().Self }

// Ready reports whether the node takes work: it reaches the cluster's majority, is not
// draining and, if it is a gateway, has seen a lobby and a node for battles.
func (h *Handle) Ready() bool { return h.uptime() < time.Duration(h.readyUntil.Load()) }

func (h *Handle) uptime() time.Duration { return h.runtime.Now().Sub(h.startedAt) }

// Overloaded reports whether the node should take no new players.
func (h *Handle) Overloaded() bool { return h.overloaded.Load() }

// Draining reports whether the node has been told to give up its work.
func (h *Handle) Draining() bool {
	view := h.view.Load()
	self := view.Find(view.Self)
	return self == nil || self.State != wire.NodeReady
}

// CutOff reports whether the node has lost NATS, or most of its servers. It counts heartbeats and not
// time, so a process that was frozen does not count as cut off.
func (h *Handle) CutOff() bool {
	return h.cutOff.Load() || h.beatsSinceEcho.Load() > int64(echoTimeout/cluster.HeartbeatInterval)
}

// UntilCutOff returns a context that also ends when the node is cut off, or at once if it is already.
// A request that needs storage then fails early, instead of waiting for its timeout.
func (h *Handle) UntilCutOff(parent context.Context) (context.Context, context.CancelFunc) {
	return h.connected.Load().bound(parent)
}

// BridgesPartition reports whether the node's NATS server reaches two others that cannot reach each other.
func (h *Handle) BridgesPartition() bool { return h.bridgesPartition.Load() }

// DefersToOtherGateway reports whether the node should send its players to another gateway, because that
// one serves a game whose rules this node cannot load.
func (h *Handle) DefersToOtherGateway() bool { return h.defersToOther.Load() }

// Gateways returns where clients may connect.
func (h *Handle) Gateways() *player.Gateways { return h.gateways.Load() }

// GatewayURLs returns the URLs of all known nodes, whatever their state, because a browser may still have
// a page open that any of them served.
func (h *Handle) GatewayURLs() (urls []string) {
	for _, n := range h.view.Load().Nodes {
		urls = append(urls, n.URL)
	}
	return urls
}

// OtherGatewayProbeURLs returns where to probe each other gateway that was ready when it was last heard.
func (h *Handle) OtherGatewayProbeURLs() (urls []string) {
	view := h.view.Load()
	for _, other := range view.Nodes {
		if other.ID != view.Self && other.State == wire.NodeReady && other.URL != "" {
			urls = append(urls, cmp.Or(other.ProbeURL, other.URL))
		}
	}
	return urls
}

// GatewaysWithRoom returns the URLs of the other gateways that take new players, those with the fewest
// players first. It includes this node's own URL if one of them is behind the same proxy.
func (h *Handle) GatewaysWithRoom() (urls []string) {
	view := h.view.Load()
	var open []*wire.Heartbeat
	for i := range view.Nodes {
		if other := &view.Nodes[i]; other.AcceptsPlayers && other.State == wire.NodeReady && other.ID != view.Self {
			open = append(open, other)
		}
	}
	slices.SortStableFunc(open, func(a, b *wire.Heartbeat) int { return cmp.Compare(a.Players, b.Players) })
	for _, other := range open {
		if !slices.Contains(urls, other.URL) {
			urls = append(urls, other.URL)
		}
	}
	return urls
}

// DrainForExit drains the node, and returns once it may exit. Battles that no other node can take are
// stored, to be resumed at the next start. A storage node also waits for the other nodes that are exiting.
func (h *Handle) DrainForExit(ctx context.Context) error {
	h.PID.Send(exitRequest{})
	_, err := platform.ReceiveEither(ctx, h.mayExit, h.PID.Done())
	return err
}

// LivingNodes counts the nodes that this one hears from, including itself.
func (h *Handle) LivingNodes() int { return len(h.view.Load().NewPlacement()) }
