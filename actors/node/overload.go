package node

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
)

// A delayMeter measures how late batches reach a node's players. That is the lateness of its battles' ticks,
// plus the time that messages wait in queues on their way to its player actors.
type delayMeter struct {
	queueDelay cluster.QueueDelayMeter
	// reconnects is the NATS connection's count when a heartbeat last came back.
	reconnects uint64
	// These are the battle.Host's counters as of the last heartbeat.
	ticks, tickDelay int64
}

// probeArrived tells the node that its heartbeat has come back through NATS, and has then waited its turn
// behind the player actors, as a batch would.
type probeArrived struct {
	beat uint64
	at   time.Time
}

// forwardProbe queues the node's own heartbeat behind the player actors, which is the rest of a batch's way.
func (n *node) forwardProbe(ctx *actors.Context, beat, reconnects uint64) {
	// After a reconnection the meter starts afresh, because the new server may be further away.
	if reconnects != n.delay.reconnects {
		n.delay.reconnects = reconnects
		n.delay.queueDelay = cluster.QueueDelayMeter{}
	}
	self := ctx.Self()
	runtime := ctx.Runtime()
	ctx.Engine().AfterSharedWorkers(func() { self.Send(probeArrived{beat: beat, at: runtime.Now()}) })
}

// measureDelay returns the delay since the last heartbeat, and registers the next heartbeat as a probe.
func (n *node) measureDelay(ctx *actors.Context, now time.Time) time.Duration {
	m := &n.delay
	// An outage of NATS is not an overload.
	if ctx.Bus().Reconnecting() {
		m.queueDelay = cluster.QueueDelayMeter{}
	}
	ticks := n.host.Ticks.Load()
	tickDelay := n.host.TickDelay.Load()
	var delay time.Duration
	if ticks > m.ticks {
		delay = time.Duration((tickDelay - m.tickDelay) / (ticks - m.ticks))
	}
	// On an idle node nobody is waiting.
	if n.self.Players > 0 || n.self.Battles > 0 {
		delay += m.queueDelay.Delay(now)
	}
	m.ticks = ticks
	m.tickDelay = tickDelay
	m.queueDelay.Sent(n.self.Beat+1, now)
	return delay
}

// checkOverload decides whether the node is overloaded. If so, its gateway turns new players away, and its
// heartbeats keep the lobby from giving it new battles.
func (n *node) checkOverload(ctx *actors.Context) {
	now := ctx.Now()
	delay := n.measureDelay(ctx, now)
	ctx.Metrics().DelaySeconds.Set(delay.Seconds())
	if n.MaxCPU == 0 {
		return
	}
	sample := cluster.LoadSample{At: now, CPU: n.CPUTime() / time.Duration(n.self.Cores), Delay: delay}
	overloaded := n.overload.Update(sample, n.MaxCPU, n.MaxDelay)
	switch {
	case overloaded == n.self.Overloaded:
		return
	case overloaded:
		ctx.Metrics().Overloaded.Set(1)
		ctx.Log().Warn().Int("players", n.self.Players).Int("battles", n.self.Battles).
			Int64("delay_ms", delay.Milliseconds()).Msg("overloaded: turning new players and battles away")
	default:
		ctx.Metrics().Overloaded.Set(0)
		ctx.Log().Info().Msg("no longer overloaded")
	}
	n.self.Overloaded = overloaded
	n.handle.overloaded.Store(overloaded)
}
