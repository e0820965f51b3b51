package battle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// loaded is what storage had for a battle. Without a writer, the claim was refused for err.
type loaded struct {
	writer *fencedlog.Writer
	err    error
	// before is the log's last record before the claim, or nil.
	before *fencedlog.Record
	// history is a checkpoint, which state is read from, and what followed. A new battle has neither.
	history []*fencedlog.Record
	state   *battles.State
	// edition is the battle's rules, and own those in force on this node, or nil if it withholds the game.
	edition, own *rulestore.Version
	// unloadable is why the battle has the rules in force in place of its own, if it has.
	unloadable error
}

// errOver refuses the claim of a log whose last record says all that there is to say.
var errOver = errors.New("the battle is over")

// load does the waiting for storage, off the actor.
func (c Config) load(ctx context.Context) *loaded {
	l := &loaded{}
	log := c.Store.Battles.Log(c.Run.Battle)
	c.DeclineReason = cmp.Or(c.DeclineReason, c.checkRules(ctx))
	l.writer, l.err = log.Claim(ctx, c.Node, c.Version, func(last *fencedlog.Record) error {
		l.before = last
		return c.admit(ctx, log, l)
	})
	if l.err != nil || c.Failure != nil {
		return l
	}
	if l.history == nil {
		l.history, l.err = log.History(ctx, l.writer.Claim)
	}
	if l.err != nil || c.Run.End {
		return l
	}
	game, rules := c.Run.Game, c.Run.Rules
	if len(l.history) > 0 && l.history[0].Kind == fencedlog.Checkpoint {
		if l.state, l.err = battles.ParseState(l.history[0].Body); l.err != nil {
			return l
		}
		game, rules = l.state.Game, l.state.Rules
	}
	l.own = c.Library.Active().Version(game)
	l.edition, l.err = c.Library.Version(ctx, game, rules)
	if errors.Is(l.err, rulestore.ErrUnloadable) && l.state != nil && l.own != nil {
		l.unloadable = l.err
		l.edition = l.own
		l.err = nil
	}
	return l
}

// checkRules refuses a battle whose rules this node cannot load, so that it goes to a node that can.
func (c *Config) checkRules(ctx context.Context) error {
	if c.Run.End || c.Run.AllowActiveRules || c.Restarted {
		return nil
	}
	if _, err := c.Library.Version(ctx, c.Run.Game, c.Run.Rules); err != nil {
		// Players may be shown the refusal, so the cause stays in the log.
		zerolog.Ctx(ctx).Warn().Err(err).Msg("declining a battle whose rules this node cannot load")
		return fmt.Errorf("%s cannot load the battle's rules", cluster.NameOf(c.Node))
	}
	return nil
}

func (c *Config) admit(ctx context.Context, log *fencedlog.Log, l *loaded) error {
	last := l.before
	l.history = nil
	if last == nil {
		return c.DeclineReason
	}
	quarantined := last.Kind == fencedlog.Quarantined
	if last.Kind == fencedlog.Settled || quarantined && c.Run.Revive == nil && !c.Run.End {
		return errOver
	}
	if err := c.View().CheckClaim(last); err != nil {
		return err
	}
	if own := last.Owner == c.Node && last.Kind != fencedlog.Released && !quarantined; !own && c.DeclineReason != nil {
		return c.DeclineReason
	}
	// What followed the checkpoint is left out: it led to the fault.
	if revive := c.Run.Revive; quarantined && revive != nil && (last.Base != 0 || revive.CheckpointsBack > 0) {
		checkpoint, err := log.CheckpointBefore(ctx, last, revive.CheckpointsBack)
		if err != nil {
			return err
		}
		l.history = []*fencedlog.Record{checkpoint}
		return c.checkFitness(ctx, log, checkpoint)
	}
	return c.checkFitness(ctx, log, last)
}

// begin acts on what was loaded. An error is the battle's own fault, like a panic.
func (b *battle) begin(ctx *actors.Context, l *loaded) error {
	if l.writer == nil {
		b.decline(ctx, l)
		return nil
	}
	b.writer, b.epoch = l.writer, l.writer.Claim.Epoch
	ctx.Publish(wire.BattleSubject(b.id), &wire.Fenced{Epoch: b.epoch})

	result := slices.IndexFunc(l.history, func(r *fencedlog.Record) bool { return r.Kind == fencedlog.Result })
	switch {
	case b.Failure != nil:
		b.quarantine(ctx)
	case result >= 0:
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](l.history[result].Body)
		if err != nil {
			return err
		}
		b.settle(ctx, outcome, nil)
	case b.Run.End:
		b.end(ctx, endedByOperator)
	case l.err != nil:
		return l.err
	default:
		if l.unloadable != nil {
			ctx.Log().Warn().Err(l.unloadable).Msg("the battle goes on under the rules in force, in place of its own")
		}
		if err := b.restore(l); err != nil {
			return err
		}
		if b.world.Persistent() {
			if err := b.refresh(ctx, l.own); err != nil {
				return err
			}
		}
		return b.open(ctx, l.before, l.state)
	}
	return nil
}

