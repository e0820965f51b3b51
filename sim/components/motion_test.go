package components_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func TestTracksAccelerateCoastBrakeAndReverse(t *testing.T) {
	r := newRig(t, "flat")
	tank := r.place("tank", player, 200, 500)
	stoppingDistance := func(keys ...string) float64 {
		r.run(2*second, "forward")
		r.near("top speed", speedX(tank), 120, 0.1)
		from := tank.State.At.X
		r.run(second, keys...)
		r.near("speed after stopping", speedX(tank), 0, 0)
		return inPx(tank.State.At.X - from)
	}

	r.run(second, "forward")
	r.near("speed after 1 s", speedX(tank), 100, 0.1)
	r.near("distance, at²/2", inPx(tank.State.At.X)-200, 50, 1.5)
	r.near("coasting distance, v²/2a", stoppingDistance(), 120*120/(2*200), 2)
	r.near("braking distance", stoppingDistance("forward", "brake"), 120*120/(2*400), 2)
	r.run(2*second, "back")
	r.near("reverse speed", speedX(tank), -60, 0.1)
	r.near("drift", inPx(tank.State.At.Y), 500, 0)
}

func TestTracksTurnOnTheSpotAndTheTurretKeepsItsAim(t *testing.T) {
	r := newRig(t, "flat")
	tank := r.place("tank", player, 500, 500)
	bearing := func() float64 { return inDegrees(space.Angle(r.field(tank.ID, "weapons.0.bearing"))) }

	r.aim(500, 100)
	r.run(second/4, "right")
	r.near("bearing, part way", bearing(), -45, 0.1)
	r.run(3*second/4, "right")
	// A quarter of a second to reach 90°/s loses 11.25°.
	r.near("heading", inDegrees(tank.State.Heading), 78.75, 1.5)
	r.run(second)
	// Angular drag stops it in an eighth of a second, after another 5.6°.
	r.near("heading at rest", inDegrees(tank.State.Heading), 84.4, 0.5)
	r.near("bearing", bearing(), -90, 0.1)
	if tank.State.At != vec(500, 500) {
		t.Errorf("it wandered to %v", tank.State.At)
	}
}

func TestACollisionSharesMomentumByMass(t *testing.T) {
	// With restitution 1/8, the struck body leaves at v·(1+e)·m₁/(m₁+m₂).
	for _, c := range []struct {
		mover, struck string
		m1, m2        float64
	}{
		{"puck", "puck", 1, 1},
		{"anvil", "puck", 3, 1},
		{"puck", "anvil", 1, 3},
		{"ball", "ball", 1, 1},
		{"anvil", "ball", 3, 1},
	} {
		r := newRig(t, "flat")
		a := r.throw(c.mover, 450, 500, 100, 0)
		b := r.throw(c.struck, 500, 500, 0, 0)
		r.run(second)
		r.near(c.struck+" struck by "+c.mover, speedX(b), 100*1.125*c.m1/(c.m1+c.m2), 0.5)
		r.near("momentum", c.m1*speedX(a)+c.m2*speedX(b), c.m1*100, 0.5)
		r.near("spin from a square blow", float64(b.State.Spin), 0, 0)
	}
}

func TestAGlancingCollisionDeflectsAndTurns(t *testing.T) {
	r := newRig(t, "flat")
	a := r.throw("ball", 450, 490, 100, 0)
	b := r.throw("ball", 500, 500, 0, 0)
	logs := r.place("logs", sim.Neutral, 500, 800)
	r.throw("anvil", 524, 760, 0, 100)
	r.run(second)
	// The balls meet with their centres 30° off the line of travel.
	r.near("struck ball's course", inDegrees(b.State.Velocity.Angle()), 30, 4)
	r.near("sideways momentum", speedY(a)+speedY(b), 0, 0.2)
	if turned := inDegrees(logs.State.Heading); turned < 10 {
		t.Errorf("logs struck on the right end from above turned by %.1f°, want clockwise", turned)
	}
}

func TestATankPushesWhatIsLightEnough(t *testing.T) {
	pushed := func(kind string) float64 {
		r := newRig(t, "flat")
		r.place("tank", player, 200, 500)
		load := r.place(kind, sim.Neutral, 226, 500)
		r.run(3*second, "forward")
		return inPx(load.State.At.X) - 226
	}
	if light, heavy := pushed("crate"), pushed("safe"); light < 200 || heavy > 20 {
		t.Errorf("in 3 s it pushed 200 kg by %.0f px and 20 t by %.0f px", light, heavy)
	}
}

func TestAWallDeflectsATank(t *testing.T) {
	r := newRig(t, "flat")
	tank := r.bodies.Get(r.spawn("tank", sim.Origin{
		Party:   player,
		At:      vec(200, 60).At(0),
		Heading: space.Angle(0).Turned(-30 * space.Degree),
	}))
	r.run(5*second, "forward")
	// The blow is far from elastic, so the tank leaves at under half the angle at which it came.
	r.near("heading", inDegrees(tank.State.Heading), 7.5, 7.5)
	r.near("speed along the wall", speedX(tank), 120, 5)
}

func TestACrateAgainstAWallStopsATank(t *testing.T) {
	r := newRig(t, "flat")
	tank := r.place("tank", player, 200, 500)
	crate := r.place("crate", sim.Neutral, 300, 500)
	r.place("fence", sim.Neutral, 402, 500)
	r.run(6*second, "forward")
	r.near("the crate's x", inPx(crate.State.At.X), 390, 0.5)
	r.near("the tank's x", inPx(tank.State.At.X), 365, 0.5)
}

func TestPushedBodiesFallAsleep(t *testing.T) {
	r := newRig(t, "flat")
	crates := []*components.BodyRow{
		r.throw("crate", 60, 30, -200, -90),
		r.throw("crate", 20, 20, 0, 0),
		r.throw("logs", 40, 70, -50, -150),
	}
	r.run(5 * second)
	for _, crate := range crates {
		if r.field(crate.ID, "body.awake") != 0 {
			t.Errorf("still awake: %+v", crate.State)
		}
	}
}

func TestNothingEndsInsideAnObstacleOrOffTheMap(t *testing.T) {
	for seed := range space.Rand(15) {
		rand := seed
		r := newRig(t, "flat")
		still := []*components.BodyRow{r.place("boulder", sim.Neutral, 60, 70), r.place("fence", sim.Neutral, 150, 110)}
		var loose []*components.BodyRow
		for len(loose) < 14 {
			if at := rand.In(space.Rect{Max: vec(300, 300)}); r.bodies.Vacant(at, 30*space.Px) {
				loose = append(loose,
					r.throw([]string{"anvil", "ball", "logs", "crate", "safe"}[len(loose)%5],
						inPx(at.X), inPx(at.Y), 0, 0))
			}
		}
		for tick := range 400 {
			for _, b := range loose {
				shove := rand.Disc(space.Px).Sub(vec(0.1, 0.1))
				sim.QueueOf[components.Thrust](r.World).Post(components.Thrust{
					Body:     b.ID,
					Velocity: shove,
					Spin:     space.Between[space.Spin](&rand, -90, 90),
				})
			}
			r.run(1)
			for _, b := range loose {
				depth := max(space.Touch(r.bodies.Solid(b), r.bodies.Solid(still[0])).Depth,
					space.Touch(r.bodies.Solid(b), r.bodies.Solid(still[1])).Depth)
				if depth > space.Px || min(b.State.At.X, b.State.At.Y) < 9*space.Px {
					t.Fatalf("seed %d, tick %d: %+v is %.1f px deep", seed, tick, b.State, inPx(depth))
				}
			}
		}
	}
}
