package game

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/simtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEngineGuarantees(t *testing.T) { simtest.Run(t, simtest.Battle{Game: Sheepdog(), Stride: 10}) }

func TestHardBotsBeatEasyOnes(t *testing.T) {
	rules, err := sim.Load(Sheepdog(), Sheepdog().Files)
	must(t, err)
	wins := 0
	for seed := range uint64(10) {
		world, err := sim.New(rules, sim.Setup{Seed: seed, Parameters: map[string]string{"difficulty": "hard,easy"}})
		must(t, err)
		for !world.Finished() {
			world.Step(nil, nil)
		}
		result, _ := world.Result()
		if result.Winner == 0 && result.Scores[0] >= 40 {
			wins++
		}
	}
	if wins < 8 {
		t.Errorf("hard bots got to the score in %d trials of 10", wins)
	}
}
