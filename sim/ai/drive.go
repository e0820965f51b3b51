package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// wheel is how a bot's driving is going.
type wheel struct {
	// dodge turns it aside from its waypoint, round a body that no chart shows.
	dodge space.Turn
	// It has been near wasAt for stalled ticks, and has bumped that often since it was last well away from freeAt.
	wasAt, freeAt space.Vec
	stalled       space.Ticks
	bumps         uint8
	// Until then it works itself free, with throttle and steer each at -1, 0 or 1.
	until           space.Tick
	throttle, steer int8
}

type keys struct{ forward, back, left, right, brake sim.Keys }

func (k *keys) all() sim.Keys { return k.forward | k.back | k.left | k.right | k.brake }

func (k *keys) of(throttle, steer int8) sim.Keys {
	return [3]sim.Keys{k.back, 0, k.forward}[throttle+1] | [3]sim.Keys{k.left, 0, k.right}[steer+1]
}

// timing is a driver's reflexes, in a battle's ticks.
type timing struct {
	// feel and look are the times between checks for bodies in the way, and of the path.
	feel, look space.Ticks
	// A bot that has got nowhere for patience backs off for backOff.
	patience, backOff space.Ticks
	// It steers for where its spin and its drift will have taken it in these times.
	spin, drift space.Ticks
}

func timingOf(w *sim.World) timing {
	return timing{feel: w.Ticks(200), look: w.Ticks(400), patience: w.Ticks(1300), backOff: w.Ticks(800), spin: w.Ticks(70), drift: w.Ticks(400)}
}

const (
	onCourse = 5 * space.Degree
	// A bot drives on while its waypoint is within this of straight ahead, and otherwise slows to turn.
	roughlyAhead = 40 * space.Degree
)

func sign[T ~int32](v T) int8 { return int8(space.Clamp(v, -1, 1)) }

func (b *Bot) drive() sim.Keys {
	c, w, body := b.crew, &b.mind.wheel, &b.Body.State
	var to space.Vec
	var last bool
	if b.Traveling() {
		to, last = b.waypoint()
	}
	if b.Traveling() {
		b.watch()
	}
	switch {
	case !b.Traveling() && body.Velocity != space.Vec{}:
		return c.keys.brake
	case !b.Traveling():
		return b.face()
	case c.world.Tick() < w.until:
		return c.keys.of(w.throttle, w.steer)
	}
	dir, distance := to.Sub(body.At).Split()
	if b.due(c.timing.feel) {
		w.dodge = b.feel(dir, distance)
	}
	// Heading into the drift is what keeps a hovercraft or an aircraft from circling its waypoint.
	drift := space.Clamp(body.Velocity.Along(dir.Right())*space.Dist(c.timing.drift), -distance/2, distance/2)
	course := dir.Times(distance).Sub(dir.Right().Times(drift)).Angle().Turned(w.dodge)
	if last {
		return b.steerFor(body.Heading.To(course), distance, distance-b.mind.route.within/2)
	}
	return b.steerFor(body.Heading.To(course), distance, space.MaxSide)
}

// face turns a standing unit towards a target that none of its weapons bears on, as one with a narrow arc must.
func (b *Bot) face() sim.Keys {
	target := b.Target()
	if target == nil || !b.mind.clearShot || b.handling == nil || b.crew.arms.OnTarget(b.Body, target.State.At) {
		return 0
	}
	off := b.Body.State.Heading.To(target.State.At.Sub(b.At()).Angle())
	if space.Abs(off) <= onCourse {
		return 0
	}
	return b.crew.keys.of(0, sign(off))
}

