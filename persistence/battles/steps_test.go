package battles_test

import (
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/sim"
)

func TestStepsKeepEveryDetailOfASitCommand(t *testing.T) {
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(t, err)
	fresh := func() *sim.World {
		world, err := sim.New(rules, sim.Setup{Seed: 1})
		testutil.Check(t, err)
		return world
	}
	played := fresh()
	replayed := fresh()
	withoutDetails := fresh()
	commands := []sim.Command{{
		Op:         sim.Sit,
		Generation: 1,
		Vehicle:    "gunship",
		Holder:     1 << 63,
		Kit:        []string{"buggy", "gunship"},
	}}
	played.Step(commands, nil)
	withoutDetails.Step([]sim.Command{{Op: sim.Sit, Generation: 1}}, nil)

	var steps battles.Steps
	steps.Add(played.Tick(), commands)
	testutil.Check(t, battles.PlaySteps(replayed, steps.Take()))
	if replayed.Hash() != played.Hash() || withoutDetails.Hash() == played.Hash() {
		t.Errorf("hashes: played %x, replayed %x, with no vehicle %x",
			played.Hash(), replayed.Hash(), withoutDetails.Hash())
	}
}
