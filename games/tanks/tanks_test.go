package tanks_test

import (
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/sim/simtest"
	"github.com/fogline/fogline/visibility"
)

var stock = sync.OnceValue(func() *sim.Rules {
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	if err != nil {
		panic(err)
	}
	return rules
})

func start(t *testing.T, setup sim.Setup) *sim.World {
	t.Helper()
	world, err := sim.New(stock(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// Between them these have every mode and every map, for long enough that the sides meet.
func TestEngineGuarantees(t *testing.T) {
	on := func(mode, mapName string, more ...string) sim.Setup {
		setup := sim.Setup{Mode: mode, Seed: 1, Parameters: map[string]string{"map": mapName}}
		for pair := range slices.Chunk(more, 2) {
			setup.Parameters[pair[0]] = pair[1]
		}
		return setup
	}
	for name, battle := range map[string]simtest.Battle{
		"deathmatch": {Setup: on("deathmatch", "highlands"), Ticks: 400},
		"four_teams": {
			Setup:  on("deathmatch", "crater", "teams", "4", "team_size", "2", "difficulty", "easy,normal,hard,hard"),
			Ticks:  700,
			Stride: 15,
		},
		"assault":   {Setup: on("assault", "gap", "difficulty", "hard"), Ticks: 1000, Stride: 15},
		"defence":   {Setup: on("defence", "village"), Ticks: 1400, Stride: 35},
		"duel":      {Setup: sim.Setup{Mode: "duel"}, Stride: 35},
		"skirmish":  {Setup: sim.Setup{Mode: "skirmish"}, Stride: 35},
		"benchmark": {Setup: sim.Setup{Mode: "benchmark", Seed: 2, Seats: 25}, Stride: 7},
		"regions":   {Setup: sim.Setup{Mode: "benchmark", Seats: 66}, Ticks: 100, Stride: 50},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			battle.Game = tanks.Game()
			simtest.Run(t, battle)
		})
	}
}

func TestBotsFightToTheScoreLimit(t *testing.T) {
	wins := [2]int{}
	for seed := range uint64(6) {
		world := start(t, sim.Setup{Seed: seed})
		result, over := world.Result()
		for ; !over; result, over = world.Result() {
			world.Step(nil, nil)
		}
		kills, deaths := [2]int32{}, [2]int32{}
		for seat, record := range result.Seats {
			kills[seat%2] += record["kills"]
			deaths[seat%2] += record["deaths"]
		}
		t.Logf("seed %d: %v after %d ticks", seed, result.Scores, world.Tick())
		if slices.Max(result.Scores) < 30 || !slices.Equal(kills[:], result.Scores) ||
			deaths[0] < kills[1] || deaths[1] < kills[0] {
			t.Fatalf("seed %d: scores %v, kills %v, deaths %v", seed, result.Scores, kills, deaths)
		}
		if result.Winner != protocol.Draw {
			wins[result.Winner]++
		}
	}
	if wins[0] == 0 || wins[1] == 0 {
		t.Errorf("one side always wins: %v", wins)
	}
}

// This test reads only what clients receive, so it checks the fog of war independently.
func TestATeamKnowsOnlyTheEnemiesWithinItsSight(t *testing.T) {
	const longestSight = 460 // The buggy's.
	world := start(t, sim.Setup{Seed: 3})
	kinds := world.Scene().Schema.Kinds
	var frame visibility.Frame
	var view protocol.View
	seen := 0
	hidden := 0
	marked := 0
	for range 2000 {
		world.Step(nil, &frame)
		frame.View(0, &view)
		var places [2][][2]float64
		for _, o := range view.Objects {
			if fields := kinds[o.Kind].Fields; fields.Index("weapons.0.bearing") >= 0 {
				team := o.Values[fields.Index("object.team")]
				x := o.Values[fields.Index("body.x")]
				y := o.Values[fields.Index("body.y")]
				places[team] = append(places[team], [2]float64{float64(x) / 4, float64(y) / 4})
			}
		}
		for _, enemy := range places[1] {
			canSee := func(own [2]float64) bool {
				return math.Hypot(own[0]-enemy[0], own[1]-enemy[1]) <= longestSight+1
			}
			if !slices.ContainsFunc(places[0], canSee) {
				t.Fatalf("tick %d: the enemy at %v is known to a team at %v", view.Tick, enemy, places[0])
			}
		}
		seen += len(places[1])
		hidden += 6 - len(places[1])
		marked += len(view.Marks)
	}
	if seen < 500 || hidden < 500 || marked < 500 {
		t.Errorf("too dull a battle to tell: %d enemies seen, %d not, %d marks", seen, hidden, marked)
	}
}

func TestABeaconReachesTheTeamAlone(t *testing.T) {
	world := start(t, sim.Setup{Seed: 1})
	schema := &world.Scene().Schema
	light := func(seq uint32, args ...int32) sim.Command {
		return sim.Command{
			Seat:       3,
			Generation: 1,
			Input: protocol.Input{
				Seq:       seq,
				IsCommand: true,
				Command:   uint32(schema.Command("beacon")),
				Args:      args,
			},
		}
	}
	var frame visibility.Frame
	world.Step([]sim.Command{
		{Seat: 3, Op: sim.Sit, Generation: 1},
		light(1, -5, 9),
		light(2, 7),
		light(3, 700, 900),
		light(4, 1, 1),
	}, &frame)

	var view protocol.View
	frame.View(1, &view)
	if len(view.Events) != 1 || schema.Events[view.Events[0].Kind].Name != "beacon" ||
		!slices.Equal(view.Events[0].Values, []int32{700, 900, 3}) {
		t.Errorf("want only the first valid beacon, got %v", view.Events)
	}
	frame.View(0, &view)
	if len(view.Events) > 0 {
		t.Errorf("the enemy got %v", view.Events)
	}
}

func TestAPersistentModeTakesNoParameters(t *testing.T) {
	_, err := stock().With(append(slices.Clone(stock().Files()), rules.File{Name: "more.yaml", Data: []byte(`
modes:
  land: {persistent: {}, parameters: {kill_limit: {default: 1, min: 1, max: 9}},
         match: match, team: team, seat: seat, seats: 2, map: crater}
`)}))
	if err == nil || !strings.Contains(err.Error(), "more.yaml:3: land is persistent") {
		t.Errorf("got %v", err)
	}
}
