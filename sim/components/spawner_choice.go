package components

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// This file decides which kind of unit a spawner gives its seat. A "choice" is an index into
// spawnerSpec.Units.

// choiceFor returns the choice that names kind, or a kind that it extends. It returns -1 if there
// is none, or if kind has no body.
func (sp *spawnSystem) choiceFor(s *spawnerRow, kind rules.Kind) int {
	for more := sp.bodies.SpecOf(kind) != nil; more; kind, more = sp.world.Base(kind) {
		if choice := slices.Index(s.Spec.Units, kind); choice >= 0 {
			return choice
		}
	}
	return -1
}

func (sp *spawnSystem) kit(s *spawnerRow) []rules.Kind {
	return sp.world.Kit(int(sp.world.Party(s.ID).Seat))
}

// kindForChoice returns the kind that a seat gets for a choice, which may be an upgrade from its
// kit, and whether the player is allowed that choice.
func (sp *spawnSystem) kindForChoice(s *spawnerRow, choice int) (rules.Kind, bool) {
	if choice < 0 || choice >= len(s.Spec.Units) {
		return 0, false
	}
	for _, kind := range sp.kit(s) {
		if sp.choiceFor(s, kind) == choice {
			return kind, true
		}
	}
	return s.Spec.Units[choice], !sp.world.KitOnly()
}

// preferredKind returns the kind that the player has chosen, or else the first vehicle in their
// kit. It returns false if there is neither.
func (sp *spawnSystem) preferredKind(s *spawnerRow) (rules.Kind, bool) {
	if kind, allowed := sp.kindForChoice(s, int(s.State.chosen)-1); allowed {
		return kind, true
	}
	for _, kind := range sp.kit(s) {
		if sp.choiceFor(s, kind) >= 0 {
			return kind, true
		}
	}
	return 0, false
}

// nextKind returns the kind of the seat's next unit.
func (sp *spawnSystem) nextKind(s *spawnerRow) rules.Kind {
	if kind, wants := sp.preferredKind(s); wants {
		return kind
	}
	turn := uint32(protocol.IndexInTeam(int(sp.world.Party(s.ID).Seat), sp.world.Setup().Teams))
	if !s.Spec.Keep {
		turn += s.State.spawned
	}
	return s.Spec.Units[turn%uint32(len(s.Spec.Units))]
}

// updateLocked recomputes the bit mask that tells the client which choices are not allowed.
func (sp *spawnSystem) updateLocked(s *spawnerRow) {
	s.State.locked = 0
	for choice := range min(len(s.Spec.Units), 31) {
		if _, allowed := sp.kindForChoice(s, choice); !allowed {
			s.State.locked |= 1 << choice
		}
	}
}

// trySwap removes the seat's unit, so that the player's preferred kind spawns instead. It does
// nothing if the swap would be a free repair, or would restock a player who has left and come back.
func (sp *spawnSystem) trySwap(s *spawnerRow) {
	w := sp.world
	unit := s.State.own.Unit
	if !w.Alive(unit) || sp.damageTaken(unit) > 0 || s.State.rejoined && sp.hasChangedItemsOrModifiers(unit) {
		return
	}
	if kind, wants := sp.preferredKind(s); wants && kind != w.KindOf(unit) {
		w.Remove(unit)
		s.State.own.Unit = 0
	}
}

func (sp *spawnSystem) installChoice(spawnerOf func(seat int16) *spawnerRow) {
	w := sp.world
	sim.OnRelist(w, "spawner.units", (*spawnerSpec).Vehicles, func(s *spawnerRow, was []int) {
		if s.State.chosen > 0 {
			s.State.chosen = int32(slices.Index(was, int(s.State.chosen)-1)) + 1
		}
		sp.updateLocked(s)
	})
	w.OnCommand("choose", func(seat int, args []int32) {
		s := spawnerOf(int16(seat))
		if s == nil {
			return
		}
		if _, allowed := sp.kindForChoice(s, int(args[0])); !allowed {
			return
		}
		s.State.chosen = args[0] + 1
		if w.Tick() <= s.State.swapUntil {
			sp.trySwap(s)
		}
	})
	w.OnHolder(func(seat int) {
		if s := spawnerOf(int16(seat)); s != nil {
			s.State.chosen = 0
			s.State.kitted = false
			s.State.rejoined = w.Rejoined(seat)
			sp.updateLocked(s)
		}
	})
	// A joining player takes over a unit that a bot may have driven for a long time. So the vehicle
	// that they ask for on joining, and their first kit, swap the unit even after swapUntil.
	w.OnVehicle(func(seat, choice int) {
		if s := spawnerOf(int16(seat)); s != nil {
			// Record the choice even if it is locked, because the kit may not have arrived yet.
			s.State.chosen = int32(choice) + 1
			// In a persistent battle, a player could escape from a fight by reconnecting with
			// another vehicle.
			if !w.Persistent() {
				sp.trySwap(s)
			}
		}
	})
	w.OnKit(func(seat int) {
		if s := spawnerOf(int16(seat)); s != nil {
			sp.updateLocked(s)
			if !s.State.kitted || w.Tick() <= s.State.swapUntil {
				sp.trySwap(s)
			}
			s.State.kitted = true
		}
	})
}
