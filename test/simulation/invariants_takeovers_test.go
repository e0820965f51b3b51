package simulation

import (
	"context"
	"slices"
	"strings"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/sim"
)

// This file checks in the log that each owner goes on from the last tick that any player was shown, and from
// the same state. Players need not see the new owner's first ticks, so their views alone would miss a rewind.

// An epochStart is the tick of an epoch's first checkpoint.
type epochStart struct{ epoch, tick uint32 }

// onCheckpoint is called for each checkpoint of a battle, as it is stored.
func (v *viewChecker) onCheckpoint(battle string, epoch uint32) {
	starts := v.resumed[battle]
	if len(starts) > 0 && starts[len(starts)-1].epoch == epoch {
		return
	}
	log := v.world.storage.stored.Battles.Log(battle)
	checkpoint := v.world.storage.lastRecord(log)
	resumed := v.restore(checkpoint)
	v.resumed[battle] = append(starts, epochStart{epoch, uint32(resumed.Tick())})
	for _, shown := range v.battles[battle] {
		if len(starts) > 0 && shown.epoch == starts[len(starts)-1].epoch {
			v.checkKept(battle, shown)
			v.checkSameState(battle, shown, testutil.Must(log.History(context.Background(), checkpoint)), resumed)
		}
	}
}

func (v *viewChecker) restore(checkpoint *fencedlog.Record) *sim.World {
	state := testutil.Must(battles.ParseState(checkpoint.Body))
	return testutil.Must(sim.Restore(v.world.rules, state.Snapshot))
}

// checkKept requires that the next epoch, if it has begun, began no earlier than the last tick shown.
func (v *viewChecker) checkKept(battle string, shown *shownEpoch) {
	starts := v.resumed[battle]
	i := slices.IndexFunc(starts, func(start epochStart) bool { return start.epoch > shown.epoch })
	if i < 0 || shown.last <= starts[i].tick {
		return
	}
	firstUndone := starts[i].tick + 1
	for shown.ticks[firstUndone].at == 0 {
		firstUndone++
	}
	v.onRewind(battle, shown, starts[i].epoch, shown.last-starts[i].tick, shown.ticks[firstUndone].at)
}

// checkSameState replays the last owner's last checkpoint and all that follows it. That must pass through what
// players saw, and end with the hash of the world that the new owner resumed.
func (v *viewChecker) checkSameState(battle string, shown *shownEpoch, past []*fencedlog.Record, resumed *sim.World) {
	world := v.restore(past[0])
	for _, record := range past {
		if record.Kind != fencedlog.Entry {
			continue
		}
		for _, commands := range testutil.Must(battles.ParseSteps(world.Tick(), record.Body)) {
			world.Step(commands, nil)
			if seen, wasShown := shown.ticks[uint32(world.Tick())]; wasShown && seen.digest != digestOf(world) {
				v.world.violate(boundRewind, "the log of %s has another tick %d than players saw", battle, world.Tick())
			}
		}
	}
	if world.Hash() != resumed.Hash() {
		v.world.violate(boundRewind, "%s was resumed with another state than tick %d had", battle, world.Tick())
	}
}

func digestOf(world *sim.World) int32 {
	for h := range sim.TableOf[historySpec, historyState](world).All() {
		return h.State.digest
	}
	panic("the world has no history")
}

// machinesStruck returns the names of the machines that have failed, exited or had trouble with their network.
func (r faultRecord) machinesStruck() map[string]bool {
	names := map[string]bool{}
	for _, f := range r {
		words := strings.Fields(f.target)
		switch {
		case slices.Contains([]faultKind{crash, powerCut, restart, freeze, isolation, loss, delay}, f.kind):
			names[f.target] = true
		case f.kind == oneWay:
			names[words[1]] = true
		case f.kind == brokenLink:
			names[words[0]] = true
			names[words[1]] = true
		}
	}
	return names
}
