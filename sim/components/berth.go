package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// berth holds a unit, or the time of the next.
type berth struct {
	Unit sim.ID
	Due  space.Tick
}

// due notes a death, and reports whether the berth is to be filled now.
func (b *berth) due(w *sim.World, delay space.Ticks) bool {
	if b.Unit != 0 && !w.Alive(b.Unit) {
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

// stowed is a unit that was taken off the map while its player is away.
type stowed struct {
	// Kind is -1 if there is none.
	Kind    rules.Kind
	At      space.Vec
	Heading space.Angle
	Harm    int32
}

var nothingStowed = stowed{Kind: -1}

// withdraw takes a seat's units off the map. Those that are dead wait out their time meanwhile.
func (sp *spawning) withdraw(s *spawnerRow) {
	state := &s.State
	sp.stow(&state.own, &state.stowed[0], s.Spec.Delay)
	for i := range s.Spec.Squad {
		sp.stow(&state.squad[i], &state.stowed[1+i], s.Spec.SquadDelay)
	}
}

func (sp *spawning) stow(b *berth, into *stowed, delay space.Ticks) {
	if b.due(sp.world, delay); b.Unit == 0 {
		return
	}
	// Changed rules may have left it with no body.
	if body := sp.bodies.Get(b.Unit); body != nil {
		*into = stowed{sp.world.KindOf(b.Unit), body.State.At, body.State.Heading, sp.harm(b.Unit)}
	}
	sp.world.Remove(b.Unit)
	b.Unit = 0
}

// unstow puts a unit back where it was, and leaves it to collisions to part it from whatever is there now.
// Only one that is unhurt comes back as the kind that is wanted now, or that would be a repair.
func (sp *spawning) unstow(s *spawnerRow, from *stowed, wanted rules.Kind) sim.ID {
	if from.Harm > 0 {
		wanted = from.Kind
	}
	w := sp.world
	id := w.Spawn(wanted, sim.Origin{
		Party: w.Party(s.ID), Parent: s.ID, At: from.At.At(w.Terrain().Height(from.At)), Heading: from.Heading, Harm: from.Harm,
	})
	if id != 0 {
		*from = nothingStowed
	}
	return id
}

func (sp *spawning) harm(unit sim.ID) int32 {
	if h := sp.healths.Get(unit); h != nil {
		return max(0, h.Spec.Points-h.State.Points)
	}
	return 0
}
