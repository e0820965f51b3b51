//go:build linux && long

package cluster

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

const outage = 20 * time.Second

func TestWorkersOutlastARestartOfNATS(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub", "--roles=lobby").start()
	w1 := c.worker("w1")
	w2 := c.worker("w2")
	c.start(w1, w2)
	ann := c.newPlayer("ann", w2)
	bob := c.newPlayer("bob", w1)
	one := c.startBattle(w1, ann)
	two := c.startBattle(w2, bob)
	oneBefore := one.awaitRunning()
	twoBefore := two.awaitRunning()

	for _, end := range []func(){func() { hub.kill() }, hub.stop} {
		end()
		time.Sleep(3 * time.Second) // Twice the silence after which a node is taken for dead.
		hub.start()
		c.startBattle(nil)
		one.wantSameOwner(oneBefore)
		two.wantSameOwner(twoBefore)
	}
	ann.wantNoInputLost()
	bob.wantNoInputLost()
	c.endAndVerify(one, two)
}

func TestEveryNodeIsCutOffFromNATS(t *testing.T) {
	c := newCluster(t)
	c.stockNATS().start()
	link := c.relay(c.servers[0])
	w1 := c.node("w1", "--join", link.address)
	w2 := c.node("w2", "--join", link.address)
	c.start(w1, w2)
	ann := c.newPlayer("ann", w2)
	bob := c.newPlayer("bob", w1)
	one := c.startBattle(w1, ann)
	two := c.startBattle(w2, bob)
	oneBefore := one.awaitRunning()
	twoBefore := two.awaitRunning()
	lobby := c.awaitLobbyNode()

	link.cut()
	time.Sleep(outage)
	c.until("the nodes are not ready", func() bool { return !w1.isReady() && !w2.isReady() })
	c.until("ann is told of a pause", func() bool { return len(ann.observed().pauses) > 0 })
	if w1.timesLogged("sending players")+w2.timesLogged("sending players") > 0 {
		t.Error("players were sent away, with no gateway to go to")
	}
	link.heal()
	healed := time.Now()
	c.until("ann sees a tick", func() bool { return ann.observed().currentEpoch().until.After(healed) })
	c.logMeasurement("all nodes cut off for 20 s: from healing until a player's next tick", time.Since(healed))

	one.wantSameOwner(oneBefore)
	two.wantSameOwner(twoBefore)
	if now := c.awaitLobbyNode(); now != lobby {
		t.Errorf("the lobby went from %s to %s", lobby.name, now.name)
	}
	if pauses := ann.observed().pauses; pauses[len(pauses)-1].Paused {
		t.Errorf("ann was told %+v, and not that the pause is over", pauses)
	}
	c.startBattle(nil)
	ann.wantNoInputLost()
	bob.wantNoInputLost()
	c.endAndVerify(one, two)
}

func TestOneWorkerIsCutOffFromNATS(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	link := c.relay(hub.nats)
	far := c.node("far", "--join", link.address).start()
	ann := c.newPlayer("ann", hub)
	bob := c.newPlayer("bob", far)
	lost := c.startBattle(far, ann)
	spared := c.startBattle(hub, bob)
	lostBefore := lost.awaitRunning()
	sparedBefore := spared.awaitRunning()

	link.cut()
	cut := time.Now()
	taken := lost.awaitNewEpoch(lostBefore)
	c.until("bob is sent to the other gateway", func() bool { return len(bob.observed().closes) > 0 })
	awaitTicks(0, bob)
	c.logMeasurement("a gateway cut off: until its player plays on through another", time.Since(cut))
	time.Sleep(time.Until(cut.Add(outage)))
	link.heal()

	// The cut-off node kept running its battle, and none of that may be stored or shown.
	c.until("far stands down", func() bool { return far.timesLogged("standing down") > 0 })
	c.until("both nodes are ready", func() bool {
		all := c.survey()
		notReady := func(n *wire.NodeReport) bool { return n.Node.State != "ready" }
		return len(all) == 2 && !slices.ContainsFunc(all, notReady)
	})
	lost.wantSameOwner(taken)
	spared.wantSameOwner(sparedBefore)
	if holder := c.awaitLobbyNode(); holder != hub {
		t.Errorf("the lobby went to %s", holder.name)
	}
	ann.wantNoInputLost()
	bob.wantNoInputLost()
	c.endAndVerify(lost, spared)
}

// A cut-off storage node still hears its own heartbeats, through its embedded NATS. The cut lasts
// until its battle has paused.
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
	far := c.awaitLobbyNode()
	others := slices.DeleteFunc(slices.Clone(nodes), func(n *process) bool { return n == far })
	ann := c.newPlayer("ann", others[0])
	bob := c.newPlayer("bob", far)
	lost := c.startBattle(far, ann)
	spared := []*battle{c.startBattle(others[0], bob), c.startBattle(others[1])}
	lostBefore := lost.awaitRunning()
	before := []wire.BattleInfo{spared[0].awaitRunning(), spared[1].awaitRunning()}

	links[far].cut()
	for _, n := range others {
		links[n].cutOff(far.name)
	}
	cut := time.Now()
	awaitTicks(lostBefore.Epoch+1, ann)
	_, after := ann.lastEpochChange()
	c.logMeasurement("storage node cut off: until its battle's next tick", after.began.Sub(cut))
	time.Sleep(time.Until(cut.Add(outage)))
	for _, link := range links {
		link.heal()
	}

	c.until("it stands down", func() bool { return far.timesLogged("standing down: the battle's") > 0 })
	c.awaitReplicas()
	if holder := c.awaitLobbyNode(); holder == far {
		t.Error("the node has taken the lobby back")
	}
	if now := lost.awaitPlaying(); now.Epoch != after.epoch {
		t.Errorf("the battle has gone to %s again, in epoch %d", now.Node, now.Epoch)
	}
	lost.wantNoRewind(lostBefore)
	for i, b := range spared {
		b.wantSameOwner(before[i])
	}
	ann.wantNoInputLost()
	bob.wantNoInputLost()
	c.endAndVerify(append(spared, lost)...)
}
