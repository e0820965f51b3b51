package battles_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

func TestResultsAreListedOnceInOrder(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	ids := []string{uuid.NewString(), uuid.NewString(), uuid.NewString()}
	for i, battle := range slices.Concat(ids, ids) {
		outcome := battles.Outcome{Ended: protocol.Ended{Battle: battle}, Hash: uint64(i)}
		testutil.Check(t, s.Battles.AddResult(s.Ctx, outcome))
	}
	first, err := s.Battles.Result(s.Ctx, ids[0])
	testutil.Check(t, err)
	for after, want := range map[uint64][]string{0: ids, first.Cursor: ids[1:], 1<<64 - 1: nil} {
		var got []string
		for result, err := range s.Battles.Results(s.Ctx, after) {
			testutil.Check(t, err)
			got = append(got, result.Battle)
		}
		if !slices.Equal(got, want) || first.Hash != 0 {
			t.Errorf("after %d come %q, want %q", after, got, want)
		}
	}
}
