package ai_test

import (
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestAttackOnANeutralObject(t *testing.T) {
	t.Parallel()
	r := newRig(t, "{stop: {}}")
	r.place("tank", player, 300, 300)
	crate := r.place("dummy", sim.Neutral, 500, 300)
	r.run(1)
	r.order("attack", r.alias(crate))
	r.run(5 * second / 2)
	if damageTaken := r.damageTaken(crate); damageTaken != 30 {
		t.Errorf("in 2.5 s it has lost %d points, want 30 from three shots", damageTaken)
	}
}

func TestBotApproachesUntilItsShellsReach(t *testing.T) {
	t.Parallel()
	r := newRig(t, "{find_hostile: {}, pass: {follow_target: {restless: 0}}}")
	// A shell of 300 px/s under 490 px/s² carries 300² / 490 = 184 px, well short of the weapon's range.
	r.place("lobber", friend, 300, 300)
	target := r.place("dummy", enemy, 590, 300)
	r.run(8 * second)
	if r.damageTaken(target) == 0 {
		t.Error("in 8 s no shell has reached the target")
	}
}

func TestABotsTriggerSendsThePlayerNoEvent(t *testing.T) {
	t.Parallel()
	r := newRig(t, "{stop: {}}")
	r.place("leader", player, 300, 1000)
	r.place("slow_tank", player, 300, 300)
	r.run(1)
	// Each new target has the escort pull its trigger again, mostly while it reloads.
	var view protocol.View
	for range 3 {
		target := r.place("dummy", enemy, 500, 300)
		for range second * 3 / 2 {
			r.send(protocol.Input{Keys: r.schema.Key("fire")})
			r.frame.View(0, &view)
			for _, e := range view.Seats[0].Events {
				if name := r.schema.Events[e.Kind].Name; name == "empty" || name == "cooling" {
					t.Fatalf("at tick %d the player, who never let go of the trigger, is told %q", r.Tick(), name)
				}
			}
		}
		r.Remove(target.ID)
	}
}
