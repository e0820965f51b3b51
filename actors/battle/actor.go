// Package battle is the actor that owns one world, its clock and its log.
package battle

import (
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

const (
	mailbox = 1024
	// maxCatchUp is how many ticks a late battle runs back to back. Time beyond
	// that is given up, so an overloaded node slows its battles and survives.
	maxCatchUp = 8
)

type battle struct {
	Config
	id, game string
	epoch    uint32
	handle   *Handle
	born     time.Time

	world    *sim.World // nil until loaded
	economy  *rules.Economy
	scene    []byte // as JSON
	sceneID  string
	tickTime time.Duration
	ticker   *actors.Ticker
	// skippedBefore is how many ticks the ticker had given up at the last tick.
	skippedBefore uint64
	commands      []sim.Command // for the next tick
	givers        []string      // the subjects on which those who sent gifts among them await an answer
	ring          ring
	last          *vision.Frame // the last tick's, if it may be lent
	teams         []team
	visions       int // vision actors still running
	roster
	journal

	held    bool     // by an operator
	asleep  bool     // for want of players, in a persistent mode
	closing *closing // set once it will tick no more

	ticks         int64 // in this epoch
	busy, slowest time.Duration
	// late and skipped are how much of the ticker's counts the metrics have.
	late, skipped uint64
}

type team struct {
	vision    *actors.PID
	connected int
	// watchedUntil is how long an operator's Spectate lasts, in the battle's own time.
	watchedUntil time.Duration
}

type (
	tick   struct{}
	second struct{}
)

func (b *battle) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		ctx.StartTicker(actors.Schedule{Every: time.Second}, second{})
		config := b.Config
		life := ctx.Log().WithContext(ctx.Lifetime())
		self := ctx.Self()
		ctx.Go(func() { self.Send(config.load(life)) })
	case *loaded:
		if err := b.begin(ctx, m); err != nil {
			ctx.Fail(err)
		}
		b.show()
	case second:
		b.onSecond(ctx)
	case Handover:
		b.onHandover(ctx, m)
	case fenced:
		b.standDown(ctx)
	case *wire.Fenced:
		if m.Epoch > b.epoch {
			b.standDown(ctx)
		}
	case actors.Stopped:
		b.answerGivers(ctx, errors.New("the battle moved or ended before its next tick, so nothing was added"))
	case paid:
		b.onPaid(ctx, m)
	case closed:
		b.onClosed(ctx)
	case actors.ChildStopped:
		b.visions--
		if m.Err != nil {
			ctx.Fail(fmt.Errorf("%s: %w", m.Child.ID(), m.Err))
		} else if b.visions == 0 {
			b.writeClosing(ctx)
		}
	default:
		if b.world != nil && b.closing == nil {
			b.play(ctx)
			b.wakeIfNeeded()
		}
	}
}

func (b *battle) play(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case tick:
		b.onTick(ctx)
	case foundNames:
		b.onNames(m)
	case *wire.Inputs:
		b.onInputs(m)
	case *wire.Join:
		b.onJoin(ctx, m)
	case *wire.Disconnect:
		b.onPart(m)
	case *wire.Surrender:
		b.onSurrender(ctx, m)
	case *wire.Resync:
		if b.isIn(m.Seat, m.Session) {
			b.watch(m.Seat)
		}
	case *wire.EndBattle:
		b.end(ctx, endedByOperator)
	case *wire.Pause:
		b.onPause(ctx, m)
	case *wire.Give:
		b.onGive(ctx, m)
	case *wire.Spectate:
		ctx.ReplyDone(b.spectate(ctx, m))
	case *wire.RosterQuery:
		ctx.Publish(ctx.ReplyTo(), b.muster())
	}
}

// now is the battle's own time in this epoch, which stands still while it cannot tick.
func (b *battle) now() time.Duration { return time.Duration(b.ticks) * b.tickTime }

// lostTickDelay is what a tick counts for if players miss it, or if the battle has given up time before it.
// A battle that is behind never owes more than a few ticks, so its lateness alone would understate that.
const lostTickDelay = time.Second

func (b *battle) reportDelay(shown bool) {
	delay := time.Since(b.ticker.Due())
	if !shown || b.ticker.Skipped != b.skippedBefore {
		delay = max(delay, lostTickDelay)
	}
	b.skippedBefore = b.ticker.Skipped
	b.TickDelay.Add(int64(delay))
	b.Ticks.Add(1)
}

