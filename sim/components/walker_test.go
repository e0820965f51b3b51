package components_test

import (
	"math"
	"testing"

	"github.com/fogline/fogline/sim"
)

func TestAWalkerGoesEightWaysAtOneSpeedAndFacesItsAim(t *testing.T) {
	for i, keys := range [][]string{
		{"right"},
		{"right", "back"},
		{"back"},
		{"back", "left"},
		{"left"},
		{"left", "forward"},
		{"forward"},
		{"forward", "right"},
	} {
		r := newRig(t, "flat")
		b := r.place("hiker", player, 1000, 1000)
		r.aim(1000, 0)
		r.run(second/2, keys...)
		way := float64(i) * math.Pi / 4
		r.near("speed across", speedX(b), 100*math.Cos(way), 0.5)
		r.near("speed down", speedY(b), 100*math.Sin(way), 0.5)
		r.near("heading", inDegrees(b.State.Heading), -90, 4)
		r.run(second/2, "left", "right")
		if b.State.Moving() {
			t.Errorf("after %v it goes on at %v", keys, b.State.Velocity)
		}
	}
}

func TestTwoSemiSolidsNeverCollide(t *testing.T) {
	for _, c := range []struct {
		thrown, standing string
		passes           bool
	}{
		{"wisp", "wisp", true},
		{"wisp", "curtain", true},
		{"wisp", "ball", false},
		{"ball", "wisp", false},
		{"wisp", "fence", false},
		{"ball", "curtain", false},
	} {
		r := newRig(t, "flat")
		standing := r.place(c.standing, sim.Neutral, 500, 500)
		thrown := r.throw(c.thrown, 450, 500, 100, 0)
		r.run(second)
		if passed := thrown.State.At.X > standing.State.At.X; passed != c.passes {
			t.Errorf("%s passed through %s: %v", c.thrown, c.standing, passed)
		}
	}
}

func TestTheBouncierBodyDecidesTheRebound(t *testing.T) {
	r := newRig(t, "flat")
	r.place("fence", sim.Neutral, 500, 500)
	b := r.throw("rubber_ball", 450, 500, 100, 0)
	r.run(second)
	r.near("rebound", speedX(b), -80, 1)
}
