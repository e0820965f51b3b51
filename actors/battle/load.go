package battle

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
)

// This file claims and reads a battle's log. It runs on its own goroutine,
// since it waits for storage, so it works on a copy of the Config and not on the battle.

// A loader is what the loading goroutine works with.
type loader struct {
	Config
	actor        *actors.PID
	bus          *actors.Bus
	showProgress func()
}

// A loadResult is what the loading goroutine sends to the battle.
type loadResult struct {
	writer *fencedlog.Writer
	// unclaimed is why the log was not claimed, and err is why a claimed log could not be read.
	unclaimed error
	err       error
	// previous is the log's last record before the claim, or nil.
	previous *fencedlog.Record
	// history is a checkpoint and the records after it, and state is that checkpoint, parsed.
	// A new battle has neither.
	history []*fencedlog.Record
	state   *battles.State
	// recoveredTicks counts the ticks at the end of history that came from a witness.
	recoveredTicks int
	// skippedTicks is how far a shortcut has advanced state. history then has only what follows that.
	skippedTicks int
	// version is the battle's rules, and active is the game's active rules on this node. active is
	// nil if the node withholds the game because it cannot load them.
	version, active *rulestore.Version
	// unloadable is set if the battle's own rules could not be loaded, and the active ones replace them.
	unloadable error
}

// errBattleOver refuses the claim of a log whose battle is settled or quarantined.
var errBattleOver = errors.New("the battle is over")

// load claims the battle's log, and reads the history and the rules that are needed to run it.
func (l *loader) load(ctx context.Context) *loadResult {
	loaded := &loadResult{}
	log := l.Store.Battles.Log(l.Run.Battle)
	l.DeclineReason = cmp.Or(l.DeclineReason, l.checkRules(ctx))
	loaded.writer, loaded.unclaimed = log.Claim(ctx, l.Node, l.Version, func(last *fencedlog.Record) error {
		loaded.previous = last
		return l.checkClaim(ctx, log, loaded)
	})
	if loaded.unclaimed != nil {
		return loaded
	}
	if loaded.history == nil {
		loaded.history, loaded.err = log.History(ctx, loaded.writer.Claim)
	}
	needsNoWorld := l.Run.End || l.Failure != nil
	if needsNoWorld && errors.Is(loaded.err, fencedlog.ErrDamaged) {
		// The checkpoint alone says which items to send home.
		if checkpoint, err := log.CheckpointBefore(ctx, loaded.writer.Claim, 0); err == nil {
			loaded.history = []*fencedlog.Record{checkpoint}
		}
	}
	if loaded.err != nil || needsNoWorld {
		return loaded
	}
	l.loadStateAndRules(ctx, loaded)
	if loaded.err == nil {
		loaded.err = l.recoverTail(ctx, loaded)
	}
	if loaded.err != nil {
		return loaded
	}
	l.takeShortcut(ctx, log, loaded)
	if l.Run.Rehearse {
		l.rehearse(ctx, loaded)
	}
	return loaded
}

// loadStateAndRules parses the checkpoint, if there is one, and loads the rules that it names.
func (l *loader) loadStateAndRules(ctx context.Context, loaded *loadResult) {
	game, rules := l.Run.Game, l.Run.Rules
	if len(loaded.history) > 0 && loaded.history[0].Kind == fencedlog.Checkpoint {
		loaded.state, loaded.err = battles.ParseState(loaded.history[0].Body)
		if loaded.err != nil {
			return
		}
		game, rules = loaded.state.Game, loaded.state.Rules
	}
	loaded.active = l.RuleLoader.Active().Version(game)
	loaded.version, loaded.err = l.RuleLoader.Version(ctx, game, rules)
	if errors.Is(loaded.err, rulestore.ErrUnloadable) && loaded.state != nil && loaded.active != nil {
		loaded.unloadable = loaded.err
		loaded.version = loaded.active
		loaded.err = nil
	}
}

// checkRules returns an error if this node cannot load the battle's rules, so that the battle goes to
// a node that can.
func (l *loader) checkRules(ctx context.Context) error {
	if l.Run.End || l.Run.AllowActiveRules || l.Restarted {
		return nil
	}
	if _, err := l.RuleLoader.Version(ctx, l.Run.Game, l.Run.Rules); err != nil {
		// Players may be shown the returned error, so the cause goes only to the server's log.
		zerolog.Ctx(ctx).Warn().Err(err).Msg("declining a battle whose rules this node cannot load")
		return fmt.Errorf("%s cannot load the battle's rules", cluster.NameOf(l.Node))
	}
	return nil
}

// checkClaim decides from the log's last record whether this node may claim it. For a revival, it also
// picks the checkpoint to resume from. It runs again if another record is appended meanwhile.
func (l *loader) checkClaim(ctx context.Context, log *fencedlog.Log, loaded *loadResult) error {
	last := loaded.previous
	loaded.history = nil
	if last == nil {
		_, err := matchmaking.WithoutDataMark(l.Run.Parameters, l.Run.Terms)
		return cmp.Or(l.DeclineReason, err)
	}
	quarantined := last.Kind == fencedlog.Quarantined
	if last.Kind == fencedlog.Settled || quarantined && l.Run.Revive == nil && !l.Run.End {
		return errBattleOver
	}
	if err := l.View().CheckClaim(last); err != nil {
		return err
	}
	alreadyOurs := last.Owner == l.Node && last.Kind != fencedlog.Released && !quarantined
	if !alreadyOurs && l.DeclineReason != nil {
		return l.DeclineReason
	}
	// A revival leaves out the records after the checkpoint, because they led to the failure.
	if revive := l.Run.Revive; quarantined && revive != nil && (last.Base != 0 || revive.CheckpointsBack > 0) {
		checkpoint, err := log.CheckpointBefore(ctx, last, revive.CheckpointsBack)
		if err != nil {
			return err
		}
		if err := checkRewind(ctx, log, last, checkpoint); err != nil {
			return err
		}
		loaded.history = []*fencedlog.Record{checkpoint}
		return l.checkNoStateLoss(ctx, log, checkpoint)
	}
	return l.checkNoStateLoss(ctx, log, last)
}

// checkNoStateLoss returns a *sim.LossError if this build would lose part of a persistent battle's
// state. It runs before the claim, so the log stays untouched and the battle waits for a node that can
// restore all of it. Other failures to restore are ignored here, because the load will report them.
func (l *loader) checkNoStateLoss(ctx context.Context, log *fencedlog.Log, checkpoint *fencedlog.Record) error {
	active := l.RuleLoader.Active().Version(l.Run.Game)
	if l.Run.End || l.Failure != nil || active == nil || !active.MayPersist(l.Run.Mode) {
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
	err := l.tryRestore(ctx, checkpoint, active)
	if loss, refused := errors.AsType[*sim.LossError](err); refused {
		return loss
	}
	return nil
}

// tryRestore restores a checkpoint under the rules that the load will use: the checkpoint's own or, if
// those cannot be loaded, the active ones.
func (l *loader) tryRestore(ctx context.Context, checkpoint *fencedlog.Record, active *rulestore.Version) error {
	state, err := battles.ParseState(checkpoint.Body)
	if err != nil {
		return err
	}
	version, err := l.RuleLoader.Version(ctx, state.Game, state.Rules)
	if errors.Is(err, rulestore.ErrUnloadable) {
		version = active
	} else if err != nil {
		return err
	}
	restore := func() error {
		_, err := sim.Restore(version.Rules, state.Snapshot)
		return err
	}
	if l.Run.Rehearse {
		l.rehearseCode(ctx, restore)
	}
	return l.runGameCode(ctx, restore)
}
