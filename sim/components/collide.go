package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// A collider is one of the two parties to a collision. body is nil for the map's edge. yields is
// false if the collision may not move it.
type collider struct {
	body   *BodyRow
	yields bool
}

func (s collider) id() sim.ID {
	if s.body == nil {
		return 0
	}
	return s.body.ID
}

func (s collider) bounce() space.Ratio {
	if s.body == nil {
		return 0
	}
	return s.body.Spec.Bounce
}

// response holds what is needed to resolve a collision for one collider, along the contact normal.
type response struct {
	// Both are 0 for a collider that does not yield. effectiveInverseMass also allows for the
	// body's turning under an off-centre impact.
	inverseMass, effectiveInverseMass int64
	// leverArm is how far off centre the impact is.
	leverArm space.Dist
	// speed is the speed of the contact point along the normal.
	speed space.Dist
}

func (s collider) response(contact *space.Contact) (r response) {
	if s.body == nil || s.body.Spec.Still() {
		return r
	}
	state := &s.body.State
	spec := s.body.Spec
	r.leverArm = -contact.At.Sub(state.At).Along(contact.Normal.Right())
	r.speed = state.Velocity.Along(contact.Normal) + space.Dist(int64(state.Spin)*int64(r.leverArm)/int64(space.Radian))
	if s.yields {
		r.inverseMass = 1 << 24 / int64(spec.Mass)
		r.effectiveInverseMass = r.inverseMass + r.inverseMass*r.leverArm.Squared()/spec.gyration
	}
	return r
}

// collide separates two colliders, moving the lighter one further, and applies the impulse that
// makes them bounce apart. An off-centre impact also spins them.
func (p *physics) collide(contact space.Contact, a, b collider) {
	p.fragile.postCollision(a.id(), b.id())
	p.fragile.postCollision(b.id(), a.id())
	ra := a.response(&contact)
	rb := b.response(&contact)
	overlap := max(0, contact.Depth-allowedOverlap)
	closing := max(0, ra.speed-rb.speed)
	if overlap == 0 && closing == 0 {
		return
	}
	closing += space.Scale(closing, max(a.bounce(), b.bounce()))

	push := func(s collider, r response, sign int64) {
		if !s.yields {
			return
		}
		p.recordMove(s.body)
		state := &s.body.State
		shift := sign * int64(overlap) * r.inverseMass / (ra.inverseMass + rb.inverseMass)
		impulse := sign * int64(closing) * r.inverseMass / (ra.effectiveInverseMass + rb.effectiveInverseMass)
		state.Velocity = state.Velocity.Add(contact.Normal.Times(space.Dist(impulse)))
		state.Spin += space.Spin(impulse * int64(r.leverArm) * int64(space.Radian) / s.body.Spec.gyration)
		state.awake = state.awake || shift != 0 || impulse != 0
		p.bodies.moveTo(s.body, state.At.Add(contact.Normal.Times(space.Dist(shift))), state.Heading)
	}
	push(a, ra, -1)
	push(b, rb, 1)
}
