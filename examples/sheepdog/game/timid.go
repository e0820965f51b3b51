package game

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var timid = sim.Define[timidSpec, struct{}](sim.Definition{
	Name:    "timid",
	Doc:     "Runs from whatever can bark, and otherwise drifts back to the middle of the map.",
	Needs:   []string{"body"},
	Install: installTimid,
})

type timidSpec struct {
	Range        space.Dist  `rule:"range" max:"200" doc:"How near it lets a dog come."`
	Run          space.Speed `rule:"run" max:"500" doc:"Its speed when it flees."`
	Amble        space.Speed `rule:"amble" max:"500" doc:"Its speed when it is left alone."`
	Acceleration space.Accel `rule:"acceleration" default:"400" doc:"How fast it changes its velocity."`
	Points       int32       `rule:"points" default:"1" max:"1000" doc:"What it scores when it is penned."`
}

func installTimid(w *sim.World) {
	flock := sim.TableOf[timidSpec, struct{}](w)
	dogs := sim.TableOf[barkSpec, barkState](w)
	bodies := components.BodiesOf(w)
	thrusts := sim.QueueOf[components.Thrust](w)
	field := w.Terrain().Bounds()
	middle := field.Max.Scale(space.One / 2)

	w.On(sim.PhaseDrive, func() {
		for sheep := range flock.All() {
			body := &bodies.Get(sheep.ID).State
			spec := sheep.Spec
			// fear is the sum of the directions to flee in. A sheep also avoids the map's edge, so
			// that a dog can always get behind it.
			fear := field.Grown(-spec.Range).Nearest(body.At).Sub(body.At).Scale(3 * space.One)
			for dog := range dogs.All() {
				away, distance := body.At.Sub(bodies.Get(dog.ID).State.At).Split()
				if distance < spec.Range {
					fear = fear.Add(away.Times(spec.Range - distance))
				}
			}
			goal := fear.Limited(space.Dist(spec.Run))
			if home := middle.Sub(body.At); fear == (space.Vec{}) && !home.Within(2*spec.Range) {
				goal = home.Limited(space.Dist(spec.Amble))
			}
			// A component writes only its own state, so it asks the body to move.
			thrust := components.Thrust{
				Body:     sheep.ID,
				Velocity: goal.Sub(body.Velocity).Limited(space.Dist(spec.Acceleration)),
				Spin:     -body.Spin,
			}
			if goal != (space.Vec{}) {
				thrust.Spin += space.Spin(body.Heading.To(goal.Angle()) / 4)
			}
			thrusts.Post(thrust)
		}
	})
}
