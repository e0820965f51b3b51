package storage_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/scheduler"
	"github.com/fogline/fogline/test/simulation/storage"
)

// These tests run the production stores with no actors above them, so that nodes race for the same log
// far more often than they do in a cluster.

var seeds = flag.Uint64("seeds", 10, "how many seeds each test of the stores runs")

const (
	stormLength = 30 * time.Second
	nodeCount   = 3
	someID      = "00000000-0000-4000-8000-000000000001"
)

func forEachSeed(t *testing.T, test func(*testing.T, *world)) {
	t.Parallel()
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, newWorld(t, seed)) })
	}
}

// storm has several nodes repeat some work while storage fails and nodes crash and freeze. It returns
// once the nodes have stopped, and all that they sent has arrived.
func (w *world) storm(work func(context.Context, *persistence.Store)) {
	nodes := make([]*scheduler.Process, nodeCount)
	for i := range nodes {
		nodes[i] = w.startNode(work)
	}
	for end := w.Elapsed() + stormLength; w.Elapsed() < end; w.RunFor(w.Between(0, time.Second)) {
		lasts := w.Between(0, 2*time.Second)
		switch i := w.Rand.IntN(nodeCount); w.Rand.IntN(5) {
		case 0:
			nodes[i].Crash()
			nodes[i] = w.startNode(work)
		case 1:
			nodes[i].Freeze()
			w.After(lasts, nodes[i].Thaw)
		default:
			w.storage.Disturb(lasts)
		}
	}
	for _, node := range nodes {
		node.Crash()
	}
	w.RunFor(20 * time.Second)
}

func (w *world) startNode(work func(context.Context, *persistence.Store)) *scheduler.Process {
	p := w.NewProcess(fmt.Sprint("node at ", w.Elapsed()), 0)
	store := w.storage.Open(p)
	p.Go(func() {
		for platform.Sleep(p.Context(), w.Between(0, 200*time.Millisecond)) == nil {
			ctx, cancel := platform.WithTimeout(p.Context(), w.Between(0, 5*time.Second))
			work(ctx, store)
			cancel()
		}
	})
	return p
}

// afterwards runs some work on healthy storage.
func (w *world) afterwards(work func(context.Context, *persistence.Store)) {
	w.run(func(ctx context.Context, p *scheduler.Process) { work(ctx, w.storage.Open(p)) })
}

// succeeded reports whether err is nil. It fails the test if a fault of storage cannot explain err.
func succeeded(ctx context.Context, t *testing.T, err error) bool {
	t.Helper()
	if err != nil && ctx.Err() == nil && !errors.Is(err, streams.ErrFull) && !errors.Is(err, fencedlog.ErrFenced) {
		t.Errorf("got %v", err)
	}
	return err == nil
}

// Each owner counts on from the history that it reads, so a lost, repeated or misread record shows as a
// wrong number.
func TestOwnersOfALogAgreeOnItsHistory(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		count := 0
		w.storage.Watch(func(storage.Stored) {
			last := testutil.Must(w.storage.Inspect().Lobby.Last(t.Context()))
			if last != nil && last.Kind != fencedlog.Claimed {
				count++
				if string(last.Body) != fmt.Sprint(count) {
					t.Errorf("record %d says %s", count, last.Body)
				}
			}
		})
		w.storm(func(ctx context.Context, store *persistence.Store) {
			writer, next, err := claimAndCount(ctx, store.Lobby)
			for ; succeeded(ctx, t, err) && w.Chance(0.9); next++ {
				kind := []fencedlog.Kind{fencedlog.Entry, fencedlog.Entry, fencedlog.Checkpoint}[w.Rand.IntN(3)]
				err = appendAndWait(ctx, writer, kind, fmt.Append(nil, next))
				if err == nil && count < next {
					t.Errorf("%d was acknowledged, but only %d are stored", next, count)
				}
			}
		})
		if count == 0 {
			t.Error("nothing was stored")
		}
	})
}

// claimAndCount claims a log, and returns the number that follows those in its history.
func claimAndCount(ctx context.Context, log *fencedlog.Log) (writer *fencedlog.Writer, next int, err error) {
	writer, err = log.Claim(ctx, platform.Of(ctx).NewID(), "test", admitAny)
	if err != nil {
		return nil, 0, err
	}
	history, err := log.History(ctx, writer.Claim)
	for _, record := range history {
		switch record.Kind {
		case fencedlog.Checkpoint:
			next = testutil.Must(fencedlog.DecodeJSON[int](record.Body))
		case fencedlog.Entry:
			next++
		}
	}
	return writer, next + 1, err
}

