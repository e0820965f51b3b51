package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/bench/runner"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

// maxSimTicks is nearly four days of play.
const maxSimTicks = 10_000_000

const benchmarkMode = "benchmark"

type simCmd struct {
	prints[runner.Report]
	Game  string            `help:"Game to run. Default: the first."`
	Mode  string            `help:"Mode to run. Default: benchmark, or the first if the game has none."`
	Set   map[string]string `placeholder:"NAME=VALUE" help:"Set one of the mode's parameters. Repeat it for more."`
	Units int               `help:"Number of bots. Default: the mode's seats."`
	Ticks int               `default:"3000" help:"Ticks to measure, after 500 of warm-up."`
	Seed  uint64            `default:"1" help:"Seed for the map and all randomness."`
	Rules string            `placeholder:"DIR" help:"Folder of rule files to use instead of the game's own."`
	JSON  bool              `name:"json" help:"Print the report as JSON."`
}

func (cmd *simCmd) Validate() error {
	if cmd.Ticks < 1 || cmd.Ticks > maxSimTicks {
		return fmt.Errorf("--ticks must be from 1 to %d", maxSimTicks)
	}
	return nil
}

func (cmd *simCmd) Run(ctx context.Context, env *environment) error {
	rules, err := cmd.loadRules(env.games)
	if err != nil {
		return err
	}
	setup := sim.Setup{Mode: cmd.Mode, Seed: cmd.Seed, Seats: cmd.Units, Parameters: cmd.Set}
	if setup.Mode == "" && hasBenchmarkMode(rules) {
		setup.Mode = benchmarkMode
	}
	battle, err := runner.New(ctx, rules, setup)
	if err != nil {
		return err
	}
	report, err := battle.Measure(ctx, cmd.Ticks)
	if err != nil {
		return err
	}
	return cmd.print(env.newOutput(cmd.JSON), report)
}

// loadRules returns the rules of the game that --game names.
func (cmd *simCmd) loadRules(games []sim.Game) (*sim.Rules, error) {
	game, err := rulesdir.Find(games, cmp.Or(cmd.Game, games[0].Name))
	if err != nil {
		return nil, err
	}
	rules, err := rulesdir.Load(games, cmd.Rules)
	if err != nil {
		return nil, err
	}
	return rules[slices.IndexFunc(games, func(g sim.Game) bool { return g.Name == game.Name })], nil
}

func hasBenchmarkMode(rules *sim.Rules) bool {
	_, err := rules.Resolve(sim.Setup{Mode: benchmarkMode})
	return err == nil
}

const simReportFormat = `battle       %s, %d units, %d ticks
hash         %s
CPU          %.1f µs a tick
p99 tick     %.0f µs
allocations  %.3g a tick
bytes        %.1f a player and tick
shots        %.2f a unit and second
deaths       %.2f a unit and minute
moving       %.0f%% of the vehicles
`

func (cmd *simCmd) print(out *output, r runner.Report) error {
	if out.json {
		return cmd.printJSON(out, r)
	}
	_, err := fmt.Fprintf(out.stdout, simReportFormat,
		r.Game, r.Units, r.Ticks, r.Hash, r.CPUMicrosPerTick, r.P99TickMicros, r.AllocsPerTick,
		r.BytesPerPlayerTick, r.ShotsPerUnitSecond, r.DeathsPerUnitMin, 100*r.MovingShare)
	return err
}
