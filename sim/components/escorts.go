package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
)

// Escorts tells the units that accompany a player from the one that stands for the player.
type Escorts struct {
	world     *sim.World
	controls  *sim.Table[ControlsSpec, Controls]
	spawnerOf func(seat int16) *spawnerRow
}

// EscortsOf returns a world's escorts. Call it in Install.
func EscortsOf(w *sim.World) *Escorts {
	return sim.Shared(w, func(w *sim.World) *Escorts {
		spawners := sim.TableOf[spawnerSpec, spawnerState](w)
		return &Escorts{w, sim.TableOf[ControlsSpec, Controls](w), bySeat(w, spawners)}
	})
}

// Has reports whether a unit is an escort, or in its seat's squad, and is not being driven.
// The loss of such a unit is not its player's death. Ask before PhaseSpawn, which clears the dead from squads.
func (e *Escorts) Has(unit sim.ID) bool {
	controls := e.controls.Get(unit)
	if controls != nil && controls.State.Driven {
		return false
	}
	s := e.spawnerOf(e.world.Party(unit).Seat)
	if s != nil && slices.ContainsFunc(s.State.squad[:], func(b berth) bool { return b.Unit == unit }) {
		return true
	}
	return controls != nil && controls.Spec.Escort
}
