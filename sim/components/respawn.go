package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// A respawnEntry tracks one unit that is replaced when it dies. While Unit is 0, Due is the tick at
// which the replacement may spawn. Snapshots store these fields by name.
type respawnEntry struct {
	Unit sim.ID
	Due  space.Tick
}

// unitDestroyed reports whether the entry's unit has died. A withdrawn unit has not.
func (entry *respawnEntry) unitDestroyed(w *sim.World) bool {
	return entry.Unit != 0 && !w.Alive(entry.Unit) && !w.Withdrawn(entry.Unit)
}

// updateAndCheckDue starts the respawn delay if the unit has just died, and reports whether a
// replacement should spawn in this tick.
func (entry *respawnEntry) updateAndCheckDue(w *sim.World, delay space.Ticks) bool {
	if entry.unitDestroyed(w) {
		*entry = respawnEntry{Due: w.Tick().After(delay)}
	}
	return entry.Unit == 0 && w.Tick() >= entry.Due
}

// relistRespawnEntries reorders entries after the rules have changed their list, as sim.OnRelist
// describes in was. It removes the units of dropped entries, since nothing would track them.
func relistRespawnEntries(w *sim.World, entries []respawnEntry, was []int) {
	for old, entry := range entries {
		if !slices.Contains(was, old) {
			w.Remove(entry.Unit)
		}
	}
	rearrange(entries, was, respawnEntry{})
}
