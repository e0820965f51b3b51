package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

const (
	// maxSpeed limits a body's move in one tick, so that a tank cannot tunnel through a wall.
	maxSpeed = 16 * space.Px
	maxSpin  = space.Spin(30 * space.Degree)
	// allowedOverlap is left unresolved, so that touching bodies can come to rest and sleep.
	allowedOverlap = space.Px / 16
	// A body that is still deeper than maxPenetration in an obstacle after settleRounds pushes goes
	// back to where it started the tick.
	maxPenetration = space.Px
	settleRounds   = 4
)

// physics moves bodies and keeps them apart.
type physics struct {
	bodies  *Bodies
	thrusts *sim.Queue[Thrust]
	fragile fragileBodies
	bounds  space.Rect
	edges   [4]space.Solid

	// moves lists the bodies that have moved or been pushed this tick. order maps an object slot to
	// its index in moves plus 1, or to 0 if it has not moved.
	moves []move
	order []int32
}

type move struct {
	body    *BodyRow
	from    space.Vec
	heading space.Angle
	// pinned is set if the body has hit an immovable obstacle.
	pinned bool
}

func newPhysics(w *sim.World, bodies *Bodies) *physics {
	bounds := w.Terrain().Bounds()
	p := &physics{
		bodies:  bodies,
		thrusts: sim.QueueOf[Thrust](w),
		fragile: fragileBodiesOf(w),
		bounds:  bounds,
		moves:   make([]move, 0, w.Slots()),
		order:   make([]int32, w.Slots()),
	}
	// Each edge is a box beside the map, which reaches well past the corners.
	side := max(bounds.Max.X, bounds.Max.Y)
	wall := &space.Shape{Half: space.Vec{X: side, Y: side}}
	centre := bounds.Max.Scale(space.One / 2)
	offsets := [4]space.Vec{{X: side + centre.X}, {X: -side - centre.X}, {Y: side + centre.Y}, {Y: -side - centre.Y}}
	for i, out := range offsets {
		p.edges[i] = space.Solid{Shape: wall, At: centre.Add(out), Facing: space.Dir{X: space.One}}
	}
	return p
}

func (p *physics) step() {
	p.integrate()
	for i := range len(p.moves) {
		p.collideWithMovable(p.moves[i].body, int32(i+1))
	}
	// Immovable obstacles are resolved last, so that no body ends a tick inside one.
	for i := range p.moves {
		p.pushOutOfObstacles(&p.moves[i])
	}
	for i := range len(p.moves) {
		if p.moves[i].pinned {
			p.pushBackOthers(p.moves[i].body)
		}
	}
	for _, m := range p.moves {
		p.order[m.body.ID.Slot()] = 0
	}
	p.moves = p.moves[:0]
}

func (p *physics) integrate() {
	for _, thrust := range p.thrusts.Delivered() {
		if b := p.bodies.Get(thrust.Body); b != nil && !b.Spec.Still() {
			b.State.Velocity = b.State.Velocity.Add(thrust.Velocity)
			b.State.Spin += thrust.Spin
			b.State.awake = true
		}
	}
	for b := range p.bodies.Lively() {
		s := &b.State
		// Changed rules may have taken the mass from a body that was moving.
		if !s.awake || b.Spec.Still() {
			continue
		}
		s.Velocity = s.Velocity.Limited(maxSpeed)
		s.awake = s.Moving()
		s.Spin = space.Clamp(s.Spin, -maxSpin, maxSpin)
		p.recordMove(b)
		p.bodies.moveTo(b, s.At.Add(s.Velocity), s.Heading.Turned(space.Turn(s.Spin)))
	}
}

// recordMove remembers where a body was before its first move of the tick.
func (p *physics) recordMove(b *BodyRow) *move {
	order := &p.order[b.ID.Slot()]
	if *order == 0 {
		p.moves = append(p.moves, move{body: b, from: b.State.At, heading: b.State.Heading})
		*order = int32(len(p.moves))
	}
	return &p.moves[*order-1]
}

func (p *physics) boundsOf(b *BodyRow) space.Rect { return space.Around(b.State.At, b.Spec.radius) }

func (p *physics) contactBetween(a, b *BodyRow) space.Contact {
	if a == b || a.Spec.Passes(b.Spec) || p.bodies.Aloft(a) != p.bodies.Aloft(b) {
		return space.Contact{}
	}
	if !a.State.At.Sub(b.State.At).Within(a.Spec.radius + b.Spec.radius) {
		return space.Contact{}
	}
	if p.fragile.passesThrough(a, b) || p.fragile.passesThrough(b, a) {
		return space.Contact{}
	}
	return space.Touch(p.bodies.Solid(a), p.bodies.Solid(b))
}

// collideWithMovable collides b, whose order in moves is turn, with the movable bodies around it.
// It skips those earlier in moves, so that each pair is resolved once.
func (p *physics) collideWithMovable(b *BodyRow, turn int32) {
	p.bodies.Near(p.boundsOf(b), func(other *BodyRow) {
		if order := p.order[other.ID.Slot()]; other.Spec.Still() || order != 0 && order <= turn {
			return
		}
		if contact := p.contactBetween(b, other); contact.Depth > 0 {
			p.collide(contact, collider{b, true}, collider{other, true})
		}
	})
}

// pushOutOfObstacles pushes a body out of everything that cannot move.
func (p *physics) pushOutOfObstacles(m *move) {
	b := m.body
	for round := 0; ; round++ {
		deepest, obstacle := p.deepestObstacle(b)
		switch {
		case deepest.Depth <= 0:
			return
		case round < settleRounds:
			m.pinned = true
			p.collide(deepest, collider{b, true}, collider{obstacle, false})
			if deepest.Depth <= 2*allowedOverlap {
				return
			}
		case deepest.Depth > maxPenetration:
			b.State.Velocity = space.Vec{}
			b.State.Spin = 0
			p.bodies.moveTo(b, m.from, m.heading)
			return
		default:
			return
		}
	}
}

// deepestObstacle returns b's deepest contact with something immovable. obstacle is nil if that is
// the map's edge.
func (p *physics) deepestObstacle(b *BodyRow) (deepest space.Contact, obstacle *BodyRow) {
	keepDeepest := func(contact space.Contact, with *BodyRow) {
		if contact.Depth > deepest.Depth {
			deepest = contact
			obstacle = with
		}
	}
	p.bodies.Near(p.boundsOf(b), func(other *BodyRow) {
		if other.Spec.Still() {
			keepDeepest(p.contactBetween(b, other), other)
		}
	})
	if !p.bounds.Grown(-b.Spec.radius).Contains(b.State.At) {
		for i := range p.edges {
			keepDeepest(space.Touch(p.bodies.Solid(b), &p.edges[i]), nil)
		}
	}
	return deepest, obstacle
}

// pushBackOthers makes a body that is pinned against an obstacle stop whatever presses on it,
// however heavy that is.
func (p *physics) pushBackOthers(b *BodyRow) {
	p.bodies.Near(p.boundsOf(b), func(other *BodyRow) {
		if other.Spec.Still() {
			return
		}
		if contact := p.contactBetween(b, other); contact.Depth > 2*allowedOverlap {
			p.collide(contact, collider{b, false}, collider{other, true})
			p.pushOutOfObstacles(p.recordMove(other))
		}
	})
}
