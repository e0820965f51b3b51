package node

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// These are the beats for which a fault must last before the node counts as cut off.
const (
	// minorityBeats leaves a worker the time to switch to another server.
	minorityBeats = int(2 * time.Second / cluster.HeartbeatInterval)
	// outreachedBeats is longer, because a server that returns does not reach all of its peers at the same moment.
	outreachedBeats = int(3500 * time.Millisecond / cluster.HeartbeatInterval)
)

// gapBeats is more than the time between two nodes' noticing that a server has died.
const gapBeats = 3

// watchQuorum decides whether the node is cut off from its cluster. The other nodes take one that is for silent,
// even if they hear it, so they take over its battles and the lobby.
func (n *node) watchQuorum(ctx *actors.Context) {
	n.self.ServersReached, n.self.InMinority = n.Quorum()
	n.minorityFor = countWhile(n.self.InMinority, n.minorityFor)
	n.outreachedFor = countWhile(!n.self.InMinority && n.outreached(), n.outreachedFor)
	cutOff := n.minorityFor > minorityBeats || n.outreachedFor > outreachedBeats
	switch {
	case cutOff == n.self.CutOff:
	case !cutOff:
		ctx.Log().Info().Int("servers_reached", n.self.ServersReached).Msg("this node reaches its cluster again")
	case n.self.InMinority:
		ctx.Log().Error().Int("servers_reached", n.self.ServersReached).
			Msg("this node is cut off: it cannot reach most storage nodes")
	default:
		ctx.Log().Error().Int("servers_reached", n.self.ServersReached).
			Msg("this node is cut off: others reach more storage nodes")
	}
	n.self.CutOff = cutOff
	n.handle.cutOff.Store(cutOff)
	if current := n.handle.link.Load(); n.handle.CutOff() {
		current.end()
	} else if current.life.Err() != nil {
		n.handle.link.Store(newLink())
	}

	n.gapFor = countWhile(n.gapSeen, n.gapFor)
	n.gapSeen = false
	n.handle.bridges.Store(n.gapFor >= gapBeats)
}

func (n *node) noteGap(other *wire.Heartbeat) {
	n.gapSeen = n.gapSeen || !other.InMinority && other.ServersReached > 0 && other.ServersReached < n.self.ServersReached
}

func countWhile(holds bool, count int) int {
	if holds {
		return count + 1
	}
	return 0
}

// outreached reports whether nodes that reach more NATS servers can fill all of this node's roles.
// When only the link between two servers fails, each still has a majority, but NATS passes no message round the gap.
// Only the nodes on the third server then reach every battle and every stream's leader.
func (n *node) outreached() bool {
	nodes := n.view().Nodes
	for _, role := range n.Roles {
		if !slices.ContainsFunc(nodes, func(other wire.Heartbeat) bool {
			return other.ID != n.self.ID && other.ServersReached > n.self.ServersReached &&
				other.State == wire.NodeReady && slices.Contains(other.Roles, role)
		}) {
			return false
		}
	}
	return len(n.Roles) > 0
}

// CutOff reports whether the node is without NATS, or without most of its servers.
// It counts beats, so a node that was frozen is not.
func (h *Handle) CutOff() bool {
	return h.cutOff.Load() || h.unheard.Load() > int64(deafAfter/cluster.HeartbeatInterval)
}

// BridgesPartition reports whether the node's server reaches two others that cannot reach each other.
func (h *Handle) BridgesPartition() bool { return h.bridges.Load() }

// A link is a period in which the node is not cut off.
type link struct {
	life context.Context
	end  context.CancelFunc
}

func newLink() *link {
	life, end := context.WithCancel(context.Background())
	return &link{life, end}
}

// UntilCutOff returns a context that also ends when the node is cut off, or at once if it is.
// A request that needs storage is then refused, and not left to wait for its timeout.
func (h *Handle) UntilCutOff(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	stop := context.AfterFunc(h.link.Load().life, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

// Draining reports whether the node has been told to give up its work.
func (h *Handle) Draining() bool {
	view := h.view.Load()
	self := view.Find(view.Self)
	return self == nil || self.State != wire.NodeReady
}

// DefersToOtherGateway reports whether the node leaves its players to a gateway that serves a game that it withholds.
func (h *Handle) DefersToOtherGateway() bool { return h.defers.Load() }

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
