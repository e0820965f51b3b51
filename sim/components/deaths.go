package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var vanishes = sim.Define[vanishesSpec, stateless](sim.Definition{
	Name:     "vanishes",
	Doc:      "Dies silently: clients get no `impact` or `destroyed` event for it.",
	Excludes: []string{"explodes"},
})

type vanishesSpec struct{}

var releases = sim.Define[releasesSpec, stateless](sim.Definition{
	Name:    "releases",
	Doc:     "Spawns objects where it dies, facing outwards at even angles. They belong to whoever killed it.",
	Install: installReleases,
})

type releasesSpec struct {
	Kind  rules.Kind  `rule:"kind" doc:"The kind that it spawns."`
	Count int32       `rule:"count" default:"1" min:"1" max:"64" doc:"How many."`
	Speed space.Speed `rule:"speed" default:"0" doc:"How fast they start outwards."`
}

func installReleases(w *sim.World) {
	onDeath(w, func(spec *releasesSpec, death Died) {
		first := w.Dice(death.Object).Angle()
		for i := range spec.Count {
			heading := first.Turned(space.FullTurn * space.Turn(i) / space.Turn(spec.Count))
			velocity := heading.Dir().Times(space.Dist(spec.Speed))
			w.Spawn(spec.Kind, sim.Origin{
				Party:    death.By,
				Parent:   death.Object,
				At:       death.At,
				Heading:  heading,
				Velocity: velocity.At(0),
			})
		}
	})
}

var drops = sim.Define[dropsSpec, stateless](sim.Definition{
	Name:    "drops",
	Doc:     "May leave a pick-up where it is destroyed.",
	Needs:   []string{"health"},
	Install: installDrops,
})

type dropsSpec struct {
	Kind   rules.Kind  `rule:"kind" with:"pickup" secret:"true" doc:"What it leaves."`
	Chance space.Ratio `rule:"chance" default:"100%" secret:"true" doc:"The chance that it leaves one."`
}

func installDrops(w *sim.World) {
	onDeath(w, func(spec *dropsSpec, death Died) {
		if space.Between(w.Dice(death.Object), 1, space.One) <= spec.Chance {
			w.Spawn(spec.Kind, sim.Origin{Party: sim.Neutral, At: death.At})
		}
	})
}

// onDeath calls do whenever an object dies that has the stateless component with that Spec. Call it
// in Install.
func onDeath[Spec any](w *sim.World, do func(*Spec, Died)) {
	table := sim.TableOf[Spec, stateless](w)
	deaths := sim.QueueOf[Died](w)
	if !table.Used() {
		return
	}
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if row := table.Get(death.Object); row != nil {
				do(row.Spec, death)
			}
		}
	})
}
