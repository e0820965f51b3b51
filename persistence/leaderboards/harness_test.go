package leaderboards_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

const day = 24 * time.Hour

// A stoppedClock is the real runtime with a time that only the test changes.
type stoppedClock struct {
	platform.Real
	now time.Time
}

func (c *stoppedClock) Now() time.Time { return c.now }

// fakeClans has each clan's members, by the clan's id.
type fakeClans map[string][]string

func (c fakeClans) ClanOf(_ context.Context, player string) (string, error) {
	for id, members := range c {
		if slices.Contains(members, player) {
			return id, nil
		}
	}
	return "", nil
}

func (c fakeClans) ClanName(_ context.Context, id string) (name, tag string, err error) {
	if c[id] == nil {
		return "", "", nil
	}
	return fmt.Sprint("clan of ", len(c[id])), "", nil
}

func (fakeClans) TagOf(context.Context, string) (string, error) { return "", nil }

func (c fakeClans) MemberIDs(_ context.Context, id string) ([]string, error) { return c[id], nil }

// A fixture is a game with one leaderboard, called "board", on real storage. It starts at noon.
type fixture struct {
	t       testing.TB
	ctx     context.Context
	clock   *stoppedClock
	store   *persistence.Store
	boards  *leaderboards.Store
	clans   fakeClans
	economy *rules.Economy
	upkeep  leaderboards.Upkeep
}

func newFixture(t testing.TB, board rules.Leaderboard) *fixture {
	board.Name = "board"
	board.Title = "The board"
	f := &fixture{t: t, clans: fakeClans{}, clock: &stoppedClock{now: time.Date(2030, 5, 6, 12, 0, 0, 0, time.UTC)}}
	f.economy = &rules.Economy{
		Game: "game", Currencies: []rules.Currency{{Name: rules.Balance}}, Leaderboards: []rules.Leaderboard{board},
	}
	f.store = testutil.Must(persistence.Open(t.Context(), brokertest.Lone(t).Start().Connect()))
	f.ctx = platform.With(t.Context(), f.clock)
	f.boards = leaderboards.NewStore(f.store.Accounts, f.clans)
	f.upkeep = leaderboards.Upkeep{
		Store:   f.boards,
		Economy: func(string) *rules.Economy { return f.economy },
		Notify: func(ctx context.Context, player, key string, notice protocol.Notice) error {
			_, err := f.store.Accounts.Inbox(player).Add(ctx, key, notice)
			return err
		},
	}
	return f
}

func (f *fixture) pass(d time.Duration) { f.clock.now = f.clock.now.Add(d) }

func (f *fixture) runUpkeep() {
	f.t.Helper()
	testutil.Check(f.t, f.upkeep.Run(f.ctx))
}

func (f *fixture) change(id string, change func(*accounts.Account)) *accounts.Account {
	op := accounts.Operation{Key: uuid.NewString()}
	posting, err := f.store.Accounts.Ledger(id).Change(f.ctx, op, func(a *accounts.Account) error {
		change(a)
		return nil
	})
	testutil.Check(f.t, err)
	return &posting.Account
}

// player makes an account, and submits each of its scores.
func (f *fixture) player(name string, scores ...int64) string {
	id := f.change(uuid.NewString(), func(a *accounts.Account) { a.Name = name }).ID
	for _, score := range scores {
		f.submit(id, "", score)
	}
	return id
}

func (f *fixture) submit(id, key string, score int64) {
	f.t.Helper()
	submission := leaderboards.Submission{Board: "board", Entrant: id, Key: key, Score: score}
	testutil.Check(f.t, f.boards.Submit(f.ctx, f.economy, submission))
}

func (f *fixture) read(viewer string, query protocol.GetScores) protocol.Scores {
	f.t.Helper()
	query.Board = "board"
	scores, err := f.boards.Read(f.ctx, f.economy, viewer, query)
	testutil.Check(f.t, err)
	return scores
}

// expect compares a page with text such as "1 Ann 5, 2 Bob 3 of 2, own 2".
func (f *fixture) expect(viewer string, query protocol.GetScores, want string) {
	f.t.Helper()
	scores := f.read(viewer, query)
	var entries []string
	for _, entry := range scores.Entries {
		entries = append(entries, fmt.Sprintf("%d %s %d", entry.Place, entry.Name, entry.Score))
	}
	got := strings.TrimSpace(fmt.Sprintf("%s of %d", strings.Join(entries, ", "), scores.Count))
	if scores.Own != nil {
		got += fmt.Sprint(", own ", scores.Own.Place)
	}
	if got != want {
		f.t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func (f *fixture) expectBalances(ids []string, want ...int64) {
	f.t.Helper()
	var got []int64
	for _, id := range ids {
		got = append(got, testutil.Must(f.store.Accounts.Ledger(id).Account(f.ctx)).Balance)
	}
	if !slices.Equal(got, want) {
		f.t.Errorf("the balances are %v, want %v", got, want)
	}
}
