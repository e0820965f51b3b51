package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var sight = sim.Define[sightSpec, stateless](sim.Definition{
	Name:     "sight",
	Doc:      "Shows the object's team whatever is in range and not behind a hill or an opaque body.",
	Needs:    []string{"body"},
	Excludes: []string{"opaque"},
	Install: func(w *sim.World) {
		installSense(w, w.Fog().Watch, func(s *sightSpec) (reach, mast space.Dist) { return s.Range, s.Mast })
	},
})

type sightSpec struct {
	Range space.Dist `rule:"range" max:"4096" doc:"How far it sees."`
	Mast  space.Dist `rule:"mast" default:"8" max:"512" doc:"How far above the body's top it looks from."`
}

var radar = sim.Define[radarSpec, stateless](sim.Definition{
	Name:  "radar",
	Doc:   "Marks the squares in which other teams have unseen units, whatever lies between.",
	Needs: []string{"body"},
	Install: func(w *sim.World) {
		installSense(w, w.Fog().Sweep, func(s *radarSpec) (reach, mast space.Dist) { return s.Range, 0 })
	},
})

type radarSpec struct {
	Range space.Dist `rule:"range" max:"8192" doc:"How far it reaches."`
}

func installSense[Spec any](w *sim.World, use func(visibility.Eye), settings func(*Spec) (reach, mast space.Dist)) {
	sensors := sim.TableOf[Spec, stateless](w)
	bodies := BodiesOf(w)
	w.On(sim.PhaseSee, func() {
		for sensor := range sensors.All() {
			if team := w.Party(sensor.ID).Team; team != sim.Nobody {
				reach, mast := settings(sensor.Spec)
				top := bodies.Top(bodies.Get(sensor.ID))
				use(visibility.Eye{Team: int(team), At: top.At(top.Z + mast), Range: reach})
			}
		}
	})
}
