package leaderboards_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

func dailyWithPrizes() rules.Leaderboard {
	return rules.Leaderboard{Reset: rules.ResetDaily, Keep: 2, Prizes: []rules.Placing{
		{UpTo: 1, Gives: rules.Goods{rules.Balance: 100}},
		{UpTo: 3, Gives: rules.Goods{rules.Balance: 10}},
	}}
}

// scoresNow returns what a battle that ends now gives.
func (f *fixture) scoresNow(value int64) []economy.Score {
	season := economy.SeasonAt("game", &f.economy.Leaderboards[0], f.clock.now.Unix())
	return []economy.Score{{Season: season, Value: value}}
}

func (f *fixture) expectNothingStored() {
	f.t.Helper()
	stream := testutil.Must(f.store.Streams.Open(f.ctx, streams.Accounts))
	info := testutil.Must(stream.Info(f.ctx, streams.Accounts.Prefix()+"ranking.>"))
	catalog := testutil.Must(f.store.Accounts.Rankings().Catalog(f.ctx))
	if len(info.Messages) > 0 || len(catalog) > 0 {
		f.t.Errorf("%v and %v are left", info.Messages, catalog)
	}
}

func TestPrizesArePaidOnceAfterAnOutageOverTheReset(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dailyWithPrizes())
	ids := []string{f.player("Cheat", 9), f.player("Ann", 5), f.player("Bob", 4), f.player("Cy", 3), f.player("Di", 2)}
	f.change(ids[0], func(a *accounts.Account) { a.Ban = &accounts.Ban{} })
	unsettled := f.scoresNow(10)

	// The season has expired too by the time the cluster is back.
	f.pass(10 * day)
	f.upkeep.Began = f.clock.now
	f.runUpkeep()
	testutil.Check(t, f.boards.Count(f.ctx, "battle", ids[4], unsettled))
	f.expectBalances(ids, 0, 0, 0, 0, 0)

	// The first attempt dies after paying, and before any notice. The ranking then changes.
	f.pass(time.Minute)
	dying := f.upkeep
	dying.Notify = func(context.Context, string, string, protocol.Notice) error { return errors.New("died") }
	if dying.Run(f.ctx) == nil {
		t.Fatal("the failure was not reported")
	}
	unbanned := f.change(ids[0], func(a *accounts.Account) { a.Ban = nil })
	testutil.Check(t, f.store.Accounts.UpdateLeaderboards(f.ctx, unbanned))
	testutil.Check(t, f.store.Accounts.Erase(f.ctx, ids[2]))
	for range 3 {
		f.runUpkeep()
	}
	f.expectBalances(ids, 0, 10, 0, 0, 100)
	notices := testutil.Must(f.store.Accounts.Inbox(ids[4]).Read(f.ctx)).Notices
	if len(notices) != 1 || notices[0].Title != "Place 1 in The board" || notices[0].Currencies[rules.Balance] != 100 {
		t.Errorf("the winner's inbox has %+v", notices)
	}

	testutil.Check(t, f.boards.Count(f.ctx, "battle", ids[4], unsettled))
	f.expectNothingStored()
}

func TestAScoreCountsInOneSeasonOnly(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dailyWithPrizes())
	ann := f.player("Ann")
	scores := f.scoresNow(1)
	testutil.Check(t, f.boards.Count(f.ctx, "early", ann, scores))
	f.submit(ann, "key", 100)
	f.pass(day)
	f.runUpkeep()
	for range 2 {
		testutil.Check(t, f.boards.Count(f.ctx, "early", ann, scores))
		testutil.Check(t, f.boards.Count(f.ctx, "too late", ann, scores))
		f.submit(ann, "key", 100)
	}
	f.expect("", protocol.GetScores{Ago: 1}, "1 Ann 101 of 1")
	f.expect("", top, "1 Ann 1 of 1")
	midnight := time.Date(2030, 5, 7, 0, 0, 0, 0, time.UTC).Unix()
	if past := f.read("", protocol.GetScores{Ago: 1}); past.Ends != midnight || past.Starts != midnight-86400 {
		t.Errorf("the past season ran from %d to %d", past.Starts, past.Ends)
	}

	f.pass(day)
	f.runUpkeep()
	f.runUpkeep()
	f.expect("", protocol.GetScores{Ago: 2}, "1 Ann 101 of 1")
	f.pass(2 * day)
	f.runUpkeep()
	f.expectNothingStored()
	f.expectBalances([]string{ann}, 200)
}

