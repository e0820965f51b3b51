package leaderboards_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// BenchmarkLeaderboard uses real storage, on which every account has a score. Filling it takes minutes.
func BenchmarkLeaderboard(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			f := newFixture(b, rules.Leaderboard{Reset: rules.ResetDaily, Keep: 1})
			ids := make([]string, size)
			testutil.Check(b, platform.ForEach(f.ctx, ids, 16, func(i int, _ string) error {
				ids[i] = f.player(fmt.Sprint("p", i), rand.Int64N(1_000_000))
				return nil
			}))
			f.runUpkeep()
			anybody := func() string { return ids[rand.IntN(size)] }

			for _, name := range []string{"top", "around_me"} {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						scores := f.read(anybody(), protocol.GetScores{AroundMe: name == "around_me"})
						if scores.Count != size || len(scores.Entries) != 20 || scores.Own == nil {
							b.Fatalf("got %+v", scores)
						}
					}
				})
			}
			// This includes the score's share of saving the tree.
			b.Run("submit", func(b *testing.B) {
				for i := 1; b.Loop(); i++ {
					f.submit(anybody(), "", rand.Int64N(100_000))
					if i%32 == 0 {
						f.runUpkeep()
					}
				}
			})
		})
	}
}
