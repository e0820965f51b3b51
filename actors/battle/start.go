package battle

import (
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// onLoaded acts on what was read from the log: it runs, ends, quarantines or declines the battle. An
// error counts as a failure of the battle, just as a panic does.
func (m *machine) onLoaded(now time.Time, loaded *loadResult, w *work) error {
	result := slices.IndexFunc(loaded.history, func(r *fencedlog.Record) bool { return r.Kind == fencedlog.Result })
	switch {
	case loaded.unclaimed != nil:
		m.decline(loaded, w)
	case errors.Is(loaded.err, fencedlog.ErrFenced):
		m.stopFenced(w)
	case m.Failure != nil:
		m.quarantine(now, lastState(loaded.history), w)
	case result >= 0:
		// The last owner stored the result, but may not have paid it.
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](loaded.history[result].Body)
		if err != nil {
			return err
		}
		m.beginClosing(ending, closing{storeLastRecord: settle{outcome}, outcome: outcome}, w)
	case m.Run.End:
		if state := lastState(loaded.history); state != nil {
			m.escrow.Escrow = state.Escrow
			m.crossings.stored = sim.StoredWhereabouts(state.Snapshot)
		}
		m.crossings.last = m.Run.LastCrossings
		m.end(now, endedByOperator, w)
	case loaded.err != nil:
		return loaded.err
	default:
		return m.restoreAndStart(now, loaded, w)
	}
	return nil
}

// decline stops a battle whose log was not claimed, and tells the lobby why. If the reason is that the
// battle is over, it repeats the news of its end.
func (m *machine) decline(loaded *loadResult, w *work) {
	w.add(markFinished{})
	m.stop(w)
	if err := loaded.unclaimed; !errors.Is(err, errBattleOver) {
		owner, _ := errors.AsType[cluster.OwnedError](err)
		declined := &wire.RunDeclined{Battle: m.id, Node: m.Node, Cause: err.Error(), Owner: string(owner)}
		w.publish(wire.LobbySubject, declined)
		return
	}
	news := wire.Ended{Ended: endedByFailure, Epoch: loaded.previous.Epoch, Quarantined: true}
	if loaded.previous.Kind == fencedlog.Settled {
		outcome, err := fencedlog.DecodeJSON[battles.Outcome](loaded.previous.Body)
		if err != nil {
			outcome.Ended = endedByFailure
		}
		news.Ended = outcome.Ended
		news.Whereabouts = outcome.Whereabouts
		news.Quarantined = false
	}
	m.publishEnd(news, w)
}

func (m *machine) restoreAndStart(now time.Time, loaded *loadResult, w *work) error {
	if loaded.unloadable != nil {
		m.log.Warn().Err(loaded.unloadable).Msg("the battle goes on under the rules in force, in place of its own")
	}
	if err := m.game.build(&m.Run, loaded, m.env.showProgress); err != nil {
		return err
	}
	if loaded.skippedTicks > 0 {
		m.log.Info().Int("ticks", loaded.skippedTicks).Msg("took a shortcut through the battle's log")
	}
	m.metrics.TicksRecovered.Add(float64(loaded.recoveredTicks))
	if m.game.world.Persistent() {
		w.add(trimLogEarly{})
		if err := m.game.renew(loaded.active, m.renewAt(), m.log); err != nil {
			return err
		}
	}
	scene := m.game.world.Scene()
	if err := m.game.setScene(scene); err != nil {
		return err
	}
	m.start(now, loaded, scene, w)
	return nil
}

// start writes the epoch's first checkpoint, starts the clock, and asks the players to join.
func (m *machine) start(now time.Time, loaded *loadResult, scene *protocol.Scene, w *work) {
	m.setUpParts(loaded.state, scene)
	m.resumeEscrow(now)
	if m.followsRestart(loaded.previous) {
		m.wait.holdUntil = now.Add(maxHold)
	}
	if loaded.state != nil && loaded.state.Paused && m.Run.Revive == nil {
		m.enter(paused, w)
	} else {
		m.enter(m.wait.state(now, &m.roster), w)
	}
	w.add(spawnVisions{epoch: m.epoch, tick: m.game.world.Tick(), scene: scene})
	m.feed.lookUpNames(w)
	m.absence.reserveSeats()
	m.checkpoint(nil, w)

	w.add(startClock(m.game.tickLength))
	w.add(subscribe(wire.BattleSubject(m.id)))
	w.publish(wire.NewsSubject(m.id), &wire.Rejoin{Battle: m.id, Epoch: m.epoch})
	m.reportToLobby(w)
	m.repeatDepartures(w)
	w.add(sendSelf{startedUp{loaded.previous}})
}

// setUpParts builds the machine's parts around its world. state is nil for a new battle.
func (m *machine) setUpParts(state *battles.State, scene *protocol.Scene) {
	m.progress = logProgress{game: &m.game, stored: m.game.world.Tick()}
	m.audience = audience{teams: make([]team, scene.Teams)}
	m.roster = roster{
		origin: m.origin, game: &m.game, audience: &m.audience, progress: &m.progress, escrow: &m.escrow,
		discardsInput: m.Panicked || m.Run.Rehearse,
	}
	m.escrow = newEscrow(&m.roster, state)
	m.feed = rosterFeed{roster: &m.roster}
	m.gates = gates{attempts: map[int]*attempt{}, reservations: map[int]time.Time{}}
	m.crossings = crossings{waited: map[int]int{}}
	if state == nil {
		m.roster.open(m.Run.Terms)
		m.wait = playerWait{ticksLeft: startWaitTicks}
	} else {
		m.roster.restore(state)
		if m.game.world.Zone() != "" {
			m.crossings.loaded = sim.StoredWhereabouts(state.Snapshot)
		}
		m.feed.rejoinDeadline = rejoinTimeout
		m.wait = playerWait{ticksLeft: takeoverWaitTicks}
	}
	m.absence = newAbsence(&m.roster, m.SeatHold, m.EmptyTimeout)
}

// startedUp follows the step that restored the world, so that the time which that took can be logged.
// previous is the log's last record before the claim, or nil for a new battle.
type startedUp struct{ previous *fencedlog.Record }

// logStart logs and counts how the battle came to run on this node.
func (m *machine) logStart(now time.Time, previous *fencedlog.Record) {
	line := m.log.Info().Uint32("epoch", m.epoch).Uint32("tick", uint32(m.game.world.Tick())).
		Dur("took_ms", now.Sub(m.spawnedAt))
	switch {
	case previous == nil:
		line.Str("game", m.game.name).Str("mode", m.game.world.Setup().Mode).Int("seats", len(m.roster.seats)).
			Uint64("seed", m.Run.Seed).Msg("battle started")
	case previous.Kind == fencedlog.Released:
		m.metrics.Migrations.Inc()
		line.Str("from", cluster.NameOf(previous.Owner)).Msg("battle taken over")
	case previous.Kind == fencedlog.Quarantined, previous.Owner == m.Node:
		line.Msg("battle restored")
	default:
		m.metrics.Failovers.Inc()
		line.Str("from", cluster.NameOf(previous.Owner)).Msg("battle recovered from a lost node")
	}
}
