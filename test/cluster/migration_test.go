//go:build linux && long

package cluster

import (
	"testing"
	"time"
)

func TestMigrationLosesNoTickAndNoInput(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	w1 := c.worker("w1").start()
	ann := c.player("ann", hub)
	bob := c.player("bob", w1)
	b := c.battle(hub, ann, bob)

	var longest time.Duration
	var unseen uint32
	for i := range 10 {
		to := []*process{w1, hub}[i%2]
		c.admin("migrate", b.id, to.name)
		if on := b.goesOn().Node; on != to.name {
			t.Fatalf("the battle is on %s, not on %s", on, to.name)
		}
		for _, p := range b.players {
			before, after := p.change()
			longest = max(longest, after.began.Sub(before.until))
			unseen = unseen + after.first - before.last - 1
		}
	}
	c.measured("migration: longest time between a player's ticks, of 10", longest)
	c.measured("migration: play that a player did not see, in all", time.Duration(unseen)*tickTime)
	b.lostNoTick()
	for _, p := range b.players {
		p.lostNoInput()
		if p.seen().doubtful > 0 {
			t.Errorf("%s had to start its input again", p.name)
		}
	}
	c.finish(b)
}

func TestADrainEmptiesANodeAndLosesNothing(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	ann := c.player("ann", hub)
	battles := []*battle{c.battle(hub, ann)}
	for range 5 { // More than a drain moves at once.
		battles = append(battles, c.battle(hub))
	}
	w1 := c.worker("w1").start()
	bob := c.player("bob", w1)
	battles = append(battles, c.battle(hub, bob))

	c.admin("drain", hub.name)
	if n := hub.info(); n.State != "drained" || n.Battles != 0 || n.HasLobby || hub.isReady() {
		t.Errorf("after the drain the node is %+v", n)
	}
	for _, b := range append(battles, c.battle(nil)) {
		if on := b.goesOn().Node; on != w1.name {
			t.Errorf("a battle is on %s", on)
		}
		b.lostNoTick()
	}
	before, after := bob.change()
	c.measured("drain of 7 battles: time between a player's ticks", after.began.Sub(before.until))
	if players := w1.info().Players; players != 2 {
		t.Errorf("%d players are on w1", players)
	}
	ann.lostNoInput()
	bob.lostNoInput()

	c.admin("undrain", hub.name)
	c.await("the hub is ready", hub.isReady)
	if on := c.battle(nil).runs().Node; on != hub.name {
		t.Errorf("a new battle went to %s, and not to the empty node", on)
	}
	c.finish(battles...)
}

func TestEveryNodeIsRestartedInTurn(t *testing.T) {
	c := newCluster(t)
	nodes := append(c.storageNodes(), c.worker("w1"))
	c.start(nodes[:3]...)
	c.start(nodes[3])
	var players []*player
	for _, n := range nodes {
		players = append(players, c.player("at-"+n.name, n))
	}
	b := c.battle(nil, players...)

	for _, n := range nodes {
		c.awaitReplicas()
		c.admin("migrate", b.runs().ID, n.name)
		before := b.goesOn()
		n.stop()
		b.goesOnAfter(before)
		n.start()
	}
	b.lostNoTick()
	for _, p := range players {
		p.lostNoInput()
	}
	c.finish(b)
}
