//go:build linux && long

package cluster

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/streams"
)

func TestAKilledWorkersBattlesRunElsewhere(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	w1 := c.worker("w1").start()
	ann := c.newPlayer("ann", hub)
	bob := c.newPlayer("bob", w1)
	lost := c.startBattle(w1, ann, bob)
	spared := c.startBattle(hub, c.newPlayer("cat", w1))
	lostBefore := lost.awaitRunning()
	sparedBefore := spared.awaitRunning()

	killed := w1.kill()
	lost.awaitNewEpoch(lostBefore)
	spared.wantSameOwner(sparedBefore)
	_, after := ann.lastEpochChange()
	c.logMeasurement("worker killed: until a player's next tick", after.began.Sub(killed))
	lost.wantNoRewind(lostBefore)
	if listed := adminJSON[[]wire.NodeInfo](c, "nodes"); len(listed) != 2 || listed[1].State != wire.NodeDown {
		t.Errorf("admin nodes gives %+v", listed)
	}
	ann.wantNoInputLost() // Her gateway sends again what the lost owner had not run.
	c.endAndVerify(lost, spared)
}

func TestTheLobbyOutlivesItsNode(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub", "--roles=battle").start()
	w1 := c.worker("w1")
	w2 := c.worker("w2")
	c.start(w1, w2)
	victim := c.awaitLobbyNode()
	survivor := w1
	if victim == w1 {
		survivor = w2
	}
	ann := c.newPlayer("ann", victim)
	bob := c.newPlayer("bob", survivor)
	testutil.Check(t, ann.client.Play("", ""))
	awaitTicks(1, ann)
	open := &battle{c, ann.observed().battle, []*player{ann}}
	c.admin("migrate", open.id, hub.name)
	lost := c.startBattle(victim, bob)
	openBefore := open.awaitPlaying()
	lostBefore := lost.awaitRunning()

	killed := victim.kill()
	lost.awaitNewEpoch(lostBefore)
	open.wantSameOwner(openBefore)
	_, after := bob.lastEpochChange()
	c.logMeasurement("lobby's node killed: until a player's next tick", after.began.Sub(killed))
	lost.wantNoRewind(lostBefore)

	// The new lobby knows which battle is open, and which seat in it is taken.
	cat := c.newPlayer("cat", survivor)
	testutil.Check(t, cat.client.Play("", ""))
	awaitTicks(1, cat)
	if seen := cat.observed(); seen.battle != open.id || seen.seat == ann.observed().seat {
		t.Errorf("cat has seat %d of %s", seen.seat, seen.battle)
	}
	c.endAndVerify(open, lost)
}

func TestLosingOneOfThreeStorageNodesStopsNoBattleOnTheOthers(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	var battles []*battle
	var before []wire.BattleInfo
	for _, n := range nodes {
		b := c.startBattle(n, c.newPlayer("at-"+n.name, n))
		battles = append(battles, b)
		before = append(before, b.awaitRunning())
	}

	// The worst to lose is the one that leads the battles' stream.
	statuses := adminJSON[[]streams.Status](c, "storage")
	leader := statuses[slices.IndexFunc(statuses, func(s streams.Status) bool {
		return s.Stream == "FOGLINE_BATTLES"
	})].Leader
	killed := c.processNamed(leader).kill()
	for i, b := range battles {
		p := b.players[0]
		if before[i].Node == leader {
			b.awaitNewEpoch(before[i])
			_, after := p.lastEpochChange()
			c.logMeasurement("leading storage node killed: until its player's next tick", after.began.Sub(killed))
			b.wantNoRewind(before[i])
		} else {
			b.wantSameOwner(before[i])
			p.wantNoInputLost()
		}
	}
	c.endAndVerify(battles...)
}

// A machine that loses power closes no connection, so its workers are silent until they have noticed.
func TestAWorkerKeepsItsBattlesWhenItsStorageNodeFallsSilent(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	lobby := c.awaitLobbyNode()
	silent := nodes[(slices.Index(nodes, lobby)+1)%len(nodes)]
	ann := c.newPlayer("ann", lobby)
	b := c.startBattle(c.node("w1", "--join", silent.nats).start(), ann)
	before := b.awaitRunning()

	silent.freeze()
	c.until("the others give it up", func() bool { return silent.info().State == wire.NodeDown })
	b.wantSameOwner(before)
	ann.wantNoInputLost()
	c.endAndVerify(b)
}

func TestANodeWokenAfterTheTakeoverStandsDown(t *testing.T) {
	t.Parallel()
	// NATS hangs up on a silent node after 6 s. Before that, it wakes to all that it has missed.
	for name, asleep := range map[string]time.Duration{"still connected": 0, "disconnected": 8 * time.Second} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			hub := c.natsNode("hub", "--roles=battle").start()
			sleeper := c.worker("w1").start()
			w2 := c.worker("w2").start()
			if holder := c.awaitLobbyNode(); holder != sleeper {
				t.Fatalf("the lobby is on %s", holder.name)
			}
			ann := c.newPlayer("ann", w2)
			bob := c.newPlayer("bob", sleeper)
			b := c.startBattle(sleeper, ann, bob)
			before := b.awaitRunning()

			frozen := sleeper.freeze()
			awaitTicks(before.Epoch+1, ann)
			_, after := ann.lastEpochChange()
			c.logMeasurement("node frozen: until a player's next tick", after.began.Sub(frozen))
			time.Sleep(time.Until(frozen.Add(asleep)))
			sleeper.wake()

			c.until("w1 stands down", func() bool {
				return sleeper.timesLogged("standing down: the battle's log has another owner") > 0
			})
			now := b.awaitNewEpoch(before)
			if holder := c.awaitLobbyNode(); holder != w2 || now.Node != hub.name && now.Node != w2.name {
				t.Errorf("the lobby is on %s and the battle on %s", holder.name, now.Node)
			}
			b.wantNoRewind(before)
			ann.wantNoInputLost()

			// It is a node like any other again.
			c.admin("migrate", b.id, sleeper.name)
			b.awaitNewEpoch(now)
			c.endAndVerify(b)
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
			ann := c.newPlayer("ann", nodes[0])
			b := c.startBattle(nodes[0], ann)
			before := b.awaitRunning()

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
			c.logMeasurement("wiped storage node started "+name+": until three replicas are current",
				time.Since(started))
			b.wantSameOwner(before)

			// The new replica must now count towards a quorum.
			nodes[0].kill()
			b.awaitNewEpoch(before)
			c.endAndVerify(b)
		})
	}
}
