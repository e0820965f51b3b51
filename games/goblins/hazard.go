package goblins

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var hazard = sim.Define[hazardSpec, stateless](sim.Definition{
	Name: "hazard",
	Doc:  "Marks an object that bots dodge.",
})

type hazardSpec struct {
	Radius space.Dist `rule:"radius" min:"1" max:"1024" secret:"true" doc:"The distance that bots keep from it."`
	Own    bool       `rule:"own" default:"false" secret:"true" doc:"Its owner keeps away too."`
}

func (*hazardSpec) Still() bool { return true }

var dodge = ai.DefineRule("dodge",
	"Steps out of the way of the nearest hazard that it sees and that is about to come near. "+
		"Fails if there is none.",
	installDodge)

type dodgeParameters struct {
	Ahead space.Ticks `rule:"ahead" default:"600ms" max:"5s" doc:"How far ahead it predicts a moving hazard's path."`
}

func installDodge(w *sim.World) func(*ai.Bot, *dodgeParameters) bool {
	hazards := sim.TableOf[hazardSpec, stateless](w)
	fates := components.FatesOf(w)
	return func(b *ai.Bot, p *dodgeParameters) (threatened bool) {
		var escape space.Vec
		least := int64(0)
		for h := range hazards.All() {
			if !w.Sees(b.Party.Team, h.ID) || w.Party(h.ID) == b.Party && !h.Spec.Own {
				continue
			}
			at, velocity, placed := fates.Locate(h.ID)
			from := b.At().Sub(at.Vec)
			miss := nearestMiss(from, velocity.Sub(b.Body.State.Velocity), p.Ahead)
			if placed && miss.Within(h.Spec.Radius) && (!threatened || from.Squared() < least) {
				away, gap := miss.Split()
				threatened = true
				least = from.Squared()
				escape = away.Times(h.Spec.Radius - gap + 3*b.Body.Spec.Radius())
			}
		}
		if threatened {
			b.GoTo(b.At().Add(escape), 0)
		}
		return threatened
	}
}

// nearestMiss returns the vector from a hazard to a bot at their closest approach within ahead.
// from is that vector at present, and velocity is the hazard's, relative to the bot.
func nearestMiss(from, velocity space.Vec, ahead space.Ticks) space.Vec {
	if velocity == (space.Vec{}) {
		return from
	}
	course, speed := velocity.Split()
	off := from.Local(course)
	off.X -= space.Clamp(off.X, 0, speed*space.Dist(ahead))
	// On a direct hit there is no side to prefer, so pick one.
	if off.Within(space.Px) {
		off.Y = space.Px
	}
	return off.Rotated(course)
}
