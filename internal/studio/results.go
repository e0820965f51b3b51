package studio

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

// The hook follows the stored list of results, and not the battles themselves. So it cannot delay a payment,
// and it gets a result whichever node settled that, even one that has no hook.
//
// Every node with the hook polls the cluster's one battles.Delivery. A node that finds work marks the record
// as held, calls the hook for a batch, and stores how far it got. If it dies first, the record stays as it
// was, and another node offers the same batch again.

const (
	pollInterval = time.Second
	// batchSize bounds the new results in one round, and also the retries. A round's calls run at once.
	batchSize = 32
	// parallelReads is how many of a result's accounts are read at once.
	parallelReads = 8
	// holdLife is how long a node watches another's unchanged hold before it takes over. No clocks are compared.
	holdLife = requestTimeout + 5*time.Second
	// recordTimeout is how long a node that is stopping tries to store how far it got.
	recordTimeout = 2 * time.Second

	firstRetry   = time.Second
	longestRetry = 5 * time.Minute
	// maxFailing bounds the record. Once it is reached, newer results wait in the list, unless giveUp makes room.
	maxFailing = 1000
)

// A feed offers results to the hook on one node.
type feed struct {
	store    *battles.Store
	accounts *accounts.Store
	node     string
	hook     func(context.Context, operator.Result) error
	guard    *guard
	metrics  *metrics
	log      zerolog.Logger

	// watchedRound is the round in which another node was last seen to hold the record, since watchedAt.
	watchedRound int64
	watchedAt    time.Time
}

// DeliverResults calls AfterResult for each result until stop is called. The first node ever to have the hook
// starts after the results that exist, so call this before the node runs any battle.
func (r *Runtime) DeliverResults(ctx context.Context, node string) (stop func(), err error) {
	if r.logic.AfterResult == nil {
		return func() {}, nil
	}
	f := r.newFeed(node)
	if err := f.begin(ctx); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		f.run(ctx)
	}()
	return func() {
		cancel()
		<-stopped
	}, nil
}

func (r *Runtime) newFeed(node string) *feed {
	warnings := &zerolog.BurstSampler{Burst: 10, Period: time.Minute}
	return &feed{
		store:    r.cluster.Store.Battles,
		accounts: r.cluster.Store.Accounts,
		node:     node,
		hook:     r.logic.AfterResult,
		guard:    r.metrics.newGuard("AfterResult", requestTimeout),
		metrics:  r.metrics,
		log:      r.cluster.Log.Sample(zerolog.LevelSampler{WarnSampler: warnings}),
	}
}

func (f *feed) begin(ctx context.Context) error {
	_, err := f.store.Delivery().Change(ctx, func(d *battles.Delivery) (err error) {
		if d.Round == 0 {
			d.Round = 1
			d.Cursor, err = f.store.LastCursor(ctx)
		}
		return err
	})
	return err
}

func (f *feed) run(ctx context.Context) {
	for ctx.Err() == nil {
		offered, err := f.round(ctx)
		if err != nil && ctx.Err() == nil {
			f.log.Warn().Err(err).Msg("could not deliver results to AfterResult; trying again")
		}
		if err != nil || offered < batchSize {
			_ = platform.Sleep(ctx, pollInterval) // The loop checks ctx.
		}
	}
}

// round offers one batch, unless there is none or another node is at work. It returns the batch's size.
func (f *feed) round(ctx context.Context) (int, error) {
	delivery, err := f.store.Delivery().Read(ctx)
	if err != nil {
		return 0, err
	}
	f.metrics.failingResults.Set(float64(len(delivery.Failing)))
	if f.isHeldByAnother(delivery, platform.Now(ctx)) {
		return 0, nil
	}
	batch, err := f.nextBatch(ctx, delivery)
	if err != nil || len(batch) == 0 {
		return 0, err
	}
	delivery.Holder = f.node
	held, err := f.replace(ctx, &delivery)
	if err != nil || !held {
		return 0, err
	}

	failures := f.offer(ctx, batch)
	for i, result := range batch {
		noteOutcome(&delivery, result.Cursor, failures[i], platform.Now(ctx))
	}
	f.giveUp(&delivery)
	delivery.Holder = ""
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		ctx, cancel = platform.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
		defer cancel()
	}
	_, err = f.replace(ctx, &delivery)
	return len(batch), err
}

// giveUp keeps room for a batch of new results by dropping the refused ones that were tried most often.
// Players can cause refusals, as with a full inventory, and must not be able to stop the hook for everybody.
func (f *feed) giveUp(delivery *battles.Delivery) {
	for len(delivery.Failing) > maxFailing-batchSize {
		worst := -1
		for i, failed := range delivery.Failing {
			if failed.Refused && (worst < 0 || failed.Attempts > delivery.Failing[worst].Attempts) {
				worst = i
			}
		}
		if worst < 0 {
			return
		}
		f.log.Error().Uint64("after", delivery.Failing[worst].Cursor-1).
			Msg("AfterResult has refused too many results, so the one after this cursor will not be offered again")
		delivery.Failing = slices.Delete(delivery.Failing, worst, worst+1)
	}
}

