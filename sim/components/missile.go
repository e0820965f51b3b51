package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var missile = sim.Define[missileSpec, missileState](sim.Definition{
	Name: "missile",
	Doc: "Flies a shot at a set height above the terrain, and homes on the nearest enemy " +
		"ahead that its team sees. It bursts when it reaches its weapon's range.",
	Needs:     []string{"shot"},
	Excludes:  []string{"projectile"},
	Anonymous: true,
	Install:   installMissile,
})

type missileSpec struct {
	Speed    space.Speed `rule:"speed" min:"10" doc:"How fast it flies."`
	Altitude space.Dist  `rule:"altitude" default:"7" min:"1" max:"512" doc:"How far above the ground it flies, until it closes on a target."`
	Seek     space.Dist  `rule:"seek" default:"0" max:"1024" doc:"How near a target must be for it to home. With 0 it flies straight."`
	Turning  space.Spin  `rule:"turning" default:"160" doc:"How fast it turns towards a target."`
}

type missileState struct {
	at      space.Vec
	heading space.Angle
	// lift is its height above the ground, and fuel is the distance that it can still fly.
	lift, fuel space.Dist
	target     sim.ID
}

func (m *missileState) Fields(f *sim.Fields) {
	f.Show("x", &m.at.X, sim.Watchers, sim.AsMovingPlace)
	f.Show("y", &m.at.Y, sim.Watchers, sim.AsMovingPlace)
	f.Show("lift", &m.lift, sim.Watchers, sim.Format{Shift: 10, Field: protocol.Field{Unit: "px", Order: 4}})
	f.Show("heading", &m.heading, sim.Watchers,
		sim.Format{Shift: 10, Field: protocol.Field{Unit: "turn", Per: 64, Order: 5, Wrap: 6}})
	f.Add("fuel", &m.fuel)
	f.Add("target", &m.target)
}

type missileRow = sim.Row[missileSpec, missileState]

type missileSystem struct {
	*shotSystem
	arms *Arms
}

func installMissile(w *sim.World) {
	guide := missileSystem{shotSystemOf(w), ArmsOf(w)}
	terrain := w.Terrain()
	missiles := guide.arms.missiles
	missiles.OnSpawn(func(m *missileRow, origin sim.Origin) {
		m.State = missileState{
			at:      origin.At.Vec,
			heading: origin.Heading,
			lift:    origin.At.Z - terrain.Height(origin.At.Vec),
			fuel:    origin.Reach,
		}
	})
	w.On(sim.PhaseFly, func() {
		for m := range missiles.All() {
			guide.fly(m)
		}
	})
	w.On(sim.PhaseSee, func() {
		for m := range missiles.All() {
			w.Expose(m.ID, visibility.Place{At: guide.position(&m.State)})
		}
	})
}

func (guide missileSystem) position(m *missileState) space.Vec3 {
	return m.at.At(guide.world.Terrain().Height(m.at) + m.lift)
}

func (guide missileSystem) fly(m *missileRow) {
	s := &m.State
	terrain := guide.world.Terrain()
	from := guide.position(s)
	step := min(space.Dist(m.Spec.Speed), s.fuel)
	lift := m.Spec.Altitude
	target := guide.trackTarget(m)
	if target != nil {
		offCourse := s.heading.To(target.State.At.Sub(s.at).Angle())
		s.heading = s.heading.Turned(space.Approach(0, offCourse, space.Turn(m.Spec.Turning)))
	}
	s.at = s.at.Add(roundToWire(s.heading.Dir().Times(step)))
	s.fuel -= step
	ground := terrain.Height(s.at)
	// Climb or dive to the target's height. At its usual altitude the missile would pass under an
	// aircraft, or over a tank that is further down a slope.
	if target != nil && (guide.bodies.Aloft(target) || target.State.At.Sub(s.at).Within(target.Spec.radius+step)) {
		lowest := guide.bodies.bottom(target) + 2*space.Px - ground
		highest := guide.bodies.Top(target).Z - 2*space.Px - ground
		lift = max(space.Px, min(highest, max(lift, lowest)))
	}
	s.lift = space.Approach(s.lift, lift, step)

	end, spent := guide.sweep(m.ID, from, s.at.At(ground+s.lift), false)
	if spent {
		return
	}
	switch {
	case !terrain.Bounds().Contains(s.at):
		guide.world.Remove(m.ID)
	case s.fuel <= 0:
		guide.endShot(m.ID, end, onGround)
	}
}

// roundToWire rounds a step to the precision that clients receive. A straight flight then matches
// what the codec predicts, and needs no corrections.
func roundToWire(step space.Vec) space.Vec {
	shift := sim.AsMovingPlace.Shift
	half := space.Dist(1) << shift / 2
	return space.Vec{X: (step.X + half) >> shift << shift, Y: (step.Y + half) >> shift << shift}
}

// trackTarget returns the missile's target, or nil. It keeps a target while that is near and in
// sight, and otherwise picks the nearest enemy ahead.
func (guide missileSystem) trackTarget(m *missileRow) (nearest *BodyRow) {
	s := &m.State
	party := guide.world.Party(m.ID)
	seek := m.Spec.Seek
	if seek == 0 {
		return nil
	}
	current := guide.bodies.Get(s.target)
	if current != nil && current.State.At.Sub(s.at).Within(seek) && guide.arms.hostileInSight(party, current) {
		return current
	}
	s.target = 0
	least := seek.Squared() + 1
	ahead := s.heading.Dir()
	guide.bodies.HostilesInSight(party.Team, space.Around(s.at, seek), func(b *BodyRow) {
		if way := b.State.At.Sub(s.at); way.Squared() < least && way.Along(ahead) > 0 {
			nearest = b
			least = way.Squared()
			s.target = b.ID
		}
	})
	return nearest
}
