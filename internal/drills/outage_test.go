//go:build linux

package drills

import (
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/node"
)

const outage = 20 * time.Second

func TestWorkersOutlastARestartOfNATS(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub", "--roles=lobby").start()
	w1, w2 := c.worker("w1"), c.worker("w2")
	c.start(w1, w2)
	ann, bob := c.player("ann", w2), c.player("bob", w1)
	one, two := c.battle(w1, ann), c.battle(w2, bob)
	oneBefore, twoBefore := one.runs(), two.runs()

	for _, end := range []func(){func() { hub.kill() }, hub.stop} {
		end()
		time.Sleep(3 * time.Second) // Twice the silence after which a node is taken for dead.
		hub.start()
		c.battle(nil)
		one.goesOnAs(oneBefore)
		two.goesOnAs(twoBefore)
	}
	ann.lostNoInput()
	bob.lostNoInput()
	one.finishInOnePiece()
	two.finishInOnePiece()
}

func TestEveryNodeIsCutOffFromNATS(t *testing.T) {
	c := newCluster(t)
	c.stockNATS().start()
	link := c.relay(c.servers[0], "")
	w1, w2 := c.node("w1", "--join", link.address), c.node("w2", "--join", link.address)
	c.start(w1, w2)
	ann, bob := c.player("ann", w2), c.player("bob", w1)
	one, two := c.battle(w1, ann), c.battle(w2, bob)
	oneBefore, twoBefore, lobby := one.runs(), two.runs(), c.lobbyNode()

	link.cut()
	time.Sleep(outage)
	c.await("the nodes are not ready", func() bool { return !w1.isReady() && !w2.isReady() })
	c.await("ann is told of a pause", func() bool { return len(ann.seen().pauses) > 0 })
	link.mend()
	mended := time.Now()
	c.await("ann sees a tick", func() bool { return ann.seen().now().until.After(mended) })
	c.measured("all nodes cut off for 20 s: from the mending until a player's next tick", time.Since(mended))

	one.goesOnAs(oneBefore)
	two.goesOnAs(twoBefore)
	if now := c.lobbyNode(); now != lobby {
		t.Errorf("the lobby went from %s to %s", lobby.name, now.name)
	}
	if pauses := ann.seen().pauses; pauses[len(pauses)-1].Paused {
		t.Errorf("ann was told %+v, and not that the pause is over", pauses)
	}
	c.battle(nil)
	ann.lostNoInput()
	bob.lostNoInput()
	one.finishInOnePiece()
	two.finishInOnePiece()
}

func TestOneWorkerIsCutOffFromNATS(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	link := c.relay(hub.nats, "")
	far := c.node("far", "--join", link.address).start()
	ann, bob := c.player("ann", hub), c.player("bob", far)
	lost, spared := c.battle(far, ann), c.battle(hub, bob)
	lostBefore, sparedBefore := lost.runs(), spared.runs()

	link.cut()
	cut := time.Now()
	taken := lost.goesOnAfter(lostBefore)
	time.Sleep(time.Until(cut.Add(outage)))
	link.mend()

	// It has run its battle on, and none of that may be stored or shown.
	c.await("far stands down", func() bool { return far.said("standing down") > 0 })
	c.await("both nodes are ready", func() bool {
		all := c.survey()
		return len(all) == 2 && !slices.ContainsFunc(all, func(n *node.Census) bool { return n.Node.State != "ready" })
	})
	lost.goesOnAs(taken)
	spared.goesOnAs(sparedBefore)
	if holder := c.lobbyNode(); holder != hub {
		t.Errorf("the lobby went to %s", holder.name)
	}
	ann.lostNoInput()
	bob.lostNoInput()
	lost.finishInOnePiece()
	spared.finishInOnePiece()
}
