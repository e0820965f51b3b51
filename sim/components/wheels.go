package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var wheels = sim.Define[wheelsSpec, stateless](sim.Definition{
	Name:     "wheels",
	Doc:      "Drives a body like a car: it turns only while it rolls, and skids when it corners harder than it grips.",
	Needs:    []string{"body", "controls"},
	Excludes: []string{"slides", "tracks"},
	Keys:     drivingKeys,
	Install:  func(w *sim.World) { installChassis(w, (*wheelsSpec).handling, (*wheelsSpec).drive) },
})

type wheelsSpec struct {
	Speed         space.Speed     `rule:"speed" max:"500" doc:"The top speed forwards."`
	Reverse       space.Speed     `rule:"reverse" max:"500" doc:"The top speed backwards."`
	Acceleration  space.Accel     `rule:"acceleration" doc:"How fast it gains speed."`
	Drag          space.Accel     `rule:"drag" default:"90" doc:"How fast it loses speed when it is not driven."`
	Handbrake     space.Accel     `rule:"handbrake" default:"400" doc:"How fast the handbrake stops it."`
	Grip          space.Accel     `rule:"grip" default:"900" doc:"How fast it stops sliding sideways. With the handbrake on it has a quarter of this."`
	TurningRadius space.Dist      `rule:"turning_radius" min:"8" max:"1024" doc:"The radius of its tightest circle."`
	Steering      space.SpinAccel `rule:"steering" default:"1200" doc:"How fast its rate of turn follows the wheel."`
}

func (*wheelsSpec) Drives() {}

func (s *wheelsSpec) handling() Handling {
	return Handling{
		Speed:         s.Speed,
		Reverse:       s.Reverse,
		Turning:       s.turnRate(space.Dist(s.Speed)),
		Braking:       s.Handbrake,
		TurningRadius: s.TurningRadius,
	}
}

// turnRate returns the rate of turn at full lock.
func (s *wheelsSpec) turnRate(speed space.Dist) space.Spin {
	return space.Spin(int64(speed) * int64(space.Radian) / int64(s.TurningRadius))
}

func (s *wheelsSpec) drive(m motion, in driveInput) motion {
	ground := traction{acceleration: s.Acceleration, drag: s.Drag, handbrake: s.Handbrake, grip: s.Grip}
	v := ground.nextVelocity(m.Vec, in.targetSpeed(s.Speed, s.Reverse), in.braking)
	return motion{v, space.Approach(m.spin, space.Spin(in.steering)*s.turnRate(v.X), space.Spin(s.Steering))}
}
