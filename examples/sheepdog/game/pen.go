package game

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var pen = sim.Define[penSpec, struct{}](sim.Definition{
	Name: "pen",
	Doc: "Gives its team points and wool when a `timid` object comes near, and replaces that with a new " +
		"one in the middle of the map.",
	Needs:   []string{"body"},
	Install: installPen,
})

type penSpec struct {
	Reach space.Dist `rule:"reach" max:"512" doc:"How near its centre a sheep must come."`
}

func installPen(w *sim.World) {
	pens := sim.TableOf[penSpec, struct{}](w)
	flock := sim.TableOf[timidSpec, struct{}](w)
	bodies := components.BodiesOf(w)
	awards := sim.QueueOf[components.Award](w)
	middle := w.Terrain().Bounds().Max.Scale(space.One / 2)

	w.On(sim.PhaseSpawn, func() {
		for barn := range pens.All() {
			for sheep := range flock.All() {
				toBarn := bodies.Get(barn.ID).State.At.Sub(bodies.Get(sheep.ID).State.At)
				if !w.Alive(sheep.ID) || !toBarn.Within(barn.Spec.Reach) {
					continue
				}
				team := w.Party(barn.ID).Team
				awards.Post(components.Award{Team: team, Points: sheep.Spec.Points})
				shareWool(w, int(team))
				at := middle.Add(w.Rand().Disc(min(middle.X, middle.Y) / 2))
				w.Spawn(w.KindOf(sheep.ID), sim.Origin{Party: sim.Neutral, At: at.At(0), Heading: w.Rand().Angle()})
				w.Remove(sheep.ID)
			}
		}
	})
}

// shareWool puts wool in the bag of each of a team's players, who take it home when the trial ends.
func shareWool(w *sim.World, team int) {
	for seat := range w.Setup().Seats {
		if w.TeamOf(seat) == team && w.Held(seat) {
			w.SeatBag(seat).Add("wool", 1)
		}
	}
}
