package battle

import (
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A tick takes two steps of the machine, so that no batch waits for a checkpoint: onTick runs the world
// and lends the frame, and finishTick does the rest. No other message comes between them.

func (m *machine) onTick(now time.Time, w *work) {
	m.endHoldIfDue(now, w)
	if m.state == gathering && !m.wait.skipTick(&m.roster) {
		m.enter(running, w)
	}
	m.checkLogLag(w)
	// A battle that is paused before its first tick still runs that one, or it would have nothing to show.
	needsFirstTick := m.state == paused && m.game.world.Tick() == 0
	if m.state != running && !needsFirstTick {
		return
	}
	if m.game.world.Finished() {
		// The last owner logged the final tick, but not the result. The result needs the players who
		// joined after its last checkpoint, so it has waited for them to rejoin.
		m.endOrSleepIfDue(now, false, w)
		return
	}
	if m.awaitsFirstCheckpoint() {
		return
	}
	frame, lendable := m.audience.frames.take()
	m.game.world.Step(m.game.commands, &frame.Frame)
	m.game.ticks++
	if lendable {
		m.audience.lend(frame, m.game.now(), w)
	} else {
		m.audience.lastFrame = nil
		m.metrics.FramesDropped.Inc()
	}
	w.finishTick = true
}

func (m *machine) finishTick(now time.Time, lent *frameLent, w *work) {
	// This comes first, because a checkpoint of the tick must list its transfers.
	m.followStep(now, stepped{m.game.world.Tick(), m.game.commands, m.game.world.Transfers()})
	// The tick is logged after it has run, so that a command that causes a panic is not in the log to
	// cause it again.
	m.logTick(lent, w)
	m.afterCrossings(w)
	m.watchGates(now, w)
	m.game.commands = m.game.commands[:0]
	for _, seat := range m.game.world.ChangedBags() {
		m.roster.tellCarried(seat, w)
	}

	calledOff := m.absence.dropNoShows()
	if marked := m.absence.markStranded(m.log); marked {
		m.checkpoint(nil, w) // The battle's next owner must know.
	}
	m.absence.applyTimeouts(w)
	if changed := m.feed.collectChanges(w); changed {
		m.reportToLobby(w)
	}
	m.feed.sendIfDue(w)
	if m.state == paused {
		m.progress.flush(w)
		m.sendPauseStatus(wire.NewsSubject(m.id), w)
	}
	m.endOrSleepIfDue(now, calledOff, w)
	m.advanceEscrow(w)
	w.updateStatus = true
}

func (m *machine) endOrSleepIfDue(now time.Time, calledOff bool, w *work) {
	if m.game.world.Finished() {
		result, _ := m.game.world.Result()
		m.end(now, protocol.Ended{Reason: protocol.EndedFinished, Result: &result}, w)
	} else if calledOff {
		m.end(now, endedByNoShow, w)
	} else if m.absence.isAbandoned() {
		m.end(now, endedByAbsence, w)
	} else if m.state == running && m.game.world.Persistent() && m.isDeserted() {
		m.sleep(w)
	}
}
