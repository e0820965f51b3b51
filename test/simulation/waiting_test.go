package simulation

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/protocol"
)

// These tests are about battles that stand still: held after a restart, or paused.

func (c *client) hasView() bool { return c.seat != nil && c.seat.last.Epoch > 0 }

// stayAway keeps a client from reconnecting for a while.
func (c *client) stayAway(d time.Duration) { c.retryAt = c.world.Elapsed() + d }

// restartEverything kills all the nodes at once, and starts them again. It returns the tick at which the
// first of two players then finds their battle, while the second stays away for some time.
func restartEverything(t *testing.T, machines topology, away time.Duration) (w *world, heldAt uint32) {
	t.Helper()
	w = newWorld(t, 1, machines)
	players := w.addClients(2, habits{modes: []string{"marathon"}})
	w.run(3 * time.Second)
	for _, m := range w.machines {
		m.crash(time.Second)
	}
	w.run(500 * time.Millisecond)
	players[1].stayAway(time.Hour)
	w.await("the first player to see the battle", 30*time.Second, players[0].hasView)
	w.check(t)
	players[1].stayAway(away)
	return w, players[0].seat.last.Tick
}

func TestAfterARestartABattleWaitsForAllItsPlayers(t *testing.T) {
	for name, machines := range map[string]topology{"lone node": loneNode, "whole cluster": threeStores} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, heldAt := restartEverything(t, machines, 3500*time.Millisecond)
			early, late := w.clients[0], w.clients[1]
			w.run(3 * time.Second)
			if seat := early.seat; seat.last.Tick != heldAt || seat.paused.Reason != protocol.PausedRecovering {
				t.Errorf("held at tick %d, the first player has tick %d and %+v", heldAt, seat.last.Tick, seat.paused)
			}
			w.await("the second player to see the battle", time.Second, late.hasView)
			w.check(t)
			if strings.Contains(w.story.String(), "is out of") {
				t.Errorf("a player lost their seat:\n%s", &w.story)
			}
			if late.seat.last.Tick > heldAt+1 {
				t.Errorf("held at tick %d, the second player came back to tick %d", heldAt, late.seat.last.Tick)
			}
			w.await("play to go on", 200*time.Millisecond, func() bool { return !early.seat.paused.Paused })
			w.finish()
			w.check(t)
		})
	}
}

func TestAfterARestartABattleWaitsFiveSecondsAtMost(t *testing.T) {
	t.Parallel()
	w, heldAt := restartEverything(t, loneNode, 8*time.Second)
	w.await("play to go on", 5100*time.Millisecond, func() bool { return w.clients[0].seat.last.Tick > heldAt })
	w.finish()
	w.check(t)
}

func TestInAFailoverNobodyWaitsForAPlayerWhoseGatewayDied(t *testing.T) {
	for name, onOwner := range map[string]int{"one player": 1, "every player": 4} {
		t.Run(name, func(t *testing.T) {
			eachTakeoverScene(t, func(t *testing.T, s takeoverScene) {
				for _, c := range s.clients[:onOwner] {
					c.prefers = s.owner
					c.disconnect("it prefers another gateway")
				}
				s.run(time.Second)
				lost := s.clients[0]
				lost.stayAway(time.Hour)
				lost.Machine.Delay = time.Hour // Its first attempt to reconnect would ignore stayAway.
				s.clients = s.clients[1:]
				s.wantGap(t, 300*time.Millisecond, func() { s.owner.crash(time.Minute) })
				if slices.ContainsFunc(s.clients, func(c *client) bool { return c.seat.paused.Paused }) {
					t.Error("a player is told to wait")
				}
			})
		})
	}
}

func TestAPausedBattleShowsItsPictureAfterAMoveAndALostKeyframe(t *testing.T) {
	t.Parallel()
	s := newTakeoverScene(t, 1, threeWorkers)
	c := s.clients[0]
	setPaused := func(paused bool) {
		err := s.do("a pause", func(ctx context.Context) error {
			return control.Pause(ctx, s.operator.bus, c.battle, paused)
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	endFault := s.beginFault(pause, c.battle)
	setPaused(true)
	s.run(time.Second)
	before := c.seat.last
	s.owner = c.prefers
	s.moveBattlesToOwner()
	s.run(time.Second)

	lostKeyframes := 0
	s.tamper = func(_ string, message any) bool {
		key, isKeyframe := message.(*wire.Keyframe)
		if !isKeyframe || lostKeyframes > 0 {
			return false
		}
		lostKeyframes++
		key.Generation = 0
		return true
	}
	for _, limit := range []time.Duration{3 * time.Second, 500 * time.Millisecond, 500 * time.Millisecond} {
		c.disconnect("it reloads the page")
		s.await("the picture", limit, c.hasView)
		s.check(t)
		if got := c.seat.last; got.Epoch <= before.Epoch || got.Tick != before.Tick || !c.seat.paused.Paused {
			t.Errorf("paused at %+v, the player is shown %+v and told %+v", before, got, c.seat.paused)
		}
		s.run(time.Second)
	}
	setPaused(false)
	endFault()
	s.finish()
	s.check(t)
}

func TestInARollingRestartNobodyWaitsForAPlayerWhoIsSlowToReturn(t *testing.T) {
	for seed := range uint64(6) {
		s := newSceneOn(t, seed, twoNodes, "w1", 4)
		s.clients[0].Machine.Delay = time.Hour
		s.clients = s.clients[1:]
		s.wantGap(t, 300*time.Millisecond, func() { s.owner.restart(time.Minute) })
		s.check(t)
	}
}

func TestAFailoverWaitsForNobodyEvenIfItsNodeIsBackFirst(t *testing.T) {
	s := newSceneOn(t, 1, threeWorkers, "w1", 4)
	lost := s.clients[0]
	lost.stayAway(time.Hour)
	lost.Machine.Delay = time.Hour
	s.fillStorage(4 * time.Second)
	s.owner.crash(100 * time.Millisecond)
	s.run(4 * time.Second)
	c := s.clients[1]
	s.await("the picture", 1500*time.Millisecond, c.hasView)
	s.check(t)
	first := c.seat.last.Tick
	s.await("play to go on", 300*time.Millisecond, func() bool { return c.seat.last.Tick > first })
	s.check(t)
}
