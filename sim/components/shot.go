package components

import (
	"errors"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var shot = sim.Define[shotSpec, shotState](sim.Definition{
	Name: "shot",
	Doc: "Makes the kind ammunition, which is used up on the first thing that it hits. Without " +
		"`projectile` or `missile` it is a beam, which hits at once.",
	Excludes: []string{"body"},
	Events: []protocol.Signal{impactEvent, {Name: "beam", Fields: protocol.Fields{
		pixelField("x", 11),
		pixelField("y", 11),
		{Name: "heading", Unit: "turn", Per: 512, Order: 8, Wrap: 9},
		{Name: "damage", Order: 7},
	}}},
	Install: installShot,
})

var impactEvent = protocol.Signal{Name: "impact", Fields: protocol.Fields{
	pixelField("x", 11), pixelField("y", 11), pixelField("radius", 0), {Name: "on"},
}}

// The values of the impact event's field "on".
const (
	onGround = 0
	onBody   = 1
)

// pixelField describes a field in px. order is about the number of bits in a typical value.
func pixelField(name string, order uint8) protocol.Field {
	return protocol.Field{Name: name, Unit: "px", Order: order, Near: order / 3}
}

// witnessesOfImpact returns the teams that see an impact. It tests a point slightly above it, so
// that the ground that was hit does not hide it.
func witnessesOfImpact(at space.Vec3) visibility.Audience {
	return sim.ToWitnesses(visibility.Place{At: at.At(at.Z + space.Cell/2)})
}

type shotSpec struct {
	Damage int32       `rule:"damage" default:"0" doc:"The least damage that it does to the body that it hits."`
	UpTo   int32       `rule:"up_to" default:"0" doc:"If set, the most damage. The amount then depends on the weapon's charge if it has one, and is otherwise random."`
	Knock  space.Speed `rule:"knock" default:"0" doc:"The speed that it gives a body of mass 1000. One twice as heavy gets half."`
}

func (s *shotSpec) Check() error {
	if s.UpTo != 0 && s.UpTo < s.Damage {
		return errors.New("has an up_to that is less than its damage")
	}
	return nil
}

type shotState struct {
	// The shot never hits shooter, inside whose body it starts.
	shooter sim.ID
	damage  int32
}

func (s *shotState) Fields(f *sim.Fields) {
	f.Add("shooter", &s.shooter)
	f.Add("damage", &s.damage)
}

type shotRow = sim.Row[shotSpec, shotState]

// shotSystem resolves hits for projectiles, missiles and beams.
type shotSystem struct {
	world      *sim.World
	bodies     *Bodies
	shots      *sim.Table[shotSpec, shotState]
	explosives *sim.Table[explodesSpec, stateless]
	vanishing  *sim.Table[vanishesSpec, stateless]
	fragile    fragileBodies
	damage     *sim.Queue[Damage]
	thrusts    *sim.Queue[Thrust]
	deaths     *sim.Queue[Died]
	impact     sim.Event
}

func shotSystemOf(w *sim.World) *shotSystem {
	return sim.Shared(w, func(w *sim.World) *shotSystem {
		return &shotSystem{
			world:      w,
			bodies:     BodiesOf(w),
			shots:      sim.TableOf[shotSpec, shotState](w),
			explosives: sim.TableOf[explodesSpec, stateless](w),
			vanishing:  sim.TableOf[vanishesSpec, stateless](w),
			fragile:    fragileBodiesOf(w),
			damage:     sim.QueueOf[Damage](w),
			thrusts:    sim.QueueOf[Thrust](w),
			deaths:     sim.QueueOf[Died](w),
			impact:     w.Event("impact"),
		}
	})
}

func installShot(w *sim.World) {
	s := shotSystemOf(w)
	beam := w.Event("beam")
	projectiles := sim.TableOf[projectileSpec, projectileState](w)
	missiles := sim.TableOf[missileSpec, missileState](w)
	s.shots.OnSpawn(func(shot *shotRow, origin sim.Origin) {
		shot.State = shotState{shooter: origin.Parent, damage: shot.Spec.Damage}
		if more := shot.Spec.UpTo - shot.Spec.Damage; more > 0 && origin.Charge > 0 {
			shot.State.damage += space.Scale(more, origin.Charge)
		} else if more > 0 {
			shot.State.damage += space.Between(w.Rand(), 0, more)
		}
		if projectiles.Get(shot.ID) != nil || missiles.Get(shot.ID) != nil {
			return
		}
		// This is a beam. The event gives only its end, because those who see that may not see the
		// shooter.
		furthest := origin.At.Add(origin.Velocity.Vec).At(origin.At.Z + origin.Velocity.Z)
		end, _ := s.sweep(shot.ID, origin.At, furthest, true)
		w.Remove(shot.ID)
		heading := (int32(origin.Heading) + 64) >> 7 // Rounded to 1/512 of a turn.
		beam.Emit(witnessesOfImpact(end), end.X.Pixels(), end.Y.Pixels(), heading, shot.State.damage)
	})
}

// sweep moves a shot along a line, and ends it on the first body there, or on the ground if canLand
// is set. spent reports whether it hit anything. The whole line is tested, so a fast shot cannot
// tunnel.
func (s *shotSystem) sweep(id sim.ID, from, to space.Vec3, canLand bool) (end space.Vec3, spent bool) {
	shot := s.shots.At(id.Slot())
	struck, toBody := s.bodies.Pierce(from, to, func(b *BodyRow) bool { return b.ID != shot.State.shooter })
	toGround := space.One
	lands := false
	if canLand {
		toGround, lands = s.world.Terrain().Pierce(from, to)
	}
	switch {
	case struck != nil && (!lands || toBody <= toGround):
		end = from.Towards(to, toBody)
		s.damage.Post(Damage{Target: struck.ID, Amount: shot.State.damage, By: s.world.Party(id)})
		knockBack(s.thrusts, struck, to.Sub(from.Vec), shot.Spec.Knock)
		s.fragile.postCollision(struck.ID, id)
		s.endShot(id, end, onBody)
	case lands:
		end = from.Towards(to, toGround)
		s.endShot(id, end, onGround)
	default:
		return to, false
	}
	return end, true
}

func (s *shotSystem) endShot(id sim.ID, at space.Vec3, on int32) {
	s.world.Remove(id)
	s.deaths.Post(Died{Object: id, At: at, By: s.world.Party(id)})
	// A shot that explodes gets its impact event from the explodes component.
	if s.explosives.Get(id) == nil && s.vanishing.Get(id) == nil {
		s.impact.Emit(witnessesOfImpact(at), at.X.Pixels(), at.Y.Pixels(), 0, on)
	}
}

// knockBack pushes a body in the direction way. speed is what a body of mass 1000 would gain.
func knockBack(thrusts *sim.Queue[Thrust], b *BodyRow, way space.Vec, speed space.Speed) {
	const standardMass = 1000
	if speed > 0 && !b.Spec.Still() {
		dir, _ := way.Split()
		gain := min(int64(speed)*standardMass/int64(b.Spec.Mass), int64(maxSpeed))
		thrusts.Post(Thrust{Body: b.ID, Velocity: dir.Times(space.Dist(gain))})
	}
}
