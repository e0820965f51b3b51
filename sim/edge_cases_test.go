package sim_test

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func TestAnUnusedFirstKindMayDisappear(t *testing.T) {
	before := playBriefly(testutil.Must(load(edited("kinds:\n", "kinds:\n  unused: {}\n"))))
	if _, err := sim.Restore(testutil.Must(load(validRules)), before.Snapshot()); err != nil {
		t.Error(err)
	}
}

func TestAMovingBodyStopsWhenChangedRulesTakeItsMass(t *testing.T) {
	rules := testutil.Must(load(validRules))
	crate, _ := rules.Kind("crate")
	before := testutil.Must(sim.New(rules, sim.Setup{}))
	at := space.Vec{X: 20 * space.Px, Y: 20 * space.Px}
	id := before.Spawn(crate,
		sim.Origin{Party: sim.Neutral, At: at.At(0), Velocity: space.Vec{X: -15 * space.Px}.At(0)})

	after := testutil.Must(sim.Restore(testutil.Must(load(edited("mass: 100", "mass: 0"))), before.Snapshot()))
	after.Step(nil, nil)
	if got := components.BodiesOf(after).Get(id).State.At; got != at {
		t.Errorf("it moved from %v to %v", at, got)
	}
}

func TestAGiftCannotBeASecondMatchTeamOrSeat(t *testing.T) {
	w := testutil.Must(sim.New(testutil.Must(load(validRules)), sim.Setup{}))
	for _, kind := range []string{"nothing", "seat"} {
		wantError(t, w.CheckGift(sim.Gift{Kind: kind}), "only a mode can add it")
	}
}

func TestATeamThatKeepsItsScoreTwiceDoesNotTieWithItself(t *testing.T) {
	text := edited(
		"match: nothing", "match: match",
		"seats: 2", "seats: 4",
		"  seat:\n", "  match: {match: {score_limit: 1}}\n  seat:\n    score: {}\n",
	)
	rules := testutil.Must(load(text + "    health: {points: 1}\n"))
	w := testutil.Must(sim.New(rules, sim.Setup{}))
	tank, _ := rules.Kind("tank")
	victim := w.Spawn(tank, sim.Origin{Party: sim.Party{Team: 1, Seat: 1}})
	sim.QueueOf[components.Damage](w).Post(components.Damage{Target: victim, Amount: 1, By: sim.Party{}})
	w.Step(nil, nil)
	if result, over := w.Result(); !over || result.Winner != 0 || result.Scores[0] != 1 {
		t.Errorf("got %+v", result)
	}
}

func TestAChassisNeedsAMassToMove(t *testing.T) {
	for chassis, settings := range map[string]string{
		"tracks": "reverse: 9, turning: 90",
		"hover":  "reverse: 9, turning: 90",
		"wheels": "reverse: 9, turning_radius: 30",
		"flight": "altitude: 9, turning: 90",
	} {
		hulk := "  hulk: {body: {length: 9, width: 9, height: 9}, controls: {}, " +
			chassis + ": {speed: 90, acceleration: 90, " + settings + "}}\n"
		_, err := load(edited("kinds:\n", "kinds:\n"+hulk))
		wantError(t, err, "hulk has "+chassis+", but nothing can move it; give its body a mass")
	}
}
