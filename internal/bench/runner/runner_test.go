package runner_test

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/bench/runner"
	"github.com/fogline/fogline/sim"
)

func start(t testing.TB, mode string, units int) *runner.Battle {
	t.Helper()
	return startWithSeed(t, mode, units, 1)
}

func startWithSeed(t testing.TB, mode string, units int, seed uint64) *runner.Battle {
	t.Helper()
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	if err != nil {
		t.Fatal(err)
	}
	battle, err := runner.New(t.Context(), rules, sim.Setup{Mode: mode, Seed: seed, Seats: units})
	if err != nil {
		t.Fatal(err)
	}
	return battle
}

func TestSteadyTicksDoNotAllocate(t *testing.T) {
	for mode, units := range map[string]int{"benchmark": 100, "deathmatch": 12, "assault": 6, "defence": 4} {
		battle := start(t, mode, units)
		// AllocsPerRun rounds down, so one run holds all the ticks.
		allocs := testing.AllocsPerRun(1, func() {
			for range 1500 {
				battle.Tick()
			}
		})
		if allocs != 0 {
			t.Errorf("%s: %v allocations in 1500 ticks", mode, allocs)
		}
	}
}

func BenchmarkTick(b *testing.B) {
	for _, units := range []int{16, 64, 256, 1000} {
		b.Run(fmt.Sprint(units, "_units"), func(b *testing.B) {
			battle := start(b, "benchmark", units)
			b.ReportAllocs()
			for b.Loop() {
				battle.Tick()
			}
		})
	}
}

// BenchmarkTickAmongMany shows what a tick costs on a busy node, where other battles have had the cache meanwhile.
func BenchmarkTickAmongMany(b *testing.B) {
	battles := make([]*runner.Battle, 200)
	for i := range battles {
		battles[i] = start(b, "benchmark", 16)
		for range i % 32 {
			battles[i].Tick()
		}
	}
	for i := 0; b.Loop(); i++ {
		battles[i%len(battles)].Tick()
	}
}

// BenchmarkSnapshot shows what a checkpoint adds to the tick in which it falls.
func BenchmarkSnapshot(b *testing.B) {
	battle := start(b, "benchmark", 1200)
	for b.Loop() {
		b.ReportMetric(float64(len(battle.World.Snapshot())), "B/snapshot")
	}
}
