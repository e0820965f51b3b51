package node

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// How many heartbeats a condition must last before the node acts on it.
const (
	// minorityBeats leaves a worker enough time to connect to another NATS server.
	minorityBeats = int(2 * time.Second / cluster.HeartbeatInterval)
	// outreachedBeats is longer, because a server that returns does not reach all its peers at once.
	outreachedBeats = int(3500 * time.Millisecond / cluster.HeartbeatInterval)
	// partitionBeats is longer than the time between two nodes noticing that the same server has died,
	// which would otherwise look like a partition.
	partitionBeats = 3
)

// quorumState counts the heartbeats in a row for which each sign of a network partition has lasted.
type quorumState struct {
	beatsInMinority int // the node reaches no majority of the NATS servers
	beatsOutreached int // see isOutreached
	// partitionSeen is set if, since the last heartbeat, a peer in the majority reached fewer servers
	// than this node does.
	partitionSeen    bool
	beatsPartitioned int
}

// checkQuorum decides whether the node is cut off from its cluster. The other nodes ignore the heartbeats
// of one that is, even if they arrive, and so take over its battles and the lobby.
func (n *node) checkQuorum(ctx *actors.Context) {
	n.self.ServersReached, n.self.InMinority = n.Quorum()
	n.beatsInMinority = countWhile(n.self.InMinority, n.beatsInMinority)
	n.beatsOutreached = countWhile(!n.self.InMinority && n.isOutreached(), n.beatsOutreached)
	cutOff := n.beatsInMinority > minorityBeats || n.beatsOutreached > outreachedBeats
	n.setCutOff(ctx, cutOff)

	n.beatsPartitioned = countWhile(n.partitionSeen, n.beatsPartitioned)
	n.partitionSeen = false
	n.handle.bridgesPartition.Store(n.beatsPartitioned >= partitionBeats)
}

func (n *node) setCutOff(ctx *actors.Context, cutOff bool) {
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
	current := n.handle.connected.Load()
	if n.handle.CutOff() {
		current.end()
	} else if current.hasEnded() {
		n.handle.connected.Store(new(connectedPeriod))
	}
}

func (n *node) notePartition(peer *wire.Heartbeat) {
	if !peer.InMinority && peer.ServersReached > 0 && peer.ServersReached < n.self.ServersReached {
		n.partitionSeen = true
	}
}

// countWhile returns count plus one while a condition holds, and 0 once it does not.
func countWhile(holds bool, count int) int {
	if holds {
		return count + 1
	}
	return 0
}

// isOutreached reports whether nodes that reach more NATS servers can fill all of this node's roles.
//
// If only the link between two of three servers fails, each still has a majority, but NATS does not route
// messages around the broken link. Only the nodes on the third server then reach every battle and every
// stream's leader, so the others give way to them.
func (n *node) isOutreached() bool {
	for _, role := range n.Roles {
		if !n.hasBetterConnectedPeer(role) {
			return false
		}
	}
	return len(n.Roles) > 0
}

func (n *node) hasBetterConnectedPeer(role string) bool {
	return slices.ContainsFunc(n.view().Nodes, func(other wire.Heartbeat) bool {
		return other.ID != n.self.ID && other.ServersReached > n.self.ServersReached &&
			other.State == wire.NodeReady && slices.Contains(other.Roles, role)
	})
}
