package witness

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// perBattle is one witness and a spare.
const perBattle = 2

// choose returns the ids of the best witnesses for a node's battles, the better first. Among equals it
// takes those that follow the node in the order of ids, which spreads the work evenly.
func choose(view *cluster.View) (ids []string) {
	self := slices.IndexFunc(view.Nodes, func(n wire.Heartbeat) bool { return n.ID == view.Self })
	var candidates []*wire.Heartbeat
	for i := 1; i < len(view.Nodes); i++ {
		if node := &view.Nodes[(self+i)%len(view.Nodes)]; node.CanWitness && node.State != wire.NodeDown {
			candidates = append(candidates, node)
		}
	}
	server := view.Nodes[self].NATSServer
	slices.SortStableFunc(candidates, func(a, b *wire.Heartbeat) int {
		return cmp.Compare(risk(a, server), risk(b, server))
	})
	// The loss of one NATS server must not silence both witnesses, since storage may then be electing too.
	isElsewhere := func(n *wire.Heartbeat) bool {
		return n.NATSServer != candidates[0].NATSServer && risk(n, server) <= sharesServer
	}
	if i := slices.IndexFunc(candidates, isElsewhere); i >= perBattle {
		candidates[perBattle-1], candidates[i] = candidates[i], candidates[perBattle-1]
	}
	// A worker's spare is the storage node that it is connected to. That is the one node which it still
	// reaches when the other two are down, so its battles then play on.
	isServer := func(n *wire.Heartbeat) bool { return n.Name == server && n.State == wire.NodeReady }
	if i := slices.IndexFunc(candidates, isServer); i >= perBattle {
		candidates[perBattle-1] = candidates[i]
	}
	for _, node := range candidates[:min(len(candidates), perBattle)] {
		ids = append(ids, node.ID)
	}
	return ids
}

// The risks of a witness, which add up.
const (
	sharesServer = 1 << iota // It is cut off together with the owner.
	isSlow                   // It is overloaded or far away, and delays every batch.
	isLeaving                // It drains, and is about to exit.
)

// risk ranks how likely a witness is to be missing or slow when it is needed.
func risk(node *wire.Heartbeat, ownersServer string) (rank int) {
	if node.State != wire.NodeReady {
		rank += isLeaving
	}
	if node.Overloaded || node.RoundTripMicros > slowAnswer.Microseconds() {
		rank += isSlow
	}
	if node.NATSServer == ownersServer {
		rank += sharesServer
	}
	return rank
}
