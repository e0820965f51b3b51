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

// maxTicks is nearly four days of a battle.
const maxTicks = 10_000_000

const benchmarkMode = "benchmark"

type simCmd struct {
	Game  string            `help:"Game to run. Default: the first."`
	Mode  string            `help:"Mode to run. Default: benchmark, or the first if the game has none."`
	Set   map[string]string `placeholder:"NAME=VALUE" help:"Sets a parameter of the mode. Repeat it for more."`
	Units int               `help:"Number of bots. Default: the mode's seats."`
	Ticks int               `default:"3000" help:"Ticks to measure, after 500 of warming up."`
	Seed  uint64            `default:"1" help:"Decides the map and every chance."`
	Rules string            `placeholder:"DIR" help:"Folder of rule files to use instead of the game's own."`
	JSON  bool              `name:"json" help:"Print the report as JSON."`
}

func (c *simCmd) Validate() error {
	if c.Ticks < 1 || c.Ticks > maxTicks {
		return fmt.Errorf("--ticks must be from 1 to %d", maxTicks)
	}
	return nil
}

func (c *simCmd) Run(ctx context.Context, env *environment) error {
	game, err := rulesdir.Find(env.Games, cmp.Or(c.Game, env.Games[0].Name))
	if err != nil {
		return err
	}
	all, err := rulesdir.Load(env.Games, c.Rules)
	if err != nil {
		return err
	}
	rules := all[slices.IndexFunc(env.Games, func(g sim.Game) bool { return g.Name == game.Name })]
	if _, err := rules.Resolve(sim.Setup{Mode: benchmarkMode}); err == nil {
		c.Mode = cmp.Or(c.Mode, benchmarkMode)
	}
	battle, err := runner.New(ctx, rules, sim.Setup{Mode: c.Mode, Seed: c.Seed, Seats: c.Units, Parameters: c.Set})
	if err != nil {
		return err
	}
	r, err := battle.Measure(ctx, c.Ticks)
	if err != nil {
		return err
	}
	if c.JSON {
		return printJSON(env.Stdout, r)
	}
	_, err = fmt.Fprintf(env.Stdout, `battle       %s, %d units, %d ticks
hash         %s
CPU          %.1f µs a tick
p99 tick     %.0f µs
allocations  %.3g a tick
bytes        %.1f a player and tick
shots        %.2f a unit and second
deaths       %.2f a unit and minute
moving       %.0f%% of the vehicles
`, r.Game, r.Units, r.Ticks, r.Hash, r.CPUMicrosPerTick, r.P99TickMicros, r.AllocsPerTick, r.BytesPerPlayerTick, r.ShotsPerUnitSecond, r.DeathsPerUnitMin, 100*r.MovingShare)
	return err
}
