package battle

import (
	"errors"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/space"
)

const (
	// flushEvery is how often ticks are appended to the log. With the time that an append takes, it
	// is how much play a crash can lose.
	flushEvery = 128 * time.Millisecond
	// checkpointEvery bounds how much play a new owner must replay.
	checkpointEvery = 5 * time.Second
	// caughtUpLag is the log lag below which a stalled battle resumes, and a battle may be handed over.
	caughtUpLag = time.Second
)

// logState is the battle's side of its log. Batches go out before their ticks are stored, so the
// battle does not wait for storage unless it is Host.MaxLag ahead.
type logState struct {
	writer         *fencedlog.Writer
	rulesKey       string        // the key of the battle's rules
	triedRulesKey  string        // the key of the last rules that a persistent battle tried to adopt
	steps          battles.Steps // the ticks since the last flush
	lastCheckpoint space.Tick
	// storedTick is the last tick that the log has. The writer's goroutine sets it.
	storedTick atomic.Uint32
	// stalled is set while the battle is paused to let its log catch up.
	stalled bool
}

// logFenced tells the battle that an append failed because its log has another owner.
type logFenced struct{}

// timeSince returns the play time from a tick until now.
func (b *battle) timeSince(from space.Tick) time.Duration {
	return time.Duration(b.world.Tick()-from) * b.tickLength
}

// logLag returns how much play is not stored yet.
func (b *battle) logLag() time.Duration { return b.timeSince(space.Tick(b.storedTick.Load())) }

// logTick adds the tick that has just run to the log.
func (b *battle) logTick(ctx *actors.Context) {
	b.steps.Add(b.world.Tick(), b.commands)
	if b.timeSince(b.lastCheckpoint) >= checkpointEvery {
		b.checkpoint(ctx, b.inputStoredNotifier(ctx))
		b.rosterUnsent = true // Sending it with each checkpoint makes up for any that NATS lost.
	} else if b.isFlushDue() {
		b.flush(ctx)
	}
}

// isFlushDue reports whether to append the ticks since the last flush. It lets them pile up while an
// earlier append is under way: appends go one at a time, so storage that takes longer than flushEvery
// would otherwise never catch up.
func (b *battle) isFlushDue() bool {
	unflushed := time.Duration(b.steps.Ticks()) * b.tickLength
	isTime := unflushed+b.tickLength > flushEvery || b.isSharedFlushTick()
	return isTime && b.logLag() <= unflushed
}

// isSharedFlushTick reports whether this is the tick in which all the node's battles flush. Appends
// that are made together share their wake-ups, which saves CPU.
func (b *battle) isSharedFlushTick() bool {
	every := max(b.tickLength, flushEvery.Truncate(b.tickLength))
	return time.Duration(b.ticker.Due().UnixNano())%every < b.tickLength
}

// inputStoredNotifier returns a function that tells the players that all their input up to now is
// stored. It may be called from any goroutine.
func (b *battle) inputStoredNotifier(ctx *actors.Context) func() {
	bus := ctx.Bus()
	stored := &wire.InputStored{Battle: b.id}
	for number := range b.seats {
		generation, lastInput, _ := b.world.Seat(number)
		stored.Generations = append(stored.Generations, generation)
		stored.LastInputs = append(stored.LastInputs, lastInput)
	}
	// If this message is lost, that of the next checkpoint makes up for it.
	return func() { _ = bus.Publish(wire.NewsSubject(stored.Battle), stored) }
}

// flush appends the ticks since the last flush, if there are any.
func (b *battle) flush(ctx *actors.Context) {
	if b.steps.Ticks() > 0 {
		tick := uint32(b.world.Tick())
		b.appendRecord(ctx, fencedlog.Entry, b.steps.Take(), func() { b.storedTick.Store(tick) })
	}
}

// checkpoint appends the battle's whole state. onStored is as for appendRecord.
func (b *battle) checkpoint(ctx *actors.Context, onStored func()) {
	b.flush(ctx)
	b.lastCheckpoint = b.world.Tick()
	state := battles.State{
		Game: b.game, Rules: b.rulesKey, Engine: b.Version, Tick: b.world.Tick(), Paused: b.paused,
		Terms: b.terms, Roster: b.storedRoster(), Leavers: b.leavers, Snapshot: b.world.Snapshot(),
	}
	b.appendRecord(ctx, fencedlog.Checkpoint, state.Marshal(), onStored)
}

// appendRecord queues a record for the log. onStored, if not nil, runs on another goroutine once the
// record is stored.
func (b *battle) appendRecord(ctx *actors.Context, kind fencedlog.Kind, body []byte, onStored func()) {
	b.writer.Append(kind, body, afterAppend(ctx.Self(), onStored))
}

// afterAppend returns a function that tells the battle of a failed append, or else calls onStored.
func afterAppend(self *actors.PID, onStored func()) func(error) {
	return func(err error) {
		if caught, panicked := errors.AsType[*panics.Error](err); panicked {
			self.Send(caught) // The actor fails as if it had panicked itself.
		} else if err != nil {
			self.Send(logFenced{})
		} else if onStored != nil {
			onStored()
		}
	}
}

// checkLogLag stalls a battle that is too far ahead of its log, and resumes it once the log has caught up.
func (b *battle) checkLogLag(ctx *actors.Context) {
	switch lag := b.logLag(); {
	case !b.stalled && lag >= b.MaxLag:
		b.stalled = true
		b.flush(ctx)
		b.sendPauseStatus(ctx)
		b.publishStatus()
		ctx.Log().Error().Err(b.writer.LastError()).Msg("battle paused: its log cannot be written")
	case b.stalled && lag < min(caughtUpLag, b.MaxLag/2):
		b.stalled = false
		ctx.Log().Info().Msg("battle goes on: its log has caught up")
	}
}

// stopFenced stops a battle whose log another node has claimed. It writes and announces nothing.
func (b *battle) stopFenced(ctx *actors.Context) {
	ctx.Log().Warn().Uint32("epoch", b.epoch).Msg("standing down: the battle's log has another owner")
	ctx.Metrics().Fenced.Inc()
	b.handle.markFinished()
	ctx.Stop()
}
