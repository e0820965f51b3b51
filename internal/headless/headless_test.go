package headless_test

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/headless"
	"github.com/fogline/fogline/sim"
)

func start(t testing.TB, mode string, units int) *headless.Battle {
	t.Helper()
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	if err != nil {
		t.Fatal(err)
	}
	battle, err := headless.New(t.Context(), rules, sim.Setup{Mode: mode, Seed: 1, Seats: units})
	if err != nil {
		t.Fatal(err)
	}
	return battle
}

func TestSteadyTicksDoNotAllocate(t *testing.T) {
	for mode, units := range map[string]int{"benchmark": 64, "deathmatch": 12} {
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

// Speed figures mean something only while the workload stays this busy.
func TestTheWorkloadIsIntense(t *testing.T) {
	report, err := start(t, "benchmark", 64).Measure(t.Context(), 3000)
	if err != nil {
		t.Fatal(err)
	}
	if report.ShotsPerUnitSecond < 3 || report.DeathsPerUnitMin < 4.1 {
		t.Errorf("want at least 3 shots a second and 4.1 deaths a minute for each unit: %+v", report)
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
