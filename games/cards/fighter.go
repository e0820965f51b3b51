package cards

import (
	"math"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var fighter = sim.Define[fighterSpec, fighterState](sim.Definition{
	Name: "fighter",
	Doc: "Targets the nearest enemy that it notices, or else the nearest enemy `prize`. It " +
		"keeps a target once that is in range.",
	Needs:   []string{"body"},
	Install: installFighter,
})

type fighterSpec struct {
	Range   space.Dist  `rule:"range" default:"8" max:"1024" doc:"Its attack range, measured between the edges of the two bodies."`
	Notices space.Dist  `rule:"notices" default:"150" max:"1024" doc:"The distance at which it notices an enemy, if that is more than its range."`
	Targets targets     `rule:"targets" default:"ground" of:"ground,all,structures" doc:"What it attacks. A structure is a body that cannot move."`
	Wakes   space.Ticks `rule:"wakes" default:"1s" doc:"How long it is inactive after it spawns."`
}

type targets uint8

const (
	onGround targets = iota
	anything
	structures
)

func (t targets) include(body *components.BodySpec) bool {
	return t == anything || body.Altitude == 0 && (t == onGround || body.Still())
}

type fighterState struct {
	target sim.ID
	// engaged is set while the target is in range.
	engaged bool
	wakesAt space.Tick
	thawsAt space.Tick
}

func (s *fighterState) Fields(f *sim.Fields) {
	f.Add("target", &s.target)
	f.Show("engaged", &s.engaged, sim.Watchers, sim.AsFlag)
	f.Show("wakes_at", &s.wakesAt, sim.Watchers, sim.AsTick)
	f.Show("thaws_at", &s.thawsAt, sim.Watchers, sim.AsTick)
}

func (s *fighterState) active(now space.Tick) bool { return now >= max(s.wakesAt, s.thawsAt) }

type fighterRow = sim.Row[fighterSpec, fighterState]

// freeze stops a fighter for a time.
type freeze struct {
	target sim.ID
	until  space.Tick
}

func (*freeze) Route() sim.Route { return sim.Route{Name: "freeze", Phase: sim.PhaseThink} }

func (m *freeze) Fields(f *sim.Fields) {
	f.Add("target", &m.target)
	f.Add("until", &m.until)
}

// gap returns the distance between the edges of two bodies, treating both as circles.
func gap(a, b *components.BodyRow) space.Dist {
	return b.State.At.Sub(a.State.At).Len() - a.Spec.Radius() - b.Spec.Radius()
}

func within(a, b *components.BodyRow, reach space.Dist) bool {
	return b.State.At.Sub(a.State.At).Within(reach + a.Spec.Radius() + b.Spec.Radius())
}

func installFighter(w *sim.World) {
	fighters := sim.TableOf[fighterSpec, fighterState](w)
	bodies := components.BodiesOf(w)
	freezes := sim.QueueOf[freeze](w)
	healths := sim.TableOf[components.HealthSpec, components.Health](w)
	prizes := sim.TableOf[prizeSpec, stateless](w)
	looksEvery := w.Ticks(160)

	choose := func(f *fighterRow, self *components.BodyRow) (chosen sim.ID) {
		party := w.Party(f.ID)
		notices := max(f.Spec.Notices, f.Spec.Range)
		nearest := space.Dist(math.MaxInt32)
		consider := func(b *components.BodyRow) {
			if !f.Spec.Targets.include(b.Spec) || healths.Get(b.ID) == nil {
				return
			}
			// Rank breaks a tie, so that a restored battle picks the same target.
			if g := gap(self, b); g < nearest || g == nearest && w.Rank(b.ID) < w.Rank(chosen) {
				chosen = b.ID
				nearest = g
			}
		}
		area := space.Around(self.State.At, notices+self.Spec.Radius())
		bodies.HostilesInSight(party.Team, area, func(b *components.BodyRow) {
			if within(self, b, notices) {
				consider(b)
			}
		})
		if chosen == 0 && !self.Spec.Still() {
			for p := range prizes.All() {
				if party.Opposes(w.Party(p.ID)) {
					consider(bodies.Get(p.ID))
				}
			}
		}
		return chosen
	}

	fighters.OnSpawn(func(f *fighterRow, _ sim.Origin) { f.State.wakesAt = w.Tick().After(f.Spec.Wakes) })
	w.On(sim.PhaseThink, func() {
		for _, frozen := range freezes.Delivered() {
			if f := fighters.Get(frozen.target); f != nil {
				f.State.thawsAt = max(f.State.thawsAt, frozen.until)
			}
		}
		for f := range fighters.All() {
			s := &f.State
			self := bodies.Get(f.ID)
			if !s.active(w.Tick()) || w.Finished() {
				s.target = 0
				s.engaged = false
				continue
			}
			if s.target != 0 && !w.Alive(s.target) || !s.engaged && w.Due(f.ID, looksEvery) {
				s.target = choose(f, self)
				s.engaged = false
			}
			// The extra reach lets it finish an attack when it is pushed, or when its target walks
			// on.
			reach := f.Spec.Range
			if s.engaged {
				reach += space.Cell
			}
			target := bodies.Get(s.target)
			s.engaged = target != nil && within(self, target, reach)
		}
	})
}
