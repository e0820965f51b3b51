package components

import (
	"math/bits"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var garrison = sim.Define[garrisonSpec, garrisonState](sim.Definition{
	Name:    "garrison",
	Doc:     "Gives a team with seats a base and turrets on the map's places. A team whose base falls spawns no more, and the last team left wins.",
	Install: installGarrison,
})

type garrisonSpec struct {
	Base    rules.Kind   `rule:"base" with:"body" doc:"What stands on the team's base point. One with no health never falls."`
	Turrets []rules.Kind `rule:"turrets" with:"body" default:"" doc:"What stands on its turret points: each kind in turn."`
}

func (*garrisonSpec) Places() []rules.Use { return []rules.Use{rules.Base} }

type garrisonState struct {
	base   sim.ID
	fallen bool
}

func (g *garrisonState) Fields(f *sim.Fields) {
	f.Add("base", &g.base)
	f.Show("fallen", &g.fallen, sim.Watchers, sim.AsFlag)
}

func installGarrison(w *sim.World) {
	garrisons := sim.TableOf[garrisonSpec, garrisonState](w)
	garrisonOf := byTeam(w, garrisons)
	w.OnStart(func() {
		for team := range w.Setup().Teams {
			g := garrisonOf(int16(team))
			bases := placesOf(w, rules.Base, team)
			if g == nil || len(bases) == 0 {
				continue
			}
			party := sim.Party{Team: int16(team), Seat: sim.Nobody}
			kinds := g.Spec.Turrets
			g.State.base = spawnOn(w, bases[0], g.Spec.Base, party)
			for i, p := range placesOf(w, rules.Emplacement, team) {
				if len(kinds) > 0 {
					spawnOn(w, p, kinds[i%len(kinds)], party)
				}
			}
		}
	})
	healths := sim.TableOf[HealthSpec, Health](w)
	w.OnProgress(func() (progress space.Ratio) {
		for g := range garrisons.All() {
			// A newcomer might be seated in that team, which spawns no more.
			if g.State.fallen {
				return space.One
			}
			if base := healths.Get(g.State.base); base != nil {
				progress = max(progress, Wear(base))
			}
		}
		return progress
	})
	w.On(sim.PhaseScore, func() {
		var out, justFallen visibility.Teams
		for g := range garrisons.All() {
			team := visibility.Only(int(w.Party(g.ID).Team))
			stood := !g.State.fallen
			g.State.fallen = g.State.base != 0 && !w.Alive(g.State.base)
			if g.State.fallen {
				out |= team
			}
			if g.State.fallen && stood {
				justFallen |= team
			}
		}
		if bits.OnesCount64(uint64(out)) == w.Teams() {
			// The last bases fell together. A team whose base fell earlier has no share in the draw.
			w.FinishAmong(justFallen)
		} else if out != 0 {
			w.FinishWithout(out)
		}
	})
}
