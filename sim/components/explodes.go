package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var explodes = sim.Define[explodesSpec, stateless](sim.Definition{
	Name:    "explodes",
	Doc:     "Damages the bodies around it, a tick after it is destroyed or spent. Whoever caused that gets the credit.",
	Events:  []protocol.Signal{impactEvent},
	Install: installExplodes,
})

type explodesSpec struct {
	Radius space.Dist `rule:"radius" min:"1" max:"1024" doc:"How far the blast reaches."`
	Damage int32      `rule:"damage" doc:"The damage at the centre. It falls evenly to nothing at the radius."`
}

func installExplodes(w *sim.World) {
	charges, bodies := sim.TableOf[explodesSpec, stateless](w), BodiesOf(w)
	healths, damage, deaths := sim.TableOf[HealthSpec, Health](w), sim.QueueOf[Damage](w), sim.QueueOf[Died](w)
	impact := w.Event("impact")

	blast := func(spec *explodesSpec, death Died) {
		at := death.At
		impact.Emit(witnessesOf(at), at.X.Pixels(), at.Y.Pixels(), spec.Radius.Pixels(), onGround)
		bodies.Near(space.Around(at.Vec, spec.Radius), func(b *BodyRow) {
			if healths.Get(b.ID) == nil || b.ID == death.Object {
				return
			}
			top := bodies.Top(b).Z
			gap := space.Vec{X: bodies.Solid(b).Distance(at.Vec), Y: at.Z - space.Clamp(at.Z, top-b.Spec.Height, top)}.Len()
			if gap < spec.Radius {
				damage.Post(Damage{Target: b.ID, Amount: space.Scale(spec.Damage, space.RatioOf(spec.Radius-gap, spec.Radius)), By: death.By})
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
