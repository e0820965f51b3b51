package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var sentry = sim.Define[sentrySpec, sentryState](sim.Definition{
	Name:    "sentry",
	Doc:     "Works a structure's weapons: picks a hostile that its team sees and that it can hit, leads it, and looks around when there is none.",
	Needs:   []string{"weapons"},
	Install: installSentry,
})

type sentrySpec struct {
	Think  space.Ticks `rule:"think" default:"400ms" min:"1ms" secret:"true" doc:"The time between two looks for a target. It keeps one that it can still hit, and otherwise takes the nearest, the armed first."`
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

type watch struct {
	*Arms
	healths *sim.Table[HealthSpec, Health]
}

func installSentry(w *sim.World) {
	sentries := sim.TableOf[sentrySpec, sentryState](w)
	steers := sim.QueueOf[Steer](w)
	watch := watch{ArmsOf(w), sim.TableOf[HealthSpec, Health](w)}
	sentries.OnSpawn(func(s *sentryRow, origin sim.Origin) { s.State.gaze = origin.Heading })
	w.On(sim.PhaseThink, func() {
		for s := range sentries.All() {
			steers.Post(Steer{Unit: s.ID, Controls: watch.keep(s)})
		}
	})
}

func (w watch) keep(s *sentryRow) sim.Controls {
	self := w.bodies.Get(s.ID)
	party := w.world.Party(s.ID)

	target := w.bodies.Get(s.State.target)
	if target != nil && !w.hostileInSight(party, target) {
		target = nil
	}
	if w.world.Due(s.ID, s.Spec.Think) && (target == nil || w.Range(target) == 0 || !w.canHit(self, target)) {
		target = w.pick(self, party)
	}
	if target != nil {
		aim := w.Lead(self, target)
		s.State = sentryState{target.ID, aim.Sub(self.State.At).Angle()}
		return sim.Controls{Keys: w.Trigger(self, aim), Aim: aim, Aiming: true}
	}
	s.State.target = 0
	if w.world.Due(s.ID, s.Spec.Glance) {
		s.State.gaze = self.State.Heading.Turned(space.Between(w.world.Rand(), -s.Spec.Sweep/2, s.Spec.Sweep/2))
	}
	return sim.Controls{Aim: self.State.At.Add(s.State.gaze.Dir().Times(w.Range(self))), Aiming: true}
}

// canHit also asks that the target be within the main weapon's arc, because a sentry cannot turn its body.
func (w watch) canHit(self, target *BodyRow) bool {
	m := w.mount(w.units.Get(self.ID), 0)
	off := self.State.Heading.Turned(m.slot.Facing).To(target.State.At.Sub(w.pivot(m).Vec).Angle())
	return space.Abs(off) <= m.slot.Arc/2+onTarget && w.LineOfFire(self, target)
}

func (w watch) pick(self *BodyRow, party sim.Party) (best *BodyRow) {
	reach := w.Range(self)
	least := int64(0)
	w.bodies.HostilesInSight(party.Team, space.Around(self.State.At, reach), func(b *BodyRow) {
		if w.healths.Get(b.ID) == nil {
			return
		}
		rank := b.State.At.Sub(self.State.At).Squared()
		if w.Range(b) == 0 {
			rank += space.MaxSide.Squared()
		}
		if (best == nil || rank < least) && w.canHit(self, b) {
			best = b
			least = rank
		}
	})
	return best
}