// isHeldByAnother ignores a hold in this node's own name, which its last process must have left.
func (f *feed) isHeldByAnother(delivery battles.Delivery, now time.Time) bool {
	if delivery.Holder == "" || delivery.Holder == f.node {
		return false
	}
	if delivery.Round != f.watchedRound {
		f.watchedRound = delivery.Round
		f.watchedAt = now
	}
	return now.Sub(f.watchedAt) < holdLife
}

// replace stores the record as its next round. It reports false if another node has stored that round first.
func (f *feed) replace(ctx context.Context, next *battles.Delivery) (bool, error) {
	next.Round++
	stored, err := f.store.Delivery().Change(ctx, func(stored *battles.Delivery) error {
		if stored.Round == next.Round-1 {
			*stored = *next
		}
		return nil
	})
	return stored.Round == next.Round && stored.Holder == next.Holder, err
}

// nextBatch returns some retries that are due, and then some new results.
func (f *feed) nextBatch(ctx context.Context, delivery battles.Delivery) (batch []*battles.ListedResult, _ error) {
	now := platform.Now(ctx)
	for _, failed := range delivery.Failing {
		if len(batch) == batchSize || failed.Due.After(now) {
			continue
		}
		found, err := f.resultsAfter(ctx, failed.Cursor-1, 1)
		if err != nil {
			return nil, err
		}
		batch = append(batch, found...)
	}
	fresh, err := f.resultsAfter(ctx, delivery.Cursor, min(batchSize, maxFailing-len(delivery.Failing)))
	return append(batch, fresh...), err
}

func (f *feed) resultsAfter(ctx context.Context, cursor uint64, limit int) (results []*battles.ListedResult, _ error) {
	if limit <= 0 {
		return nil, nil
	}
	for result, err := range f.store.Results(ctx, cursor) {
		if err != nil {
			return nil, err
		}
		results = append(results, result)
		if len(results) == limit {
			break
		}
	}
	return results, nil
}

// offer calls the hook for each result, and returns its errors.
func (f *feed) offer(ctx context.Context, batch []*battles.ListedResult) []error {
	failures := make([]error, len(batch))
	_ = platform.ForEach(ctx, batch, len(batch), func(i int, result *battles.ListedResult) error {
		_, err := run(ctx, f.guard, func(ctx context.Context) (none struct{}, _ error) {
			return none, f.deliver(ctx, operator.NewResult(result))
		})
		if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
			f.log.Warn().Err(err).Str("battle", result.Battle).Msg("AfterResult failed, and will be called again")
		}
		failures[i] = err
		return nil // So ForEach cannot fail.
	})
	return failures
}

// deliver calls the hook without the players whose accounts are deleted. It could do nothing for them but fail.
func (f *feed) deliver(ctx context.Context, result operator.Result) (err error) {
	if result.Players, err = f.withAccounts(ctx, result.Players); err != nil {
		return err
	}
	if result.Leavers, err = f.withAccounts(ctx, result.Leavers); err != nil {
		return err
	}
	return f.hook(ctx, result)
}

func (f *feed) withAccounts(ctx context.Context, players []operator.Participant) ([]operator.Participant, error) {
	err := platform.ForEach(ctx, players, parallelReads, func(i int, player operator.Participant) error {
		account, err := f.accounts.Ledger(player.ID).Account(ctx)
		if account.Deleted {
			players[i].ID = ""
		}
		return err
	})
	return slices.DeleteFunc(players, func(player operator.Participant) bool { return player.ID == "" }), err
}

// noteOutcome records that a result was offered. One that failed goes to the back of the retries.
func noteOutcome(delivery *battles.Delivery, cursor uint64, failure error, now time.Time) {
	delivery.Cursor = max(delivery.Cursor, cursor)
	attempts := 0
	i := slices.IndexFunc(delivery.Failing, func(failed battles.FailedDelivery) bool { return failed.Cursor == cursor })
	if i >= 0 {
		attempts = delivery.Failing[i].Attempts
		delivery.Failing = slices.Delete(delivery.Failing, i, i+1)
	}
	if failure == nil {
		return
	}
	rejection, rejected := errors.AsType[protocol.Error](failure)
	delivery.Failing = append(delivery.Failing, battles.FailedDelivery{
		Cursor:   cursor,
		Attempts: attempts + 1,
		Due:      now.Add(min(firstRetry<<min(attempts, 16), longestRetry)),
		Refused:  rejected && rejection.Code != protocol.ErrorUnavailable,
	})
}
