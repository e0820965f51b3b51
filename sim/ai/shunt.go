package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// shunt is a short move away from the path, to get free or to turn round.
type shunt struct {
	from  space.Vec
	until space.Tick
	// throttle and steer are each -1, 0 or 1.
	throttle, steer int8
	// stood counts the ticks in which it has hardly moved.
	stood space.Ticks
}

// watch notices that it is getting nowhere, and then works itself free and looks for another way.
func (b *Bot) watch(driving bool) {
	// Turning on the spot gets it somewhere, so it is allowed that many times as long.
	const turning = 3
	w, r, radius := &b.mind.wheel, &b.mind.route, b.Body.Spec.Radius()
	if !b.near(w.wasAt, radius/2) {
		w.wasAt, w.stalled = b.At(), 0
	}
	if w.stalled++; driving {
		w.stalled += turning - 1
	}
	if w.stalled < turning*b.crew.timing.patience {
		return
	}
	// A goal that others stand on is as good as reached.
	if b.near(r.goal, r.within+3*radius) && b.clearTo(r.goal) {
		b.Stop()
		return
	}
	b.breakFree()
	r.bumped = !b.handling.Flies
}

// breakFree shunts whichever way has room. Chance picks among them, so that two in each other's way do not mirror each other.
func (b *Bot) breakFree() {
	const ways = 6
	first := b.crew.world.Rand().Below(ways)
	for i := range ways + 1 {
		way := (first + i) % ways
		if throttle, swing := int8(way%2*2-1), int8(way/2-1); i == ways || b.hasRoom(throttle, swing) {
			b.startShunt(throttle, swing)
			return
		}
	}
}

// hasRoom reports whether it knows of nothing that would stop a shunt which swings its nose one way.
func (b *Bot) hasRoom(throttle, swing int8) bool {
	c, radius, width := b.crew, b.Body.Spec.Radius(), berth(b.Body.Spec)
	way := b.Body.State.Heading.Turned(space.Turn(swing) * 25 * space.Degree).Dir()
	to := b.At().Add(way.Times(space.Dist(throttle) * radius * 5 / 4))
	room := c.world.Terrain().Bounds().Grown(-width).Contains(to)
	c.bodies.Near(space.Around(to, width), func(other *components.BodyRow) {
		if other != b.Body && (other.Spec.Still() || b.tooHeavy(other)) && b.flies(other) == b.handling.Flies && b.sees(other.ID) {
			room = room && c.bodies.Solid(other).Distance(to) >= width
		}
	})
	return room
}

// tooHeavy reports whether a movable body is worth going round, and not pushing aside.
func (b *Bot) tooHeavy(other *components.BodyRow) bool { return other.Spec.Mass > b.Body.Spec.Mass/4 }

func (b *Bot) startShunt(throttle, swing int8) {
	if b.handling.TurningRadius > 0 {
		swing *= throttle
	}
	b.mind.wheel.shunt = shunt{from: b.At(), until: b.crew.world.Tick().After(b.crew.timing.shunt), throttle: throttle, steer: swing}
}

// shunting reports whether a shunt goes on. At its end, a unit that had bumped asks for a new path.
func (b *Bot) shunting() bool {
	w, radius := &b.mind.wheel, b.Body.Spec.Radius()
	s := &w.shunt
	if s.throttle == 0 {
		return false
	}
	if b.Body.State.Velocity.Within(space.Dist(b.handling.Speed) / 16) {
		s.stood++
	}
	if b.crew.world.Tick() < s.until && s.stood < b.crew.timing.blocked && b.near(s.from, 2*radius) {
		return true
	}
	// One that could not shunt either is soon to try another way.
	if w.stalled = 0; b.near(s.from, radius/4) {
		w.stalled = 2 * b.crew.timing.patience
	}
	if w.wasAt, *s = b.At(), (shunt{}); b.mind.route.bumped {
		b.plan()
	}
	return false
}
