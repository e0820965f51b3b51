package components

import (
	"fmt"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var camp = sim.Define[campSpec, campState](sim.Definition{
	Name:    "camp",
	Doc:     "Keeps guards of the last team round the point where a map puts it, if that team has no seats. Nobody knows of the camp itself.",
	Install: installCamp,
})

const maxGuards = 8

type campSpec struct {
	Guards  []rules.Kind `rule:"guards" with:"body" secret:"true" doc:"Up to 8 units and structures."`
	Radius  space.Dist   `rule:"radius" default:"140" min:"1" max:"1024" secret:"true" doc:"They appear within this."`
	Replace space.Ticks  `rule:"replace" default:"2m" secret:"true" doc:"The wait after one is destroyed."`
	Shy     space.Dist   `rule:"shy" default:"400" max:"4096" secret:"true" doc:"None is replaced while another team has something this near, so a camp that is taken can be held."`
}

func (s *campSpec) Check() error {
	if len(s.Guards) == 0 || len(s.Guards) > maxGuards {
		return fmt.Errorf("has %d guards, and needs from 1 to %d", len(s.Guards), maxGuards)
	}
	return nil
}

type campState struct {
	at     space.Vec
	guards [maxGuards]berth
}

func (c *campState) Fields(f *sim.Fields) {
	f.Add("at", &c.at)
	f.Add("guards", &c.guards)
}

func installCamp(w *sim.World) {
	camps := sim.TableOf[campSpec, campState](w)
	bodies := BodiesOf(w)
	camps.OnSpawn(func(c *sim.Row[campSpec, campState], origin sim.Origin) { c.State.at = origin.At.Vec })
	sim.OnRelist(w, "camp.guards", func(s *campSpec) []rules.Kind { return s.Guards }, func(c *sim.Row[campSpec, campState], was []int) {
		relistBerths(w, c.State.guards[:], was)
	})
	if w.Teams() == w.Setup().Teams {
		return
	}
	party := sim.Party{Team: int16(w.Teams() - 1), Seat: sim.Nobody}
	retry := w.Ticks(1000)

	occupied := func(at space.Vec, within space.Dist) (found bool) {
		bodies.Near(space.Around(at, within), func(b *BodyRow) {
			found = found || w.Party(b.ID).Opposes(party) && b.State.At.Sub(at).Within(within)
		})
		return found
	}
	w.On(sim.PhaseSpawn, func() {
		for c := range camps.All() {
			pick := func() (space.Vec, space.Angle) { return c.State.at.Add(w.Rand().Disc(c.Spec.Radius)), w.Rand().Angle() }
			for i, kind := range c.Spec.Guards {
				if guard := &c.State.guards[i]; guard.due(w, c.Spec.Replace) {
					guard.Due = w.Tick().After(retry)
					if !occupied(c.State.at, c.Spec.Shy) {
						guard.Unit = spawnInTheClear(w, bodies, kind, sim.Origin{Party: party, Parent: c.ID}, pick)
					}
				}
			}
		}
	})
}
