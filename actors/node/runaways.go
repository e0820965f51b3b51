package node

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

// A battle can kill the whole process, by endless recursion or by taking all memory. The lobby quarantines
// such a battle if a node names it, and a node has two ways to know:
//
//   - Before the death, it sees memory grow while a battle stays inside one step. That works even if the
//     kernel kills the process, and if it never starts again.
//   - After the death, the next process reads Go's account of it. That works however sudden the death was.

const (
	// runawayGrowth is far more than a step should take, and far less than Go's limit of 1 GB for a stack.
	runawayGrowth = 64 << 20
	// crashReportTimeout bounds how long a battle waits for its crash to be reported. An older lobby never answers.
	crashReportTimeout = 10 * time.Second
)

// A runawayWatch samples the process's memory, for as long as the node has battles.
type runawayWatch struct {
	ticker *actors.Ticker
	checks uint64
	memory uint64 // at the last check
	// suspect is the battle that the lobby has been warned of, if any.
	suspect *hostedBattle
}

// A watchedStep is one message that a battle was found handling.
type watchedStep struct {
	number uint64
	// firstCheck is the check that first found it, and memoryBefore the memory at the check before that.
	firstCheck   uint64
	memoryBefore uint64
}

type (
	// runawayCheckDue is the message of the runawayWatch's ticker.
	runawayCheckDue struct{}
	// crashesReported says that the lobby knows of Config.PastCrashes, or cannot be told.
	crashesReported struct{}
)

// watchForRunaways is called before a battle is added.
func (n *node) watchForRunaways() {
	if n.MemoryInUse == nil || len(n.battles) > 0 && !n.runaways.ticker.Suspended() {
		return
	}
	n.runaways.memory = n.MemoryInUse()
	if n.runaways.ticker.Suspended() {
		n.runaways.ticker.Resume()
	}
}

// checkRunaways warns the lobby of a battle that is running away, and takes that back if its step ends.
func (n *node) checkRunaways(ctx *actors.Context) {
	watch := &n.runaways
	if n.MemoryInUse == nil || len(n.battles) == 0 && watch.suspect == nil {
		watch.ticker.Suspend()
		return
	}
	suspect := watch.findSuspect(n.battles, n.MemoryInUse())
	if suspect == watch.suspect {
		return
	}
	if watch.suspect != nil {
		ctx.Publish(wire.LobbySubject, &wire.Runaway{Battle: watch.suspect.PID.ID(), Node: n.self.ID, Recovered: true})
	}
	watch.suspect = suspect
	if suspect != nil {
		info, _ := suspect.Info()
		grown := (watch.memory - suspect.step.memoryBefore) >> 20
		cause := fmt.Sprintf("its step after tick %d had taken %d MiB and had not ended", info.Tick, grown)
		ctx.Publish(wire.LobbySubject, &wire.Runaway{Battle: info.ID, Node: n.self.ID, Cause: cause})
		ctx.Log().Warn().Str("battle", info.ID).Str("cause", cause).Msg("a battle is running away with memory")
	}
}

// findSuspect returns the battle that is most likely to be running away, or nil.
func (w *runawayWatch) findSuspect(battles map[string]*hostedBattle, memory uint64) (suspect *hostedBattle) {
	w.checks++
	for _, h := range battles {
		number, busy := h.PID.Handling()
		switch {
		case !busy:
		case number != h.step.number:
			h.step = watchedStep{number: number, firstCheck: w.checks, memoryBefore: w.memory}
		case memory >= h.step.memoryBefore+runawayGrowth && (suspect == nil || isLikelierRunaway(h, suspect)):
			suspect = h
		}
	}
	w.memory = memory
	return suspect
}

// isLikelierRunaway compares two battles that are both stuck in a step. A runaway holds up the others through
// the garbage collector, so it is the one that got stuck first. Loading takes long in any case.
func isLikelierRunaway(a, b *hostedBattle) bool {
	infoA, _ := a.Info()
	infoB, _ := b.Info()
	isLoadingA := infoA.State == wire.BattleLoading
	isLoadingB := infoB.State == wire.BattleLoading
	if isLoadingA != isLoadingB {
		return isLoadingB
	}
	return cmp.Or(cmp.Compare(a.step.firstCheck, b.step.firstCheck), cmp.Compare(infoA.ID, infoB.ID)) < 0
}

// reportPastCrashes tells the lobby of the battles in which earlier processes died.
func (n *node) reportPastCrashes(ctx *actors.Context) {
	crashes := n.PastCrashes
	if len(crashes) == 0 {
		return
	}
	for _, crash := range crashes {
		ctx.Log().Error().Str("battle", crash.Battle).Str("process", crash.Node).Msg("a battle has killed a process")
	}
	bus := ctx.Bus()
	self := ctx.Self()
	wait, cancel := platform.WithTimeout(ctx.Lifetime(), crashReportTimeout)
	ctx.Go(func() {
		defer cancel()
		for i := range crashes {
			_ = lobby.Ask(wait, bus, &crashes[i]) // If the battle crashes again, that is reported too.
		}
		self.Send(crashesReported{})
	})
}

// isCrashUnreported reports whether a battle must wait, lest it kill this process before the lobby has
// stored that it killed the last.
func (n *node) isCrashUnreported(battle string) bool {
	return slices.ContainsFunc(n.PastCrashes, func(crash wire.Runaway) bool { return crash.Battle == battle })
}
