package ai_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

func TestDoctrineFollowsFromWhatStands(t *testing.T) {
	t.Parallel()
	y := newYard(t, "{scout: {}}")
	y.place("drone", friend, 300, 300)
	school := y.place("school", friend, 1000, 1000)
	y.run(1)
	y.hurt(school, 30)
	y.run(1)
	restored, err := sim.Restore(y.rules, y.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	for range 2 * second {
		y.run(1)
		restored.Step(nil, nil)
	}
	if y.Hash() != restored.Hash() {
		t.Error("once the holder of a doctrine is destroyed, a restored battle goes another way")
	}
}

// Ids come round again in a long battle, and a restored one knows nothing of the dead.
func TestChassisGoesWithItsUnit(t *testing.T) {
	t.Parallel()
	y := newYard(t, "{stop: {}}")
	tank := y.place("tank", player, 300, 300).ID
	y.Remove(tank)
	y.run(1)
	if components.ChassisOf(y.World).Handling(tank) != nil {
		t.Error("the id of a unit that is gone still has a chassis")
	}
}
