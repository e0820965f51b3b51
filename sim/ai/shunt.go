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

// Turning on the spot gets a unit somewhere, so it is allowed this many times as long as driving before it has stalled.
const turning = 6

// watch notices that it is getting nowhere, and then works itself free and looks for another way.
func (b *Bot) watch(driving bool) {
	w := &b.mind.wheel
	r := &b.mind.route
	radius := b.Body.Spec.Radius()
	if !b.near(w.wasAt, radius/2) {
		w.wasAt = b.At()
		w.stalled = 0
	}
	w.stalled++
	if driving || space.Abs(b.Body.State.Spin) < b.handling.Turning/4 {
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
	first := b.crew.world.Rand().Below(shunts)
	for i := range shunts + 1 {
		if throttle, swing := shuntOf((first + i) % shunts); i == shunts || b.hasRoom(throttle, swing) {
			b.startShunt(throttle, swing)
			return
		}
	}
}

// makeWay shunts an idle unit away from a teammate that is trying to get past it.
func (b *Bot) makeWay() {
	c := b.crew
	reach := b.Body.Spec.Radius() + leeway
	var nose space.Vec
	pressed := false
	c.bodies.Near(space.Around(b.At(), reach), func(other *components.BodyRow) {
		held := c.controls.Get(other.ID)
		if held != nil && held.State.Keys&c.keys.all()&^c.keys.brake != 0 && other != b.Body && c.world.Party(other.ID).Team == b.Party.Team &&
			!b.flies(other) && b.near(other.State.At, reach+other.Spec.Radius()) {
			nose = other.State.At.Add(c.bodies.Solid(other).Facing.Times(other.Spec.Radius() / 2))
			pressed = true
		}
	})
	furthest := b.At().Sub(nose).Squared()
	for way := 0; pressed && way < shunts; way++ {
		throttle, swing := shuntOf(way)
		if gap := b.shuntsTo(throttle, swing).Sub(nose).Squared(); gap > furthest && b.hasRoom(throttle, swing) {
			furthest = gap
			b.startShunt(throttle, swing)
		}
	}
}

// shunts counts the ways to shunt: forwards or back, with the nose swinging left, right or not at all.
const shunts = 6

func shuntOf(way int) (throttle, swing int8) { return int8(way%2*2 - 1), int8(way/2 - 1) }

// shuntsTo returns about where a shunt leads.
func (b *Bot) shuntsTo(throttle, swing int8) space.Vec {
	way := b.Body.State.Heading.Turned(space.Turn(swing) * 25 * space.Degree).Dir()
	return b.At().Add(way.Times(space.Dist(throttle) * b.Body.Spec.Radius() * 5 / 4))
}

// hasRoom reports whether it knows of nothing that would stop a shunt.
func (b *Bot) hasRoom(throttle, swing int8) bool {
	c := b.crew
	width := berth(b.Body.Spec)
	to := b.shuntsTo(throttle, swing)
	room := c.world.Terrain().Bounds().Grown(-width).Contains(to)
	c.bodies.Near(space.Around(to, width), func(other *components.BodyRow) {
		if other != b.Body && (other.Spec.Still() || b.tooHeavy(other)) && b.flies(other) == b.handling.Flies && b.sees(other.ID) {
			room = room && c.bodies.Solid(other).Distance(to) >= width
		}
	})
	return room
}

// tooHeavy reports whether a movable body is worth going round, and not pushing aside. Any vehicle is, since it grips.
func (b *Bot) tooHeavy(other *components.BodyRow) bool {
	return !other.Spec.Passes(b.Body.Spec) && (other.Spec.Mass > b.Body.Spec.Mass/4 || b.crew.chassis.Handling(other.ID) != nil)
}

func (b *Bot) startShunt(throttle, swing int8) {
	if b.handling.TurningRadius > 0 {
		swing *= throttle
	}
	b.mind.wheel.shunt = shunt{from: b.At(), until: b.crew.world.Tick().After(b.crew.timing.shunt), throttle: throttle, steer: swing}
}

// shunting reports whether a shunt goes on. At its end, a unit that had bumped asks for a new path.
func (b *Bot) shunting() bool {
	w := &b.mind.wheel
	radius := b.Body.Spec.Radius()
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
	w.stalled = 0
	if b.near(s.from, radius/4) {
		w.stalled = turning * b.crew.timing.patience * 2 / 3
	}
	w.wasAt, *s = b.At(), (shunt{})
	if b.mind.route.bumped {
		b.plan()
	}
	return false
}
