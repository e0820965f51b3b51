package game

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var herd = ai.DefineRule("herd", "Gets behind the handiest sheep in sight, and drives it to the team's pen. Fails if there is none.", installHerd)

type herdParameters struct {
	BarkWithin space.Dist `rule:"bark_within" default:"0" doc:"Barks at a sheep that is lined up, and this near the pen."`
}

func installHerd(w *sim.World) func(*ai.Bot, *herdParameters) bool {
	flock, pens := sim.TableOf[timidSpec, struct{}](w), sim.TableOf[penSpec, struct{}](w)
	bodies, key := components.BodiesOf(w), w.Key("bark")

	return func(b *ai.Bot, p *herdParameters) bool {
		var home, sheep space.Vec
		for barn := range pens.All() {
			if w.Party(barn.ID).Team == b.Party.Team {
				home = bodies.Get(barn.ID).State.At
			}
		}
		least, shy := 4*space.MaxSide, space.Dist(0)
		for s := range flock.All() {
			at := bodies.Get(s.ID).State.At
			// A bot that acted on what its team cannot see would give away what is in the fog.
			if effort := 2*at.Sub(b.At()).Len() + at.Sub(home).Len(); effort < least && w.Sees(b.Party.Team, s.ID) {
				least, sheep, shy = effort, at, s.Spec.Range
			}
		}
		if shy == 0 {
			return false
		}

		// Seen from the sheep with the pen behind it, the dog belongs straight ahead. It goes round until it is there.
		behind, now := sheep.Sub(home).Angle(), b.At().Sub(sheep).Angle()
		off, distance := now.To(behind), shy+shy/8
		if space.Abs(off) < 35*space.Degree {
			distance = shy / 3
		}
		if space.Abs(off) < 15*space.Degree && b.At().Sub(sheep).Within(shy) && sheep.Sub(home).Within(p.BarkWithin) {
			b.Press(key)
		}
		goal := sheep.Add(now.Turned(space.Clamp(off, -60*space.Degree, 60*space.Degree)).Dir().Times(distance))
		b.GoTo(w.Terrain().Bounds().Nearest(goal), 4*space.Px)
		return true
	}
}
