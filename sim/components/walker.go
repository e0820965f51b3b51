package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var walker = sim.Define[walkerSpec, stateless](sim.Definition{
	Name: "walker",
	Doc: "Walks a body in eight directions: forward is up the map, whichever way it faces. It " +
		"faces its aim, or else the way that it walks.",
	Needs:    []string{"body", "controls"},
	Excludes: []string{"slides", "tracks", "wheels", "hover", "flight"},
	Keys:     drivingKeys,
	Install:  installWalker,
})

type walkerSpec struct {
	Speed        space.Speed `rule:"speed" max:"500" doc:"Its speed, which is the same in every direction."`
	Acceleration space.Accel `rule:"acceleration" default:"1500" doc:"How fast it starts, stops, and recovers from a shove."`
	Turning      space.Spin  `rule:"turning" default:"900" doc:"How fast it turns to face another way."`
}

func (*walkerSpec) Drives() {}

// Compass translates between a walker's keys and the eight directions on the map. Forward is up the
// map.
type Compass struct{ up, down, left, right sim.Keys }

// CompassOf returns the world's Compass. Call it in Install.
func CompassOf(w *sim.World) Compass {
	return Compass{up: w.Key("forward"), down: w.Key("back"), left: w.Key("left"), right: w.Key("right")}
}

// Way returns the direction that keys ask for, or false for none.
func (c Compass) Way(keys sim.Keys) (space.Angle, bool) {
	held := Controls{Controls: sim.Controls{Keys: keys}}
	way := space.Vec{X: space.Dist(held.axis(c.left, c.right)), Y: space.Dist(held.axis(c.up, c.down))}
	return way.Angle(), way != space.Vec{}
}

// Keys returns the keys for whichever of the eight directions is nearest to way.
func (c Compass) Keys(way space.Angle) sim.Keys {
	const eighth = space.FullTurn / 8
	byDirection := [8]sim.Keys{
		c.right, c.right | c.down, c.down, c.down | c.left, c.left, c.left | c.up, c.up, c.up | c.right,
	}
	return byDirection[way.Turned(eighth/2)/space.Angle(eighth)]
}

func installWalker(w *sim.World) {
	walkers := sim.TableOf[walkerSpec, stateless](w)
	chassis := ChassisOf(w)
	bodies := BodiesOf(w)
	compass := CompassOf(w)
	if !walkers.Used() {
		return
	}
	controls := sim.TableOf[ControlsSpec, Controls](w)
	thrusts := sim.QueueOf[Thrust](w)
	modifiers := modifierSystemOf(w)
	vehicles := w.Tally("vehicle_ticks")
	moving := w.Tally("moving_ticks")

	walkers.OnEnter(func(unit *sim.Row[walkerSpec, stateless]) {
		chassis.Declare(unit.ID, Handling{
			Speed:   unit.Spec.Speed,
			Turning: unit.Spec.Turning,
			Braking: unit.Spec.Acceleration,
			Walks:   true,
		})
	})
	w.On(sim.PhaseDrive, func() {
		for unit := range walkers.All() {
			b := &bodies.Get(unit.ID).State
			held := &controls.Get(unit.ID).State
			*vehicles++
			if b.Velocity != (space.Vec{}) {
				*moving++
			}
			goal := space.Vec{}
			facing := b.Heading
			if way, walking := compass.Way(held.Keys); walking {
				speedFactor, _ := modifiers.factors(unit.ID)
				goal = way.Dir().Times(space.Scale(space.Dist(unit.Spec.Speed), speedFactor))
				facing = way
			}
			if held.Aiming && held.Aim != b.At {
				facing = held.Aim.Sub(b.At).Angle()
			}
			gain := goal.Sub(b.Velocity).Limited(space.Dist(unit.Spec.Acceleration))
			spin := space.Approach(0, space.Spin(b.Heading.To(facing)), unit.Spec.Turning)
			if gain != (space.Vec{}) || spin != b.Spin {
				thrusts.Post(Thrust{Body: unit.ID, Velocity: gain, Spin: spin - b.Spin})
			}
		}
	})
}
