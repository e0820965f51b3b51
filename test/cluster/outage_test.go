//go:build linux && long

package cluster

import (
	"slices"
	"strings"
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
	ann := c.player("ann", w2)
	bob := c.player("bob", w1)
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
	c.finish(one, two)
}

func TestEveryNodeIsCutOffFromNATS(t *testing.T) {
	c := newCluster(t)
	c.stockNATS().start()
	link := c.relay(c.servers[0])
	w1 := c.node("w1", "--join", link.address)
	w2 := c.node("w2", "--join", link.address)
	c.start(w1, w2)
	ann := c.player("ann", w2)
	bob := c.player("bob", w1)
	one, two := c.battle(w1, ann), c.battle(w2, bob)
	oneBefore := one.runs()
	twoBefore := two.runs()
	lobby := c.lobbyNode()

	link.cut()
	time.Sleep(outage)
	c.await("the nodes are not ready", func() bool { return !w1.isReady() && !w2.isReady() })
	c.await("ann is told of a pause", func() bool { return len(ann.seen().pauses) > 0 })
	if w1.said("sending players")+w2.said("sending players") > 0 {
		t.Error("players were sent away, with no gateway to go to")
	}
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
	c.finish(one, two)
}

func TestOneWorkerIsCutOffFromNATS(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	link := c.relay(hub.nats)
	far := c.node("far", "--join", link.address).start()
	ann := c.player("ann", hub)
	bob := c.player("bob", far)
	lost := c.battle(far, ann)
	spared := c.battle(hub, bob)
	lostBefore := lost.runs()
	sparedBefore := spared.runs()

	link.cut()
	cut := time.Now()
	taken := lost.goesOnAfter(lostBefore)
	c.await("bob is sent to the other gateway", func() bool { return len(bob.seen().closes) > 0 })
	playOn(0, bob)
	c.measured("a gateway cut off: until its player plays on through another", time.Since(cut))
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
	c.finish(lost, spared)
}

// Such a node still hears itself, through its own NATS. The cut lasts until its battle has paused.
func TestAStorageNodeIsCutOffFromItsPeers(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	links := map[*process]*relay{}
	for _, n := range nodes {
		behind := strings.Replace(n.peer, "127.0.0.1", "127.0.0.2", 1)
		n.args = append(n.args, "--cluster-listen", behind, "--advertise=127.0.0.1")
		links[n] = (&relay{c: c, address: n.peer}).open(behind)
	}
	c.start(nodes...)
	c.awaitReplicas()
	far := c.lobbyNode()
	others := slices.DeleteFunc(slices.Clone(nodes), func(n *process) bool { return n == far })
	ann := c.player("ann", others[0])
	bob := c.player("bob", far)
	lost := c.battle(far, ann)
	spared := []*battle{c.battle(others[0], bob), c.battle(others[1])}
	lostBefore := lost.runs()
	before := []node.BattleInfo{spared[0].runs(), spared[1].runs()}

	links[far].cut()
	for _, n := range others {
		links[n].cutOff(far.name)
	}
	cut := time.Now()
	playOn(lostBefore.Epoch+1, ann)
	_, after := ann.change()
	c.measured("storage node cut off: until its battle's next tick", after.began.Sub(cut))
	time.Sleep(time.Until(cut.Add(outage)))
	for _, link := range links {
		link.mend()
	}

	c.await("it stands down", func() bool { return far.said("standing down: the battle's") > 0 })
	c.awaitReplicas()
	if holder := c.lobbyNode(); holder == far {
		t.Error("the node has taken the lobby back")
	}
	if now := lost.goesOn(); now.Epoch != after.epoch {
		t.Errorf("the battle has gone to %s again, in epoch %d", now.Node, now.Epoch)
	}
	for i, b := range spared {
		b.goesOnAs(before[i])
	}
	ann.lostNoInput()
	bob.lostNoInput()
	c.finish(append(spared, lost)...)
}

func TestALogKeepsUpWithStorageThatIsFarAway(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub", "--roles=lobby").start()
	link := (&relay{c: c, address: c.reserve(), latency: 130 * time.Millisecond}).open(hub.nats)
	far := c.node("far", "--join", link.address).start()
	b := c.battle(far)

	// An append takes twice as long as the four ticks that it would hold.
	b.is("8 s on, and stored", func(info node.BattleInfo) bool {
		return info.Tick > 250 && info.State == "running" && info.LagMillis < 2000
	})
	if far.said("battle paused") > 0 {
		t.Error("the battle had to wait for its log")
	}
	c.finish(b)
}
