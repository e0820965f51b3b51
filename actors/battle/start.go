package battle

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// onLoaded acts on what was read from the log: it runs, ends, quarantines or declines the battle. An
// error counts as a failure of the battle, just as a panic does.
func (b *battle) onLoaded(ctx *actors.Context, loaded *loadResult) error {
	if loaded.writer == nil {
		b.decline(ctx, loaded)
		return nil
	}
	b.writer = loaded.writer
	b.epoch = loaded.writer.Claim.Epoch
	ctx.Publish(wire.BattleSubject(b.id), &wire.Fenced{Epoch: b.epoch})

	result := slices.IndexFunc(loaded.history, func(r *fencedlog.Record) bool { return r.Kind == fencedlog.Result })
	switch {
	case b.Failure != nil:
		b.quarantine(ctx)
	case result >= 0:
		// The last owner stored the result, but may not have paid it.
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](loaded.history[result].Body)
		if err != nil {
			return err
		}
		b.settle(ctx, outcome, false)
	case b.Run.End:
		b.end(ctx, endedByOperator)
	case loaded.err != nil:
		return loaded.err
	default:
		return b.restoreAndStart(ctx, loaded)
	}
	return nil
}

func (b *battle) restoreAndStart(ctx *actors.Context, loaded *loadResult) error {
	if loaded.unloadable != nil {
		ctx.Log().Warn().Err(loaded.unloadable).Msg("the battle goes on under the rules in force, in place of its own")
	}
	if err := b.buildWorld(loaded); err != nil {
		return err
	}
	if b.world.Persistent() {
		if err := b.renewPersistent(ctx, loaded.active); err != nil {
			return err
		}
	}
	return b.start(ctx, loaded.previous, loaded.state)
}

// decline stops a battle whose log was not claimed, and tells the lobby why. If the reason is that the
// battle is over, it repeats the news of its end.
func (b *battle) decline(ctx *actors.Context, loaded *loadResult) {
	b.handle.markFinished()
	ctx.Stop()
	if !errors.Is(loaded.err, errBattleOver) {
		owner, _ := errors.AsType[cluster.OwnedError](loaded.err)
		declined := &wire.RunDeclined{Battle: b.id, Node: b.Node, Cause: loaded.err.Error(), Owner: string(owner)}
		ctx.Publish(wire.LobbySubject, declined)
		return
	}
	news := wire.Ended{Ended: endedByFailure, Epoch: loaded.previous.Epoch, Quarantined: true}
	if loaded.previous.Kind == fencedlog.Settled {
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](loaded.previous.Body)
		if err != nil {
			outcome.Ended = endedByFailure
		}
		news.Ended = outcome.Ended
		news.Quarantined = false
	}
	b.publishEnd(ctx, news)
}

// buildWorld makes a new world, or restores the checkpoint and replays the ticks after it.
func (b *battle) buildWorld(loaded *loadResult) (err error) {
	b.rulesKey = loaded.version.Key
	b.game = loaded.version.Describe().Name
	b.economy = loaded.version.Economy()
	if loaded.state == nil {
		b.world, err = sim.New(loaded.version.Rules, sim.Setup{
			Mode: b.Run.Mode, Parameters: b.Run.Parameters, Seed: b.Run.Seed, Seats: b.Run.Seats,
		})
		return err
	}
	world, err := sim.Restore(loaded.version.Rules, loaded.state.Snapshot)
	if err != nil {
		return err
	}
	for _, record := range loaded.history {
		if record.Kind != fencedlog.Entry {
			continue
		}
		if err := battles.PlaySteps(world, record.Body); err != nil {
			return err
		}
		b.handle.Progress.Add(1) // A long replay must not look like a hang.
	}
	b.world = world
	b.paused = loaded.state.Paused && b.Run.Revive == nil
	return nil
}

// start writes the epoch's first checkpoint, starts the clock, and asks the players to join. previous
// is the log's last record before the claim. It and state are nil for a new battle.
func (b *battle) start(ctx *actors.Context, previous *fencedlog.Record, state *battles.State) (err error) {
	scene := b.world.Scene()
	if b.scene, err = json.Marshal(scene); err != nil {
		return err
	}
	// The id includes the seed, which a renewal changes, so that clients then start afresh.
	b.sceneID = fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%s%d", b.scene, b.world.Setup().Seed)))
	b.tickLength = time.Duration(scene.TickMillis) * time.Millisecond
	b.spawnVisions(ctx, scene)

	b.initRoster(state)
	b.initAbsence()
	b.lookUpNames(ctx)
	b.reserveSeats()
	b.storedTick.Store(uint32(b.world.Tick()))
	b.checkpoint(ctx, nil)

	phases := max(1, int(b.tickLength/actors.PhaseGap))
	b.ticker = ctx.StartTicker(actors.Schedule{
		Every: b.tickLength, Phase: time.Duration(b.Phase%phases) * actors.PhaseGap, MaxCatchUp: maxCatchUp,
	}, tick{})
	ctx.Subscribe(wire.BattleSubject(b.id))
	ctx.Publish(wire.NewsSubject(b.id), &wire.Rejoin{Battle: b.id, Epoch: b.epoch})
	b.reportToLobby(ctx)
	b.logStart(ctx, previous, scene)
	return nil
}

// logStart logs and counts how the battle came to run on this node.
func (b *battle) logStart(ctx *actors.Context, previous *fencedlog.Record, scene *protocol.Scene) {
	line := ctx.Log().Info().Uint32("epoch", b.epoch).Uint32("tick", uint32(b.world.Tick())).
		Dur("took_ms", ctx.Now().Sub(b.spawnedAt))
	switch {
	case previous == nil:
		line.Str("game", b.game).Str("mode", scene.Mode).Int("seats", scene.Seats).Uint64("seed", b.Run.Seed).
			Msg("battle started")
	case previous.Kind == fencedlog.Released:
		ctx.Metrics().Migrations.Inc()
		line.Str("from", cluster.NameOf(previous.Owner)).Msg("battle taken over")
	case previous.Kind == fencedlog.Quarantined, previous.Owner == b.Node:
		line.Msg("battle restored")
	default:
		ctx.Metrics().Failovers.Inc()
		line.Str("from", cluster.NameOf(previous.Owner)).Msg("battle recovered from a lost node")
	}
}

func (b *battle) spawnVisions(ctx *actors.Context, scene *protocol.Scene) {
	b.teams = make([]team, scene.Teams)
	b.visionsRunning = scene.Teams
	for i := range b.teams {
		config := vision.Config{Battle: b.id, Epoch: b.epoch, Team: i, Scene: scene, Busy: &b.handle.Busy}
		b.teams[i].vision = vision.Spawn(ctx, config)
	}
}
