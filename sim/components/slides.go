package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var slides = sim.Define[slidesSpec, stateless](sim.Definition{
	Name:    "slides",
	Doc:     "Slows a body that was pushed until it stops.",
	Needs:   []string{"body"},
	Install: installSlides,
})

type slidesSpec struct {
	Drag        space.Accel     `rule:"drag" default:"120" doc:"How fast it loses speed."`
	AngularDrag space.SpinAccel `rule:"angular_drag" default:"360" doc:"How fast it stops turning."`
}

func installSlides(w *sim.World) {
	sliders := sim.TableOf[slidesSpec, stateless](w)
	bodies := BodiesOf(w)
	thrusts := sim.QueueOf[Thrust](w)
	w.On(sim.PhaseDrive, func() {
		for slider := range sliders.All() {
			b := &bodies.Get(slider.ID).State
			if !b.Moving() {
				continue
			}
			loss := b.Velocity.Limited(space.Dist(slider.Spec.Drag))
			spin := space.Approach(b.Spin, 0, space.Spin(slider.Spec.AngularDrag))
			thrusts.Post(Thrust{Body: slider.ID, Velocity: space.Vec{}.Sub(loss), Spin: spin - b.Spin})
		}
	})
}
