package ai_test

import (
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestAttackOnWhatNobodyOwns(t *testing.T) {
	t.Parallel()
	y := newYard(t, "{stop: {}}")
	y.place("tank", player, 300, 300)
	crate := y.place("dummy", sim.Neutral, 500, 300)
	y.run(1)
	y.order("attack", y.alias(crate))
	y.run(5 * second / 2)
	if lost := y.lost(crate); lost != 30 {
		t.Errorf("in 2.5 s it has lost %d points, want 30 from three shots", lost)
	}
}

func TestBotClosesUntilItsShellsCarry(t *testing.T) {
	t.Parallel()
	y := newYard(t, "{find_hostile: {}, pass: {follow_target: {restless: 0}}}")
	// A shell of 300 px/s under 490 px/s² carries 300² / 490 = 184 px, well short of the weapon's range.
	y.place("lobber", friend, 300, 300)
	target := y.place("dummy", enemy, 590, 300)
	y.run(8 * second)
	if y.lost(target) == 0 {
		t.Error("in 8 s no shell has reached the target")
	}
}

func TestOnlyTheDrivenUnitClicks(t *testing.T) {
	t.Parallel()
	y := newYard(t, "{stop: {}}")
	y.place("leader", player, 300, 1000)
	y.place("slow_tank", player, 300, 300)
	y.run(1)
	// Each new target has the escort pull its trigger again, mostly while it reloads.
	var view protocol.View
	for range 3 {
		target := y.place("dummy", enemy, 500, 300)
		for range second * 3 / 2 {
			y.send(protocol.Input{Keys: y.schema.Key("fire")})
			y.frame.View(0, &view)
			for _, e := range view.Seats[0].Events {
				if name := y.schema.Events[e.Kind].Name; name == "empty" || name == "cooling" {
					t.Fatalf("at tick %d the player, who never let go of the trigger, is told %q", y.Tick(), name)
				}
			}
		}
		y.Remove(target.ID)
	}
}
