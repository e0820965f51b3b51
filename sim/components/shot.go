package components

import (
	"errors"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var shot = sim.Define[shotSpec, shotState](sim.Definition{
	Name:     "shot",
	Doc:      "Makes the kind ammunition, which is spent on the first thing that it meets. With neither `projectile` nor `missile` it is a beam, and strikes at once.",
	Excludes: []string{"body"},
	Events: []protocol.Signal{impactEvent, {Name: "beam", Fields: protocol.Fields{
		pxField("x", 11), pxField("y", 11), {Name: "heading", Unit: "turn", Per: 512, Order: 8, Wrap: 9}, {Name: "damage", Order: 7},
	}}},
	Install: installShot,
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
	return protocol.Field{Name: name, Unit: "px", Order: order, Near: order / 3}
}

// witnessesOf returns the teams that see a burst. It stands a little above where it struck.
func witnessesOf(at space.Vec3) visibility.Audience {
	return sim.ToWitnesses(visibility.Place{At: at.At(at.Z + space.Cell/2)})
}

type shotSpec struct {
	Damage int32       `rule:"damage" default:"0" doc:"The least that it does to the body that it strikes."`
	UpTo   int32       `rule:"up_to" default:"0" doc:"The most, if that is more: by its weapon's charge if it has one, and otherwise by chance."`
	Knock  space.Speed `rule:"knock" default:"0" doc:"The speed that it gives a body of mass 1000. One twice as heavy gets half."`
}

func (s *shotSpec) Check() error {
	if s.UpTo != 0 && s.UpTo < s.Damage {
		return errors.New("has an up_to that is less than its damage")
	}
	return nil
}

type shotState struct {
	// shooter is never struck: the shot starts inside it.
	shooter sim.ID
	damage  int32
}

func (s *shotState) Fields(f *sim.Fields) {
	f.Add("shooter", &s.shooter)
	f.Add("damage", &s.damage)
}

type shotRow = sim.Row[shotSpec, shotState]

// strikes settles what shots hit, however they fly.
type strikes struct {
	world     *sim.World
	bodies    *Bodies
	shots     *sim.Table[shotSpec, shotState]
	warheads  *sim.Table[explodesSpec, stateless]
	traceless *sim.Table[vanishesSpec, stateless]
	fragile   fragility
	damage    *sim.Queue[Damage]
	thrusts   *sim.Queue[Thrust]
	deaths    *sim.Queue[Died]
	impact    sim.Event
}

func strikesOf(w *sim.World) *strikes {
	return sim.Shared(w, func(w *sim.World) *strikes {
		return &strikes{
			w, BodiesOf(w), sim.TableOf[shotSpec, shotState](w), sim.TableOf[explodesSpec, stateless](w),
			sim.TableOf[vanishesSpec, stateless](w), fragilityOf(w),
			sim.QueueOf[Damage](w), sim.QueueOf[Thrust](w), sim.QueueOf[Died](w), w.Event("impact"),
		}
	})
}

func installShot(w *sim.World) {
	s := strikesOf(w)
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
		// A beam's end is told to those who see it, and its start to nobody: they may not see the shooter.
		end, _ := s.travel(shot.ID, origin.At, origin.At.Add(origin.Velocity.Vec).At(origin.At.Z+origin.Velocity.Z), true)
		w.Remove(shot.ID)
		beam.Emit(witnessesOf(end), end.X.Pixels(), end.Y.Pixels(), (int32(origin.Heading)+64)>>7, shot.State.damage)
	})
}

// travel takes a shot along a line, and spends it on the first body there or, if it can land,
// the ground. It tests the whole line, so that no speed carries a shot through anything.
func (s *strikes) travel(id sim.ID, from, to space.Vec3, canLand bool) (end space.Vec3, spent bool) {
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
		knock(s.thrusts, struck, to.Sub(from.Vec), shot.Spec.Knock)
		s.fragile.report(struck.ID, id)
		s.spend(id, end, onBody)
	case lands:
		end = from.Towards(to, toGround)
		s.spend(id, end, onGround)
	default:
		return to, false
	}
	return end, true
}

func (s *strikes) spend(id sim.ID, at space.Vec3, on int32) {
	s.world.Remove(id)
	s.deaths.Post(Died{Object: id, At: at, By: s.world.Party(id)})
	// An explosion announces itself.
	if s.warheads.Get(id) == nil && s.traceless.Get(id) == nil {
		s.impact.Emit(witnessesOf(at), at.X.Pixels(), at.Y.Pixels(), 0, on)
	}
}

// knock shoves a body along way. speed is what a body of the standard mass would gain.
func knock(thrusts *sim.Queue[Thrust], b *BodyRow, way space.Vec, speed space.Speed) {
	const standardMass = 1000
	if speed > 0 && !b.Spec.Still() {
		dir, _ := way.Split()
		gain := min(int64(speed)*standardMass/int64(b.Spec.Mass), int64(fastest))
		thrusts.Post(Thrust{Body: b.ID, Velocity: dir.Times(space.Dist(gain))})
	}
}
