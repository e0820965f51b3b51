package components

import (
	"math/bits"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var garrison = sim.Define[garrisonSpec, garrisonState](sim.Definition{
	Name: "garrison",
	Doc: "Gives a team that has seats a base and turrets, at the map's points for them. A team " +
		"whose base is destroyed stops spawning, and the last team left wins.",
	Install: installGarrison,
})

type garrisonSpec struct {
	Base    rules.Kind   `rule:"base" with:"body" doc:"The kind to put on the team's base point. Without health it cannot be destroyed."`
	Turrets []rules.Kind `rule:"turrets" with:"body" default:"" doc:"The kinds to put on the team's turret points, used in rotation."`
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
			// Report the battle as over, or quick play might seat a player in a team that cannot
			// spawn.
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
		var eliminated, justFallen visibility.Teams
		for g := range garrisons.All() {
			team := visibility.Only(int(w.Party(g.ID).Team))
			wasStanding := !g.State.fallen
			g.State.fallen = g.State.base != 0 && !w.Alive(g.State.base)
			if g.State.fallen {
				eliminated |= team
			}
			if g.State.fallen && wasStanding {
				justFallen |= team
			}
		}
		if bits.OnesCount64(uint64(eliminated)) == w.Teams() {
			// The last bases fell together. A team whose base fell earlier has no share in the draw.
			w.FinishAmong(justFallen)
		} else if eliminated != 0 {
			w.FinishWithout(eliminated)
		}
	})
}
