package simulation

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/test/simulation/storage"
)

// Each run strikes the node that makes the nth write to an account, just as that is stored. The writes are those of
// withdrawals, payments and results, so between them the runs interrupt each step of each.
func TestItemsOutliveAFaultAtEachStepOfATransfer(t *testing.T) {
	for write := range 16 {
		t.Run(fmt.Sprint(write), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, uint64(write), []topology{threeWorkers, loneNode}[write/2%2])
			w.addClients(2, habits{modes: []string{"raid"}})
			strike := []func(*machine, time.Duration){(*machine).crash, (*machine).freeze}[write%3/2]
			w.ambush = ambush{strike: strike, lasts: 4 * time.Second, spares: write, until: time.Minute}
			w.await("the ambush", time.Minute, func() bool { return w.ambush.until == 0 })
			w.finish()
			w.check(t)
			if w.items.moves["brought"] == 0 || w.items.moves["kept"] == 0 {
				t.Errorf("the run has moved too little to show anything: %v", w.items.moves)
			}
		})
	}
}

// skipsDelivery reports whether a new owner would take a shortcut past the tick in which a withdrawal arrived.
func (w *world) skipsDelivery(ctx context.Context, battle string) bool {
	log := w.storage.stored.Battles.Log(battle)
	shortcut := testutil.Must(log.Shortcut(ctx))
	last := w.logs.battles[battle].last
	if shortcut == nil || last.Kind != fencedlog.Entry {
		return false
	}
	checkpoint := testutil.Must(log.CheckpointBefore(ctx, last, 0))
	state := testutil.Must(battles.ParseState(checkpoint.Body))
	isWithdrawal := func(t battles.Transfer) bool { return t.Kind == battles.Withdrawal }
	return space.Tick(shortcut.Index) > state.Tick && slices.ContainsFunc(state.Escrow.Due, isWithdrawal)
}

func TestItemsOutliveAShortcut(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, seed, threeWorkers)
			player := w.addClients(2, habits{modes: []string{"raid"}})[0]
			w.await("a shortcut past a delivery", 5*time.Minute, func() bool {
				return player.seat != nil && w.skipsDelivery(t.Context(), player.seat.ID)
			})
			w.check(t)
			w.lastOwnerOf(player.seat.ID).crash(4 * time.Second)
			w.finish()
			w.check(t)
			if !strings.Contains(w.story.String(), "took a shortcut") {
				t.Errorf("the next owner ran every tick again:\n%s", &w.story)
			}
		})
	}
}

// losePostings makes storage acknowledge the postings of one kind, and file them where nobody finds them.
func losePostings(kind string) func(*world) {
	return func(w *world) {
		w.storage.Tamper = func(request *storage.Append) {
			isPosting := strings.HasPrefix(request.Subject, streams.Accounts.Prefix())
			if isPosting && bytes.Contains(request.Data, []byte(`"kind":"`+kind+`"`)) {
				request.Subject += ".lost"
				request.Condition.Fenced = false
			}
		}
	}
}

func TestItemsThatNeverLeaveTheAccountAreCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, itemsConserved, losePostings("brought"))
}

func TestItemsThatNeverComeHomeAreCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, itemsConserved, losePostings("kept"))
}
