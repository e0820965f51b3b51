package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// berth holds a unit, or the time of the next.
type berth struct {
	Unit sim.ID
	Due  space.Tick
}

// lost reports whether the berth's unit has been destroyed.
func (b *berth) lost(w *sim.World) bool {
	return b.Unit != 0 && !w.Alive(b.Unit) && !w.Withdrawn(b.Unit)
}

// due notes a death, and reports whether the berth is to be filled now.
func (b *berth) due(w *sim.World, delay space.Ticks) bool {
	if b.lost(w) {
		*b = berth{Due: w.Tick().After(delay)}
	}
	return b.Unit == 0 && w.Tick() >= b.Due
}

// relistBerths removes the units whose berths are gone, since nothing would look after them.
func relistBerths(w *sim.World, berths []berth, was []int) {
	for old, b := range berths {
		if !slices.Contains(was, old) {
			w.Remove(b.Unit)
		}
	}
	rearrange(berths, was, berth{})
}
