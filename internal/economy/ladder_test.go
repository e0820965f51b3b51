package economy

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestALadderAgreesWithSortingEverybody(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ladder := &Leaderboard{}
	ratings := make([]int32, 3000)
	for step := 1; step <= 40_000; step++ {
		player := random.IntN(len(ratings))
		to := 1400 + random.Int32N(200)
		if random.IntN(10) == 0 {
			to = 0
		}
		ladder.Move(strconv.Itoa(player), ratings[player], to)
		ratings[player] = to
		if step%400 != 0 {
			continue
		}
		var all []LeaderboardEntry
		for player, rating := range ratings {
			if rating != 0 {
				all = append(all, LeaderboardEntry{strconv.Itoa(player), rating})
			}
		}
		slices.SortFunc(all, bestFirst)
		above := slices.IndexFunc(all, func(r LeaderboardEntry) bool { return r.Rating <= to })
		if ladder.NeedsRebuild() || !slices.Equal(ladder.Top, all[:len(ladder.Top)]) || ladder.CountAbove(0) != len(all) || above >= 0 && ladder.CountAbove(to) != above {
			t.Fatalf("after %d moves the ladder lists %d of %d wrongly", step, len(ladder.Top), len(all))
		}
	}
	for len(ladder.Top) >= protocol.MaxListed {
		ladder.Move(ladder.Top[0].Player, ladder.Top[0].Rating, 0)
	}
	if !ladder.NeedsRebuild() {
		t.Error("a ladder that cannot list the best does not say so")
	}
}

func TestALadderOfAMillionIsSmall(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	ladder := &Leaderboard{}
	for player := range 1_000_000 {
		ladder.Move("00000000-0000-0000-0000-00000"+strconv.Itoa(1_000_000+player), 0, int32(1500+200*random.NormFloat64()))
	}
	size := len(stored(ladder))
	t.Logf("%d bytes", size)
	if size > 100<<10 || ladder.CountAbove(0) != 1_000_000 {
		t.Errorf("%d players take %d bytes", ladder.CountAbove(0), size)
	}
}
