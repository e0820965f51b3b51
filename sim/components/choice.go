package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// This file is the spawner's choice of vehicle. A choice is an index into Units.

// standsFor returns the choice that a kind of a kit is, or is an upgrade of, or else -1.
func (sp *spawning) standsFor(s *spawnerRow, kind rules.Kind) int {
	for more := sp.bodies.SpecOf(kind) != nil; more; kind, more = sp.world.Base(kind) {
		if choice := slices.Index(s.Spec.Units, kind); choice >= 0 {
			return choice
		}
	}
	return -1
}

func (sp *spawning) kit(s *spawnerRow) []rules.Kind {
	return sp.world.Kit(int(sp.world.Party(s.ID).Seat))
}

// offer returns what a seat gets for a choice, and whether its player may make it.
func (sp *spawning) offer(s *spawnerRow, choice int) (rules.Kind, bool) {
	if choice < 0 || choice >= len(s.Spec.Units) {
		return 0, false
	}
	for _, kind := range sp.kit(s) {
		if sp.standsFor(s, kind) == choice {
			return kind, true
		}
	}
	return s.Spec.Units[choice], !sp.world.KitOnly()
}

// wanted returns what the player has chosen, or else the first vehicle in their kit.
func (sp *spawning) wanted(s *spawnerRow) (rules.Kind, bool) {
	if kind, allowed := sp.offer(s, int(s.State.chosen)-1); allowed {
		return kind, true
	}
	for _, kind := range sp.kit(s) {
		if sp.standsFor(s, kind) >= 0 {
			return kind, true
		}
	}
	return 0, false
}

// next returns the kind of the seat's next unit.
func (sp *spawning) next(s *spawnerRow) rules.Kind {
	if kind, wants := sp.wanted(s); wants {
		return kind
	}
	turn := uint32(int(sp.world.Party(s.ID).Seat) / sp.world.Setup().Teams)
	if !s.Spec.Keep {
		turn += s.State.spawned
	}
	return s.Spec.Units[turn%uint32(len(s.Spec.Units))]
}

// lock tells the player which choices are closed to them.
func (sp *spawning) lock(s *spawnerRow) {
	s.State.locked = 0
	for choice := range min(len(s.Spec.Units), 31) {
		if _, allowed := sp.offer(s, choice); !allowed {
			s.State.locked |= 1 << choice
		}
	}
}

// swap replaces the seat's unit with the one that its player wants, unless that would be a repair,
// or would restock a player who has left and come back.
func (sp *spawning) swap(s *spawnerRow) {
	w := sp.world
	unit := s.State.own.Unit
	if !w.Alive(unit) || sp.harm(unit) > 0 || s.State.rejoined && sp.used(unit) {
		return
	}
	if kind, wants := sp.wanted(s); wants && kind != w.KindOf(unit) {
		w.Remove(unit)
		s.State.own.Unit = 0
	}
}

func (sp *spawning) installChoice(spawnerOf func(seat int16) *spawnerRow) {
	w := sp.world
	sim.OnRelist(w, "spawner.units", (*spawnerSpec).Vehicles, func(s *spawnerRow, was []int) {
		if s.State.chosen > 0 {
			s.State.chosen = int32(slices.Index(was, int(s.State.chosen)-1)) + 1
		}
		sp.lock(s)
	})
	w.OnCommand("choose", func(seat int, args []int32) {
		if s := spawnerOf(int16(seat)); s == nil {
			return
		} else if _, allowed := sp.offer(s, int(args[0])); allowed {
			s.State.chosen = args[0] + 1
			if w.Tick() <= s.State.swapUntil {
				sp.swap(s)
			}
		}
	})
	w.OnHolder(func(seat int) {
		if s := spawnerOf(int16(seat)); s != nil {
			s.State.chosen = 0
			s.State.kitted = false
			s.State.rejoined = w.Rejoined(seat)
			sp.lock(s)
		}
	})
	// A newcomer takes over a unit that its bot may have driven for long, so these two swap at any time.
	// The vehicle is noted even if it is locked, since the kit may be on its way.
	w.OnVehicle(func(seat, choice int) {
		if s := spawnerOf(int16(seat)); s != nil {
			// A resident is no newcomer, and would get a way home out of a fight.
			s.State.chosen = int32(choice) + 1
			if !w.Persistent() {
				sp.swap(s)
			}
		}
	})
	w.OnKit(func(seat int) {
		if s := spawnerOf(int16(seat)); s != nil {
			sp.lock(s)
			if !s.State.kitted || w.Tick() <= s.State.swapUntil {
				sp.swap(s)
			}
			s.State.kitted = true
		}
	})
}
