package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var explodes = sim.Define[explodesSpec, stateless](sim.Definition{
	Name:    "explodes",
	Doc:     "Damages and shoves the bodies around it, a tick after it is destroyed or spent. Whoever caused that gets the credit.",
	Events:  []protocol.Signal{impactEvent},
	Install: installExplodes,
})

type explodesSpec struct {
	Radius  space.Dist    `rule:"radius" min:"1" max:"1024" doc:"How far the blast reaches."`
	Damage  int32         `rule:"damage" doc:"The damage at full strength."`
	Knock   space.Speed   `rule:"knock" default:"0" doc:"The speed that it gives a body of mass 1000 at full strength. One twice as heavy gets half."`
	Falloff []space.Ratio `rule:"falloff" default:"" doc:"Its strength at even steps from the centre to the radius, joined by straight lines. Without it, [100%, 0]."`
}

// strength returns the falloff at a gap that is less than the radius.
func (s *explodesSpec) strength(gap space.Dist) space.Ratio {
	out := space.RatioOf(gap, s.Radius)
	switch len(s.Falloff) {
	case 0:
		return space.One - out
	case 1:
		return s.Falloff[0]
	}
	steps := out * space.Ratio(len(s.Falloff)-1)
	inner, outer := s.Falloff[steps/space.One], s.Falloff[steps/space.One+1]
	return inner + space.Scale(outer-inner, steps%space.One)
}

func installExplodes(w *sim.World) {
	charges, bodies, healths := sim.TableOf[explodesSpec, stateless](w), BodiesOf(w), sim.TableOf[HealthSpec, Health](w)
	damage, thrusts, deaths := sim.QueueOf[Damage](w), sim.QueueOf[Thrust](w), sim.QueueOf[Died](w)
	impact := w.Event("impact")

	blast := func(spec *explodesSpec, death Died) {
		at := death.At
		impact.Emit(witnessesOf(at), at.X.Pixels(), at.Y.Pixels(), spec.Radius.Pixels(), onGround)
		bodies.Near(space.Around(at.Vec, spec.Radius), func(b *BodyRow) {
			top := bodies.Top(b).Z
			gap := space.Vec{X: bodies.Solid(b).Distance(at.Vec), Y: at.Z - space.Clamp(at.Z, top-b.Spec.Height, top)}.Len()
			if gap >= spec.Radius || b.ID == death.Object {
				return
			}
			strength := spec.strength(gap)
			knock(thrusts, b, b.State.At.Sub(at.Vec), space.Scale(spec.Knock, strength))
			if healths.Get(b.ID) != nil {
				damage.Post(Damage{Target: b.ID, Amount: space.Scale(spec.Damage, strength), By: death.By})
			}
		})
	}
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if charge := charges.Get(death.Object); charge != nil {
				blast(charge.Spec, death)
			}
		}
	})
}
