package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var hover = sim.Define[hoverSpec, stateless](sim.Definition{
	Name:     "hover",
	Doc:      "Drives a body like a hovercraft: it turns on the spot, can move sideways, and drifts through its turns.",
	Needs:    []string{"body", "controls"},
	Excludes: []string{"slides", "tracks", "wheels"},
	Keys:     append([]string{"strafe_left", "strafe_right"}, drivingKeys...),
	Install:  installHover,
})

type hoverSpec struct {
	Speed            space.Speed     `rule:"speed" max:"500" doc:"The top speed forwards."`
	Reverse          space.Speed     `rule:"reverse" max:"500" doc:"The top speed backwards."`
	Strafe           space.Speed     `rule:"strafe" default:"0" max:"500" doc:"The top speed sideways."`
	Acceleration     space.Accel     `rule:"acceleration" doc:"How fast it changes its speed or course under power."`
	Drag             space.Accel     `rule:"drag" default:"60" doc:"How fast it loses speed when it is not driven."`
	Brake            space.Accel     `rule:"brake" default:"300" doc:"How fast the brake stops it."`
	Turning          space.Spin      `rule:"turning" max:"720" doc:"The top rate of turn."`
	TurnAcceleration space.SpinAccel `rule:"turn_acceleration" default:"900" doc:"How fast it starts and stops turning."`
}

func (*hoverSpec) Drives() {}

func (s *hoverSpec) handling() Handling {
	return Handling{Speed: s.Speed, Reverse: s.Reverse, Turning: s.Turning, Braking: s.Brake}
}

func installHover(w *sim.World) {
	left := w.Key("strafe_left")
	right := w.Key("strafe_right")
	installChassis(w, (*hoverSpec).handling, func(s *hoverSpec, m motion, in driveInput) motion {
		goal := space.Vec{
			X: in.targetSpeed(s.Speed, s.Reverse),
			Y: space.Dist(in.held.axis(left, right)) * space.Dist(s.Strafe),
		}
		rate := s.Acceleration
		switch {
		case in.braking:
			goal = space.Vec{}
			rate = s.Brake
		case goal == space.Vec{}:
			rate = s.Drag
		default:
			// Moving diagonally must not be faster than moving straight.
			goal = goal.Limited(space.Dist(max(s.Speed, s.Reverse, s.Strafe)))
		}
		return motion{
			m.Add(goal.Sub(m.Vec).Limited(space.Dist(rate))),
			space.Approach(m.spin, space.Spin(in.steering)*s.Turning, space.Spin(s.TurnAcceleration)),
		}
	})
}
