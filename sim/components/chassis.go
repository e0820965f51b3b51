package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var drivingKeys = []string{"forward", "back", "left", "right", "brake"}

// motion is a body's velocity in its own frame (X ahead, Y to the right), and its spin.
type motion struct {
	space.Vec
	spin space.Spin
}

// driveInput is what the held keys ask of a chassis. throttle and steering are -1, 0 or 1.
type driveInput struct {
	throttle, steering int32
	braking            bool
	held               *Controls
}

// targetSpeed returns the speed ahead that the throttle asks for.
func (in driveInput) targetSpeed(forwards, backwards space.Speed) space.Dist {
	if in.throttle < 0 {
		return -space.Dist(backwards)
	}
	return space.Dist(in.throttle) * space.Dist(forwards)
}

// installChassis installs one type of chassis, such as tracks. Each tick it calls drive for the
// unit's next motion, and posts the difference as a Thrust.
func installChassis[Spec any](
	w *sim.World,
	handling func(*Spec) Handling,
	drive func(*Spec, motion, driveInput) motion,
) {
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
			in := driveInput{
				throttle: held.axis(back, forward),
				steering: held.axis(left, right),
				braking:  held.Keys&brake != 0,
				held:     held,
			}
			next := drive(unit.Spec, motion{b.State.Velocity.Local(facing), b.State.Spin}, in)
			if velocity := next.Rotated(facing); velocity != b.State.Velocity || next.spin != b.State.Spin {
				thrusts.Post(Thrust{
					Body:     unit.ID,
					Velocity: velocity.Sub(b.State.Velocity),
					Spin:     next.spin - b.State.Spin,
				})
			}
		}
	})
}

// traction holds the settings that tracks and wheels share.
type traction struct{ acceleration, drag, handbrake, grip space.Accel }

// nextVelocity returns the velocity after one tick, in the body's own frame.
func (t traction) nextVelocity(v space.Vec, goal space.Dist, braking bool) space.Vec {
	if braking {
		return space.Vec{
			X: space.Approach(v.X, 0, space.Dist(t.handbrake)),
			Y: space.Approach(v.Y, 0, space.Dist(t.grip/4)),
		}
	}
	return space.Vec{
		X: approachSpeed(v.X, goal, space.Dist(t.acceleration), space.Dist(t.drag)),
		Y: space.Approach(v.Y, 0, space.Dist(t.grip)),
	}
}

// approachSpeed moves the speed v one tick towards goal. It speeds up by power and slows down by
// drag. While v is in the opposite direction to goal, both apply.
func approachSpeed[T ~int32](v, goal, power, drag T) T {
	switch {
	case goal == 0, goal > 0 && v > goal, goal < 0 && v < goal:
		return space.Approach(v, goal, drag)
	case v != 0 && (v < 0) != (goal < 0):
		return space.Approach(v, 0, power+drag)
	}
	return space.Approach(v, goal, power)
}
