package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var tracks = sim.Define[tracksSpec, stateless](sim.Definition{
	Name:     "tracks",
	Doc:      "Drives a body along its heading, and turns it on the spot.",
	Needs:    []string{"body", "controls"},
	Excludes: []string{"slides"},
	Keys:     []string{"forward", "back", "left", "right", "brake"},
	Install:  installTracks,
})

type tracksSpec struct {
	Speed            space.Speed     `rule:"speed" max:"500" doc:"The top speed forwards."`
	Reverse          space.Speed     `rule:"reverse" max:"500" doc:"The top speed backwards."`
	Acceleration     space.Accel     `rule:"acceleration" doc:"How fast it gains speed."`
	Drag             space.Accel     `rule:"drag" default:"120" doc:"How fast it loses speed when it is not driven."`
	Handbrake        space.Accel     `rule:"handbrake" default:"400" doc:"How fast the handbrake stops it."`
	Grip             space.Accel     `rule:"grip" default:"900" doc:"How fast it stops sliding sideways. The handbrake leaves a quarter."`
	Turning          space.Spin      `rule:"turning" max:"720" doc:"The top rate of turn."`
	TurnAcceleration space.SpinAccel `rule:"turn_acceleration" default:"900" doc:"How fast it starts to turn."`
	AngularDrag      space.SpinAccel `rule:"angular_drag" default:"1200" doc:"How fast it stops turning."`
}

// drive returns the next velocity, ahead and to the right.
func (s *tracksSpec) drive(v space.Vec, throttle int32, braking bool) space.Vec {
	if braking {
		return space.Vec{X: space.Approach(v.X, 0, space.Dist(s.Handbrake)), Y: space.Approach(v.Y, 0, space.Dist(s.Grip/4))}
	}
	top := s.Speed
	if throttle < 0 {
		top = s.Reverse
	}
	return space.Vec{
		X: powered(v.X, space.Dist(throttle)*space.Dist(top), space.Dist(s.Acceleration), space.Dist(s.Drag)),
		Y: space.Approach(v.Y, 0, space.Dist(s.Grip)),
	}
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

func installTracks(w *sim.World) {
	chassis, bodies := sim.TableOf[tracksSpec, stateless](w), BodiesOf(w)
	controls, thrusts := sim.TableOf[ControlsSpec, Controls](w), sim.QueueOf[Thrust](w)
	forward, back, left, right, brake := w.Key("forward"), w.Key("back"), w.Key("left"), w.Key("right"), w.Key("brake")
	handling := ChassisOf(w)
	chassis.OnEnter(func(c *sim.Row[tracksSpec, stateless]) {
		handling.Declare(c.ID, Handling{Speed: c.Spec.Speed, Reverse: c.Spec.Reverse, Turning: c.Spec.Turning, Braking: c.Spec.Handbrake})
	})

	w.On(sim.PhaseDrive, func() {
		for c := range chassis.All() {
			b, held := bodies.Get(c.ID), &controls.Get(c.ID).State
			facing := bodies.Solid(b).Facing
			velocity := c.Spec.drive(b.State.Velocity.Local(facing), held.axis(back, forward), held.Keys&brake != 0).Rotated(facing)
			wanted := space.Spin(held.axis(left, right)) * c.Spec.Turning
			spin := powered(b.State.Spin, wanted, space.Spin(c.Spec.TurnAcceleration), space.Spin(c.Spec.AngularDrag))
			if velocity != b.State.Velocity || spin != b.State.Spin {
				thrusts.Post(Thrust{Body: c.ID, Velocity: velocity.Sub(b.State.Velocity), Spin: spin - b.State.Spin})
			}
		}
	})
}
