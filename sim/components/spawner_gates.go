package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// This file takes a seat's unit and its squad through the gates of a zone.

func (sp *spawnSystem) installGates(spawners *sim.Table[spawnerSpec, spawnerState], spawnerOf func(int16) *spawnerRow) {
	w := sp.world
	if w.Zone() == "" {
		return
	}
	garage := GarageOf(w)
	w.OnDepart(func(seat int) (units []sim.ID) {
		if s := spawnerOf(int16(seat)); s != nil {
			units = append(units, s.State.own.Unit)
			for _, member := range s.State.squad {
				units = append(units, member.Unit)
			}
		}
		return units
	})
	w.OnLand(sp.land)
	w.On(sim.PhaseScore, func() {
		for s := range spawners.All() {
			seat := w.Party(s.ID).Seat
			unit := sp.bodies.Get(garage.Driven(seat))
			if unit == nil || !w.Alive(unit.ID) || w.Attendance(int(seat)) != sim.ByPlayer {
				continue
			}
			if gate := gateAt(w, unit.State.At); gate >= 0 {
				w.EnterGate(int(seat), gate)
			}
		}
	})
}

// gateAt returns the index of the gate that contains a point, or -1.
func gateAt(w *sim.World, at space.Vec) int {
	return slices.IndexFunc(w.Gates(), func(gate rules.Gate) bool { return gate.Contains(at) })
}

// land finds room for a unit in front of its gate, or else at a spawn point. It searches ever wider, so that nobody can
// close a gate by blocking it. If it finds none, physics pushes the unit clear of whatever it lands on.
func (sp *spawnSystem) land(party sim.Party, kind rules.Kind, gate *rules.Gate) sim.Origin {
	const widenBy = 8 * space.Px
	w := sp.world
	centre, heading := randomPointIn(w.Rand(), sp.spawnPoints[party.Team])
	if gate != nil {
		centre = gate.Exit()
		heading = gate.Heading
	}
	origin := sim.Origin{At: centre.At(w.Terrain().Height(centre)), Heading: heading}
	spec := sp.bodies.SpecOf(kind)
	for try := 0; spec != nil && try < 4*spawnTries; try++ {
		at := centre
		if try > 0 {
			at = centre.Add(w.Rand().Disc(space.Dist(try) * widenBy))
		}
		if gateAt(w, at) < 0 && sp.bodies.Vacant(at, spec.Radius()) {
			origin.At = at.At(w.Terrain().Height(at))
			break
		}
	}
	return origin
}
