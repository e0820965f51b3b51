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
	Keys:     drivingKeys,
	Install:  func(w *sim.World) { installChassis(w, (*tracksSpec).handling, (*tracksSpec).drive) },
})

type tracksSpec struct {
	Speed            space.Speed     `rule:"speed" max:"500" doc:"The top speed forwards."`
	Reverse          space.Speed     `rule:"reverse" max:"500" doc:"The top speed backwards."`
	Acceleration     space.Accel     `rule:"acceleration" doc:"How fast it gains speed."`
	Drag             space.Accel     `rule:"drag" default:"120" doc:"How fast it loses speed when it is not driven."`
	Handbrake        space.Accel     `rule:"handbrake" default:"400" doc:"How fast the handbrake stops it."`
	Grip             space.Accel     `rule:"grip" default:"900" doc:"How fast it stops sliding sideways. With the handbrake on it has a quarter of this."`
	Turning          space.Spin      `rule:"turning" max:"720" doc:"The top rate of turn."`
	TurnAcceleration space.SpinAccel `rule:"turn_acceleration" default:"900" doc:"How fast it starts to turn."`
	AngularDrag      space.SpinAccel `rule:"angular_drag" default:"1200" doc:"How fast it stops turning."`
}

func (*tracksSpec) Drives() {}

func (s *tracksSpec) handling() Handling {
	return Handling{Speed: s.Speed, Reverse: s.Reverse, Turning: s.Turning, Braking: s.Handbrake}
}

func (s *tracksSpec) drive(m motion, in driveInput) motion {
	ground := traction{acceleration: s.Acceleration, drag: s.Drag, handbrake: s.Handbrake, grip: s.Grip}
	velocity := ground.nextVelocity(m.Vec, in.targetSpeed(s.Speed, s.Reverse), in.braking)
	targetSpin := space.Spin(in.steering) * s.Turning
	spin := approachSpeed(m.spin, targetSpin, space.Spin(s.TurnAcceleration), space.Spin(s.AngularDrag))
	return motion{velocity, spin}
}
