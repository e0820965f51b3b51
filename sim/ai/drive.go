package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// driveState tracks a bot's steering and whether it is stuck. Snapshots store these fields by name.
type driveState struct {
	// dodge is added to its course, to get round a movable body that the grid does not show.
	dodge space.Turn
	// stalled grows while it stays near wasAt. See checkStuck.
	wasAt   space.Vec
	stalled space.Ticks
	shunt   shunt
}

type keys struct{ forward, back, left, right, brake sim.Keys }

func (k *keys) all() sim.Keys { return k.forward | k.back | k.left | k.right | k.brake }

func (k *keys) of(throttle, steer int8) sim.Keys {
	return [3]sim.Keys{k.back, 0, k.forward}[throttle+1] | [3]sim.Keys{k.left, 0, k.right}[steer+1]
}

// timing holds the intervals of the driving logic, converted to the battle's ticks.
type timing struct {
	// These are the times between checks for bodies in the way, and between checks of the path.
	avoidEvery, pathCheckEvery space.Ticks
	// A bot that has not moved for stuckAfter starts a shunt. That lasts for at most shunt, and
	// ends early once the bot has stood still for blocked.
	stuckAfter, shunt, blocked space.Ticks
	// A bot that has travelled for commitAfter without getting far ignores new goals until it does.
	commitAfter space.Ticks
	// Steering looks this far ahead, to allow for the unit's current spin and sideways drift.
	spin, drift space.Ticks
}

func timingOf(w *sim.World) timing {
	return timing{
		avoidEvery:     w.Ticks(200),
		pathCheckEvery: w.Ticks(400),
		stuckAfter:     w.Ticks(1000),
		shunt:          w.Ticks(1400),
		blocked:        w.Ticks(260),
		commitAfter:    w.Ticks(2500),
		spin:           w.Ticks(70),
		drift:          w.Ticks(400),
	}
}

const (
	onCourse = 5 * space.Degree
	// A bot drives on while its waypoint is within this angle of its heading. Otherwise it slows to turn.
	roughlyAhead = 40 * space.Degree
)

func sign[T ~int32](v T) int8 { return int8(space.Clamp(v, -1, 1)) }

// drive returns the keys that take the bot along its route. A bot with no route gives way to
// teammates, unless holds is set.
func (b *Bot) drive(holds bool) sim.Keys {
	var to space.Vec
	var last bool
	if b.handling == nil {
		b.Stop() // A change of rules may have removed its chassis in mid-journey.
		return 0
	}
	if b.handling.Walks {
		return b.walk()
	}
	if b.Traveling() {
		b.trackProgress()
		to, last = b.waypoint()
	} else if !holds && !b.handling.Flies && b.state.wheel.shunt.throttle == 0 &&
		b.due(b.system.timing.pathCheckEvery) {
		b.giveWay()
	}
	switch {
	case b.updateShunt():
		return b.system.keys.of(b.state.wheel.shunt.throttle, b.state.wheel.shunt.steer)
	case !b.Traveling() && b.Body.State.Velocity != space.Vec{}:
		return b.system.keys.brake
	case !b.Traveling():
		return b.faceTarget()
	}
	keys := b.headFor(to, last)
	b.checkStuck(keys&b.system.keys.forward != 0)
	return keys
}

// headFor returns the keys that steer towards a waypoint. If last is set, it brakes to stop there.
func (b *Bot) headFor(to space.Vec, last bool) sim.Keys {
	c := b.system
	w := &b.state.wheel
	body := &b.Body.State
	dir, distance := to.Sub(body.At).Split()
	if b.due(c.timing.avoidEvery) {
		w.dodge = b.avoidanceTurn(dir, distance)
	}
	// Steering against the drift keeps a hovercraft or an aircraft from orbiting its waypoint.
	drift := space.Clamp(body.Velocity.Along(dir.Right())*space.Dist(c.timing.drift), -distance/2, distance/2)
	course := dir.Times(distance).Sub(dir.Right().Times(drift)).Angle().Turned(w.dodge)
	if last {
		return b.steerFor(body.Heading.To(course), distance, distance-b.state.route.within/2)
	}
	return b.steerFor(body.Heading.To(course), distance, space.MaxSide)
}

// faceTarget turns a standing unit towards its target if none of its weapons points there, which a
// weapon with a narrow arc needs.
func (b *Bot) faceTarget() sim.Keys {
	target := b.Target()
	if target == nil || !b.state.clearShot || b.system.arms.OnTarget(b.Body, target.State.At) {
		return 0
	}
	off := b.Body.State.Heading.To(target.State.At.Sub(b.At()).Angle())
	if space.Abs(off) <= onCourse {
		return 0
	}
	return b.system.keys.of(0, sign(off))
}

// steerFor returns the keys for a waypoint at that distance and at the angle off from the heading.
// It brakes in time to stop within room.
func (b *Bot) steerFor(off space.Turn, distance, room space.Dist) sim.Keys {
	k := &b.system.keys
	h := b.handling
	body := &b.Body.State
	steer := int8(0)
	if remaining := off - space.Turn(body.Spin)*space.Turn(b.system.timing.spin); space.Abs(remaining) > onCourse {
		steer = sign(remaining)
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
	// A wheeled vehicle must reverse if the waypoint is inside its turning circle, or a wall is
	// ahead.
	inside := distance < space.Scale(2*h.TurningRadius, space.Abs(space.Angle(off).Dir().Y))
	if !h.Flies && b.due(b.system.timing.avoidEvery) {
		if (inside || !b.hasRoom(1, sign(off))) && b.hasRoom(-1, sign(off)) {
			b.startShunt(-1, sign(off))
		}
	}
	// An aeroplane cannot reverse, so it flies straight until the waypoint is outside its turning
	// circle.
	if h.Flies && inside {
		steer = 0
	}
	return k.of(1, steer)
}

// avoidanceTurn returns the change of course that takes the bot past the first body in its way. It
// ignores bodies that are light enough to push aside.
func (b *Bot) avoidanceTurn(dir space.Dir, distance space.Dist) space.Turn {
	radius := b.Body.Spec.Radius()
	flying := b.handling.Flies
	reach := min(distance, 4*radius)
	var first space.Vec
	var clearance space.Dist
	ahead := space.Spanning(b.At(), b.At().Add(dir.Times(reach))).Grown(radius)
	b.system.bodies.Near(ahead, func(other *components.BodyRow) {
		if other == b.Body || !b.mustGoRound(other) {
			return
		}
		at := other.State.At.Sub(b.At()).Local(dir)
		combined := pathRadius(b.Body.Spec) + other.Spec.Radius()
		inTheWay := at.X > 0 && at.X < reach && space.Abs(at.Y) < combined
		isFirst := clearance == 0 || at.X < first.X
		if inTheWay && isFirst && b.flies(other) == flying && b.sees(other.ID) {
			first = at
			clearance = combined
		}
	})
	if clearance == 0 {
		return 0
	}
	// Pass on the side that the bot is already on. Two bots that meet head on both keep right.
	if first.Y > 0 {
		clearance = -clearance
	}
	for _, side := range [2]space.Dist{clearance, -clearance} {
		past := space.Vec{X: first.X, Y: first.Y + side}
		if b.fits(b.At().Add(past.Rotated(dir)), pathRadius(b.Body.Spec)-pathTolerance) {
			return space.Angle(0).To(past.Angle())
		}
	}
	return 0
}
