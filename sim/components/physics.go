package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

const (
	// A body moves no further in a tick than this, so that none the size of a tank can jump a wall.
	fastest     = 16 * space.Px
	fastestSpin = space.Spin(30 * space.Degree)
	// slack is the overlap that is left alone, so that bodies at rest can sleep.
	slack = space.Px / 16
	// A body that cannot be brought to within stuck of free goes back to where it was.
	stuck        = space.Px
	settleRounds = 4
)

// physics moves bodies and keeps them apart.
type physics struct {
	bodies  *Bodies
	thrusts *sim.Queue[Thrust]
	fragile fragility
	bounds  space.Rect
	edges   [4]space.Solid

	// moves lists the bodies that have moved or been pushed this tick.
	// order holds each slot's place in that list, counted from 1.
	moves []move
	order []int32
}

type move struct {
	body    *BodyRow
	from    space.Vec
	heading space.Angle
	// pinned bodies have met something that cannot move.
	pinned bool
}

func newPhysics(w *sim.World, bodies *Bodies) *physics {
	bounds := w.Terrain().Bounds()
	p := &physics{
		bodies:  bodies,
		thrusts: sim.QueueOf[Thrust](w),
		fragile: fragilityOf(w),
		bounds:  bounds,
		moves:   make([]move, 0, w.Slots()),
		order:   make([]int32, w.Slots()),
	}
	// Each edge is a box beside the map, which reaches well past the corners.
	side := max(bounds.Max.X, bounds.Max.Y)
	wall := &space.Shape{Half: space.Vec{X: side, Y: side}}
	centre := bounds.Max.Scale(space.One / 2)
	for i, out := range [4]space.Vec{{X: side + centre.X}, {X: -side - centre.X}, {Y: side + centre.Y}, {Y: -side - centre.Y}} {
		p.edges[i] = space.Solid{Shape: wall, At: centre.Add(out), Facing: space.Dir{X: space.One}}
	}
	return p
}

func (p *physics) step() {
	p.advance()
	for i := range len(p.moves) {
		p.jostle(p.moves[i].body, int32(i+1))
	}
	// What cannot move has the last word, so that nothing ends a tick inside it.
	for i := range p.moves {
		p.settle(&p.moves[i])
	}
	for i := range len(p.moves) {
		if p.moves[i].pinned {
			p.resist(p.moves[i].body)
		}
	}
	for _, m := range p.moves {
		p.order[m.body.ID.Slot()] = 0
	}
	p.moves = p.moves[:0]
}

func (p *physics) advance() {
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
		s.Velocity = s.Velocity.Limited(fastest)
		s.Spin, s.awake = space.Clamp(s.Spin, -fastestSpin, fastestSpin), s.Moving()
		p.note(b)
		p.bodies.put(b, s.At.Add(s.Velocity), s.Heading.Turned(space.Turn(s.Spin)))
	}
}

// note remembers where a body was before its first move of the tick.
func (p *physics) note(b *BodyRow) *move {
	order := &p.order[b.ID.Slot()]
	if *order == 0 {
		p.moves = append(p.moves, move{body: b, from: b.State.At, heading: b.State.Heading})
		*order = int32(len(p.moves))
	}
	return &p.moves[*order-1]
}

func (p *physics) around(b *BodyRow) space.Rect { return space.Around(b.State.At, b.Spec.radius) }

func (p *physics) touch(a, b *BodyRow) space.Contact {
	if a == b || a.Spec.Passes(b.Spec) || !a.State.At.Sub(b.State.At).Within(a.Spec.radius+b.Spec.radius) || p.bodies.Aloft(a) != p.bodies.Aloft(b) {
		return space.Contact{}
	}
	if p.fragile.spares(a, b) || p.fragile.spares(b, a) {
		return space.Contact{}
	}
	return space.Touch(p.bodies.Solid(a), p.bodies.Solid(b))
}

// jostle collides a body with the movable ones that have not had their turn.
func (p *physics) jostle(b *BodyRow, turn int32) {
	p.bodies.Near(p.around(b), func(other *BodyRow) {
		if order := p.order[other.ID.Slot()]; other.Spec.Still() || order != 0 && order <= turn {
			return
		}
		if contact := p.touch(b, other); contact.Depth > 0 {
			p.collide(contact, side{b, true}, side{other, true})
		}
	})
}

// settle pushes a body out of everything that cannot move.
func (p *physics) settle(m *move) {
	b := m.body
	for round := 0; ; round++ {
		deepest, obstacle := p.deepestStill(b)
		switch {
		case deepest.Depth <= 0:
			return
		case round < settleRounds:
			m.pinned = true
			p.collide(deepest, side{b, true}, side{obstacle, false})
			if deepest.Depth <= 2*slack {
				return
			}
		case deepest.Depth > stuck:
			b.State.Velocity = space.Vec{}
			b.State.Spin = 0
			p.bodies.put(b, m.from, m.heading)
			return
		default:
			return
		}
	}
}

// deepestStill returns no obstacle for the map's edge.
func (p *physics) deepestStill(b *BodyRow) (deepest space.Contact, obstacle *BodyRow) {
	keep := func(contact space.Contact, with *BodyRow) {
		if contact.Depth > deepest.Depth {
			deepest = contact
			obstacle = with
		}
	}
	p.bodies.Near(p.around(b), func(other *BodyRow) {
		if other.Spec.Still() {
			keep(p.touch(b, other), other)
		}
	})
	if !p.bounds.Grown(-b.Spec.radius).Contains(b.State.At) {
		for i := range p.edges {
			keep(space.Touch(p.bodies.Solid(b), &p.edges[i]), nil)
		}
	}
	return deepest, obstacle
}

// resist makes a pinned body stop what presses on it, however heavy that is.
func (p *physics) resist(b *BodyRow) {
	p.bodies.Near(p.around(b), func(other *BodyRow) {
		if other.Spec.Still() {
			return
		}
		if contact := p.touch(b, other); contact.Depth > 2*slack {
			p.collide(contact, side{b, false}, side{other, true})
			p.settle(p.note(other))
		}
	})
}
