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

// coverSystem keeps the fog's map of cover in step with the opaque bodies. It redraws only those
// that have moved.
type coverSystem struct {
	world  *sim.World
	bodies *Bodies
	// drawn holds the pose in which each body was last drawn, by object slot.
	drawn []coverPose
	// stale holds the centres of the outlines that must be erased.
	stale []space.Vec
}

type coverPose struct {
	at      space.Vec
	heading space.Angle
}

func installOpaque(w *sim.World) {
	s := &coverSystem{
		world:  w,
		bodies: BodiesOf(w),
		drawn:  make([]coverPose, w.Slots()),
		stale:  make([]space.Vec, 0, w.Slots()),
	}
	s.bodies.opaque.OnEnter(func(o *sim.Row[opaqueSpec, stateless]) { s.draw(s.bodies.Get(o.ID)) })
	s.bodies.opaque.OnLeave(func(o *sim.Row[opaqueSpec, stateless]) { s.markStale(s.bodies.Get(o.ID)) })
	w.On(sim.PhaseSee, s.update)
}

func (s *coverSystem) draw(b *BodyRow) {
	s.drawn[b.ID.Slot()] = coverPose{b.State.At, b.State.Heading}
	s.world.Fog().Cover().Raise(s.bodies.Solid(b), b.Spec.radius, s.bodies.Top(b).Z)
}

func (s *coverSystem) markStale(b *BodyRow) {
	s.stale = append(s.stale, s.drawn[b.ID.Slot()].at)
}

func (s *coverSystem) update() {
	for o := range s.bodies.opaque.Lively() {
		if b := s.bodies.Get(o.ID); s.drawn[o.ID.Slot()] != (coverPose{b.State.At, b.State.Heading}) {
			s.markStale(b)
			s.draw(b)
		}
	}
	// Lower erases every outline with that centre, so redraw the bodies that are still there.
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
