package simulation

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/storage"
)

// These tests show that the simulation can fail. Each breaks one safeguard from outside, at the simulated
// network or storage, and requires that a run with random faults violates the invariant that it protects.

// expectViolation fails unless one of the first few seeds violates an invariant.
func expectViolation(t *testing.T, broken invariant, sabotage func(*world)) {
	t.Helper()
	const maxSeeds = 20
	for seed := uint64(1); seed <= maxSeeds; seed++ {
		if v := runSeed(t, seed, sabotage).violation; v != nil {
			t.Logf("seed %d: %s: %s", seed, v.invariant, v.detail)
			if v.invariant == broken {
				return
			}
		}
	}
	t.Fatalf("no run noticed a violation of: %s", broken)
}

// The battle gets each input once at most, and is not shown the gaps, as if player actors never resent any.
func TestInputThatIsNotResentIsCaught(t *testing.T) {
	t.Parallel()
	type connection struct {
		subject    string
		seat       int
		generation uint32
	}
	expectViolation(t, inputInOrder, func(w *world) {
		sent := map[connection]uint32{}
		w.tamper = func(subject string, message any) bool {
			inputs, ok := message.(*wire.Inputs)
			if !ok {
				return false
			}
			inputs.List = slices.DeleteFunc(inputs.List, func(in wire.Input) bool {
				from := connection{subject, in.Seat, in.Generation}
				isResent := in.Input.Seq != 0 && in.Input.Seq <= sent[from]
				sent[from] = max(sent[from], in.Input.Seq)
				return isResent
			})
			for i := range inputs.List {
				inputs.List[i].PreviousSeq = 0
			}
			return true
		}
	})
}

// removeFence makes storage accept a stream's records whatever they were meant to follow.
func removeFence(spec streams.Spec) func(*world) {
	return func(w *world) {
		w.storage.Tamper = func(request *storage.Append) {
			if strings.HasPrefix(request.Subject, spec.Prefix()) && strings.HasSuffix(request.Subject, ".log") {
				request.Condition.Fenced = false
			}
		}
	}
}

func TestABattleLogWithoutItsFenceIsCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, oneOwner, removeFence(streams.Battles))
}

func TestALedgerWithoutItsFenceIsCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, paidOnce, removeFence(streams.Accounts))
}

// The note that a battle's payment is under way is filed where no later attempt finds it, as if each attempt
// had a key of its own. Nodes crash in the middle of settlements, so that there are later attempts.
func TestAPaymentWithoutItsKeyIsCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, paidOnce, func(w *world) {
		w.storage.Tamper = func(request *storage.Append) {
			for battle := range w.logs.battles {
				note := fmt.Sprintf(".op.%.16x", sha256.Sum256([]byte(awardKey(battle))))
				if strings.HasSuffix(request.Subject, note) {
					request.Subject += ".lost"
					request.Condition.Fenced = false
				}
			}
		}
		w.ambush = ambush{
			strike:       (*machine).crash,
			lasts:        time.Second,
			inSettlement: true,
			spares:       duelWrites / 2,
			until:        time.Minute,
		}
	})
}

// Storage forgets what has happened to an inventory since it was last stored whole.
func TestALostChangeToAnInventoryIsCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, itemsConserved, func(w *world) {
		w.storage.Tamper = func(request *storage.Append) {
			if start := bytes.Index(request.Data, []byte(`"inventory_delta"`)); start >= 0 {
				forgetful := bytes.Replace(request.Data[start:], []byte(`"changes"`), []byte(`"ignored"`), 1)
				request.Data = slices.Concat(request.Data[:start], forgetful)
			}
		}
	})
}
