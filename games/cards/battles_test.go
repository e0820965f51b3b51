package cards_test

import (
	"flag"
	"runtime"
	"testing"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/simtest"
	"github.com/fogline/fogline/visibility"
)

var duels = flag.Uint64("duels", 12, "how many duels to fight between each two difficulties")

func TestEngineGuarantees(t *testing.T) {
	for name, battle := range map[string]simtest.Battle{
		"duel": {
			Setup:  sim.Setup{Seed: 1, Parameters: map[string]string{"deck": "wings", "difficulty": "hard"}},
			Ticks:  1200,
			Stride: 9,
		},
		"doubles": {
			Setup:  sim.Setup{Mode: "doubles", Seed: 2, Parameters: map[string]string{"map": "quarry"}},
			Ticks:  1800,
			Stride: 35,
		},
		"benchmark": {Setup: sim.Setup{Mode: "benchmark", Seed: 3, Seats: 6}, Ticks: 1500, Stride: 35},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			battle.Game = cards.Game()
			simtest.Run(t, battle)
		})
	}
}

func TestBetterBotsWinFromEitherEnd(t *testing.T) {
	for _, pair := range [][2]string{{"hard", "easy"}, {"hard", "normal"}, {"normal", "easy"}} {
		won := 0
		drawn := 0
		lost := 0
		towers := int32(0)
		for seed := range *duels {
			better := int(seed % 2)
			world := start(t, sim.Setup{Seed: seed, Parameters: map[string]string{
				"difficulty": pair[better] + "," + pair[1-better],
				"map":        []string{"bridges", "causeway", "quarry"}[seed%3],
			}})
			for !world.Finished() {
				world.Step(nil, nil)
			}
			result, _ := world.Result()
			towers += result.Seats[0]["towers"] + result.Seats[1]["towers"]
			switch result.Winner {
			case better:
				won++
			case protocol.Draw:
				drawn++
			default:
				lost++
			}
		}
		t.Logf("%s against %s: won %d, drew %d, lost %d; %d towers fell", pair[0], pair[1], won, drawn, lost, towers)
		if won <= 2*(drawn+lost) {
			t.Errorf("%s is not clearly better than %s", pair[0], pair[1])
		}
	}
}

func TestADuelStepsWithoutAllocating(t *testing.T) {
	for _, decks := range []string{"swarm,wings", "siege,stone"} {
		var frame visibility.Frame
		// AllocsPerRun calls once more than it counts, to warm up, so each call has a duel of its own.
		var worlds []*sim.World
		for range 2 {
			world := start(t, sim.Setup{Seed: 1, Parameters: map[string]string{"difficulty": "hard", "deck": decks}})
			world.Step(nil, &frame)
			world.Step(nil, &frame)
			worlds = append(worlds, world)
		}
		runtime.GC()
		allocations := testing.AllocsPerRun(1, func() {
			for !worlds[0].Finished() {
				worlds[0].Step(nil, &frame)
			}
			worlds = worlds[1:]
		})
		if allocations > 0 {
			t.Errorf("a whole duel of %s allocated %v times", decks, allocations)
		}
	}
}

// Each operation is one tick, taken from whole duels between hard bots. The swarm deck has the most
// fighters.
func BenchmarkDuel(b *testing.B) {
	for _, deck := range []string{"any", "swarm"} {
		b.Run(deck, func(b *testing.B) {
			var frame visibility.Frame
			var world *sim.World
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); world.Step(nil, &frame) {
				if world == nil || world.Finished() {
					b.StopTimer()
					seed++
					world = start(b, sim.Setup{
						Seed:       seed,
						Parameters: map[string]string{"difficulty": "hard", "deck": deck},
					})
					b.StartTimer()
				}
			}
		})
	}
}
