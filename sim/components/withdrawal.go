package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// This file is how the spawner takes an absent player's units off the map, and puts them back.

// withdraw takes a seat's units off the map. Those that are dead wait out their time meanwhile.
func (sp *spawning) withdraw(s *spawnerRow) {
	w := sp.world
	state := &s.State
	state.own.due(w, s.Spec.Delay)
	w.Withdraw(state.own.Unit)
	for i := range s.Spec.Squad {
		state.squad[i].due(w, s.Spec.SquadDelay)
		w.Withdraw(state.squad[i].Unit)
	}
}

// bringBack returns a seat's withdrawn units to where they were.
func (sp *spawning) bringBack(s *spawnerRow) {
	if sp.returnUnit(s.State.own.Unit) {
		sp.exchange(s)
	}
	for i := range s.Spec.Squad {
		sp.returnUnit(s.State.squad[i].Unit)
	}
}

func (sp *spawning) returnUnit(unit sim.ID) bool {
	if !sp.world.Return(unit) {
		return false
	}
	// Something may stand in its place by now, and only a body that is awake is pushed clear.
	if body := sp.bodies.Get(unit); body != nil {
		body.State.awake = !body.Spec.Still()
	}
	return true
}

// exchange replaces a unit that has just returned with the kind that its player has chosen or equipped since, unless
// that would repair or restock it.
func (sp *spawning) exchange(s *spawnerRow) {
	w := sp.world
	old := s.State.own.Unit
	kind, wants := sp.wanted(s)
	body := sp.bodies.Get(old)
	if !wants || kind == w.KindOf(old) || body == nil || sp.harm(old) > 0 || sp.used(old) {
		return
	}
	if unit := sp.spawnAt(s, kind, body.State.At, body.State.Heading, 0); unit != 0 {
		w.Remove(old)
		s.State.own.Unit = unit
	}
}

func (sp *spawning) spawnAt(s *spawnerRow, kind rules.Kind, at space.Vec, heading space.Angle, harm int32) sim.ID {
	w := sp.world
	return w.Spawn(kind, sim.Origin{
		Party: w.Party(s.ID), Parent: s.ID, At: at.At(w.Terrain().Height(at)), Heading: heading, Harm: harm,
	})
}

func (sp *spawning) harm(unit sim.ID) int32 {
	if h := sp.healths.Get(unit); h != nil {
		return max(0, h.Spec.Points-h.State.Points)
	}
	return 0
}

// used reports whether a unit carries anything other than it started with, or is under a modifier.
func (sp *spawning) used(unit sim.ID) bool {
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

// stowed is all that a snapshot of release 1.0 holds of a withdrawn unit. Nothing else fills one.
type stowed struct {
	// Kind is -1 if there is none.
	Kind    rules.Kind
	At      space.Vec
	Heading space.Angle
	Harm    int32
}

var nothingStowed = stowed{Kind: -1}

// unstow spawns a stowed unit where it was, or returns 0 if the battle is full.
func (sp *spawning) unstow(s *spawnerRow, from *stowed) sim.ID {
	unit := sp.spawnAt(s, from.Kind, from.At, from.Heading, from.Harm)
	if unit != 0 {
		*from = nothingStowed
	}
	return unit
}
