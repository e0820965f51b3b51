package components_test

import (
	"math"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

func TestWheelsTurnOnlyWhileTheyRoll(t *testing.T) {
	r := newRig(t, "flat")
	car := r.place("car", player, 500, 500)
	r.run(second, "right")
	r.near("heading at a standstill", inDegrees(car.State.Heading), 0, 0)

	r.run(second, "forward", "right")
	top, bottom := math.Inf(1), 0.0
	for range 6 * second {
		r.run(1, "forward", "right")
		top = min(top, inPx(car.State.At.Y))
		bottom = max(bottom, inPx(car.State.At.Y))
	}
	r.near("the circle's diameter", bottom-top, 160, 1)

	r.run(second, "back", "right")
	r.near("the rate of turn in reverse, v/r", float64(car.State.Spin)*second*360/65536, -50.0/80*180/math.Pi, 0.5)
}

func TestAHovercraftDriftsAndStrafes(t *testing.T) {
	r := newRig(t, "flat")
	craft := r.place("skimmer", player, 500, 500)
	r.run(second, "forward")
	r.near("speed", speedX(craft), 120, 0.5)
	r.run(second/2, "right")
	r.run(second / 2)
	r.near("heading", inDegrees(craft.State.Heading), 90, 0.5)
	r.near("speed on the old course, less drag", speedX(craft), 80, 1)
	r.near("speed on the new heading", speedY(craft), 0, 0.5)
	r.run(2*second, "strafe_right")
	r.near("speed to its right", speedX(craft), -80, 0.5)
}

func TestAircraftCrossTheGroundButMeetEachOtherAndTheEdge(t *testing.T) {
	r := newRig(t, "flat")
	chopper := r.place("chopper", player, 1500, 500)
	crate := r.place("crate", sim.Neutral, 1560, 500)
	r.place("boulder", sim.Neutral, 1650, 500)
	other := r.place("chopper", ally, 1900, 500)
	r.run(3*second, "forward")
	r.near("distance, half a second being spent gaining speed", inPx(chopper.State.At.X)-1500, 330, 2)
	r.near("the crate's x", inPx(crate.State.At.X), 1560, 0)
	r.near("its top", inPx(r.bodies.Top(chopper).Z), 70, 0)
	r.run(6*second, "forward")
	r.near("the other's x", inPx(other.State.At.X), 2048-15, 1)
}

func TestAnAeroplaneNeverStops(t *testing.T) {
	r := newRig(t, "flat")
	plane := r.place("plane", player, 500, 500)
	r.run(2*second, "back", "brake")
	r.near("speed", speedX(plane), 80, 0.1)
}

func TestShotsPassUnderAnAircraftUnlessAimedAtOneInSight(t *testing.T) {
	for _, c := range []struct {
		shooter string
		aim     int32
		damage  float64
	}{{"sniper", 600, 30}, {"sniper", 900, 0}, {"blind_tank", 600, 0}} {
		r := newRig(t, "flat")
		r.place(c.shooter, player, 200, 500)
		chopper := r.place("chopper", enemy, 600, 500)
		r.aim(c.aim, 500)
		r.run(1)
		r.run(1, "fire")
		r.run(second)
		r.near(c.shooter+"'s damage", r.damageTaken(chopper), c.damage, 0)
	}
}

func TestEveryChassisTellsHowItHandles(t *testing.T) {
	r := newRig(t, "flat")
	chassis := components.ChassisOf(r.World)
	for kind, want := range map[string][2]float64{
		"tank":    {120, 0},
		"car":     {100, 80},
		"skimmer": {120, 0},
		"chopper": {120, 0},
		"plane":   {120, 80 / (math.Pi / 2)},
	} {
		h := chassis.Handling(r.place(kind, ally, 500, 500).ID)
		r.near(kind+"'s speed", float64(h.Speed)/1024*second, want[0], 0.1)
		r.near(kind+"'s turning radius", inPx(h.TurningRadius), want[1], 0.1)
		if h.Flies != (kind == "chopper" || kind == "plane") {
			t.Errorf("%s flies: %v", kind, h.Flies)
		}
	}
	if h := chassis.Handling(r.place("crate", ally, 100, 100).ID); h != nil {
		t.Errorf("a crate handles as %+v", h)
	}
}

// The id 0 stands for the map's edge in a Collided, and for no unit in Garage.Driven, so callers do
// pass it.
func TestNoObjectHasNoChassis(t *testing.T) {
	if handling := components.ChassisOf(newRig(t, "flat").World).Handling(0); handling != nil {
		t.Errorf("got %+v", *handling)
	}
}
