package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// This file takes an absent player's units off the map, and puts them back when the player returns.

// withdraw takes a seat's units off the map. The respawn delays of dead units keep running.
func (sp *spawnSystem) withdraw(s *spawnerRow) {
	w := sp.world
	state := &s.State
	state.own.updateAndCheckDue(w, s.Spec.Delay)
	w.Withdraw(state.own.Unit)
	for i := range s.Spec.Squad {
		state.squad[i].updateAndCheckDue(w, s.Spec.SquadDelay)
		w.Withdraw(state.squad[i].Unit)
	}
}

// returnUnits returns a seat's withdrawn units to where they were.
func (sp *spawnSystem) returnUnits(s *spawnerRow) {
	if sp.returnUnit(s.State.own.Unit) {
		sp.swapReturnedUnit(s)
	}
	for i := range s.Spec.Squad {
		sp.returnUnit(s.State.squad[i].Unit)
	}
}

func (sp *spawnSystem) returnUnit(unit sim.ID) bool {
	if !sp.world.Return(unit) {
		return false
	}
	// Wake the body, so that physics separates it from anything that has moved onto its position.
	if body := sp.bodies.Get(unit); body != nil {
		body.State.awake = !body.Spec.Still()
	}
	return true
}

// swapReturnedUnit replaces a unit that has just returned with the kind that its player has since
// chosen or equipped. It does nothing if the swap would repair or restock the unit.
func (sp *spawnSystem) swapReturnedUnit(s *spawnerRow) {
	w := sp.world
	old := s.State.own.Unit
	kind, wants := sp.preferredKind(s)
	body := sp.bodies.Get(old)
	if !wants || kind == w.KindOf(old) || body == nil || sp.damageTaken(old) > 0 || sp.hasChangedItemsOrModifiers(old) {
		return
	}
	if unit := sp.spawnAt(s, kind, body.State.At, body.State.Heading, 0); unit != 0 {
		w.Remove(old)
		s.State.own.Unit = unit
	}
}

func (sp *spawnSystem) spawnAt(s *spawnerRow, kind rules.Kind, at space.Vec, heading space.Angle, harm int32) sim.ID {
	w := sp.world
	return w.Spawn(kind, sim.Origin{
		Party:   w.Party(s.ID),
		Parent:  s.ID,
		At:      at.At(w.Terrain().Height(at)),
		Heading: heading,
		Harm:    harm,
	})
}

func (sp *spawnSystem) damageTaken(unit sim.ID) int32 {
	if h := sp.healths.Get(unit); h != nil {
		return max(0, h.Spec.Points-h.State.Points)
	}
	return 0
}

// hasChangedItemsOrModifiers reports whether a unit's inventory differs from a new one's, or a
// modifier applies to it.
func (sp *spawnSystem) hasChangedItemsOrModifiers(unit sim.ID) bool {
	if row := sp.inventories.units.Get(unit); row != nil {
		for i, item := range row.Spec.Items {
			if row.State[i] != item.Start {
				return true
			}
		}
	}
	row := sp.modifiers.units.Get(unit)
	return row != nil && row.State.active != 0
}

// A legacyUnit is a withdrawn unit as snapshots of release 1.0 store it. Only restoring such a
// snapshot fills one.
type legacyUnit struct {
	// Kind is -1 if there is none.
	Kind    rules.Kind
	At      space.Vec
	Heading space.Angle
	Harm    int32
}

var noLegacyUnit = legacyUnit{Kind: -1}

// spawnLegacyUnit spawns the unit where it was withdrawn, or returns 0 if the battle is full.
func (sp *spawnSystem) spawnLegacyUnit(s *spawnerRow, from *legacyUnit) sim.ID {
	unit := sp.spawnAt(s, from.Kind, from.At, from.Heading, from.Harm)
	if unit != 0 {
		*from = noLegacyUnit
	}
	return unit
}
