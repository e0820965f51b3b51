package battle

import (
	"context"
	"errors"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
)

// checkFitness returns a *sim.LossError if this build would lose part of a persistent battle's state.
// It runs before the claim, so the log stays as it is, and the battle waits for a node that can take it whole.
// Every other failure is left for the load itself to meet and report.
func (c *Config) checkFitness(ctx context.Context, log *fencedlog.Log, checkpoint *fencedlog.Record) error {
	inForce := c.Library.Active().Version(c.Run.Game)
	if c.Run.End || c.Failure != nil || inForce == nil || !inForce.MayPersist(c.Run.Mode) {
		return nil
	}
	if checkpoint.Kind != fencedlog.Checkpoint {
		var err error
		checkpoint, err = log.CheckpointBefore(ctx, checkpoint, 0)
		if errors.Is(err, fencedlog.ErrNoCheckpoint) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	// A game's panic recurs inside the actor, which quarantines the battle. Here it would end the process.
	err := panics.Catch(func() error { return c.tryRestore(ctx, checkpoint, inForce) })
	if loss, refused := errors.AsType[*sim.LossError](err); refused {
		return loss
	}
	return nil
}

// tryRestore restores a checkpoint under the rules that the load will take: its own, or else those in force.
func (c *Config) tryRestore(ctx context.Context, checkpoint *fencedlog.Record, inForce *rulestore.Version) error {
	state, err := battles.ParseState(checkpoint.Body)
	if err != nil {
		return err
	}
	edition, err := c.Library.Version(ctx, state.Game, state.Rules)
	if errors.Is(err, rulestore.ErrUnloadable) {
		edition = inForce
	} else if err != nil {
		return err
	}
	_, err = sim.Restore(edition.Rules, state.Snapshot)
	return err
}
