package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
)

// Escorts tells whether a unit only accompanies a player, or is the player's own avatar. Statistics
// use it to decide what counts as a death.
type Escorts struct {
	world     *sim.World
	controls  *sim.Table[ControlsSpec, Controls]
	spawnerOf func(seat int16) *spawnerRow
}

// EscortsOf returns the world's Escorts. Call it in Install.
func EscortsOf(w *sim.World) *Escorts {
	return sim.Shared(w, func(w *sim.World) *Escorts {
		spawners := sim.TableOf[spawnerSpec, spawnerState](w)
		return &Escorts{world: w, controls: sim.TableOf[ControlsSpec, Controls](w), spawnerOf: bySeat(w, spawners)}
	})
}

// Has reports whether a unit is an escort or a member of its seat's squad, and is not being driven.
// Losing such a unit does not count as its player's death. For a unit that has just died, call it
// before PhaseSpawn, which removes the dead from squads.
func (e *Escorts) Has(unit sim.ID) bool {
	controls := e.controls.Get(unit)
	if controls != nil && controls.State.Driven {
		return false
	}
	s := e.spawnerOf(e.world.Party(unit).Seat)
	if s != nil && slices.ContainsFunc(s.State.squad[:], func(b respawnEntry) bool { return b.Unit == unit }) {
		return true
	}
	return controls != nil && controls.Spec.Escort
}
