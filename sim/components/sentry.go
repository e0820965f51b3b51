package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var sentry = sim.Define[sentrySpec, sentryState](sim.Definition{
	Name: "sentry",
	Doc: "Aims and fires a structure's weapons. It picks an enemy that its team sees and that " +
		"it can hit, and leads it. With no target it looks around.",
	Needs:   []string{"weapons"},
	Install: installSentry,
})

type sentrySpec struct {
	Think  space.Ticks `rule:"think" default:"400ms" min:"1ms" secret:"true" doc:"The time between two searches for a target. It keeps an armed target that it can still hit. Otherwise it takes the nearest, preferring armed ones."`
	Glance space.Ticks `rule:"glance" default:"2.5s" min:"1ms" secret:"true" doc:"How long it looks one way when idle."`
	Sweep  space.Turn  `rule:"sweep" default:"360" secret:"true" doc:"The whole angle, about its heading, within which it looks around."`
}

type sentryState struct {
	target sim.ID
	gaze   space.Angle
}

func (s *sentryState) Fields(f *sim.Fields) {
	f.Add("target", &s.target)
	f.Add("gaze", &s.gaze)
}

type sentryRow = sim.Row[sentrySpec, sentryState]

type sentrySystem struct {
	*Arms
	healths *sim.Table[HealthSpec, Health]
}

func installSentry(w *sim.World) {
	sentries := sim.TableOf[sentrySpec, sentryState](w)
	steers := sim.QueueOf[Steer](w)
	sys := sentrySystem{ArmsOf(w), sim.TableOf[HealthSpec, Health](w)}
	sentries.OnSpawn(func(s *sentryRow, origin sim.Origin) { s.State.gaze = origin.Heading })
	w.On(sim.PhaseThink, func() {
		for s := range sentries.All() {
			steers.Post(Steer{Unit: s.ID, Controls: sys.think(s)})
		}
	})
}

// think picks a sentry's target, and returns its controls for this tick.
func (sys sentrySystem) think(s *sentryRow) sim.Controls {
	self := sys.bodies.Get(s.ID)
	party := sys.world.Party(s.ID)

	target := sys.bodies.Get(s.State.target)
	if target != nil && !sys.hostileInSight(party, target) {
		target = nil
	}
	if sys.world.Due(s.ID, s.Spec.Think) && (target == nil || sys.Range(target) == 0 || !sys.canHit(self, target)) {
		target = sys.pickTarget(self, party)
	}
	if target != nil {
		aim := sys.Lead(self, target)
		s.State = sentryState{target.ID, aim.Sub(self.State.At).Angle()}
		return sim.Controls{Keys: sys.Trigger(self, aim), Aim: aim, Aiming: true}
	}
	s.State.target = 0
	if sys.world.Due(s.ID, s.Spec.Glance) {
		s.State.gaze = self.State.Heading.Turned(space.Between(sys.world.Rand(), -s.Spec.Sweep/2, s.Spec.Sweep/2))
	}
	return sim.Controls{Aim: self.State.At.Add(s.State.gaze.Dir().Times(sys.Range(self))), Aiming: true}
}

// canHit reports whether there is a line of fire, and the target is within the main weapon's arc.
// The arc matters because a sentry cannot turn its body.
func (sys sentrySystem) canHit(self, target *BodyRow) bool {
	m := sys.mount(sys.units.Get(self.ID), 0)
	off := self.State.Heading.Turned(m.slot.Facing).To(target.State.At.Sub(sys.pivot(m).Vec).Angle())
	return space.Abs(off) <= m.slot.Arc/2+aimTolerance && sys.LineOfFire(self, target)
}

// pickTarget returns the nearest enemy that the sentry can hit, preferring armed ones, or nil.
func (sys sentrySystem) pickTarget(self *BodyRow, party sim.Party) (best *BodyRow) {
	reach := sys.Range(self)
	least := int64(0)
	sys.bodies.HostilesInSight(party.Team, space.Around(self.State.At, reach), func(b *BodyRow) {
		if sys.healths.Get(b.ID) == nil {
			return
		}
		rank := b.State.At.Sub(self.State.At).Squared()
		if sys.Range(b) == 0 {
			rank += space.MaxSide.Squared()
		}
		if (best == nil || rank < least) && sys.canHit(self, b) {
			best = b
			least = rank
		}
	})
	return best
}
