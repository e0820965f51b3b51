package economy

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func TestALeaderboardAgreesWithSortingEverybody(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	board := &Leaderboard{}
	ratings := make([]int32, 3000)
	for step := 1; step <= 40_000; step++ {
		player := random.IntN(len(ratings))
		to := 1400 + random.Int32N(200)
		if random.IntN(10) == 0 {
			to = 0
		}
		board.Move(strconv.Itoa(player), ratings[player], to)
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
		if board.NeedsRebuild() || !slices.Equal(board.Top, all[:len(board.Top)]) ||
			board.CountAbove(0) != len(all) || above >= 0 && board.CountAbove(to) != above {
			t.Fatalf("after %d moves the leaderboard lists %d of %d wrongly", step, len(board.Top), len(all))
		}
	}
	for len(board.Top) >= protocol.MaxListed {
		board.Move(board.Top[0].Player, board.Top[0].Rating, 0)
	}
	if !board.NeedsRebuild() {
		t.Error("a leaderboard that cannot list the best does not say so")
	}
}

func TestALeaderboardOfAMillionIsSmall(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	board := &Leaderboard{}
	for player := range 1_000_000 {
		id := "00000000-0000-0000-0000-00000" + strconv.Itoa(1_000_000+player)
		board.Move(id, 0, int32(1500+200*random.NormFloat64()))
	}
	size := len(toJSON(board))
	t.Logf("%d bytes", size)
	if size > 100<<10 || board.CountAbove(0) != 1_000_000 {
		t.Errorf("%d players take %d bytes", board.CountAbove(0), size)
	}
}
