package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Fates locates or kills any object that has a position: a body, projectile, missile, pick-up or
// area effect.
type Fates struct {
	world       *sim.World
	bodies      *Bodies
	projectiles *sim.Table[projectileSpec, projectileState]
	missiles    *sim.Table[missileSpec, missileState]
	pickups     *sim.Table[pickupSpec, pickupState]
	areas       *sim.Table[areaEffectSpec, groundPosition]
	deaths      *sim.Queue[Died]
}

// FatesOf returns the world's Fates. Call it in Install.
func FatesOf(w *sim.World) *Fates {
	return &Fates{
		world:       w,
		bodies:      BodiesOf(w),
		projectiles: sim.TableOf[projectileSpec, projectileState](w),
		missiles:    sim.TableOf[missileSpec, missileState](w),
		pickups:     sim.TableOf[pickupSpec, pickupState](w),
		areas:       sim.TableOf[areaEffectSpec, groundPosition](w),
		deaths:      sim.QueueOf[Died](w),
	}
}

// Locate returns an object's position and its velocity over the ground. placed is false if it has
// no position.
func (f *Fates) Locate(id sim.ID) (at space.Vec3, velocity space.Vec, placed bool) {
	ground := f.world.Terrain()
	if b := f.bodies.Get(id); b != nil {
		return f.bodies.middle(b), b.State.Velocity, true
	}
	if p := f.projectiles.Get(id); p != nil {
		return p.State.at, p.State.velocity.Vec, true
	}
	if m := f.missiles.Get(id); m != nil {
		at = m.State.at.At(ground.Height(m.State.at) + m.State.lift)
		return at, m.State.heading.Dir().Times(space.Dist(m.Spec.Speed)), true
	}
	if p := f.pickups.Get(id); p != nil {
		return groundPlace(f.world, p.State.at).At, space.Vec{}, true
	}
	if a := f.areas.Get(id); a != nil {
		return groundPlace(f.world, a.State.at).At, space.Vec{}, true
	}
	return at, velocity, false
}

// Kill removes an object whatever its health, and posts Died, which triggers components such as
// explodes and releases. An object with no position is only removed. Call it before PhaseDie.
func (f *Fates) Kill(id sim.ID, by sim.Party) {
	if at, _, placed := f.Locate(id); placed && f.world.Alive(id) {
		f.deaths.Post(Died{Object: id, At: at, By: by})
	}
	f.world.Remove(id)
}

// groundPosition is the state of something that lies on the ground and never moves.
type groundPosition struct{ at space.Vec }

func (s *groundPosition) Fields(f *sim.Fields) {
	f.Show("x", &s.at.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &s.at.Y, sim.Watchers, sim.AsPlace)
}

// groundPlace returns the point that fog of war tests for something that lies on the ground.
func groundPlace(w *sim.World, at space.Vec) visibility.Place {
	return visibility.Place{At: at.At(w.Terrain().Height(at) + space.Cell/2)}
}
