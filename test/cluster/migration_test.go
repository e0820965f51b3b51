//go:build linux && long

package cluster

import (
	"testing"
	"time"
)

func TestMigrationLosesNoTickAndNoInput(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	w1 := c.worker("w1").start()
	ann := c.newPlayer("ann", hub)
	bob := c.newPlayer("bob", w1)
	b := c.startBattle(hub, ann, bob)

	var longest time.Duration
	var unseen uint32
	for i := range 10 {
		to := []*process{w1, hub}[i%2]
		c.admin("migrate", b.id, to.name)
		if on := b.awaitPlaying().Node; on != to.name {
			t.Fatalf("the battle is on %s, not on %s", on, to.name)
		}
		for _, p := range b.players {
			before, after := p.lastEpochChange()
			longest = max(longest, after.began.Sub(before.until))
			unseen += after.first - before.last - 1
		}
	}
	c.logMeasurement("migration: longest time between a player's ticks, of 10", longest)
	c.logMeasurement("migration: play that a player did not see, in all", time.Duration(unseen)*tickTime)
	b.wantNoTickLost()
	for _, p := range b.players {
		p.wantNoInputLost()
		if p.observed().maybeLost > 0 {
			t.Errorf("%s had to start its input again", p.name)
		}
	}
	c.endAndVerify(b)
}

func TestADrainEmptiesANodeAndLosesNothing(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	ann := c.newPlayer("ann", hub)
	battles := []*battle{c.startBattle(hub, ann)}
	for range 5 { // More than a drain moves at once.
		battles = append(battles, c.startBattle(hub))
	}
	w1 := c.worker("w1").start()
	bob := c.newPlayer("bob", w1)
	battles = append(battles, c.startBattle(hub, bob))

	c.admin("drain", hub.name)
	if n := hub.info(); n.State != "drained" || n.Battles != 0 || n.HasLobby || hub.isReady() {
		t.Errorf("after the drain the node is %+v", n)
	}
	for _, b := range append(battles, c.startBattle(nil)) {
		if on := b.awaitPlaying().Node; on != w1.name {
			t.Errorf("a battle is on %s", on)
		}
		b.wantNoTickLost()
	}
	before, after := bob.lastEpochChange()
	c.logMeasurement("drain of 7 battles: time between a player's ticks", after.began.Sub(before.until))
	if players := w1.info().Players; players != 2 {
		t.Errorf("%d players are on w1", players)
	}
	ann.wantNoInputLost()
	bob.wantNoInputLost()

	c.admin("undrain", hub.name)
	c.until("the hub is ready", hub.isReady)
	if on := c.startBattle(nil).awaitRunning().Node; on != hub.name {
		t.Errorf("a new battle went to %s, and not to the empty node", on)
	}
	c.endAndVerify(battles...)
}

func TestEveryNodeIsRestartedInTurn(t *testing.T) {
	c := newCluster(t)
	nodes := append(c.storageNodes(), c.worker("w1"))
	c.start(nodes[:3]...)
	c.start(nodes[3])
	var players []*player
	for _, n := range nodes {
		players = append(players, c.newPlayer("at-"+n.name, n))
	}
	b := c.startBattle(nil, players...)

	for _, n := range nodes {
		c.awaitReplicas()
		c.admin("migrate", b.awaitRunning().ID, n.name)
		before := b.awaitPlaying()
		n.stop()
		b.awaitNewEpoch(before)
		n.start()
	}
	b.wantNoTickLost()
	for _, p := range players {
		p.wantNoInputLost()
	}
	c.endAndVerify(b)
}
