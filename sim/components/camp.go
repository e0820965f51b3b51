package components

import (
	"fmt"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var camp = sim.Define[campSpec, campState](sim.Definition{
	Name: "camp",
	Doc: "Keeps guards around the point where a map puts it. They belong to the last team, and " +
		"appear only if that team has no seats. Clients never see the camp itself.",
	Install: installCamp,
})

const maxGuards = 8

type campSpec struct {
	Guards  []rules.Kind `rule:"guards" with:"body" secret:"true" doc:"Up to 8 units and structures."`
	Radius  space.Dist   `rule:"radius" default:"140" min:"1" max:"1024" secret:"true" doc:"The guards spawn within this distance of the camp."`
	Replace space.Ticks  `rule:"replace" default:"2m" secret:"true" doc:"The delay before a destroyed guard is replaced."`
	Shy     space.Dist   `rule:"shy" default:"400" max:"4096" secret:"true" doc:"No guard spawns while another team has a body within this distance, so that players can hold a camp that they have taken."`
}

func (s *campSpec) Check() error {
	if len(s.Guards) == 0 || len(s.Guards) > maxGuards {
		return fmt.Errorf("has %d guards, and needs from 1 to %d", len(s.Guards), maxGuards)
	}
	return nil
}

type campState struct {
	at     space.Vec
	guards [maxGuards]respawnEntry
}

func (c *campState) Fields(f *sim.Fields) {
	f.Add("at", &c.at)
	f.Add("guards", &c.guards)
}

type campRow = sim.Row[campSpec, campState]

func installCamp(w *sim.World) {
	camps := sim.TableOf[campSpec, campState](w)
	bodies := BodiesOf(w)
	camps.OnSpawn(func(c *campRow, origin sim.Origin) { c.State.at = origin.At.Vec })
	guardList := func(s *campSpec) []rules.Kind { return s.Guards }
	sim.OnRelist(w, "camp.guards", guardList, func(c *campRow, was []int) {
		relistRespawnEntries(w, c.State.guards[:], was)
	})
	if w.Teams() == w.Setup().Teams {
		return // Every team has seats, so there is none for the guards.
	}
	party := sim.Party{Team: int16(w.Teams() - 1), Seat: sim.Nobody}
	retry := w.Ticks(1000)

	enemyNear := func(at space.Vec, within space.Dist) (found bool) {
		bodies.Near(space.Around(at, within), func(b *BodyRow) {
			found = found || w.Party(b.ID).Opposes(party) && b.State.At.Sub(at).Within(within)
		})
		return found
	}
	w.On(sim.PhaseSpawn, func() {
		for c := range camps.All() {
			pickPoint := func() (space.Vec, space.Angle) {
				return c.State.at.Add(w.Rand().Disc(c.Spec.Radius)), w.Rand().Angle()
			}
			for i, kind := range c.Spec.Guards {
				guard := &c.State.guards[i]
				if !guard.updateAndCheckDue(w, c.Spec.Replace) {
					continue
				}
				guard.Due = w.Tick().After(retry)
				if !enemyNear(c.State.at, c.Spec.Shy) {
					guard.Unit = spawnWhereFree(w, bodies, kind, sim.Origin{Party: party, Parent: c.ID}, pickPoint)
				}
			}
		}
	})
}
