package node

import (
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

// A battle can kill the whole process, by endless recursion or by taking all memory. The lobby quarantines
// such a battle if a node names it, and a node has three ways to know:
//
//   - Before the death, it sees memory grow while a battle stays inside one step. That works even if the
//     kernel kills the process, and if it never starts again.
//   - After the death, the next process reads Go's account of it. That works however sudden the death was.
//   - It rehearses a battle that has just lost two owners (package battle). That needs neither time nor a disk.

// crashReportTimeout bounds how long a battle waits for its crash to be reported. An older lobby never answers.
const crashReportTimeout = 10 * time.Second

// A PastCrash names the battle in which an earlier process died.
type PastCrash struct {
	wire.Runaway
	// Forget is called once the lobby has stored it. Until then, each start reports it.
	Forget func()
}

// A runawayWatch samples the process's memory, for as long as the node has battles.
type runawayWatch struct {
	ticker   *actors.Ticker
	detector cluster.RunawayDetector
	steps    []cluster.Step // reused by each check
	// suspect is the battle that the lobby has been warned of, if any.
	suspect string
}

type (
	// runawayCheckDue is the message of the runawayWatch's ticker.
	runawayCheckDue struct{}
	// crashesReported says that the lobby knows of Config.PastCrashes, or has had its time.
	crashesReported struct{}
)

// watchForRunaways is called before a battle is added.
func (n *node) watchForRunaways() {
	if n.MemoryInUse != nil && n.runaways.ticker.Suspended() {
		n.runaways.ticker.Resume()
	}
}

// checkRunaways warns the lobby of a battle that is running away, and takes that back if its step ends. The
// warning is repeated at each check, since the lobby may be moving, and there is no time to wait for a reply.
func (n *node) checkRunaways(ctx *actors.Context) {
	watch := &n.runaways
	if n.MemoryInUse == nil || len(n.battles) == 0 && watch.suspect == "" {
		watch.detector = cluster.RunawayDetector{}
		watch.ticker.Suspend()
		return
	}
	watch.steps = watch.steps[:0]
	for id, h := range n.battles {
		if number, busy := h.PID.Handling(); busy {
			info, _ := h.Info()
			step := cluster.Step{Battle: id, Number: number, Loads: info.State == wire.BattleLoading}
			watch.steps = append(watch.steps, step)
		}
	}
	suspect, grown := watch.detector.Update(watch.steps, n.MemoryInUse())
	before := watch.suspect
	watch.suspect = suspect
	if before != "" && before != suspect {
		ctx.Publish(wire.LobbySubject, &wire.Runaway{Battle: before, Node: n.self.ID, Recovered: true})
	}
	if suspect == "" {
		return
	}
	info, _ := n.battles[suspect].Info()
	cause := fmt.Sprintf("its step after tick %d had taken %d MiB and had not ended", info.Tick, grown>>20)
	ctx.Publish(wire.LobbySubject, &wire.Runaway{Battle: suspect, Node: n.self.ID, Cause: cause})
	if suspect != before {
		ctx.Log().Warn().Str("battle", suspect).Str("cause", cause).Msg("a battle is running away with memory")
	}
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
	stopWaiting := ctx.Runtime().AfterFunc(crashReportTimeout, func() { self.Send(crashesReported{}) })
	wait, cancel := platform.WithTimeout(ctx.Lifetime(), wire.RunawayExpiry)
	ctx.Go(func() {
		defer cancel()
		defer stopWaiting.Stop()
		for _, crash := range crashes {
			if lobby.Ask(wait, bus, &crash.Runaway) == nil {
				crash.Forget()
			}
		}
		self.Send(crashesReported{})
	})
}

// isCrashUnreported reports whether a battle must wait, lest it kill this process before the lobby has
// stored that it killed the last.
func (n *node) isCrashUnreported(battle string) bool {
	return slices.ContainsFunc(n.PastCrashes, func(crash PastCrash) bool { return crash.Battle == battle })
}
