package battle

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/space"
)

const (
	// flushEvery is how often ticks are appended to the log. With the time that an append takes, it
	// is how much play the crash of a lone node can lose.
	flushEvery = 128 * time.Millisecond
	// checkpointEvery bounds how much play a new owner must replay.
	checkpointEvery = 5 * time.Second
	// caughtUpLag is the log lag below which a stalled battle resumes, and a battle may be handed over.
	caughtUpLag = time.Second
	// maxUnshown is how long a battle runs on while neither a witness nor the log takes its ticks, so
	// that its players see none of them.
	maxUnshown = time.Second
)

// A logProgress is how far the log has followed the world. Batches go out as soon as a witness has their
// ticks, so the battle does not wait for storage unless it is Host.MaxLag ahead.
type logProgress struct {
	game           *game
	steps          battles.Steps // the ticks since the last flush
	lastCheckpoint space.Tick
	stored         space.Tick // the last tick that the log has
	witnesses      []string   // those that the node had chosen at the last checkpoint
	// resumeLag is the lag below which a stalled battle goes on.
	resumeLag time.Duration
	shortcut  shortcutPace
}

// lag returns how much play is not stored yet.
func (p *logProgress) lag() time.Duration { return p.game.timeSince(p.stored) }

// isCheckpointDue is also true if the node has other witnesses, since only a checkpoint can name them.
func (p *logProgress) isCheckpointDue(witnesses []string) bool {
	return p.game.timeSince(p.lastCheckpoint) >= checkpointEvery || !slices.Equal(witnesses, p.witnesses)
}

// isFlushDue reports whether to append the ticks since the last flush. It lets them pile up while an
// earlier append is under way: appends go one at a time, so storage that takes longer than flushEvery
// would otherwise never catch up.
func (p *logProgress) isFlushDue(tickDue time.Time) bool {
	tickLength := p.game.tickLength
	unflushed := time.Duration(p.steps.Ticks()) * tickLength
	isTime := unflushed+tickLength > flushEvery || isSharedFlushTick(tickDue, tickLength)
	return isTime && p.lag() <= unflushed
}

// isSharedFlushTick reports whether a tick is the one in which all the node's battles flush. Appends
// that are made together share their wake-ups, which saves CPU.
func isSharedFlushTick(due time.Time, tickLength time.Duration) bool {
	every := max(tickLength, flushEvery.Truncate(tickLength))
	return time.Duration(due.UnixNano())%every < tickLength
}

// flush appends the ticks since the last flush, if there are any.
func (p *logProgress) flush(w *work) {
	if p.steps.Ticks() > 0 {
		p.flushAndTell(nil, w)
	}
}

// flushAndTell is flush when there are ticks. onStored is as in appendRecord.
func (p *logProgress) flushAndTell(onStored any, w *work) {
	w.add(appendRecord{kind: fencedlog.Entry, body: p.steps.Take(), lastTick: p.game.world.Tick(), onStored: onStored})
}

func (p *logProgress) checkpoint(state *battles.State, lastTransfer uint64, onStored any, w *work) {
	p.flush(w)
	p.lastCheckpoint = state.Tick
	p.shortcut.restart()
	w.add(appendRecord{
		kind: fencedlog.Checkpoint, body: state.Marshal(), witnesses: state.Witnesses,
		lastTransfer: lastTransfer, onStored: onStored,
	})
}

// logTick adds the tick that has just run to the log.
func (m *machine) logTick(lent *frameLent, w *work) {
	w.step = m.progress.steps.Add(m.game.world.Tick(), m.game.commands)
	if len(m.gifts) > 0 {
		m.progress.flushAndTell(m.gifts, w)
		m.gifts = nil
	}
	if m.progress.isCheckpointDue(m.env.witnesses()) {
		// If this news is lost, that of the next checkpoint makes up for it.
		m.checkpoint(publishStored{wire.NewsSubject(m.id), m.roster.appliedInput()}, w)
		m.feed.unsent = true // Sending it with each checkpoint makes up for any that NATS lost.
		m.roster.tellAllCarried(w)
		return
	}
	if m.progress.isFlushDue(lent.due) {
		m.progress.flush(w)
	}
	m.storeShortcutIfDue(w)
}

// checkpoint appends the battle's whole state. onStored is as in appendRecord.
func (m *machine) checkpoint(onStored any, w *work) {
	m.progress.witnesses = m.env.witnesses()
	var lastTransfer uint64
	if m.escrow.needsCheckpoint() {
		lastTransfer = m.escrow.Last
		m.escrow.checkpointed = lastTransfer
	}
	state := m.captureState()
	state.Witnesses = m.env.witnessesToName(m.progress.witnesses)
	m.progress.checkpoint(state, lastTransfer, onStored, w)
}

// captureState returns all that a new owner needs to go on from the last tick.
func (m *machine) captureState() *battles.State {
	world := m.game.world
	return &battles.State{
		Game: m.game.name, Rules: m.game.rulesKey, Engine: m.Version, Tick: world.Tick(), Paused: m.state == paused,
		Terms: m.roster.terms, Roster: m.roster.stored(), Leavers: m.roster.leavers, Snapshot: world.Snapshot(),
		World: m.game.outerTo, Escrow: m.escrow.stored(),
	}
}

// awaitsFirstCheckpoint reports whether to skip a tick, because the players can be shown nothing of this
// epoch yet. The first few ticks do run, since storage usually answers within one of them.
func (m *machine) awaitsFirstCheckpoint() bool {
	return m.game.now() >= flushEvery && m.env.backlog().Opening
}

// checkLogLag stalls a battle that is too far ahead of its log or of what its players are shown, and
// resumes it once they have caught up.
func (m *machine) checkLogLag(w *work) {
	lag := m.progress.lag()
	unshown := m.env.backlog().Unshown
	switch {
	case m.state == running && lag >= m.MaxLag:
		m.stall(min(caughtUpLag, m.MaxLag/2), w)
	case m.state == running && unshown >= maxUnshown:
		m.stall(m.MaxLag, w)
	case m.state == stalled && lag < m.progress.resumeLag && unshown == 0:
		m.enter(running, w)
		m.log.Info().Msg("battle goes on: its log has caught up")
	}
}

func (m *machine) stall(resumeLag time.Duration, w *work) {
	m.enter(stalled, w)
	m.progress.resumeLag = resumeLag
	m.progress.flush(w)
	m.sendPauseStatus(wire.NewsSubject(m.id), w)
	m.log.Error().Err(m.env.logError()).Msg("battle paused: its log cannot be written")
}
