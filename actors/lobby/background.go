package lobby

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/persistence/streams"
)

// Some jobs must run on only one node of a cluster. They run beside the lobby, since there is only one.

const (
	// sweepEvery is the pause between two runs of each job.
	sweepEvery   = 5 * time.Second
	sweepTimeout = time.Minute
	// unsettledSearchEvery is long, because that search lists every battle's log.
	unsettledSearchEvery = time.Hour
	// erasureHeadStart is how long the lobby leaves the deletion of an account or a clan to whoever began it.
	erasureHeadStart = 10 * time.Second
)

// startBackgroundJobs starts goroutines that run until the lobby stops.
func (a *actor) startBackgroundJobs(ctx *actors.Context) {
	config := a.Config
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	log := *ctx.Log()
	ctx.Go(func() { self.Send(config.loadParties(lifetime, log)) })
	ctx.Go(func() { config.expireLogs(lifetime, self, log) })
	ctx.Go(func() {
		runPeriodically(lifetime, log, "could not index the audit log this time", config.Store.Audit.UpdateIndex)
	})
	ctx.Go(func() { config.finishErasures(lifetime, self, log) })
	upkeep := &reports.Upkeep{Store: config.Store.Reports}
	ctx.Go(func() { runPeriodically(lifetime, log, "could not clear away closed reports this time", upkeep.Run) })
	bus := ctx.Bus()
	ctx.Go(func() { config.keepUpLeaderboards(lifetime, bus, log) })
	ctx.Go(func() {
		runPeriodically(lifetime, log, "could not clear a disbanded clan this time", config.finishDisbanding)
	})
}

// runPeriodically runs a job every sweepEvery until ctx ends. failure is the message for its errors in the log.
func runPeriodically(ctx context.Context, log zerolog.Logger, failure string, job func(context.Context) error) {
	for {
		err := panics.Catch(func() error { return job(ctx) })
		// A full disk has been logged elsewhere.
		if err != nil && ctx.Err() == nil && !errors.Is(err, streams.ErrFull) {
			log.Warn().Err(err).Msg(failure)
		}
		if platform.Sleep(ctx, sweepEvery) != nil {
			return
		}
	}
}

// expireLogs deletes the logs of old battles, and tells the lobby of unsettled logs.
func (c Config) expireLogs(ctx context.Context, self *actors.PID, log zerolog.Logger) {
	found := func(id string) { self.Send(unsettledLog(id)) }
	retention := battles.Retention{
		Store: c.Store.Battles, MaxAge: c.ReplayAge, MaxBytes: c.ReplayBytes, MaxHeldBytes: c.ReportReplayBytes,
		Unsettled: found,
	}
	var searched time.Time
	once := func(ctx context.Context) error {
		ctx, cancel := platform.WithTimeout(ctx, sweepTimeout)
		defer cancel()
		if platform.Since(ctx, searched) >= unsettledSearchEvery {
			logs, err := c.Store.Battles.List(ctx)
			if err != nil {
				return err
			}
			for _, id := range slices.Sorted(maps.Keys(logs)) {
				if settled := logs[id]; !settled {
					found(id)
				}
			}
			searched = platform.Now(ctx)
		}
		return retention.Sweep(log.WithContext(ctx))
	}
	runPeriodically(ctx, log, "could not expire old battle logs this time", once)
}

// finishErasures completes the deletion of accounts that was left unfinished, because an account's ledger
// was long or the node that began it was cut off.
func (c Config) finishErasures(ctx context.Context, self *actors.PID, log zerolog.Logger) {
	expelled := ""
	runPeriodically(ctx, log, "could not finish deleting an account this time", func(ctx context.Context) error {
		id, err := c.Store.Accounts.UnfinishedErasure(ctx, erasureHeadStart)
		if id == "" {
			return err
		}
		if id != expelled {
			expelled = id
			self.Send(&wire.Expel{Player: id, Deleted: true})
		}
		return c.Store.Accounts.Erase(ctx, id)
	})
}

// finishDisbanding removes the data of a clan whose disbanding was interrupted.
func (c Config) finishDisbanding(ctx context.Context) error {
	_, err := c.Store.Clans.ClearOldest(ctx, erasureHeadStart)
	return err
}
