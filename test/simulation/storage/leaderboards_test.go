package storage_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// A contest is a daily leaderboard with prizes for the first three. Its first season ended 45 s before
// the world began, so it closes in the middle of a storm.
type contest struct {
	economy *rules.Economy
	first   economy.Season
	players []string
}

func newContest(w *world) *contest {
	board := rules.Leaderboard{
		Name: "board", Title: "Board", Reset: rules.ResetDaily, Keep: 2, StartTime: w.Now().Unix() - 45,
		Prizes: []rules.Placing{{UpTo: 3, Gives: rules.Goods{rules.Balance: 7}}},
	}
	c := &contest{first: economy.SeasonAt("game", &board, board.StartTime-1)}
	c.economy = &rules.Economy{
		Game: "game", Currencies: []rules.Currency{{Name: rules.Balance}}, Leaderboards: []rules.Leaderboard{board},
	}
	w.afterwards(func(ctx context.Context, store *persistence.Store) {
		for i := range 40 {
			id := platform.Of(ctx).NewID()
			c.players = append(c.players, id)
			testutil.Must(store.Accounts.Ledger(id).Change(ctx, accounts.Operation{}, func(a *accounts.Account) error {
				a.Name = fmt.Sprint(i)
				return nil
			}))
			testutil.Must(0, c.settle(ctx, store, i))
		}
	})
	return c
}

// settle counts one point for a battle of the first season.
func (c *contest) settle(ctx context.Context, store *persistence.Store, battle int) error {
	scores := []economy.Score{{Season: c.first, Value: 1}}
	return store.Leaderboards.Count(ctx, fmt.Sprint(battle), c.players[battle%len(c.players)], scores)
}

func (c *contest) keepUp(ctx context.Context, store *persistence.Store) error {
	return leaderboards.Upkeep{
		Store:   store.Leaderboards,
		Economy: func(string) *rules.Economy { return c.economy },
		Notify: func(ctx context.Context, player, key string, notice protocol.Notice) error {
			_, err := store.Accounts.Inbox(player).Add(ctx, key, notice)
			return err
		},
	}.Run(ctx)
}

func (c *contest) read(ctx context.Context, store *persistence.Store, ago int) (protocol.Scores, error) {
	return store.Leaderboards.Read(ctx, c.economy, "", protocol.GetScores{Board: "board", Ago: ago, Limit: 100})
}

func TestScoresCountOnceAndPrizesArePaidOnce(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		c := newContest(w)
		battles := len(c.players)
		w.storm(func(ctx context.Context, store *persistence.Store) {
			var err error
			switch w.Rand.IntN(6) {
			case 0:
				err = c.keepUp(ctx, store)
			case 1:
				_, err = c.read(ctx, store, 1)
			case 2:
				err = c.settle(ctx, store, w.Rand.IntN(battles))
			default:
				for i := 0; i < 4 && err == nil; i++ {
					battles++
					err = c.settle(ctx, store, battles-1)
				}
			}
			succeeded(ctx, t, err)
		})
		w.RunFor(time.Minute)
		w.afterwards(func(ctx context.Context, store *persistence.Store) {
			testutil.Check(t, c.keepUp(ctx, store))
			for battle := range battles {
				testutil.Check(t, c.settle(ctx, store, battle))
			}
			final := testutil.Must(c.read(ctx, store, 1)).Entries
			points := map[string]int{}
			for _, entry := range slices.Concat(final, testutil.Must(c.read(ctx, store, 0)).Entries) {
				points[entry.ID] += int(entry.Score)
			}
			for i, id := range c.players {
				if want := (battles - i + len(c.players) - 1) / len(c.players); points[id] != want {
					t.Errorf("player %d has %d points for %d battles", i, points[id], want)
				}
				prizes := 0
				if slices.ContainsFunc(final[:3], func(e protocol.ScoreEntry) bool { return e.ID == id }) {
					prizes = 1
				}
				account := testutil.Must(store.Accounts.Ledger(id).Account(ctx))
				notices := testutil.Must(store.Accounts.Inbox(id).Read(ctx)).Notices
				if account.Balance != int64(7*prizes) || len(notices) != prizes {
					t.Errorf("player %d won %d prizes, and has %d and %v", i, prizes, account.Balance, notices)
				}
			}
		})
	})
}