func TestEachOperationOnALedgerCountsOnce(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		told := map[string]int64{} // the balance, by key
		w.storm(func(ctx context.Context, store *persistence.Store) {
			// The nodes try the same few keys at about the same time.
			key := fmt.Sprint(int(w.Elapsed()/(300*time.Millisecond)) + w.Rand.IntN(4))
			credit := func(a *accounts.Account) error { return a.Grant(1) }
			posting, err := store.Accounts.Ledger(someID).Change(ctx, accounts.Operation{Key: key}, credit)
			if !succeeded(ctx, t, err) {
				return
			}
			if before, repeat := told[key]; repeat && before != posting.Account.Balance {
				t.Errorf("%s made the balance %d, and then %d", key, before, posting.Account.Balance)
			}
			told[key] = posting.Account.Balance
		})
		var keys []string
		for posting, err := range w.storage.Inspect().Accounts.Ledger(someID).Postings(t.Context(), 0) {
			testutil.Check(t, err)
			if slices.Contains(keys, posting.Key) || posting.Account.Balance != int64(posting.Account.Version) {
				t.Errorf("posting %d is %+v", posting.Account.Version, posting)
			}
			keys = append(keys, posting.Key)
		}
		slices.Reverse(keys)
		for key, balance := range told {
			if int64(slices.Index(keys, key))+1 != balance {
				t.Errorf("%s was said to be posting %d of %v", key, balance, keys)
			}
		}
	})
}

func TestADocumentLosesNoChange(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		document := func(ctx context.Context) fencedlog.Document[[]string] {
			stream := w.storage.Stream(scheduler.ProcessOf(ctx), streams.Accounts)
			return fencedlog.NewDocument[[]string](stream, "test", "list")
		}
		var added []string
		w.storm(func(ctx context.Context, _ *persistence.Store) {
			item := platform.Of(ctx).Text()[:6]
			_, err := document(ctx).Change(ctx, func(list *[]string) error {
				if !slices.Contains(*list, item) {
					*list = append(*list, item)
				}
				return nil
			})
			if succeeded(ctx, t, err) {
				added = append(added, item)
			}
		})
		w.afterwards(func(ctx context.Context, _ *persistence.Store) {
			list := testutil.Must(document(ctx).Read(ctx))
			lost := slices.DeleteFunc(added, func(item string) bool { return slices.Contains(list, item) })
			if len(lost) > 0 {
				t.Errorf("%v are lost", lost)
			}
		})
	})
}

// A payment that has succeeded is never repeated, so it must leave the leaderboard right.
func TestALeaderboardFollowsThePayments(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		var players []string
		paid := map[string]bool{}
		w.storm(func(ctx context.Context, store *persistence.Store) {
			player := platform.Of(ctx).NewID()
			players = append(players, player)
			reward := protocol.Reward{Battle: someID, Game: "game", Rated: true, Outcome: protocol.OutcomeWin}
			_, err := store.Accounts.Pay(ctx, economy.Award{Player: player, Reward: reward})
			paid[player] = succeeded(ctx, t, err)
		})
		w.afterwards(func(ctx context.Context, store *persistence.Store) {
			board := testutil.Must(storetest.RankedRows(ctx, store.Accounts.Leaderboard("game").Table()))
			for _, player := range players {
				isPlayer := func(row ranking.Row) bool { return row.Entrant == player }
				if paid[player] && !slices.ContainsFunc(board, isPlayer) {
					t.Errorf("%s was paid, but is not on the leaderboard", player)
				}
			}
		})
	})
}

// An account is either untouched, or erased once the lobby's background work has finished the job.
func TestAnInterruptedErasureIsFinished(t *testing.T) {
	forEachSeed(t, func(t *testing.T, w *world) {
		var players []string
		w.storm(func(ctx context.Context, store *persistence.Store) {
			player := platform.Of(ctx).NewID()
			players = append(players, player)
			_, err := store.Accounts.Ledger(player).Change(ctx, accounts.Operation{Key: "name"}, setName)
			if succeeded(ctx, t, err) {
				_ = store.Accounts.Erase(ctx, player) // It may fail in any way, since it is finished below.
			}
		})
		w.afterwards(func(ctx context.Context, store *persistence.Store) {
			for {
				player := testutil.Must(store.Accounts.UnfinishedErasure(ctx, 0))
				if player == "" {
					break
				}
				testutil.Check(t, store.Accounts.Erase(ctx, player))
			}
			for _, player := range players {
				if account := testutil.Must(store.Accounts.Ledger(player).Account(ctx)); account.Deleted {
					expectNoName(ctx, t, store.Accounts.Ledger(player))
				}
			}
		})
	})
}

func setName(account *accounts.Account) error {
	account.Name = "Ada"
	return nil
}

func expectNoName(ctx context.Context, t *testing.T, ledger accounts.Ledger) {
	for posting, err := range ledger.Postings(ctx, 0) {
		if err != nil || posting.Account.Name != "" {
			t.Errorf("a deleted account still has %+v: %v", posting, err)
			return
		}
	}
}
