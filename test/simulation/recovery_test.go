package simulation

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// These tests script one fault each, for promises that the invariants are too general to hold.

// awaitPlay lets time pass until the battles of some players have taken new input from each.
func (w *world) awaitPlay(players ...*client) {
	began := w.Elapsed()
	w.await("the players to play", recoveryTime, func() bool {
		return !slices.ContainsFunc(players, func(c *client) bool { return c.seat == nil || c.ackedAt <= began })
	})
}

// lastOwnerOf returns the machine that claimed a battle's log last.
func (w *world) lastOwnerOf(battle string) *machine {
	log := w.logs.battles[battle]
	return w.machine(log.owners[log.last.Epoch])
}

func TestAToldForfeitOutlivesACrash(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1, threeWorkers)
	players := w.addClients(3, habits{})
	create := wire.CreateBattle{ID: w.operator.process.NewTimeID(), Mode: "sprint"}
	for _, c := range players {
		create.Players = append(create.Players, c.id)
	}
	testutil.Check(t, w.do("a battle", func(ctx context.Context) error {
		return lobby.Create(ctx, w.operator.bus, create)
	}))
	w.awaitPlay(players...)
	w.check(t)

	players[2].giveUp(protocol.Surrender{})
	w.await("the forfeit", time.Second, func() bool { return len(w.forfeits) == 1 })
	w.lastOwnerOf(create.ID).crash(time.Second)
	w.await("the result", 2*recoveryTime, func() bool { return w.logs.isSettled(create.ID) })
	w.check(t)
	if result := w.logs.battles[create.ID].result.Result; result == nil || result.Seats[2][protocol.Forfeited] != 1 {
		t.Errorf("the result is %+v", result)
	}
}

func TestAnOperatorsPauseOutlivesACrash(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1, loneNode)
	ann := w.addClients(1, stayer)[0]
	w.awaitPlay(ann)
	setPaused := func(paused bool) {
		testutil.Check(t, w.do("the operator", func(ctx context.Context) error {
			return control.Pause(ctx, w.operator.bus, ann.battle, paused)
		}))
	}
	lastShown := func() (tick uint32) {
		for _, epoch := range w.views.battles[ann.battle] {
			tick = max(tick, epoch.last)
		}
		return tick
	}
	setPaused(true)
	w.run(time.Second)
	pausedAt := lastShown()

	w.machine("solo").crash(time.Second)
	w.await("ann to be back", recoveryTime, func() bool { return ann.seat != nil && ann.seat.Epoch > 1 })
	w.run(2 * time.Second)
	w.check(t)
	if !ann.seat.paused.Paused || lastShown() != pausedAt {
		t.Errorf("the battle was paused at tick %d, and has reached %d: %+v", pausedAt, lastShown(), ann.seat.paused)
	}
	setPaused(false)
	w.awaitPlay(ann)
	w.finish()
	w.check(t)
}

func TestALogKeepsUpWithSlowStorage(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1, threeWorkers)
	ann := w.addClients(1, stayer)[0]
	w.awaitPlay(ann)
	// An append then takes two to four times as long as the four ticks that it would hold.
	w.storage.Faults.Slow = 16 * tickLength
	w.run(3 * maxLag) // A battle that had to wait for its log would violate the check of progress.
	w.storage.Faults.Slow = 0
	w.finish()
	w.check(t)
}

func TestAConnectionThatAnnouncesItselfLateSignsNobodyOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t, 1, threeWorkers)
	stale := w.machine("w1")
	ann := w.addClients(1, stayer)[0]
	ann.prefers = stale
	stale.isolate(time.Second)
	w.await("ann to connect", time.Second, func() bool { return ann.welcomed })
	w.check(t)
	ann.disconnect("her network failed")
	w.run(2 * time.Second)
	w.finish()
	w.check(t)
}
