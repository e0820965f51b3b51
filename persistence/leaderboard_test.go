package persistence_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func ratedWin(player, battle string, change int32) economy.Award {
	return economy.Award{Player: player, Reward: protocol.Reward{
		Battle: battle, Game: "g", Outcome: protocol.OutcomeWin, Amount: 5, Rated: true, RatingChange: change,
	}}
}

func (s *site) ladder() *economy.Leaderboard {
	s.t.Helper()
	ladder, err := s.Leaderboard("g").Read(s.ctx)
	testutil.Check(s.t, err)
	return ladder
}

func TestRacingPayoutsCountOnceOnTheLadder(t *testing.T) {
	s := loneSite(t)
	player := uuid.NewString()
	var owners sync.WaitGroup
	for range 8 {
		award := ratedWin(player, uuid.NewString(), 10)
		for range 3 {
			owners.Go(func() {
				if _, err := s.Pay(s.ctx, award); err != nil {
					t.Error(err)
				}
			})
		}
	}
	owners.Wait()
	if ladder := s.ladder(); !slices.Equal(ladder.RatingCounts, []economy.RatingCount{{Rating: 1580, Players: 1}}) || len(ladder.Top) != 1 {
		t.Errorf("the ladder is %+v", ladder)
	}
}

func TestARepeatedPayoutMendsTheLadder(t *testing.T) {
	s := loneSite(t)
	award := ratedWin(uuid.NewString(), uuid.NewString(), 16)
	// This is as far as an owner got that died between its two writes.
	op := persistence.Operation{Key: "battle:" + award.Reward.Battle, Reward: &award.Reward}
	_, err := s.Ledger(award.Player).Change(s.ctx, op, func(a *persistence.Account) error { a.Collect(award); return nil })
	testutil.Check(t, err)
	_, err = s.Pay(s.ctx, award)
	testutil.Check(t, err)
	if top := s.ladder().Top; !slices.Equal(top, []economy.LeaderboardEntry{{Player: award.Player, Rating: 1516}}) {
		t.Errorf("the ladder has %v", top)
	}
	testutil.Check(t, s.Erase(s.ctx, award.Player))
	if ladder := s.ladder(); ladder.CountAbove(0) != 0 || len(ladder.Top) != 0 {
		t.Errorf("after the account's deletion the ladder is %+v", ladder)
	}
}

func TestALadderWhoseTopHasFallenIsRebuilt(t *testing.T) {
	s := loneSite(t)
	players := make([]string, 520)
	pay := func(players []string, change func(i int) int32) {
		var payers sync.WaitGroup
		for first := range 8 {
			payers.Go(func() {
				for i := first; i < len(players); i += 8 {
					if _, err := s.Pay(s.ctx, ratedWin(players[i], uuid.NewString(), change(i))); err != nil {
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
		ladder := s.ladder()
		if len(ladder.Top) < len(want) || ladder.CountAbove(0) != len(players) ||
			!slices.EqualFunc(ladder.Top[:len(want)], want, func(r economy.LeaderboardEntry, id string) bool { return r.Player == id }) {
			t.Fatalf("the ladder lists %d of %d, or the wrong ones", len(ladder.Top), ladder.CountAbove(0))
		}
	}
}

func TestResultsAreListedOnceInOrder(t *testing.T) {
	s := loneSite(t)
	battles := []string{uuid.NewString(), uuid.NewString(), uuid.NewString()}
	for i, battle := range slices.Concat(battles, battles) {
		testutil.Check(t, s.ListResult(s.ctx, persistence.Outcome{Ended: protocol.Ended{Battle: battle}, Hash: uint64(i)}))
	}
	first, err := s.Result(s.ctx, battles[0])
	testutil.Check(t, err)
	for after, want := range map[uint64][]string{0: battles, first.Cursor: battles[1:], 1<<64 - 1: nil} {
		var got []string
		for result, err := range s.Results(s.ctx, after) {
			testutil.Check(t, err)
			got = append(got, result.Battle)
		}
		if !slices.Equal(got, want) || first.Hash != 0 {
			t.Errorf("after %d come %q, want %q", after, got, want)
		}
	}
}
