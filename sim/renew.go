package sim

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/space"
)

// maxPastTicks is how much of its past a renewed battle can still date: over a day, at any tick
// length. Earlier times become tick 1, because 0 means never.
const maxPastTicks = 1 << 25

// Persistent reports whether the battle's mode is persistent, so that the battle never ends.
func (w *World) Persistent() bool { return w.mode.Endless() }

// MayPersist reports whether a stored battle of a mode could be persistent. That is so if the mode
// is persistent, or if these rules do not have the mode.
func (r *Rules) MayPersist(mode string) bool {
	found := r.mode(mode)
	return found.Endless() || found.Seat < 0
}

// Age returns the highest of the counters that only grow: the tick, and each team's last alias.
// Clients read them as signed 32-bit numbers, so a persistent battle must call Renewed well before
// they overflow.
func (w *World) Age() uint32 {
	age := uint32(w.state.tick)
	for team := range w.Teams() {
		age = max(age, w.fog.Knowledge(team).LastAlias)
	}
	return age
}

// Renewed returns a copy of the battle with the counters of Age set back. Every space.Tick in its
// state moves with the clock, and aliases restart from 1, so clients need a new keyframe.
func (w *World) Renewed() (*World, error) {
	return w.renewAt(min(w.state.tick/4, maxPastTicks) + 1)
}

func (w *World) renewAt(tick space.Tick) (*World, error) {
	l := &loader{rules: w.rules, sameBuild: true, tickShift: int64(tick) - int64(w.state.tick)}
	moved, err := l.restore(w.Snapshot())
	if err != nil {
		return nil, err
	}
	moved.inputMapping = w.inputMapping
	// With the old seed, the reused tick numbers would repeat the same random numbers.
	moved.setup.Seed = uint64(deriveRand(w.setup.Seed, forRenewal, w.state.tick, 0))
	for team := range moved.Teams() {
		known := *moved.fog.Knowledge(team)
		for i := range known.Contacts {
			known.Contacts[i].Alias = uint32(i + 1)
		}
		known.LastAlias = uint32(len(known.Contacts))
		moved.fog.Restore(team, known)
	}
	return moved, nil
}

// shiftTick converts a saved tick to the restored battle's clock. Zero, which means never, stays
// zero.
func (l *loader) shiftTick(saved int64) int64 {
	if saved == 0 {
		return 0
	}
	return max(1, saved+l.tickShift)
}

// Under returns a copy of a persistent battle that uses other rules. Such a battle never ends, so
// this is its only way to get a rule change.
func (w *World) Under(r *Rules) (*World, error) {
	mode := r.mode(w.setup.Mode)
	hasSameTeams := (mode.FreeForAll || int(mode.Teams) == w.setup.Teams) && int(mode.Unseated) == w.unseated
	switch {
	case !mode.Endless():
		return nil, fmt.Errorf("the rules have no persistent mode %s", w.setup.Mode)
	case r.parsed.TickMillis != w.rules.parsed.TickMillis:
		return nil, fmt.Errorf("the battle's tick is %d ms, and that of the rules %d ms",
			w.rules.parsed.TickMillis, r.parsed.TickMillis)
	case len(mode.Zones) > 0 && !hasSameTeams:
		return nil, errors.New("the rules have other teams than the battle, and all zones of a world need the same")
	case len(mode.Zones) > 0 && len(w.mode.Zones) > 0 && mode.Zones[0].Name != w.mode.Zones[0].Name:
		// Otherwise the outer zones would take the rules without the first, and their gates would lead nowhere.
		return nil, fmt.Errorf("the world's first zone is %s, and that of the rules %s",
			w.mode.Zones[0].Name, mode.Zones[0].Name)
	}
	if err := r.checkZone(w.setup.Mode, w.Zone()); err != nil {
		return nil, err
	}
	return (&loader{rules: r, sameBuild: true}).restore(w.Snapshot())
}
