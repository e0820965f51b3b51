package node

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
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
	// maxRestarts is how many times in a row a battle is restored after a failure. The next failure
	// quarantines it, since a deterministic panic would recur for ever.
	maxRestarts = 2
	// healthyAfter is how long a battle must run for its earlier failures to be forgotten.
	healthyAfter = time.Minute
	// hungAfterBeats is how long a battle may show no progress before it is quarantined. It counts the
	// node's heartbeats, so that a freeze of the whole process is not blamed on a battle.
	hungAfterBeats = int(5 * time.Second / cluster.HeartbeatInterval)
)

// A hostedBattle is the node's record of one of its battles.
type hostedBattle struct {
	*battle.Handle
	config    battle.Config
	spawnedAt time.Time

	// These carry over when the battle is restarted.
	restarts       int
	failuresInARow int
	cost           int64 // a running mean, in microseconds per second

	// lastBusy and lastProgress are the Handle's counters as of the last heartbeat.
	lastBusy     int64
	lastProgress uint64
	beatsStuck   int

	// handoverBeat is the heartbeat in which a drain last asked the battle to move.
	handoverBeat uint64
}

// onRunBattle spawns a battle actor, even if the node does not want the battle: only the battle's log can
// tell whether the node already owns it, and must take it anyway.
func (n *node) onRunBattle(ctx *actors.Context, m *wire.RunBattle) {
	if h := n.battles[m.Battle]; h != nil {
		if _, alive := h.Info(); alive {
			return
		}
	}
	if n.isCrashUnreported(m.Battle) {
		return // The lobby asks again, and by then knows whether to quarantine it.
	}
	if m.Acknowledge {
		ctx.Publish(wire.LobbySubject, &wire.RunAccepted{Battle: m.Battle, Node: n.self.ID})
	}
	config := battle.Config{Host: n.host, Run: *m}
	if m.Quarantine != nil {
		config.Failure = &battles.Crash{Cause: m.Quarantine.Cause, Stack: m.Quarantine.Stack}
	}
	if !m.End {
		n.self.Battles = len(n.listBattles())
		config.DeclineReason = cluster.Requirements{Game: m.Game}.Check(&n.self.NodeInfo)
	}
	n.spawnBattle(ctx, config, &hostedBattle{cost: cmp.Or(m.Cost, cluster.EstimatedCost(m.Seats))})
	if n.self.State == wire.NodeDrained && !n.self.Exiting {
		n.setState(ctx, wire.NodeDraining)
	}
}

// spawnBattle starts a battle actor, which inherits its counts from before.
func (n *node) spawnBattle(ctx *actors.Context, config battle.Config, before *hostedBattle) {
	config.Phase = n.pickPhase()
	n.battlesStarted++
	n.watchForRunaways()
	n.battles[config.Run.Battle] = &hostedBattle{
		Handle: battle.Spawn(ctx, config), config: config, spawnedAt: ctx.Now(),
		restarts: before.restarts, failuresInARow: before.failuresInARow, cost: before.cost,
	}
}

// onChildStopped forgets a battle or a lobby that has stopped, and restarts a battle that failed.
func (n *node) onChildStopped(ctx *actors.Context, m actors.ChildStopped) {
	defer n.continueDrain(ctx)
	if n.lobby != nil && m.Child == n.lobby.PID {
		n.onLobbyStopped(ctx, m.Err)
		return
	}
	h := n.battles[m.Child.ID()]
	if h == nil || h.PID != m.Child {
		return
	}
	delete(n.battles, m.Child.ID())
	if m.Err != nil && h.config.Failure == nil {
		n.onBattleFailed(ctx, h, m.Err)
	}
}

