//go:build linux && long

package cluster

import (
	"syscall"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

func TestAClusterThatIsStoppedAllAtOnceLosesNothing(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	nodes = append(nodes, c.worker("w1").start())
	// Two of the storage nodes have no battles, so they are the first to be done.
	ann := c.newPlayer("ann", nodes[0])
	battles := []*battle{c.startBattle(nodes[0], ann), c.startBattle(nodes[3], c.newPlayer("bob", nodes[3]))}
	before := []wire.BattleInfo{battles[0].awaitRunning(), battles[1].awaitRunning()}

	stopped := time.Now()
	for _, n := range nodes {
		n.signal("stop", syscall.SIGTERM)
	}
	for _, n := range nodes {
		if n.awaitExit() != 0 || n.timesLogged("the drain did not finish") > 0 {
			t.Errorf("%s did not stop cleanly", n.name)
		}
	}
	c.logMeasurement("whole cluster stopped: until the last node has exited", time.Since(stopped))

	c.start(nodes[:3]...)
	for i, b := range battles {
		now := b.awaitNewEpoch(before[i])
		// A node may have claimed the battle in between, and stopped before it ran.
		log := b.readEpochs()
		if last := log[before[i].Epoch-1]; !last.released || log[now.Epoch-1].from < last.to {
			t.Errorf("the battle's epochs are %+v", log)
		}
	}
	ann.wantNoInputLost()
	c.endAndVerify(battles...)
}
