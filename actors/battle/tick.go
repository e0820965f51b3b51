package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/protocol"
)

// maxCatchUp is how many overdue ticks a late battle runs back to back. It skips any beyond that, so
// an overloaded node slows its battles down instead of falling ever further behind.
const maxCatchUp = 8

// lostTickDelay is the delay that is counted for a tick that players miss, or that follows skipped
// ticks. A battle is never more than maxCatchUp ticks late, so its lateness alone would understate
// an overload.
const lostTickDelay = time.Second

// tickStats measures a battle's ticks, for metrics and for operators.
type tickStats struct {
	tickTimeTotal time.Duration
	tickTimeMax   time.Duration
	// skippedAtLastTick is the ticker's count of skipped ticks when the last tick ran.
	skippedAtLastTick uint64
	// These are the parts of the ticker's counts that have been added to the metrics.
	lateReported    uint64
	skippedReported uint64
}

// now returns the time played in this epoch. It stands still while the battle does not tick, so no
// player's timeout runs out during a pause.
func (b *battle) now() time.Duration { return time.Duration(b.ticks) * b.tickLength }

func (b *battle) onTick(ctx *actors.Context) {
	b.checkLogLag(ctx)
	if b.stalled || b.paused || b.waitForPlayers() {
		return
	}
	began := ctx.Now()
	b.step(ctx)
	// The tick is logged after it has run, so that a command that causes a panic is not in the log to
	// cause it again. It is logged after its frame has been lent, so that no batch waits for a checkpoint.
	b.logTick(ctx)
	b.commands = b.commands[:0]
	b.replyToGives(ctx, nil)

	calledOff := b.dropNoShows()
	b.markStranded(ctx)
	b.updateRoster(ctx)
	b.endOrSleepIfDue(ctx, calledOff)

	b.publishStatus()
	b.addTickTime(ctx, ctx.Now().Sub(began))
}

// step advances the world by one tick, and lends the resulting frame to each team that has an audience.
func (b *battle) step(ctx *actors.Context) {
	frame, lendable := b.frames.take()
	b.world.Step(b.commands, &frame.Frame)
	b.ticks++
	b.addTickDelay(ctx, lendable)
	if !lendable {
		b.lastFrame = nil
		ctx.Metrics().FramesDropped.Inc()
		return
	}
	b.lastFrame = frame
	for _, t := range b.teams {
		if b.hasAudience(t) {
			frame.Lend(t.vision)
		}
	}
}

// hasAudience reports whether a player or a spectator is waiting for a team's batches.
func (b *battle) hasAudience(t team) bool { return t.connected > 0 || b.now() < t.spectatedUntil }

func (b *battle) endOrSleepIfDue(ctx *actors.Context, calledOff bool) {
	if result, over := b.world.Result(); over {
		b.end(ctx, protocol.Ended{Reason: protocol.EndedFinished, Result: &result})
	} else if calledOff {
		b.end(ctx, endedByNoShow)
	} else if b.isAbandoned() {
		b.end(ctx, endedByAbsence)
	} else if b.world.Persistent() && b.isDeserted() {
		b.sleep(ctx)
	}
}

// addTickDelay adds how late this tick is to the node's total, by which the node detects an overload.
func (b *battle) addTickDelay(ctx *actors.Context, sentToPlayers bool) {
	delay := ctx.Now().Sub(b.ticker.Due())
	if !sentToPlayers || b.ticker.Skipped != b.skippedAtLastTick {
		delay = max(delay, lostTickDelay)
	}
	b.skippedAtLastTick = b.ticker.Skipped
	b.TickDelay.Add(int64(delay))
	b.Ticks.Add(1)
}

func (b *battle) addTickTime(ctx *actors.Context, took time.Duration) {
	b.tickTimeTotal += took
	b.tickTimeMax = max(b.tickTimeMax, took)
	b.handle.Busy.Add(int64(took))
	ctx.Metrics().TickSeconds.Observe(took.Seconds())
}
