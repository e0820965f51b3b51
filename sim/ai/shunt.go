package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// A shunt is a short manoeuvre off the path, like one leg of a three-point turn. A bot shunts to
// get unstuck, to turn round, or to let a teammate past. Snapshots store these fields by name.
type shunt struct {
	from  space.Vec
	until space.Tick
	// throttle and steer are each -1, 0 or 1. throttle is 0 when there is no shunt.
	throttle, steer int8
	// stood counts the ticks in which it has hardly moved.
	stood space.Ticks
}

// A unit that is turning on the spot is making progress of a kind, so it may stay in one place this
// many times longer before it counts as stuck.
const turningAllowance = 6

// checkStuck detects that the bot is not moving, and then starts a shunt and asks for a new path.
func (b *Bot) checkStuck(driving bool) {
	w := &b.state.wheel
	r := &b.state.route
	radius := b.Body.Spec.Radius()
	if !b.near(w.wasAt, radius/2) {
		w.wasAt = b.At()
		w.stalled = 0
	}
	w.stalled++
	if driving || space.Abs(b.Body.State.Spin) < b.handling.Turning/4 {
		w.stalled += turningAllowance - 1
	}
	if w.stalled < turningAllowance*b.system.timing.stuckAfter {
		return
	}
	// If other units crowd the goal, getting this near counts as arriving.
	if b.near(r.goal, r.within+3*radius) && b.clearTo(r.goal) {
		b.Stop()
		return
	}
	b.breakFree()
	r.bumped = !b.handling.Flies
}

// breakFree starts a shunt in a direction that has room, or in any if none has. The choice is
// random, so that two bots that block each other do not mirror each other's moves.
func (b *Bot) breakFree() {
	first := b.system.world.Rand().Below(shuntCount)
	for i := range shuntCount + 1 {
		throttle, swing := shuntOf((first + i) % shuntCount)
		if i == shuntCount || b.hasRoom(throttle, swing) {
			b.startShunt(throttle, swing)
			return
		}
	}
}

// giveWay shunts an idle unit away from a teammate that is trying to get past it.
func (b *Bot) giveWay() {
	c := b.system
	reach := b.Body.Spec.Radius() + pathTolerance
	var nose space.Vec
	isBlocking := false
	c.bodies.Near(space.Around(b.At(), reach), func(other *components.BodyRow) {
		held := c.controls.Get(other.ID)
		isDriving := held != nil && held.State.Keys&c.keys.all()&^c.keys.brake != 0
		if !isDriving || other == b.Body || c.world.Party(other.ID).Team != b.Party.Team {
			return
		}
		if !b.flies(other) && b.near(other.State.At, reach+other.Spec.Radius()) {
			nose = other.State.At.Add(c.bodies.Solid(other).Facing.Times(other.Spec.Radius() / 2))
			isBlocking = true
		}
	})
	furthest := b.At().Sub(nose).Squared()
	for way := 0; isBlocking && way < shuntCount; way++ {
		throttle, swing := shuntOf(way)
		if gap := b.shuntEnd(throttle, swing).Sub(nose).Squared(); gap > furthest && b.hasRoom(throttle, swing) {
			furthest = gap
			b.startShunt(throttle, swing)
		}
	}
}

// shuntCount is the number of different shunts: forwards or back, with the nose swinging left,
// right or not at all.
const shuntCount = 6

func shuntOf(way int) (throttle, swing int8) { return int8(way%2*2 - 1), int8(way/2 - 1) }

// shuntEnd estimates where a shunt would end.
func (b *Bot) shuntEnd(throttle, swing int8) space.Vec {
	way := b.Body.State.Heading.Turned(space.Turn(swing) * 25 * space.Degree).Dir()
	return b.At().Add(way.Times(space.Dist(throttle) * b.Body.Spec.Radius() * 5 / 4))
}

// hasRoom reports whether a shunt is free of every obstacle that the team sees.
func (b *Bot) hasRoom(throttle, swing int8) bool {
	c := b.system
	width := pathRadius(b.Body.Spec)
	to := b.shuntEnd(throttle, swing)
	room := c.world.Terrain().Bounds().Grown(-width).Contains(to)
	c.bodies.Near(space.Around(to, width), func(other *components.BodyRow) {
		isObstacle := other != b.Body && (other.Spec.Still() || b.mustGoRound(other))
		if isObstacle && b.flies(other) == b.handling.Flies && b.sees(other.ID) {
			room = room && c.bodies.Solid(other).Distance(to) >= width
		}
	})
	return room
}

// mustGoRound reports whether a movable body is too hard to push aside. Every vehicle is, because
// it grips the ground.
func (b *Bot) mustGoRound(other *components.BodyRow) bool {
	if other.Spec.Passes(b.Body.Spec) {
		return false
	}
	return other.Spec.Mass > b.Body.Spec.Mass/4 || b.system.chassis.Handling(other.ID) != nil
}

func (b *Bot) startShunt(throttle, swing int8) {
	// A wheeled vehicle's steering is mirrored in reverse.
	if b.handling.TurningRadius > 0 {
		swing *= throttle
	}
	b.state.wheel.shunt = shunt{
		from:     b.At(),
		until:    b.system.world.Tick().After(b.system.timing.shunt),
		throttle: throttle,
		steer:    swing,
	}
}

// updateShunt reports whether a shunt is still in progress. When one ends, a unit that was stuck
// asks for a new path.
func (b *Bot) updateShunt() bool {
	w := &b.state.wheel
	radius := b.Body.Spec.Radius()
	s := &w.shunt
	if s.throttle == 0 {
		return false
	}
	if b.Body.State.Velocity.Within(space.Dist(b.handling.Speed) / 16) {
		s.stood++
	}
	if b.system.world.Tick() < s.until && s.stood < b.system.timing.blocked && b.near(s.from, 2*radius) {
		return true
	}
	w.stalled = 0
	// If the shunt was blocked too, shorten the wait before the next attempt.
	if b.near(s.from, radius/4) {
		w.stalled = turningAllowance * b.system.timing.stuckAfter * 2 / 3
	}
	w.wasAt = b.At()
	*s = shunt{}
	if b.state.route.bumped {
		b.plan()
	}
	return false
}
