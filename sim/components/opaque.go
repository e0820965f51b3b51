package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var opaque = sim.Define[opaqueSpec, stateless](sim.Definition{
	Name:    "opaque",
	Doc:     "Blocks sight, up to the body's height.",
	Needs:   []string{"body"},
	Install: installOpaque,
})

type opaqueSpec struct{}

func (*opaqueSpec) Still() bool { return true }

// shade keeps the fog's cover equal to what the opaque bodies make, redrawing only where they changed.
type shade struct {
	world  *sim.World
	bodies *Bodies
	// drawn is each slot's pose in the cover.
	drawn []shadePose
	// stale holds the centres of outlines that are in the cover and should not be.
	stale []space.Vec
}

type shadePose struct {
	at      space.Vec
	heading space.Angle
}

func installOpaque(w *sim.World) {
	s := &shade{world: w, bodies: BodiesOf(w), drawn: make([]shadePose, w.Slots()), stale: make([]space.Vec, 0, w.Slots())}
	s.bodies.opaque.OnEnter(func(o *sim.Row[opaqueSpec, stateless]) { s.draw(s.bodies.Get(o.ID)) })
	s.bodies.opaque.OnLeave(func(o *sim.Row[opaqueSpec, stateless]) { s.spoil(s.bodies.Get(o.ID)) })
	w.On(sim.PhaseSee, s.update)
}

func (s *shade) draw(b *BodyRow) {
	s.drawn[b.ID.Slot()] = shadePose{b.State.At, b.State.Heading}
	s.world.Fog().Cover().Raise(s.bodies.Solid(b), b.Spec.radius, s.bodies.Top(b).Z)
}

func (s *shade) spoil(b *BodyRow) {
	s.stale = append(s.stale, s.drawn[b.ID.Slot()].at)
}

func (s *shade) update() {
	for o := range s.bodies.opaque.Lively() {
		if b := s.bodies.Get(o.ID); s.drawn[o.ID.Slot()] != (shadePose{b.State.At, b.State.Heading}) {
			s.spoil(b)
			s.draw(b)
		}
	}
	// Lowering takes every outline with that centre, so those that belong there are drawn again.
	for _, at := range s.stale {
		area := space.Around(at, 0)
		s.world.Fog().Cover().Lower(area)
		s.bodies.Near(area, func(b *BodyRow) {
			if b.State.At == at && s.bodies.opaque.Get(b.ID) != nil {
				s.draw(b)
			}
		})
	}
	s.stale = s.stale[:0]
}
