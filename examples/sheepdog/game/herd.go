package game

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var herd = ai.DefineRule("herd",
	"Gets behind the most convenient sheep in sight, and drives it to the team's pen. Fails if there is none.",
	installHerd)

type herdParameters struct {
	BarkWithin space.Dist `rule:"bark_within" default:"0" doc:"Barks at a sheep that is lined up, and this near the pen."`
}

func installHerd(w *sim.World) func(*ai.Bot, *herdParameters) bool {
	flock := sim.TableOf[timidSpec, struct{}](w)
	pens := sim.TableOf[penSpec, struct{}](w)
	bodies := components.BodiesOf(w)
	key := w.Key("bark")

	return func(b *ai.Bot, p *herdParameters) bool {
		var home, sheep space.Vec
		for barn := range pens.All() {
			if w.Party(barn.ID).Team == b.Party.Team {
				home = bodies.Get(barn.ID).State.At
			}
		}
		// Pick a sheep that is near both the dog and the pen.
		least := 4 * space.MaxSide
		fleeRange := space.Dist(0)
		for s := range flock.All() {
			at := bodies.Get(s.ID).State.At
			cost := 2*at.Sub(b.At()).Len() + at.Sub(home).Len()
			// A bot that acted on what its team cannot see would give away what is in the fog.
			if cost < least && w.Sees(b.Party.Team, s.ID) {
				least = cost
				sheep = at
				fleeRange = s.Spec.Range
			}
		}
		if fleeRange == 0 {
			return false
		}

		// Circle the sheep, just outside the range at which it flees, until it is between the dog
		// and the pen. Then close in.
		behind := sheep.Sub(home).Angle()
		current := b.At().Sub(sheep).Angle()
		off := current.To(behind)
		distance := fleeRange + fleeRange/8
		if space.Abs(off) < 35*space.Degree {
			distance = fleeRange / 3
		}
		linedUp := space.Abs(off) < 15*space.Degree
		if linedUp && b.At().Sub(sheep).Within(fleeRange) && sheep.Sub(home).Within(p.BarkWithin) {
			b.Press(key)
		}
		goal := sheep.Add(current.Turned(space.Clamp(off, -60*space.Degree, 60*space.Degree)).Dir().Times(distance))
		b.GoTo(w.Terrain().Bounds().Nearest(goal), 4*space.Px)
		return true
	}
}
