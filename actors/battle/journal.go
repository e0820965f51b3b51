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
	// flushEvery, with the time that an append takes, is how far a crash can rewind a battle.
	flushEvery = 128 * time.Millisecond
	// checkpointEvery bounds what a new owner must run again.
	checkpointEvery = 5 * time.Second
	// caughtUp is the lag under which a stalled battle goes on, and one may be handed over.
	caughtUp = time.Second
)

// A journal is a battle's side of its log. Batches go out before their ticks
// are stored, so the battle never waits for it, up to Host.MaxLag.
type journal struct {
	writer       *fencedlog.Writer
	rules        string // the key of the battle's rules
	offered      string // the key of those that a persistent battle last tried to take
	steps        battles.Steps
	checkpointed space.Tick
	// stored is the last tick that the log has. The writer's goroutine sets it.
	stored  atomic.Uint32
	stalled bool
}

// fenced says that the log has another owner.
type fenced struct{}

func (b *battle) span(from space.Tick) time.Duration {
	return time.Duration(b.world.Tick()-from) * b.tickTime
}

func (b *battle) lag() time.Duration { return b.span(space.Tick(b.stored.Load())) }

// record logs the tick that has just run.
func (b *battle) record(ctx *actors.Context) {
	b.steps.Add(b.world.Tick(), b.commands)
	if b.span(b.checkpointed) >= checkpointEvery {
		b.checkpoint(ctx, b.receipt(ctx))
		b.untold = true // The last roster may have been lost.
	} else if waiting := time.Duration(b.steps.Ticks()) * b.tickTime; (waiting+b.tickTime > flushEvery || b.onBeat()) && b.lag() <= waiting {
		// Ticks gather while the last entry is on its way. Appends go one at a time,
		// so storage that takes longer than flushEvery would otherwise never catch up.
		b.flush(ctx)
	}
}

// onBeat reports whether this is the tick in which the node's battles flush. Appends that come together share their wake-ups.
func (b *battle) onBeat() bool {
	every := max(b.tickTime, flushEvery.Truncate(b.tickTime))
	return time.Duration(b.ticker.Due().UnixNano())%every < b.tickTime
}

// receipt returns a call that tells the players that the log has all the input so far.
func (b *battle) receipt(ctx *actors.Context) func() {
	bus := ctx.Bus()
	stored := &wire.InputStored{Battle: b.id}
	for number := range b.seats {
		generation, taken, _ := b.world.Seat(number)
		stored.Generations = append(stored.Generations, generation)
		stored.LastInputs = append(stored.LastInputs, taken)
	}
	return func() { _ = bus.Publish(wire.NewsSubject(stored.Battle), stored) } // The next makes up for a loss.
}

func (b *battle) flush(ctx *actors.Context) {
	if tick := uint32(b.world.Tick()); b.steps.Ticks() > 0 {
		b.append(ctx, fencedlog.Entry, b.steps.Take(), func() { b.stored.Store(tick) })
	}
}

func (b *battle) checkpoint(ctx *actors.Context, then func()) {
	b.flush(ctx)
	b.checkpointed = b.world.Tick()
	state := battles.State{
		Game: b.game, Rules: b.rules, Engine: b.Version, Tick: b.world.Tick(), Paused: b.held,
		Terms: b.terms, Roster: b.sitters(), Leavers: b.leavers, Snapshot: b.world.Snapshot(),
	}
	b.append(ctx, fencedlog.Checkpoint, state.Marshal(), then)
}

// append queues a record. then, if not nil, runs on another goroutine once it is stored.
func (b *battle) append(ctx *actors.Context, kind fencedlog.Kind, body []byte, then func()) {
	self := ctx.Self()
	b.writer.Append(kind, body, func(err error) {
		if caught, panicked := errors.AsType[*panics.Error](err); panicked {
			self.Send(caught) // The actor fails as if it had panicked itself.
		} else if err != nil {
			self.Send(fenced{})
		} else if then != nil {
			then()
		}
	})
}

// watchLag pauses a battle that has run as far ahead of its log as it may.
func (b *battle) watchLag(ctx *actors.Context) {
	switch lag := b.lag(); {
	case !b.stalled && lag >= b.MaxLag:
		b.stalled = true
		b.flush(ctx)
		b.tellStatus(ctx)
		b.show()
		ctx.Log().Error().Err(b.writer.LastError()).Msg("battle paused: its log cannot be written")
	case b.stalled && lag < min(caughtUp, b.MaxLag/2):
		b.stalled = false
		ctx.Log().Info().Msg("battle goes on: its log has caught up")
	}
}

func (b *battle) standDown(ctx *actors.Context) {
	ctx.Log().Warn().Uint32("epoch", b.epoch).Msg("standing down: the battle's log has another owner")
	ctx.Metrics().Fenced.Inc()
	b.handle.retire()
	ctx.Stop()
}
