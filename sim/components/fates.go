package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Fates finds and ends an object, whichever of the stock components gives it a place.
type Fates struct {
	world       *sim.World
	bodies      *Bodies
	projectiles *sim.Table[projectileSpec, projectileState]
	missiles    *sim.Table[missileSpec, missileState]
	pickups     *sim.Table[pickupSpec, pickupState]
	areas       *sim.Table[areaEffectSpec, spot]
	deaths      *sim.Queue[Died]
}

// FatesOf returns a world's fates. Call it in Install.
func FatesOf(w *sim.World) *Fates {
	return &Fates{
		w, BodiesOf(w), sim.TableOf[projectileSpec, projectileState](w), sim.TableOf[missileSpec, missileState](w),
		sim.TableOf[pickupSpec, pickupState](w), sim.TableOf[areaEffectSpec, spot](w), sim.QueueOf[Died](w),
	}
}

// Locate returns where an object is and its velocity over the ground, or false if it has no place.
func (f *Fates) Locate(id sim.ID) (at space.Vec3, velocity space.Vec, placed bool) {
	ground := f.world.Terrain()
	if b := f.bodies.Get(id); b != nil {
		return f.bodies.middle(b), b.State.Velocity, true
	}
	if p := f.projectiles.Get(id); p != nil {
		return p.State.at, p.State.velocity.Vec, true
	}
	if m := f.missiles.Get(id); m != nil {
		return m.State.at.At(ground.Height(m.State.at) + m.State.lift), m.State.heading.Dir().Times(space.Dist(m.Spec.Speed)), true
	}
	if p := f.pickups.Get(id); p != nil {
		return lying(f.world, p.State.at).At, space.Vec{}, true
	}
	if a := f.areas.Get(id); a != nil {
		return lying(f.world, a.State.at).At, space.Vec{}, true
	}
	return at, velocity, false
}

// Kill ends an object whatever its health, so that it explodes, phases or releases. One that has
// no place is only removed. Call it before PhaseDie.
func (f *Fates) Kill(id sim.ID, by sim.Party) {
	if at, _, placed := f.Locate(id); placed && f.world.Alive(id) {
		f.deaths.Post(Died{Object: id, At: at, By: by})
	}
	f.world.Remove(id)
}

// spot is the state of something that lies on the ground and never moves.
type spot struct{ at space.Vec }

func (s *spot) Fields(f *sim.Fields) {
	f.Show("x", &s.at.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &s.at.Y, sim.Watchers, sim.AsPlace)
}

// lying returns what an eye must see in order to see something that lies on the ground.
func lying(w *sim.World, at space.Vec) visibility.Place {
	return visibility.Place{At: at.At(w.Terrain().Height(at) + space.Cell/2)}
}
