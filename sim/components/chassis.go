package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var drivingKeys = []string{"forward", "back", "left", "right", "brake"}

// motion is a body's velocity, ahead and to its right, and its spin.
type motion struct {
	space.Vec
	spin space.Spin
}

// levers is what the keys ask of a chassis. throttle and steering are -1, 0 or 1.
type levers struct {
	throttle, steering int32
	braking            bool
	held               *Controls
}

// speed returns the speed ahead that the throttle asks for.
func (in levers) speed(forwards, backwards space.Speed) space.Dist {
	if in.throttle < 0 {
		return -space.Dist(backwards)
	}
	return space.Dist(in.throttle) * space.Dist(forwards)
}

// installChassis runs a sort of chassis, whose drive returns the next motion.
func installChassis[Spec any](w *sim.World, handling func(*Spec) Handling, drive func(*Spec, motion, levers) motion) {
	units := sim.TableOf[Spec, stateless](w)
	chassis := ChassisOf(w)
	bodies := BodiesOf(w)
	controls := sim.TableOf[ControlsSpec, Controls](w)
	thrusts := sim.QueueOf[Thrust](w)
	forward := w.Key("forward")
	back := w.Key("back")
	left := w.Key("left")
	right := w.Key("right")
	brake := w.Key("brake")
	vehicles := w.Tally("vehicle_ticks")
	moving := w.Tally("moving_ticks")

	units.OnEnter(func(unit *sim.Row[Spec, stateless]) { chassis.Declare(unit.ID, handling(unit.Spec)) })
	w.On(sim.PhaseDrive, func() {
		for unit := range units.All() {
			b := bodies.Get(unit.ID)
			held := &controls.Get(unit.ID).State
			*vehicles++
			if b.State.Velocity != (space.Vec{}) {
				*moving++
			}
			facing := bodies.Solid(b).Facing
			in := levers{held.axis(back, forward), held.axis(left, right), held.Keys&brake != 0, held}
			next := drive(unit.Spec, motion{b.State.Velocity.Local(facing), b.State.Spin}, in)
			if velocity := next.Rotated(facing); velocity != b.State.Velocity || next.spin != b.State.Spin {
				thrusts.Post(Thrust{Body: unit.ID, Velocity: velocity.Sub(b.State.Velocity), Spin: next.spin - b.State.Spin})
			}
		}
	})
}

// traction is how a chassis bears on the ground.
type traction struct{ acceleration, drag, handbrake, grip space.Accel }

// roll returns the next velocity, ahead and to the right.
func (t traction) roll(v space.Vec, goal space.Dist, braking bool) space.Vec {
	if braking {
		return space.Vec{X: space.Approach(v.X, 0, space.Dist(t.handbrake)), Y: space.Approach(v.Y, 0, space.Dist(t.grip/4))}
	}
	return space.Vec{X: powered(v.X, goal, space.Dist(t.acceleration), space.Dist(t.drag)), Y: space.Approach(v.Y, 0, space.Dist(t.grip))}
}

// powered moves a speed towards goal. Power is the net gain; drag slows
// whatever is faster than the goal, or goes the other way.
func powered[T ~int32](v, goal, power, drag T) T {
	switch {
	case goal == 0, goal > 0 && v > goal, goal < 0 && v < goal:
		return space.Approach(v, goal, drag)
	case v != 0 && (v < 0) != (goal < 0):
		return space.Approach(v, 0, power+drag)
	}
	return space.Approach(v, goal, power)
}
