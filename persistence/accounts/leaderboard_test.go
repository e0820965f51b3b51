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
	ladder, err := s.Accounts.Leaderboard("g").Read(s.Ctx)
	testutil.Check(s.T, err)
	return ladder
}

func TestRacingPayoutsCountOnceOnTheLadder(t *testing.T) {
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
	if ladder := readLeaderboard(s); !slices.Equal(ladder.RatingCounts, []economy.RatingCount{{Rating: 1580, Players: 1}}) || len(ladder.Top) != 1 {
		t.Errorf("the ladder is %+v", ladder)
	}
}

func TestARepeatedPayoutMendsTheLadder(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	award := ratedWin(uuid.NewString(), uuid.NewString(), 16)
	// This is as far as an owner got that died between its two writes.
	op := accounts.Operation{Key: "battle:" + award.Reward.Battle, Reward: &award.Reward}
	_, err := s.Accounts.Ledger(award.Player).Change(s.Ctx, op, func(a *accounts.Account) error { a.Collect(award); return nil })
	testutil.Check(t, err)
	_, err = s.Accounts.Pay(s.Ctx, award)
	testutil.Check(t, err)
	if top := readLeaderboard(s).Top; !slices.Equal(top, []economy.LeaderboardEntry{{Player: award.Player, Rating: 1516}}) {
		t.Errorf("the ladder has %v", top)
	}
	testutil.Check(t, s.Accounts.Erase(s.Ctx, award.Player))
	if ladder := readLeaderboard(s); ladder.CountAbove(0) != 0 || len(ladder.Top) != 0 {
		t.Errorf("after the account's deletion the ladder is %+v", ladder)
	}
}

func TestALadderWhoseTopHasFallenIsRebuilt(t *testing.T) {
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
	for range 2 {
		ladder := readLeaderboard(s)
		if len(ladder.Top) < len(want) || ladder.CountAbove(0) != len(players) ||
			!slices.EqualFunc(ladder.Top[:len(want)], want, func(r economy.LeaderboardEntry, id string) bool { return r.Player == id }) {
			t.Fatalf("the ladder lists %d of %d, or the wrong ones", len(ladder.Top), ladder.CountAbove(0))
		}
	}
}
