//go:build linux && long

package cluster

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
)

func TestAKilledWorkersBattlesRunElsewhere(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	w1 := c.worker("w1").start()
	ann := c.player("ann", hub)
	bob := c.player("bob", w1)
	lost := c.battle(w1, ann, bob)
	spared := c.battle(hub, c.player("cat", w1))
	lostBefore := lost.runs()
	sparedBefore := spared.runs()

	killed := w1.kill()
	lost.goesOnAfter(lostBefore)
	spared.goesOnAs(sparedBefore)
	_, after := ann.change()
	c.measured("worker killed: until a player's next tick", after.began.Sub(killed))
	c.measured("worker killed: rewind", lost.rewind(ann, lostBefore))
	if listed := ask[[]node.Info](c, "nodes"); len(listed) != 2 || listed[1].State != node.Down {
		t.Errorf("admin nodes gives %+v", listed)
	}
	ann.lostNoInput() // Her gateway sends again what the rewind took.
	c.finish(lost, spared)
}

func TestTheLobbyOutlivesItsNode(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub", "--roles=battle").start()
	w1, w2 := c.worker("w1"), c.worker("w2")
	c.start(w1, w2)
	victim, survivor := c.lobbyNode(), w1
	if victim == w1 {
		survivor = w2
	}
	ann := c.player("ann", victim)
	bob := c.player("bob", survivor)
	testutil.Check(t, ann.client.Play("", ""))
	playOn(1, ann)
	open := &battle{c, ann.seen().battle, []*player{ann}}
	c.admin("migrate", open.id, hub.name)
	lost := c.battle(victim, bob)
	openBefore := open.goesOn()
	lostBefore := lost.runs()

	killed := victim.kill()
	lost.goesOnAfter(lostBefore)
	open.goesOnAs(openBefore)
	_, after := bob.change()
	c.measured("lobby's node killed: until a player's next tick", after.began.Sub(killed))
	c.measured("lobby's node killed: rewind", lost.rewind(bob, lostBefore))

	// The new lobby knows which battle is open, and which seat in it is taken.
	cat := c.player("cat", survivor)
	testutil.Check(t, cat.client.Play("", ""))
	playOn(1, cat)
	if seen := cat.seen(); seen.battle != open.id || seen.seat == ann.seen().seat {
		t.Errorf("cat has seat %d of %s", seen.seat, seen.battle)
	}
	c.finish(open, lost)
}

func TestLosingOneOfThreeStorageNodesStopsNoBattleOnTheOthers(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	var battles []*battle
	var before []node.BattleInfo
	for _, n := range nodes {
		b := c.battle(n, c.player("at-"+n.name, n))
		battles, before = append(battles, b), append(before, b.runs())
	}

	// The worst to lose is the one that leads the battles' stream.
	streams := ask[[]persistence.StreamStatus](c, "storage")
	leader := streams[slices.IndexFunc(streams, func(s persistence.StreamStatus) bool { return s.Stream == "FOGLINE_BATTLES" })].Leader
	killed := c.named(leader).kill()
	for i, b := range battles {
		p := b.players[0]
		if before[i].Node == leader {
			b.goesOnAfter(before[i])
			_, after := p.change()
			c.measured("leading storage node killed: until its player's next tick", after.began.Sub(killed))
			c.measured("leading storage node killed: rewind", b.rewind(p, before[i]))
		} else {
			b.goesOnAs(before[i])
			p.lostNoInput()
		}
	}
	c.finish(battles...)
}

// A machine that loses power closes no connection, so its workers are silent until they have noticed.
func TestAWorkerKeepsItsBattlesWhenItsStorageNodeFallsSilent(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	lobby := c.lobbyNode()
	silent := nodes[(slices.Index(nodes, lobby)+1)%len(nodes)]
	ann := c.player("ann", lobby)
	b := c.battle(c.node("w1", "--join", silent.nats).start(), ann)
	before := b.runs()

	silent.freeze()
	c.await("the others give it up", func() bool { return silent.info().State == node.Down })
	b.goesOnAs(before)
	ann.lostNoInput()
	c.finish(b)
}

func TestANodeWokenAfterTheTakeoverStandsDown(t *testing.T) {
	t.Parallel()
	// NATS hangs up on a silent node after 6 s. Before that, it wakes to all that it has missed.
	for name, asleep := range map[string]time.Duration{"still connected": 0, "disconnected": 8 * time.Second} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			hub := c.hub("hub", "--roles=battle").start()
			sleeper := c.worker("w1").start()
			w2 := c.worker("w2").start()
			if holder := c.lobbyNode(); holder != sleeper {
				t.Fatalf("the lobby is on %s", holder.name)
			}
			ann := c.player("ann", w2)
			bob := c.player("bob", sleeper)
			b := c.battle(sleeper, ann, bob)
			before := b.runs()

			frozen := sleeper.freeze()
			playOn(before.Epoch+1, ann)
			_, after := ann.change()
			c.measured("node frozen: until a player's next tick", after.began.Sub(frozen))
			time.Sleep(time.Until(frozen.Add(asleep)))
			sleeper.wake()

			c.await("w1 stands down", func() bool { return sleeper.said("standing down: the battle's log has another owner") > 0 })
			now := b.goesOnAfter(before)
			if holder := c.lobbyNode(); holder != w2 || now.Node != hub.name && now.Node != w2.name {
				t.Errorf("the lobby is on %s and the battle on %s", holder.name, now.Node)
			}
			ann.lostNoInput()

			// It is a node like any other again.
			c.admin("migrate", b.id, sleeper.name)
			b.goesOnAfter(now)
			c.finish(b)
		})
	}
}

func TestAWipedStorageNodeIsReplaced(t *testing.T) {
	t.Parallel()
	for name, rename := range map[string]bool{"under its name": false, "under a new name": true} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			nodes := c.storageNodes()
			c.start(nodes...)
			c.awaitReplicas()
			ann := c.player("ann", nodes[0])
			b := c.battle(nodes[0], ann)
			before := b.runs()

			wiped := nodes[2]
			wiped.kill()
			testutil.Check(t, os.RemoveAll(wiped.data))
			if rename {
				wiped.name = "s4"
				wiped.args = append(wiped.args, "--name", wiped.name)
			}
			started := time.Now()
			wiped.start()
			c.awaitReplicas()
			c.measured("wiped storage node started "+name+": until three replicas are current", time.Since(started))
			b.goesOnAs(before)

			// The new replica must now count towards a quorum.
			nodes[0].kill()
			b.goesOnAfter(before)
			c.finish(b)
		})
	}
}