func (b *battle) onTick(ctx *actors.Context) {
	b.watchLag(ctx)
	if b.stalled || b.held || b.awaitsPlayers() {
		return
	}
	began := time.Now()
	frame, lendable := b.ring.take()
	b.world.Step(b.commands, &frame.Frame)
	b.ticks++
	b.reportDelay(lendable)
	b.last = frame
	if !lendable {
		b.last = nil
		ctx.Metrics().FramesDropped.Inc()
	}
	for _, t := range b.teams {
		if lendable && (t.connected > 0 || b.now() < t.watchedUntil) {
			frame.Lend(t.vision)
		}
	}
	// A tick is logged once it has run, so a command that panics it is not there to do so again,
	// and once its frame is on its way, so no batch waits for a checkpoint.
	b.record(ctx)
	b.commands = b.commands[:0]
	b.answerGivers(ctx, nil)
	calledOff := b.dropNoShows()
	b.markStranded(ctx)
	b.keepRoster(ctx)

	if result, over := b.world.Result(); over {
		b.end(ctx, protocol.Ended{Reason: protocol.EndedFinished, Result: &result})
	} else if calledOff {
		b.end(ctx, endedByNoShow)
	} else if b.abandoned() {
		b.end(ctx, protocol.Ended{Reason: protocol.EndedStopped, Message: "nobody was connected"})
	} else if b.world.Persistent() && b.deserted() {
		b.sleep(ctx)
	}
	b.show()
	took := time.Since(began)
	b.busy += took
	b.slowest = max(b.slowest, took)
	b.handle.Busy.Add(int64(took))
	ctx.Metrics().TickSeconds.Observe(took.Seconds())
}

func (b *battle) onSecond(ctx *actors.Context) {
	b.show()
	if b.world == nil {
		return
	}
	b.report(ctx)
	b.tellStatus(ctx)
	if b.stalled || b.held {
		b.announce(ctx) // No tick will.
	}
	ctx.Metrics().TicksLate.Add(float64(b.ticker.Late - b.late))
	ctx.Metrics().TicksSkipped.Add(float64(b.ticker.Skipped - b.skipped))
	b.late = b.ticker.Late
	b.skipped = b.ticker.Skipped
	b.renewIfDue(ctx)
}

// tellStatus says to all the players why no batches are coming, if that is so.
func (b *battle) tellStatus(ctx *actors.Context) { b.tellStatusOn(ctx, wire.NewsSubject(b.id)) }

func (b *battle) tellStatusOn(ctx *actors.Context, subject string) {
	status := wire.PauseStatus{Battle: b.id, Epoch: b.epoch, Tick: uint32(b.world.Tick())}
	switch trouble := b.writer.LastError(); {
	case b.stalled, b.closing != nil && trouble != nil:
		status.Paused = protocol.Paused{Paused: true, Reason: protocol.PausedStorage, Message: "the server cannot store the battle at the moment"}
	case b.held:
		status.Paused = protocol.Paused{Paused: true, Reason: protocol.PausedOperator, Message: "an operator has paused the battle"}
	default:
		return
	}
	ctx.Publish(subject, &status)
}

// Inspect implements actors.Inspector.
func (b *battle) Inspect() any {
	if b.world == nil {
		return map[string]any{"state": b.state()}
	}
	world := b.world.Inspect()
	objects := map[string]int{}
	for _, object := range world {
		objects[object.Kind]++
	}
	return map[string]any{
		"state": b.state(), "game": b.game, "mode": b.world.Setup().Mode, "seed": b.world.Setup().Seed, "epoch": b.epoch,
		"tick":           b.world.Tick(),
		"tick_mean_us":   b.busy.Microseconds() / max(b.ticks, 1),
		"tick_max_us":    b.slowest.Microseconds(),
		"ticks_late":     b.ticker.Late,
		"ticks_skipped":  b.ticker.Skipped,
		"frames_unsent":  b.ring.unsent,
		"inputs_refused": b.inputsRefused,
		"log_lag_ms":     b.lag().Milliseconds(),
		"players":        b.describeSeats(),
		"objects":        objects,
		"world":          world,
	}
}
