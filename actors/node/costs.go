package node

import (
	"cmp"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// A cost is CPU time in microseconds per second, as a running mean over a few heartbeats.

// A heartbeat lists the costs of up to maxHeavyBattles battles that take at least heavyCost each.
const (
	maxHeavyBattles = 8
	heavyCost       = 20_000
)

// measureCosts brings the costs in the node's heartbeat up to date.
func (n *node) measureCosts(now time.Time) {
	elapsed := max(now.Sub(n.costMeasuredAt), cluster.HeartbeatInterval/2)
	n.costMeasuredAt = now
	n.self.Cost = 0
	var inBattles time.Duration
	for _, h := range n.battles {
		inBattles += h.updateCost(elapsed)
		n.self.Cost += h.cost
	}
	n.self.HeavyBattles = n.heavyBattles()
	if n.MaxCPU > 0 {
		before := n.cpuTime
		n.cpuTime = n.CPUTime()
		n.self.OtherCost = smoothCost(n.self.OtherCost, max(n.cpuTime-before-inBattles, 0), elapsed)
	}
}

// updateCost returns the time that the battle's ticks have taken since its last call. A battle that does not
// tick for the moment keeps its cost, since it will need that room again.
func (h *hostedBattle) updateCost(elapsed time.Duration) time.Duration {
	info, _ := h.Info()
	if info.State != wire.BattleRunning && info.State != wire.BattleAsleep {
		return 0
	}
	busy := time.Duration(h.Busy.Load() - h.lastBusy)
	h.lastBusy += int64(busy)
	h.cost = smoothCost(h.cost, busy, elapsed)
	return busy
}

func smoothCost(mean int64, busy, elapsed time.Duration) int64 {
	const smoothing = 8
	// Nanoseconds per millisecond are microseconds per second.
	sample := busy.Nanoseconds() / elapsed.Milliseconds()
	return mean + (sample-mean)/smoothing
}

func (n *node) heavyBattles() map[string]int64 {
	costs := map[string]int64{}
	for _, h := range n.battlesByCost() {
		if h.cost < heavyCost || len(costs) == maxHeavyBattles {
			break
		}
		costs[h.PID.ID()] = h.cost
	}
	return costs
}

// battlesByCost returns the node's battles, the costliest first. Moving them in that order leaves the small
// ones to even out the loads.
func (n *node) battlesByCost() []*hostedBattle {
	battles := n.battlesInOrder()
	slices.SortStableFunc(battles, func(a, b *hostedBattle) int { return cmp.Compare(b.cost, a.cost) })
	return battles
}