func TestClansGetTheirMembersScoresAndTheMembersThePrizes(t *testing.T) {
	t.Parallel()
	board := dailyWithPrizes()
	board.Entrants = rules.ClanEntrants
	f := newFixture(t, board)
	ids := []string{f.player("Ann"), f.player("Bob"), f.player("Cy"), f.player("Loner")}
	pair := uuid.NewString()
	single := uuid.NewString()
	disbanded := uuid.NewString()
	f.clans[pair] = ids[:2]
	f.clans[single] = ids[2:3]
	f.clans[disbanded] = []string{"somebody"}
	f.submit(disbanded, "", 99)
	delete(f.clans, disbanded)
	count := func() {
		for _, id := range ids {
			testutil.Check(t, f.boards.Count(f.ctx, "battle", id, f.scoresNow(5)))
		}
	}
	count()
	f.expect(ids[2], top, "1 clan of 2 10, 2 clan of 1 5 of 2, own 2")

	f.clans[pair] = ids[:1]
	f.clans[single] = ids[1:3]
	count()
	f.expect(ids[0], protocol.GetScores{Friends: true}, "1 clan of 1 10 of 2, own 1")
	f.change(ids[2], func(a *accounts.Account) { a.Ban = &accounts.Ban{} })
	f.pass(day)
	f.runUpkeep()
	f.expectBalances(ids, 100, 10, 0, 0)
}

func TestALeaderboardThatLeavesTheRulesIsKeptForAWhile(t *testing.T) {
	t.Parallel()
	f := newFixture(t, rules.Leaderboard{})
	ann := f.player("Ann", 5)
	original := f.economy.Leaderboards
	for range 2 {
		f.economy.Leaderboards = nil
		f.runUpkeep()
		f.pass(29 * day)
		f.runUpkeep()
		f.economy.Leaderboards = original
		f.runUpkeep()
		f.expect("", top, "1 Ann 5 of 1")
	}

	// The scores of all time are no season of a board that now resets, and win no prizes.
	daily := dailyWithPrizes()
	daily.Name = "board"
	f.economy.Leaderboards = []rules.Leaderboard{daily}
	f.runUpkeep()
	f.pass(31 * day)
	f.runUpkeep()
	f.expectNothingStored()
	f.expectBalances([]string{ann}, 0)
}

func TestSeasonsThatStartTogetherAreNotMistakenForEachOther(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dailyWithPrizes())
	board := &f.economy.Leaderboards[0]
	board.StartTime = f.clock.now.Unix()
	ann := f.player("Ann", 5)
	f.pass(day + time.Hour)
	f.runUpkeep()

	// The week starts with the day that is already closed.
	board.Reset = rules.ResetWeekly
	bob := f.player("Bob", 1)
	f.expect("", top, "1 Bob 1 of 1")

	// Nor is the unfinished week a day that has ended, or a sum a best score.
	board.Reset = rules.ResetDaily
	f.runUpkeep()
	f.expectBalances([]string{ann, bob}, 100, 0)
	board.Reset = rules.ResetWeekly
	board.Score = rules.BestScore
	f.expect("", top, "of 0")

	board.Score = rules.SumOfScores
	f.runUpkeep()
	f.pass(6 * day)
	f.runUpkeep()
	f.expectBalances([]string{ann, bob}, 100, 100)
}

func TestADroppedSeasonIsNotPaidAgainOnceMoreSeasonsAreKept(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dailyWithPrizes())
	ids := []string{f.player("Ann", 5), f.player("Bob")}
	late := leaderboards.Submission{Board: "board", Entrant: ids[1], Score: 1, Time: f.clock.now}
	f.pass(3 * day)
	f.runUpkeep()
	f.runUpkeep()
	f.expectNothingStored()

	f.economy.Leaderboards[0].Keep = 10
	if f.boards.Submit(f.ctx, f.economy, late) == nil {
		t.Error("the score was accepted")
	}
	f.runUpkeep()
	f.expectBalances(ids, 100, 0)
}

func TestNoTitleKeepsAPrizeFromBeingPaid(t *testing.T) {
	t.Parallel()
	f := newFixture(t, dailyWithPrizes())
	f.economy.Leaderboards[0].Title = "Two\nlines\t" + strings.Repeat("🏆", 100)
	ann := f.player("Ann", 5)
	f.pass(day)
	f.runUpkeep()
	f.expectBalances([]string{ann}, 100)
}
