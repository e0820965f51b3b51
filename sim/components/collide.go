package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// side is one party to a collision. The zero side is the map's edge.
type side struct {
	body   *BodyRow
	yields bool
}

func (s side) id() sim.ID {
	if s.body == nil {
		return 0
	}
	return s.body.ID
}

func (s side) bounce() space.Ratio {
	if s.body == nil {
		return 0
	}
	return s.body.Spec.Bounce
}

// response is how a side takes a blow along the contact's normal.
type response struct {
	// lightness is the inverse of the mass. give adds what the body gives by turning.
	lightness, give int64
	// lever is how far off centre the blow falls.
	lever space.Dist
	// speed is that of the point that is struck, along the normal.
	speed space.Dist
}

func (s side) response(contact *space.Contact) (r response) {
	if s.body == nil || s.body.Spec.Still() {
		return r
	}
	state := &s.body.State
	spec := s.body.Spec
	r.lever = -contact.At.Sub(state.At).Along(contact.Normal.Right())
	r.speed = state.Velocity.Along(contact.Normal) + space.Dist(int64(state.Spin)*int64(r.lever)/int64(space.Radian))
	if s.yields {
		r.lightness = 1 << 24 / int64(spec.Mass)
		r.give = r.lightness + r.lightness*r.lever.Squared()/spec.gyration
	}
	return r
}

// collide parts two bodies in proportion to their lightness, and exchanges the
// impulse that stops them closing. A blow that falls off centre also turns them.
func (p *physics) collide(contact space.Contact, a, b side) {
	p.fragile.report(a.id(), b.id())
	p.fragile.report(b.id(), a.id())
	ra := a.response(&contact)
	rb := b.response(&contact)
	overlap := max(0, contact.Depth-slack)
	closing := max(0, ra.speed-rb.speed)
	if overlap == 0 && closing == 0 {
		return
	}
	closing += space.Scale(closing, max(a.bounce(), b.bounce()))

	push := func(s side, r response, sign int64) {
		if !s.yields {
			return
		}
		p.note(s.body)
		state := &s.body.State
		shift := sign * int64(overlap) * r.lightness / (ra.lightness + rb.lightness)
		kick := sign * int64(closing) * r.lightness / (ra.give + rb.give)
		state.Velocity = state.Velocity.Add(contact.Normal.Times(space.Dist(kick)))
		state.Spin += space.Spin(kick * int64(r.lever) * int64(space.Radian) / s.body.Spec.gyration)
		state.awake = state.awake || shift != 0 || kick != 0
		p.bodies.put(s.body, state.At.Add(contact.Normal.Times(space.Dist(shift))), state.Heading)
	}
	push(a, ra, -1)
	push(b, rb, 1)
}
