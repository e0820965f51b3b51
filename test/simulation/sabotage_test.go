package simulation

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/wire"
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
