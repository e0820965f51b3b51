package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var explodes = sim.Define[explodesSpec, stateless](sim.Definition{
	Name:    "explodes",
	Doc:     "Damages and knocks back the bodies around it, one tick after it dies. Whoever killed it gets the credit.",
	Events:  []protocol.Signal{impactEvent},
	Install: installExplodes,
})

type explodesSpec struct {
	Radius  space.Dist    `rule:"radius" min:"1" max:"1024" doc:"How far the blast reaches."`
	Damage  int32         `rule:"damage" doc:"The damage at full strength."`
	Knock   space.Speed   `rule:"knock" default:"0" doc:"The speed that it gives a body of mass 1000 at full strength. One twice as heavy gets half."`
	Falloff []space.Ratio `rule:"falloff" default:"" doc:"Its strength at even steps from the centre to the radius, joined by straight lines. Without it, [100%, 0]."`
	Walled  bool          `rule:"walled" default:"false" doc:"Does not affect what is sheltered behind an immovable body."`
}

func installExplodes(w *sim.World) {
	bodies := BodiesOf(w)
	healths := sim.TableOf[HealthSpec, Health](w)
	damage := sim.QueueOf[Damage](w)
	thrusts := sim.QueueOf[Thrust](w)
	impact := w.Event("impact")

	sheltered := func(b *BodyRow, at space.Vec3) bool {
		// A shot explodes on the face of a wall. Stop the line 2 px short, or that wall would
		// shelter everything.
		from := bodies.middle(b)
		to := at.Add(from.Sub(at.Vec).Limited(2 * space.Px)).At(from.Z)
		wall, _ := bodies.Pierce(from, to, func(other *BodyRow) bool {
			return other != b && other.Spec.Still() && w.Alive(other.ID)
		})
		return wall != nil
	}
	onDeath(w, func(spec *explodesSpec, death Died) {
		at := death.At
		impact.Emit(witnessesOfImpact(at), at.X.Pixels(), at.Y.Pixels(), spec.Radius.Pixels(), onGround)
		bodies.Near(space.Around(at.Vec, spec.Radius), func(b *BodyRow) {
			if b.Spec.Still() && healths.Get(b.ID) == nil {
				return
			}
			top := bodies.Top(b).Z
			heightGap := at.Z - space.Clamp(at.Z, top-b.Spec.Height, top)
			gap := space.Vec{X: bodies.Solid(b).Distance(at.Vec), Y: heightGap}.Len()
			if gap >= spec.Radius || b.ID == death.Object || spec.Walled && sheltered(b, at) {
				return
			}
			strength := strengthAt(spec.Falloff, gap, spec.Radius)
			knockBack(thrusts, b, b.State.At.Sub(at.Vec), space.Scale(spec.Knock, strength))
			if healths.Get(b.ID) != nil {
				damage.Post(Damage{Target: b.ID, Amount: space.Scale(spec.Damage, strength), By: death.By})
			}
		})
	})
}
