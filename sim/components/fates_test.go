package components_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
)

func TestALifetimeEndsInDeathUnlessItIsQuiet(t *testing.T) {
	for kind, blasts := range map[string]int{"squib": 1, "dud": 0} {
		r := newRig(t, "flat")
		r.place("hiker", player, 100, 100)
		id := r.place(kind, sim.Neutral, 500, 500).ID
		r.run(second - 1)
		if !r.Alive(id) {
			t.Errorf("the %s ended early", kind)
		}
		r.run(1)
		if r.Alive(id) || len(r.events["impact"]) != blasts {
			t.Errorf("after a second the %s lives: %v, with the blasts %v", kind, r.Alive(id), r.events["impact"])
		}
	}
}

func TestDyingOnCollision(t *testing.T) {
	for _, c := range []struct {
		obstacle       string
		parent, breaks bool
	}{{"fence", false, true}, {"puck", false, true}, {"puck", true, false}, {"ball", false, false}} {
		r := newRig(t, "flat")
		obstacle := r.place(c.obstacle, sim.Neutral, 500, 500)
		origin := sim.Origin{Party: sim.Neutral, At: vec(450, 500).At(0), Velocity: vec(4, 0).At(0)}
		if c.parent {
			origin.Parent = obstacle.ID
		}
		egg := r.spawn("egg", origin)
		r.run(second)
		if r.Alive(egg) == c.breaks || !c.breaks && obstacle.State.Moving() {
			t.Errorf("%+v: the egg is whole: %v, and the obstacle has the velocity %v",
				c, r.Alive(egg), obstacle.State.Velocity)
		}
		r.run(10 * second)
		if r.Alive(egg) {
			t.Errorf("%+v: the egg outlived the map's edge", c)
		}
	}
}

func TestWhatVanishesLeavesNoEvent(t *testing.T) {
	for kind, events := range map[string]int{"crate": 1, "mirage": 0} {
		r := newRig(t, "flat")
		r.place("hiker", player, 100, 100)
		id := r.place(kind, sim.Neutral, 300, 100).ID
		r.hurt(id, 100, player)
		r.run(1)
		if r.Alive(id) || len(r.events["destroyed"]) != events {
			t.Errorf("the %s lives: %v, with the events %v", kind, r.Alive(id), r.events["destroyed"])
		}
	}
}

func TestALoneTeleporterSendsFarAway(t *testing.T) {
	r := newRig(t, "flat")
	r.place("portal", sim.Neutral, 500, 500)
	nomad := r.place("nomad", sim.Neutral, 500, 512)
	ball := r.place("ball", sim.Neutral, 500, 488)
	r.run(1)
	if nomad.State.At.Sub(vec(500, 512)).Within(vec(256, 0).X) || ball.State.At != vec(500, 488) {
		t.Errorf("the teleportable is at %v, and the other at %v", nomad.State.At, ball.State.At)
	}
}
