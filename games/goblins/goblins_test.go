package goblins_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/simtest"
	"github.com/fogline/fogline/visibility"
)

var stock = sync.OnceValue(func() *sim.Rules {
	rules, err := sim.Load(goblins.Game(), goblins.Game().Files)
	if err != nil {
		panic(err)
	}
	return rules
})

func start(t testing.TB, rules *sim.Rules, setup sim.Setup) *sim.World {
	t.Helper()
	world, err := sim.New(rules, setup)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func brawl(seed uint64, parameters ...string) sim.Setup {
	setup := sim.Setup{Mode: "brawl", Seed: seed, Parameters: map[string]string{}}
	for pair := range slices.Chunk(parameters, 2) {
		setup.Parameters[pair[0]] = pair[1]
	}
	return setup
}

func TestEngineGuarantees(t *testing.T) {
	for name, battle := range map[string]simtest.Battle{
		"warren": {Setup: brawl(1, "teams", "16"), Ticks: 300, Stride: 50},
		"pit":    {Setup: brawl(2, "map", "pit", "teams", "6", "difficulty", "hard"), Ticks: 1200, Stride: 23},
		"crypt":  {Setup: sim.Setup{Mode: "rumble"}, Ticks: 400, Stride: 50},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			battle.Game = goblins.Game()
			simtest.Run(t, battle)
		})
	}
}

// warmedUpMatch returns the benchmark's match of 16, once the goblins have met.
func warmedUpMatch(t testing.TB, frame *visibility.Frame) *sim.World {
	world := start(t, stock(), sim.Setup{Mode: "benchmark", Seed: 1})
	for range 500 {
		world.Step(nil, frame)
	}
	return world
}

func TestAStepAllocatesNothing(t *testing.T) {
	var frame visibility.Frame
	world := warmedUpMatch(t, &frame)
	// Measure one run of many ticks, because AllocsPerRun rounds its mean down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 3000 {
			world.Step(nil, &frame)
		}
	})
	if deaths := *world.Tally("deaths"); allocations > 0 || deaths < 100 {
		t.Errorf("%v allocations, in a match with %d deaths", allocations, deaths)
	}
}

func BenchmarkStep(b *testing.B) {
	var frame visibility.Frame
	world := warmedUpMatch(b, &frame)
	b.ReportAllocs()
	for b.Loop() {
		world.Step(nil, &frame)
	}
}

func finish(world *sim.World, each func()) protocol.Result {
	for {
		if result, over := world.Result(); over {
			return result
		}
		world.Step(nil, nil)
		each()
	}
}
