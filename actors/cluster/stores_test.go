package cluster

import (
	"testing"

	"github.com/fogline/fogline/actors/wire"
)

func storeBeat(id string) *wire.Heartbeat {
	return &wire.Heartbeat{NodeInfo: node(id), NATSServer: NameOf(id)}
}

// beatWithStores is beat for peers that are storage nodes.
func (n *testNode) beatWithStores(count int, stores ...string) {
	for range count {
		n.beat(1)
		for _, id := range stores {
			n.RecordPeer(storeBeat(id))
		}
	}
}

// eachLostStore runs a test on a node that has the storage node a.1 left, and has lost b.1.
func eachLostStore(t *testing.T, test func(*testing.T, *testNode)) {
	for _, state := range []string{wire.NodeReady, wire.NodeLeft} {
		t.Run("last heard as "+state, func(t *testing.T) {
			n := newTestNode()
			n.beatWithStores(20, "a.1", "b.1")
			last := storeBeat("b.1")
			last.State = state
			n.RecordPeer(last)
			n.beatWithStores(20, "a.1")
			test(t, n)
		})
	}
}

// The node would otherwise show ticks without a witness when it alone is cut off, and the others would undo them.
func TestAReplacedStorageNodeNoLongerCountsAsLost(t *testing.T) {
	for _, replacement := range [][]string{nil, {"b.2"}, {"c.1"}} {
		eachLostStore(t, func(t *testing.T, n *testNode) {
			n.beatWithStores(20, append(replacement, "a.1")...)
			n.self.InMinority = true
			n.beat(20)
			if got := n.HasLostTwoNodes(); got != (replacement == nil) {
				t.Errorf("with the replacement %v, HasLostTwoNodes is %v", replacement, got)
			}
		})
	}
}

func TestTwoStorageNodesAreAMajorityAfterAReplacement(t *testing.T) {
	eachLostStore(t, func(t *testing.T, n *testNode) {
		n.beatWithStores(20, "a.1", "c.1")
		n.RecordClosedRoute("a.1")
		if n.MarkUnroutedStores() {
			t.Error("one closed route is enough")
		}
		agreement := storeBeat("c.1")
		agreement.Unrouted = []string{"a.1"}
		n.RecordPeer(agreement)
		if !n.MarkUnroutedStores() {
			t.Error("two closed routes are not enough")
		}
	})
}
