package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var missile = sim.Define[missileSpec, missileState](sim.Definition{
	Name:      "missile",
	Doc:       "Flies a shot along the ground, over hills, and homes on the nearest hostile ahead that its team sees. It bursts at its weapon's range.",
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
	// lift is its height above the ground, and fuel how much further it can go.
	lift, fuel space.Dist
	target     sim.ID
}

func (m *missileState) Fields(f *sim.Fields) {
	f.Show("x", &m.at.X, sim.Watchers, sim.AsMovingPlace)
	f.Show("y", &m.at.Y, sim.Watchers, sim.AsMovingPlace)
	f.Show("lift", &m.lift, sim.Watchers, sim.Format{Shift: 10, Field: protocol.Field{Unit: "px", Order: 4}})
	f.Show("heading", &m.heading, sim.Watchers, sim.Format{Shift: 10, Field: protocol.Field{Unit: "turn", Per: 64, Order: 5, Wrap: 6}})
	f.Add("fuel", &m.fuel)
	f.Add("target", &m.target)
}

type missileRow = sim.Row[missileSpec, missileState]

type guidance struct {
	*strikes
	arms *Arms
}

func installMissile(w *sim.World) {
	g := guidance{strikesOf(w), ArmsOf(w)}
	terrain := w.Terrain()
	missiles := g.arms.missiles
	missiles.OnSpawn(func(m *missileRow, origin sim.Origin) {
		m.State = missileState{at: origin.At.Vec, heading: origin.Heading, lift: origin.At.Z - terrain.Height(origin.At.Vec), fuel: origin.Reach}
	})
	w.On(sim.PhaseFly, func() {
		for m := range missiles.All() {
			g.fly(m)
		}
	})
	w.On(sim.PhaseSee, func() {
		for m := range missiles.All() {
			w.Expose(m.ID, visibility.Place{At: g.place(&m.State)})
		}
	})
}

func (g guidance) place(m *missileState) space.Vec3 {
	return m.at.At(g.world.Terrain().Height(m.at) + m.lift)
}

func (g guidance) fly(m *missileRow) {
	s := &m.State
	terrain := g.world.Terrain()
	from := g.place(s)
	step := min(space.Dist(m.Spec.Speed), s.fuel)
	lift := m.Spec.Altitude
	target := g.lock(m)
	if target != nil {
		s.heading = s.heading.Turned(space.Approach(0, s.heading.To(target.State.At.Sub(s.at).Angle()), space.Turn(m.Spec.Turning)))
	}
	s.at = s.at.Add(predictable(s.heading.Dir().Times(step)))
	s.fuel = s.fuel - step
	ground := terrain.Height(s.at)
	// Keeping to the ground, it would pass under an aircraft, or over a tank that stands further down a slope.
	if target != nil && (g.bodies.Aloft(target) || target.State.At.Sub(s.at).Within(target.Spec.radius+step)) {
		lift = max(space.Px, min(g.bodies.Top(target).Z-2*space.Px-ground, max(lift, g.bodies.bottom(target)+2*space.Px-ground)))
	}
	s.lift = space.Approach(s.lift, lift, step)

	switch end, spent := g.travel(m.ID, from, s.at.At(ground+s.lift), false); {
	case spent:
	case !terrain.Bounds().Contains(s.at):
		g.world.Remove(m.ID)
	case s.fuel <= 0:
		g.spend(m.ID, end, onGround)
	}
}

// predictable rounds a step to what the wire carries, so that a straight flight needs no corrections.
func predictable(step space.Vec) space.Vec {
	shift := sim.AsMovingPlace.Shift
	half := space.Dist(1) << shift / 2
	return space.Vec{X: (step.X + half) >> shift << shift, Y: (step.Y + half) >> shift << shift}
}

// lock keeps a target for as long as it is near and in sight, and otherwise looks for another.
func (g guidance) lock(m *missileRow) (nearest *BodyRow) {
	s := &m.State
	party := g.world.Party(m.ID)
	seek := m.Spec.Seek
	if seek == 0 {
		return nil
	}
	if held := g.bodies.Get(s.target); held != nil && held.State.At.Sub(s.at).Within(seek) && g.arms.hostileInSight(party, held) {
		return held
	}
	s.target = 0
	least := seek.Squared() + 1
	ahead := s.heading.Dir()
	g.bodies.HostilesInSight(party.Team, space.Around(s.at, seek), func(b *BodyRow) {
		if way := b.State.At.Sub(s.at); way.Squared() < least && way.Along(ahead) > 0 {
			nearest, least, s.target = b, way.Squared(), b.ID
		}
	})
	return nearest
}
