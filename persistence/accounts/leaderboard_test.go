package accounts_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func ratedWin(player, battle string, change int32) economy.Award {
	return economy.Award{Player: player, Reward: protocol.Reward{
		Battle: battle, Game: "g", Outcome: protocol.OutcomeWin, Amount: 5, Rated: true, RatingChange: change,
	}}
}

func readLeaderboard(s *storetest.Fixture) *economy.Leaderboard {
	s.T.Helper()
	board, err := s.Accounts.Leaderboard("g").Read(s.Ctx)
	testutil.Check(s.T, err)
	return board
}

func TestRacingPayoutsCountOnceOnTheLeaderboard(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	player := uuid.NewString()
	var owners sync.WaitGroup
	for range 8 {
		award := ratedWin(player, uuid.NewString(), 10)
		for range 3 {
			owners.Go(func() {
				if _, err := s.Accounts.Pay(s.Ctx, award); err != nil {
					t.Error(err)
				}
			})
		}
	}
	owners.Wait()
	board := readLeaderboard(s)
	want := []economy.RatingCount{{Rating: 1580, Players: 1}}
	if !slices.Equal(board.RatingCounts, want) || len(board.Top) != 1 {
		t.Errorf("the leaderboard is %+v", board)
	}
}

func TestARepeatedPayoutRepairsTheLeaderboard(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	award := ratedWin(uuid.NewString(), uuid.NewString(), 16)
	// The battle's owner died after it paid the account and before it updated the leaderboard.
	op := accounts.Operation{Key: "battle:" + award.Reward.Battle, Reward: &award.Reward}
	_, err := s.Accounts.Ledger(award.Player).Change(s.Ctx, op, func(a *accounts.Account) error {
		a.Collect(award)
		return nil
	})
	testutil.Check(t, err)
	_, err = s.Accounts.Pay(s.Ctx, award)
	testutil.Check(t, err)
	want := []economy.LeaderboardEntry{{Player: award.Player, Rating: 1516}}
	if top := readLeaderboard(s).Top; !slices.Equal(top, want) {
		t.Errorf("the leaderboard has %v", top)
	}
	testutil.Check(t, s.Accounts.Erase(s.Ctx, award.Player))
	if board := readLeaderboard(s); board.CountAbove(0) != 0 || len(board.Top) != 0 {
		t.Errorf("after the account's deletion the leaderboard is %+v", board)
	}
}

func TestALeaderboardWhoseTopHasFallenIsRebuilt(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	players := make([]string, 520)
	pay := func(players []string, change func(i int) int32) {
		var payers sync.WaitGroup
		for first := range 8 {
			payers.Go(func() {
				for i := first; i < len(players); i += 8 {
					if _, err := s.Accounts.Pay(s.Ctx, ratedWin(players[i], uuid.NewString(), change(i))); err != nil {
						t.Error(err)
					}
				}
			})
		}
		payers.Wait()
	}
	for i := range players {
		players[i] = uuid.NewString()
	}
	pay(players, func(i int) int32 { return int32(600 - i) })
	pay(players[:450], func(int) int32 { return -1000 })
	want := slices.Concat(players[450:], players[:30])
	isPlayer := func(entry economy.LeaderboardEntry, id string) bool { return entry.Player == id }
	for range 2 {
		board := readLeaderboard(s)
		if len(board.Top) < len(want) || board.CountAbove(0) != len(players) ||
			!slices.EqualFunc(board.Top[:len(want)], want, isPlayer) {
			t.Fatalf("the leaderboard lists %d of %d, or the wrong ones", len(board.Top), board.CountAbove(0))
		}
	}
}
