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
	// stalled grows for as long as it stays near wasAt.
	wasAt   space.Vec
	stalled space.Ticks
	shunt   shunt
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
	// A bot that has driven for patience and got nowhere shunts, for up to shunt, or until it has stood for blocked.
	patience, shunt, blocked space.Ticks
	// One that has travelled for resolve and is still near where it was takes no other goal.
	resolve space.Ticks
	// It steers for where its spin and its drift will have taken it in these times.
	spin, drift space.Ticks
}

func timingOf(w *sim.World) timing {
	return timing{
		feel: w.Ticks(200), look: w.Ticks(400),
		patience: w.Ticks(1000), shunt: w.Ticks(1400), blocked: w.Ticks(260), resolve: w.Ticks(2500),
		spin: w.Ticks(70), drift: w.Ticks(400),
	}
}

const (
	onCourse = 5 * space.Degree
	// A bot drives on while its waypoint is within this of straight ahead, and otherwise slows to turn.
	roughlyAhead = 40 * space.Degree
)

func sign[T ~int32](v T) int8 { return int8(space.Clamp(v, -1, 1)) }

// drive returns the keys that take it on its way. Without one, it gives way to teammates unless it is to hold its ground.
func (b *Bot) drive(holds bool) sim.Keys {
	var to space.Vec
	var last bool
	if b.handling == nil {
		b.Stop() // Changed rules may have taken its chassis on the way.
		return 0
	}
	if b.handling.Walks {
		return b.walk()
	}
	if b.Traveling() {
		b.linger()
		to, last = b.waypoint()
	} else if !holds && !b.handling.Flies && b.mind.wheel.shunt.throttle == 0 && b.due(b.crew.timing.look) {
		b.makeWay()
	}
	switch {
	case b.shunting():
		return b.crew.keys.of(b.mind.wheel.shunt.throttle, b.mind.wheel.shunt.steer)
	case !b.Traveling() && b.Body.State.Velocity != space.Vec{}:
		return b.crew.keys.brake
	case !b.Traveling():
		return b.face()
	}
	keys := b.headFor(to, last)
	b.watch(keys&b.crew.keys.forward != 0)
	return keys
}

func (b *Bot) headFor(to space.Vec, last bool) sim.Keys {
	c := b.crew
	w := &b.mind.wheel
	body := &b.Body.State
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
	if target == nil || !b.mind.clearShot || b.crew.arms.OnTarget(b.Body, target.State.At) {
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
	k := &b.crew.keys
	h := b.handling
	body := &b.Body.State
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
	inside := distance < space.Scale(2*h.TurningRadius, space.Abs(space.Angle(off).Dir().Y))
	if !h.Flies && b.due(b.crew.timing.feel) && (inside || !b.hasRoom(1, sign(off))) && b.hasRoom(-1, sign(off)) {
		b.startShunt(-1, sign(off))
	}
	// An aeroplane cannot back, so it flies on until the waypoint is outside its circle.
	if h.Flies && inside {
		steer = 0
	}
	return k.of(1, steer)
}

// feel returns the turn that takes it past the first body in its way, unless that is light enough to push aside.
func (b *Bot) feel(dir space.Dir, distance space.Dist) space.Turn {
	radius := b.Body.Spec.Radius()
	flying := b.handling.Flies
	reach := min(distance, 4*radius)
	var first space.Vec
	var wide space.Dist
	b.crew.bodies.Near(space.Spanning(b.At(), b.At().Add(dir.Times(reach))).Grown(radius), func(other *components.BodyRow) {
		if other == b.Body || !b.tooHeavy(other) {
			return
		}
		at := other.State.At.Sub(b.At()).Local(dir)
		both := berth(b.Body.Spec) + other.Spec.Radius()
		if at.X > 0 && at.X < reach && space.Abs(at.Y) < both && (wide == 0 || at.X < first.X) && b.flies(other) == flying && b.sees(other.ID) {
			first = at
			wide = both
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
