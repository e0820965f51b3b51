package leaderboards_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// BenchmarkLeaderboard uses real storage, on which every account has a score.
func BenchmarkLeaderboard(b *testing.B) {
	f := newFixture(b, rules.Leaderboard{Reset: rules.ResetDaily, Keep: 1})
	ids := []string{f.player("first", 0)} // This opens the season.
	anybody := func() string { return ids[rand.IntN(len(ids))] }
	read := func(query protocol.GetScores) {
		scores := f.read(anybody(), query)
		if scores.Count != len(ids) || len(scores.Entries) != 20 || scores.Own == nil {
			b.Fatalf("got %+v", scores)
		}
	}
	for _, count := range []int{10_000, 100_000} {
		// The accounts are opened inside, so that running only the first size does not wait for the second.
		b.Run(fmt.Sprint("accounts=", count), func(b *testing.B) {
			ids = append(ids, f.crowd(count-len(ids))...)
			f.measure(b, "top", func(int) { read(protocol.GetScores{}) })
			f.measure(b, "around_me", func(int) { read(protocol.GetScores{AroundMe: true}) })
			// This includes the score's share of saving the tree.
			f.measure(b, "submit", func(i int) {
				f.submit(anybody(), "", rand.Int64N(100_000))
				if i%32 == 0 {
					f.runUpkeep()
				}
			})
		})
	}
}

// measure also reports the requests to storage, which do not depend on the machine.
func (f *fixture) measure(b *testing.B, name string, do func(i int)) {
	b.Run(name, func(b *testing.B) {
		sent := func() uint64 { return f.store.Streams.Conn().Stats().OutMsgs }
		before := sent()
		for i := 1; b.Loop(); i++ {
			do(i)
		}
		b.ReportMetric(float64(sent()-before)/float64(b.N), "requests/op")
	})
}

// crowd makes accounts with random scores. It writes to the journal itself, which saves Submit's reads.
func (f *fixture) crowd(count int) []string {
	table := f.store.Accounts.Rankings().Table(f.scoresNow(0)[0].SeasonID)
	ids := make([]string, count)
	testutil.Check(f.t, platform.ForEach(f.ctx, ids, 64, func(i int, _ string) error {
		ids[i] = f.player(fmt.Sprint("p", i))
		event := ranking.Event{Action: ranking.Add, Entrant: ids[i], Score: rand.Int64N(1_000_000), Key: ids[i]}
		_, err := table.Append(f.ctx, event)
		return err
	}))
	f.runUpkeep()
	return ids
}
