package ai_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

func TestDoctrineIsTheSameAfterARestore(t *testing.T) {
	t.Parallel()
	r := newRig(t, "{scout: {}}")
	r.place("drone", friend, 300, 300)
	school := r.place("school", friend, 1000, 1000)
	r.run(1)
	r.hurt(school, 30)
	r.run(1)
	restored, err := sim.Restore(r.rules, r.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	for range 2 * second {
		r.run(1)
		restored.Step(nil, nil)
	}
	if r.Hash() != restored.Hash() {
		t.Error("once the holder of a doctrine is destroyed, a restored battle goes another way")
	}
}

// A long battle reuses ids, and a restored one has no entry for a dead unit, so a live battle must
// have none either.
func TestHandlingIsClearedWithItsUnit(t *testing.T) {
	t.Parallel()
	r := newRig(t, "{stop: {}}")
	tank := r.place("tank", player, 300, 300).ID
	r.Remove(tank)
	r.run(1)
	if components.ChassisOf(r.World).Handling(tank) != nil {
		t.Error("the id of a unit that is gone still has a chassis")
	}
}
