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
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
)

func ratedWin(player, battle string, change int32) economy.Award {
	return economy.Award{Player: player, Reward: protocol.Reward{
		Battle: battle, Game: "g", Outcome: protocol.OutcomeWin, Amount: 5, Rated: true, RatingChange: change,
	}}
}

func readLeaderboard(s *storetest.Fixture) []ranking.Row {
	s.T.Helper()
	rows, err := storetest.RankedRows(s.Ctx, s.Accounts.Leaderboard("g").Table())
	testutil.Check(s.T, err)
	return rows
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
	if !slices.Equal(board, []ranking.Row{{Entrant: player, Score: 1580}}) {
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
	want := []ranking.Row{{Entrant: award.Player, Score: 1516}}
	if top := readLeaderboard(s); !slices.Equal(top, want) {
		t.Errorf("the leaderboard has %v", top)
	}
	testutil.Check(t, s.Accounts.Erase(s.Ctx, award.Player))
	if board := readLeaderboard(s); len(board) != 0 {
		t.Errorf("after the account's deletion the leaderboard is %+v", board)
	}
}

func TestALeaderboardWhoseTopHasFallenListsTheRest(t *testing.T) {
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
	want := slices.Concat(players[450:], players[:450])
	isPlayer := func(row ranking.Row, id string) bool { return row.Entrant == id }
	if board := readLeaderboard(s); !slices.EqualFunc(board, want, isPlayer) {
		t.Fatalf("the leaderboard lists %d of %d, or the wrong ones", len(board), len(want))
	}
}