// steerFor returns the keys for a waypoint that lies off the heading. The unit must be able to stop within room.
func (b *Bot) steerFor(off space.Turn, distance, room space.Dist) sim.Keys {
	k, h, body := &b.crew.keys, b.handling, &b.Body.State
	steer := int8(0)
	if left := off - space.Turn(body.Spin)*space.Turn(b.crew.timing.spin); space.Abs(left) > onCourse {
		steer = sign(left)
	}
	slow := body.Velocity.Within(space.Dist(h.Speed) / 3)
	switch {
	case !slow && body.Velocity.Squared() > 2*int64(h.Braking)*int64(room):
		return k.brake | k.of(0, steer)
	case space.Abs(off) <= roughlyAhead:
		return k.of(1, steer)
	case h.TurningRadius == 0 && slow:
		return k.of(0, steer)
	case !slow:
		return k.brake | k.of(0, steer)
	}
	// On wheels, a waypoint inside the turning circle or a wall ahead calls for backing round.
	facing := b.crew.bodies.Solid(b.Body).Facing
	inside := distance < space.Scale(2*h.TurningRadius, space.Abs(space.Angle(off).Dir().Y))
	if inside || !b.fits(b.At().Add(facing.Times(b.Body.Spec.Radius())), berth(b.Body.Spec)-leeway) {
		w := &b.mind.wheel
		w.until, w.throttle, w.steer = b.crew.world.Tick().After(b.crew.timing.backOff), -1, -sign(off)
	}
	return k.of(1, steer)
}

// feel returns the turn that takes it past the first body in its way, unless that is light enough to push aside.
func (b *Bot) feel(dir space.Dir, distance space.Dist) space.Turn {
	radius, flying := b.Body.Spec.Radius(), b.handling.Flies
	reach := min(distance, 4*radius)
	var first space.Vec
	var wide space.Dist
	b.crew.bodies.Near(space.Spanning(b.At(), b.At().Add(dir.Times(reach))).Grown(radius), func(other *components.BodyRow) {
		if other == b.Body || other.Spec.Mass <= b.Body.Spec.Mass/4 {
			return
		}
		at, both := other.State.At.Sub(b.At()).Local(dir), berth(b.Body.Spec)+other.Spec.Radius()
		if at.X > 0 && at.X < reach && space.Abs(at.Y) < both && (wide == 0 || at.X < first.X) && b.flies(other) == flying && b.sees(other.ID) {
			first, wide = at, both
		}
	})
	if wide == 0 {
		return 0
	}
	// It passes on the side that it is already on. Two that meet head on both keep right.
	if first.Y > 0 {
		wide = -wide
	}
	for _, side := range [2]space.Dist{wide, -wide} {
		past := space.Vec{X: first.X, Y: first.Y + side}
		if b.fits(b.At().Add(past.Rotated(dir)), berth(b.Body.Spec)-leeway) {
			return space.Angle(0).To(past.Angle())
		}
	}
	return 0
}

// watch notices that it is getting nowhere, and then backs off and looks for another way.
func (b *Bot) watch() {
	c, w, r, radius := b.crew, &b.mind.wheel, &b.mind.route, b.Body.Spec.Radius()
	if !b.near(w.freeAt, 4*radius) {
		w.freeAt, w.bumps = b.At(), 0
	}
	if !b.near(w.wasAt, radius/2) {
		w.wasAt, w.stalled = b.At(), 0
	}
	// Turning on the spot is progress, for as long as half a turn takes.
	patience := c.timing.patience
	if turning := b.handling.Turning; turning > 0 && space.Abs(b.Body.State.Spin) > turning/2 {
		patience += space.Ticks(space.HalfTurn / space.Turn(turning))
	}
	if w.stalled++; w.stalled < patience || c.world.Tick() < w.until {
		return
	}
	// A goal that others stand on is as good as reached.
	if b.near(r.goal, r.within+3*radius) && b.clearTo(r.goal) {
		b.Stop()
		return
	}
	rand := c.world.Rand()
	w.stalled, w.bumps = 0, min(w.bumps+1, 200)
	w.throttle, w.steer = -1, int8(rand.Below(3)-1)
	// It may be something behind that holds it.
	if w.bumps > 1 && rand.Below(2) == 0 {
		w.throttle = 1
	}
	w.until = c.world.Tick().After(c.timing.backOff * space.Ticks(min(w.bumps, 2)))
	r.bumped = !b.handling.Flies
	b.plan()
}
