package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var projectile = sim.Define[ProjectileSpec, Projectile](sim.Definition{
	Name:    "projectile",
	Doc:     "Flies under gravity until it meets a body or the ground, or leaves the map.",
	Flown:   true,
	Events:  []protocol.Signal{impactEvent},
	Install: installProjectile,
})

var impactEvent = protocol.Signal{Name: "impact", Fields: protocol.Fields{
	pxField("x", 11), pxField("y", 11), pxField("radius", 0), {Name: "on"},
}}

// What an impact is on.
const (
	onGround = 0
	onBody   = 1
)

func pxField(name string, order uint8) protocol.Field {
	return protocol.Field{Name: name, Unit: "px", Order: order}
}

// witnessesOf returns the teams that see a burst. It stands out a little from whatever was struck.
func witnessesOf(at space.Vec3) visibility.Audience {
	return sim.ToWitnesses(visibility.Place{At: at.At(at.Z + space.Cell/2), Bulk: space.Cell / 2})
}

// ProjectileSpec is a projectile's settings.
type ProjectileSpec struct {
	Speed   space.Speed `rule:"speed" min:"10" doc:"The speed at which it is fired."`
	Gravity space.Accel `rule:"gravity" default:"490" doc:"How fast it falls."`
	Damage  int32       `rule:"damage" default:"0" doc:"The most that it does to the body that it strikes."`
	Vary    space.Ratio `rule:"vary" default:"0" doc:"How much less than that a hit may do."`
}

// Projectile is a projectile's state.
type Projectile struct {
	At, Velocity space.Vec3
	// shooter is never struck: the shot starts inside it.
	shooter sim.ID
}

// Fields lists the state.
func (p *Projectile) Fields(f *sim.Fields) {
	f.Show("x", &p.At.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &p.At.Y, sim.Watchers, sim.AsPlace)
	f.Show("z", &p.At.Z, sim.Watchers, sim.AsHeight)
	f.Show("vx", &p.Velocity.X, sim.Watchers, sim.AsSpeed)
	f.Show("vy", &p.Velocity.Y, sim.Watchers, sim.AsSpeed)
	f.Show("vz", &p.Velocity.Z, sim.Watchers, sim.AsSpeed)
	f.Add("shooter", &p.shooter)
}

type projectileRow = sim.Row[ProjectileSpec, Projectile]

type flight struct {
	world    *sim.World
	bodies   *Bodies
	warheads *sim.Table[explodesSpec, stateless]
	damage   *sim.Queue[Damage]
	deaths   *sim.Queue[Died]
	impact   sim.Event
}

func installProjectile(w *sim.World) {
	shots := sim.TableOf[ProjectileSpec, Projectile](w)
	f := &flight{w, BodiesOf(w), sim.TableOf[explodesSpec, stateless](w), sim.QueueOf[Damage](w), sim.QueueOf[Died](w), w.Event("impact")}
	shots.OnSpawn(func(shot *projectileRow, origin sim.Origin) {
		shot.State = Projectile{At: origin.At, Velocity: origin.Velocity, shooter: origin.Parent}
	})
	w.On(sim.PhaseFly, func() {
		for shot := range shots.All() {
			f.fly(shot)
		}
	})
	w.On(sim.PhaseSee, func() {
		for shot := range shots.All() {
			w.Expose(shot.ID, visibility.Place{At: shot.State.At})
		}
	})
}

// fly tests the whole of the tick's path, so that no speed carries a shot through anything.
func (f *flight) fly(shot *projectileRow) {
	s, gravity := &shot.State, space.Dist(shot.Spec.Gravity)
	// Falling by half the gravity keeps every tick's place on the true parabola.
	from, to := s.At, s.At.Add(s.Velocity.Vec).At(s.At.Z+s.Velocity.Z-gravity/2)
	s.At, s.Velocity.Z = to, s.Velocity.Z-gravity

	struck, toBody := f.bodies.Pierce(from, to, func(b *BodyRow) bool { return b.ID != s.shooter })
	toGround, lands := f.world.Terrain().Pierce(from, to)
	switch {
	case struck != nil && (!lands || toBody <= toGround):
		least := shot.Spec.Damage - space.Scale(shot.Spec.Damage, shot.Spec.Vary)
		f.damage.Post(Damage{Target: struck.ID, Amount: space.Between(f.world.Rand(), least, shot.Spec.Damage), By: f.world.Party(shot.ID)})
		f.spend(shot, from.Towards(to, toBody), onBody)
	case lands:
		f.spend(shot, from.Towards(to, toGround), onGround)
	case !f.world.Terrain().Bounds().Contains(to.Vec) || to.Z > space.MaxSide:
		f.world.Remove(shot.ID)
	}
}

func (f *flight) spend(shot *projectileRow, at space.Vec3, on int32) {
	f.world.Remove(shot.ID)
	f.deaths.Post(Died{Object: shot.ID, At: at, By: f.world.Party(shot.ID)})
	// An explosion announces itself.
	if f.warheads.Get(shot.ID) == nil {
		f.impact.Emit(witnessesOf(at), at.X.Pixels(), at.Y.Pixels(), 0, on)
	}
}
