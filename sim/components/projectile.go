package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var projectile = sim.Define[projectileSpec, projectileState](sim.Definition{
	Name:    "projectile",
	Doc:     "Flies a shot under gravity until it meets a body or the ground, or leaves the map.",
	Needs:   []string{"shot"},
	Flown:   true,
	Install: installProjectile,
})

type projectileSpec struct {
	Speed   space.Speed `rule:"speed" min:"10" doc:"The speed at which it is fired."`
	Gravity space.Accel `rule:"gravity" default:"490" exact:"true" doc:"How fast it falls."`
}

type projectileState struct{ at, velocity space.Vec3 }

func (p *projectileState) Fields(f *sim.Fields) {
	f.Show("x", &p.at.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &p.at.Y, sim.Watchers, sim.AsPlace)
	f.Show("z", &p.at.Z, sim.Watchers, sim.AsHeight)
	f.Show("vx", &p.velocity.X, sim.Watchers, sim.AsSpeed)
	f.Show("vy", &p.velocity.Y, sim.Watchers, sim.AsSpeed)
	f.Show("vz", &p.velocity.Z, sim.Watchers, sim.AsSpeed)
}

// fall advances the projectile by one tick. Using the mean of the vertical speeds before and after
// keeps it on the exact parabola. One half is rounded down and the other up, so that rounding
// errors do not build up.
func (p *projectileState) fall(gravity space.Accel) {
	before := p.velocity.Z
	after := p.velocity.Z - space.Dist(gravity)
	p.at = p.at.Add(p.velocity.Vec).At(p.at.Z + before>>1 + (after+1)>>1)
	p.velocity.Z = after
}

func installProjectile(w *sim.World) {
	shots := sim.TableOf[projectileSpec, projectileState](w)
	shotSystem := shotSystemOf(w)
	bounds := w.Terrain().Bounds()
	shots.OnSpawn(func(shot *sim.Row[projectileSpec, projectileState], origin sim.Origin) {
		shot.State = projectileState{origin.At, origin.Velocity}
	})
	w.On(sim.PhaseFly, func() {
		for shot := range shots.All() {
			from := shot.State.at
			shot.State.fall(shot.Spec.Gravity)
			end, spent := shotSystem.sweep(shot.ID, from, shot.State.at, true)
			if !spent && (!bounds.Contains(end.Vec) || end.Z > space.MaxSide) {
				w.Remove(shot.ID)
			}
		}
	})
	w.On(sim.PhaseSee, func() {
		for shot := range shots.All() {
			w.Expose(shot.ID, visibility.Place{At: shot.State.at})
		}
	})
}
