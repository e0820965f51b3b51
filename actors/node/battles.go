package node

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/battle"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
)

const (
	// A battle that fails after maxRestarts restorations, each within healthyAfter of the last, is quarantined.
	maxRestarts  = 2
	healthyAfter = time.Minute
	// hungAfter counts the node's beats, so a frozen process blames no battle.
	hungAfter = int(5 * time.Second / cluster.HeartbeatInterval)
)

// hosted is a battle on this node.
type hosted struct {
	*battle.Handle
	config battle.Config
	since  time.Time
	// restarts counts all restorations after a panic, and failures those in a row.
	restarts, failures int
	// cost is a running mean, in µs a second. busy and turns are the handle's counts at the last beat.
	cost, busy int64
	turns      uint64
	stuck      int
	// askedAt is the beat in which a drain last asked it to move.
	askedAt uint64
}

func (n *node) onRun(ctx *actors.Context, m *wire.RunBattle) {
	if h := n.battles[m.Battle]; h != nil {
		if _, alive := h.Info(); alive {
			return
		}
	}
	config := battle.Config{Host: n.host, Run: *m}
	if !m.End {
		n.self.Battles = len(n.listBattles())
		config.DeclineReason = cluster.Requirements{Game: m.Game}.Check(&n.self.NodeInfo)
	}
	n.spawn(ctx, config, &hosted{cost: cluster.EstimatedCost(m.Seats)})
	if n.self.State == wire.NodeDrained && !n.leaving {
		n.setState(ctx, wire.NodeDraining)
	}
}

func (n *node) spawn(ctx *actors.Context, config battle.Config, before *hosted) {
	config.Phase = n.started
	n.started++
	n.battles[config.Run.Battle] = &hosted{
		Handle: battle.Spawn(ctx, config), config: config, since: time.Now(),
		restarts: before.restarts, failures: before.failures, cost: before.cost,
	}
}

func (n *node) onChildStopped(ctx *actors.Context, m actors.ChildStopped) {
	defer n.drain(ctx)
	if n.lobby != nil && m.Child == n.lobby.PID {
		n.onLobbyStopped(ctx, m.Err)
		return
	}
	h := n.battles[m.Child.ID()]
	if h == nil || h.PID != m.Child {
		return
	}
	delete(n.battles, m.Child.ID())
	if m.Err == nil || h.config.Failure != nil {
		return
	}
	if time.Since(h.since) >= healthyAfter {
		h.failures = 0
	}
	h.failures++
	if h.failures > maxRestarts {
		fault := &battles.Crash{Cause: m.Err.Error()}
		if panicked, ok := errors.AsType[*actors.Panic](m.Err); ok {
			fault.Stack = panicked.Stack
		}
		n.restart(ctx, h, fault)
		return
	}
	ctx.Log().Warn().Str("battle", m.Child.ID()).Err(m.Err).Msg("restoring a battle that failed from its log")
	ctx.Metrics().Restarts.Inc()
	h.restarts++
	n.restart(ctx, h, nil)
}

// restart has a new actor take the battle's log: to go on or, with a fault, to quarantine it.
func (n *node) restart(ctx *actors.Context, h *hosted, fault *battles.Crash) {
	config := h.config
	config.Run.Revive = nil
	config.DeclineReason = nil
	config.Restarted = true
	config.Failure = fault
	n.spawn(ctx, config, h)
}

// watchBattles measures the battles, and finds those that hang.
func (n *node) watchBattles(ctx *actors.Context) {
	const smoothing = 8
	elapsed := max(time.Since(n.measured), cluster.HeartbeatInterval/2).Milliseconds()
	n.measured = time.Now()
	n.self.Cost = 0
	var stalled, lag int64
	for _, h := range n.battles {
		info, _ := h.Info()
		if busy := h.Busy.Load(); info.State == wire.BattleRunning || info.State == wire.BattleAsleep {
			// Nanoseconds a millisecond are µs a second.
			h.cost = h.cost + ((busy-h.busy)/elapsed-h.cost)/smoothing
			h.busy = busy
		}
		n.self.Cost += h.cost
		lag = max(lag, info.LagMillis)
		if info.State == wire.BattleStalled {
			stalled++
		}

		if turns := h.Progress.Load(); turns != h.turns {
			h.turns = turns
			h.stuck = 0
		} else if h.stuck++; h.stuck == hungAfter {
			// Its goroutine cannot be stopped, but the claim fences whatever it may yet do.
			h.PID.Poison()
			n.restart(ctx, h, &battles.Crash{Cause: fmt.Sprintf("the battle stopped ticking after tick %d", info.Tick), Stack: battleStacks()})
		}
	}
	ctx.Metrics().BattlesPaused.Set(float64(stalled))
	ctx.Metrics().LogLagSeconds.Set(float64(lag) / 1000)
}

// battleStacks returns the stacks of the goroutines that are inside a battle actor.
func battleStacks() string {
	const room, most = 64 << 20, 64 << 10
	all := make([]byte, room)
	stacks := strings.Split(string(all[:runtime.Stack(all, true)]), "\n\n")
	text := strings.Join(slices.DeleteFunc(stacks, func(stack string) bool { return !strings.Contains(stack, "battle.(*battle).Receive") }), "\n\n")
	return text[:min(len(text), most)]
}

func (n *node) listBattles() (battles []BattleInfo) {
	for _, h := range n.battles {
		if info, alive := h.Info(); alive {
			info.Cost = h.cost
			battles = append(battles, info)
		}
	}
	return battles
}
