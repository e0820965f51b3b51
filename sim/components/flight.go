package components

import (
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var flight = sim.Define[flightSpec, stateless](sim.Definition{
	Name: "flight",
	Doc: "Flies a body at a height above the ground. It collides only with other aircraft and " +
		"the map's edge, and shots can pass beneath it.",
	Needs:    []string{"body", "controls"},
	Excludes: []string{"slides", "tracks", "wheels", "hover", "opaque"},
	Keys:     drivingKeys,
	Install:  func(w *sim.World) { installChassis(w, (*flightSpec).handling, (*flightSpec).drive) },
})

type flightSpec struct {
	Altitude         space.Dist      `rule:"altitude" min:"1" max:"512" doc:"How far its underside is above the ground."`
	Speed            space.Speed     `rule:"speed" max:"500" doc:"The top speed forwards."`
	Reverse          space.Speed     `rule:"reverse" default:"0" max:"500" doc:"The top speed backwards."`
	Stall            space.Speed     `rule:"stall" default:"0" max:"500" doc:"For an aeroplane, the speed below which it never slows. With 0 it can hover."`
	Acceleration     space.Accel     `rule:"acceleration" doc:"How fast it gains and loses speed."`
	Grip             space.Accel     `rule:"grip" default:"400" doc:"How fast it stops slipping sideways."`
	Turning          space.Spin      `rule:"turning" max:"720" doc:"The top rate of turn."`
	TurnAcceleration space.SpinAccel `rule:"turn_acceleration" default:"720" doc:"How fast it starts and stops turning."`
}

func (s *flightSpec) Check() error {
	switch {
	case s.Stall > s.Speed:
		return errors.New("has a stall that is above its speed")
	case s.Stall > 0 && s.Reverse > 0:
		return errors.New("has a stall, so it cannot have a reverse too")
	}
	return nil
}

func (*flightSpec) Drives() {}

func (s *flightSpec) handling() Handling {
	radius := min(int64(s.Stall)*int64(space.Radian)/int64(max(s.Turning, 1)), int64(space.MaxSide))
	return Handling{
		Speed:         s.Speed,
		Reverse:       s.Reverse,
		Turning:       s.Turning,
		Braking:       s.Acceleration,
		TurningRadius: space.Dist(radius),
		Flies:         true,
	}
}

func (s *flightSpec) drive(m motion, in driveInput) motion {
	goal := in.targetSpeed(s.Speed, s.Reverse)
	if in.braking || goal == 0 {
		goal = space.Dist(s.Stall)
	}
	return motion{
		space.Vec{
			X: space.Approach(m.X, goal, space.Dist(s.Acceleration)),
			Y: space.Approach(m.Y, 0, space.Dist(s.Grip)),
		},
		space.Approach(m.spin, space.Spin(in.steering)*s.Turning, space.Spin(s.TurnAcceleration)),
	}
}
