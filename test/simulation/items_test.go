package simulation

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/persistence/streams"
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