// onBattleFailed restores a battle from its log, or quarantines it if it keeps failing.
func (n *node) onBattleFailed(ctx *actors.Context, h *hostedBattle, err error) {
	if ctx.Now().Sub(h.spawnedAt) >= healthyAfter {
		h.failuresInARow = 0
	}
	h.failuresInARow++
	info, _ := h.Info()
	h.config.Panicked = followsPanic(err, info.State, h.config.Panicked)
	if h.failuresInARow > maxRestarts {
		failure := &battles.Crash{Cause: err.Error()}
		if panicked, ok := errors.AsType[*actors.Panic](err); ok {
			failure.Stack = panicked.Stack
		}
		n.restartBattle(ctx, h, failure)
		return
	}
	ctx.Log().Warn().Str("battle", h.PID.ID()).Err(err).Msg("restoring a battle that failed from its log")
	ctx.Metrics().Restarts.Inc()
	h.restarts++
	n.restartBattle(ctx, h, nil)
}

// followsPanic reports whether a battle that has failed in a state must drop the input that its log lacks. One that
// fails to load after a panic has not got past that input yet.
func followsPanic(err error, state string, hadPanicked bool) bool {
	_, isPanic := errors.AsType[*actors.Panic](err)
	return isPanic || hadPanicked && state == wire.BattleLoading
}

// restartBattle spawns a new actor on a battle's log. With a failure, that actor quarantines the battle.
func (n *node) restartBattle(ctx *actors.Context, h *hostedBattle, failure *battles.Crash) {
	config := h.config
	config.Run.Revive = nil
	config.Run.Rehearse = false
	config.DeclineReason = nil
	config.Restarted = true
	config.Failure = failure
	n.spawnBattle(ctx, config, h)
}

// checkBattles runs at each heartbeat. It quarantines the battles that hang.
func (n *node) checkBattles(ctx *actors.Context) {
	var stalled, maxLagMillis int64
	for _, h := range n.battlesInOrder() {
		info, _ := h.Info()
		maxLagMillis = max(maxLagMillis, info.LagMillis)
		if info.State == wire.BattleStalled {
			stalled++
		}
		h.updateBeatsStuck()
		if h.beatsStuck == hungAfterBeats {
			n.quarantineHung(ctx, h, info.Tick)
		}
	}
	ctx.Metrics().BattlesPaused.Set(float64(stalled))
	ctx.Metrics().LogLagSeconds.Set(float64(maxLagMillis) / 1000)
}

func (h *hostedBattle) updateBeatsStuck() {
	if progress := h.Progress.Load(); progress != h.lastProgress {
		h.lastProgress = progress
		h.beatsStuck = 0
	} else {
		h.beatsStuck++
	}
}

// quarantineHung has a new actor claim a hung battle's log and quarantine it. The hung goroutine cannot be
// killed, but the claim fences it, so it can store nothing if it ever continues.
func (n *node) quarantineHung(ctx *actors.Context, h *hostedBattle, lastTick uint32) {
	h.PID.Poison()
	n.restartBattle(ctx, h, &battles.Crash{
		Cause: fmt.Sprintf("the battle stopped ticking after tick %d", lastTick),
		Stack: battleStacks(),
	})
}

// battleStacks returns the stacks of the goroutines that are inside a battle actor.
func battleStacks() string {
	const bufferSize, maxLength = 64 << 20, 64 << 10
	buffer := make([]byte, bufferSize)
	stacks := strings.Split(string(buffer[:runtime.Stack(buffer, true)]), "\n\n")
	stacks = slices.DeleteFunc(stacks, func(stack string) bool {
		return !strings.Contains(stack, "battle.(*battle).Receive")
	})
	text := strings.Join(stacks, "\n\n")
	return text[:min(len(text), maxLength)]
}

// battlesInOrder returns the node's battles, sorted by id.
func (n *node) battlesInOrder() (battles []*hostedBattle) {
	for _, id := range slices.Sorted(maps.Keys(n.battles)) {
		battles = append(battles, n.battles[id])
	}
	return battles
}

func (n *node) listBattles() (battles []wire.BattleInfo) {
	for _, h := range n.battlesInOrder() {
		if info, alive := h.Info(); alive {
			info.Cost = h.cost
			battles = append(battles, info)
		}
	}
	return battles
}