// decline tells the lobby why this node does not run the battle.
func (b *battle) decline(ctx *actors.Context, l *loaded) {
	b.handle.retire()
	ctx.Stop()
	if !errors.Is(l.err, errOver) {
		owner, _ := errors.AsType[cluster.OwnedError](l.err)
		ctx.Publish(wire.LobbySubject, &wire.RunDeclined{Battle: b.id, Node: b.Node, Cause: l.err.Error(), Owner: string(owner)})
		return
	}
	news := wire.Ended{Ended: endedByFault, Epoch: l.before.Epoch, Quarantined: true}
	if l.before.Kind == fencedlog.Settled {
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](l.before.Body)
		if err != nil {
			outcome.Ended = endedByFault
		}
		news.Ended = outcome.Ended
		news.Quarantined = false
	}
	b.publishEnd(ctx, news)
}

func (b *battle) restore(l *loaded) (err error) {
	b.rules, b.game, b.economy = l.edition.Key, l.edition.Describe().Name, l.edition.Economy()
	if l.state == nil {
		b.world, err = sim.New(l.edition.Rules, sim.Setup{Mode: b.Run.Mode, Parameters: b.Run.Parameters, Seed: b.Run.Seed, Seats: b.Run.Seats})
		return err
	}
	world, err := sim.Restore(l.edition.Rules, l.state.Snapshot)
	if err != nil {
		return err
	}
	for _, record := range l.history {
		if record.Kind != fencedlog.Entry {
			continue
		}
		if err := battles.PlaySteps(world, record.Body); err != nil {
			return err
		}
		b.handle.Progress.Add(1)
	}
	b.world = world
	b.held = l.state.Paused && b.Run.Revive == nil
	return nil
}

// open starts the clock of a world that is ready, and calls its players.
func (b *battle) open(ctx *actors.Context, before *fencedlog.Record, state *battles.State) (err error) {
	scene := b.world.Scene()
	if b.scene, err = json.Marshal(scene); err != nil {
		return err
	}
	// A renewal changes the seed, and clients must then start afresh as for a new scene.
	b.sceneID = fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%s%d", b.scene, b.world.Setup().Seed)))
	b.tickTime = time.Duration(scene.TickMillis) * time.Millisecond
	b.teams = make([]team, scene.Teams)
	b.visions = scene.Teams
	for i := range b.teams {
		b.teams[i].vision = vision.Spawn(ctx, vision.Config{Battle: b.id, Epoch: b.epoch, Team: i, Scene: scene, Busy: &b.handle.Busy})
	}
	b.openRoster(state)
	b.openStakes()
	b.lookUpNames(ctx)
	b.reserveSeats()
	b.stored.Store(uint32(b.world.Tick()))
	b.checkpoint(ctx, nil)

	phases := max(1, int(b.tickTime/actors.PhaseGap))
	b.ticker = ctx.StartTicker(actors.Schedule{
		Every: b.tickTime, Phase: time.Duration(b.Phase%phases) * actors.PhaseGap, MaxCatchUp: maxCatchUp,
	}, tick{})
	ctx.Subscribe(wire.BattleSubject(b.id))
	ctx.Publish(wire.NewsSubject(b.id), &wire.Rejoin{Battle: b.id, Epoch: b.epoch})
	b.report(ctx)

	line := ctx.Log().Info().Uint32("epoch", b.epoch).Uint32("tick", uint32(b.world.Tick())).Dur("took_ms", time.Since(b.born))
	switch {
	case before == nil:
		line.Str("game", b.game).Str("mode", scene.Mode).Int("seats", scene.Seats).Uint64("seed", b.Run.Seed).Msg("battle started")
	case before.Kind == fencedlog.Released:
		ctx.Metrics().Migrations.Inc()
		line.Str("from", cluster.NameOf(before.Owner)).Msg("battle taken over")
	case before.Kind == fencedlog.Quarantined, before.Owner == b.Node:
		line.Msg("battle restored")
	default:
		ctx.Metrics().Failovers.Inc()
		line.Str("from", cluster.NameOf(before.Owner)).Msg("battle recovered from a lost node")
	}
	return nil
}

var (
	endedByOperator = protocol.Ended{Reason: protocol.EndedStopped, Message: "an operator ended the battle"}
	// The cause of a fault stays in the log: it may hold what players must not know.
	endedByFault = protocol.Ended{Reason: protocol.EndedFailed, Message: "a fault on the server ended the battle"}
)
