package node

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
)

// A delayMeter finds how late a node's pictures are: its battles' ticks, and then their way to its players.
type delayMeter struct {
	transit cluster.QueueDelayMeter
	// reconnects is the count of the link to NATS, when a heartbeat last came back.
	reconnects uint64
	// These are the host's counts at the last beat.
	ticks, tickDelay int64
}

// probeArrived says that a heartbeat has come back through NATS, and has waited its turn among the player actors.
type probeArrived struct {
	beat uint64
	at   time.Time
}

// followProbe sends the node's own heartbeat along the rest of a batch's way.
func (n *node) followProbe(ctx *actors.Context, beat, reconnects uint64) {
	// The new server may be further away than the last.
	if reconnects != n.delay.reconnects {
		n.delay.reconnects = reconnects
		n.delay.transit = cluster.QueueDelayMeter{}
	}
	self := ctx.Self()
	ctx.Engine().AfterSharedWorkers(func() { self.Send(probeArrived{beat: beat, at: time.Now()}) })
}

// measureDelay returns the delay since the last beat, and starts the probe that the next heartbeat is.
func (n *node) measureDelay(ctx *actors.Context, now time.Time) time.Duration {
	m := &n.delay
	// An outage of NATS is no overload.
	if ctx.Bus().Reconnecting() {
		m.transit = cluster.QueueDelayMeter{}
	}
	ticks := n.host.Ticks.Load()
	tickDelay := n.host.TickDelay.Load()
	var delay time.Duration
	if ticks > m.ticks {
		delay = time.Duration((tickDelay - m.tickDelay) / (ticks - m.ticks))
	}
	// On an idle node nobody is waiting.
	if n.self.Players > 0 || n.self.Battles > 0 {
		delay += m.transit.Delay(now)
	}
	m.ticks = ticks
	m.tickDelay = tickDelay
	m.transit.Sent(n.self.Beat+1, now)
	return delay
}

// watchStrain finds out whether the node is overloaded, which its gateway and its next heartbeat then say.
func (n *node) watchStrain(ctx *actors.Context) {
	now := time.Now()
	delay := n.measureDelay(ctx, now)
	ctx.Metrics().DelaySeconds.Set(delay.Seconds())
	if n.MaxCPU == 0 {
		return
	}
	sample := cluster.LoadSample{At: now, CPU: n.CPUTime() / time.Duration(n.self.Cores), Delay: delay}
	overloaded := n.strain.Update(sample, n.MaxCPU, n.MaxDelay)
	switch {
	case overloaded == n.self.Overloaded:
		return
	case overloaded:
		ctx.Metrics().Overloaded.Set(1)
		ctx.Log().Warn().Int("players", n.self.Players).Int("battles", n.self.Battles).Int64("delay_ms", delay.Milliseconds()).
			Msg("overloaded: turning new players and battles away")
	default:
		ctx.Metrics().Overloaded.Set(0)
		ctx.Log().Info().Msg("no longer overloaded")
	}
	n.self.Overloaded = overloaded
	n.handle.overloaded.Store(overloaded)
}
