// Command bench measures Fogline beside Colyseus, on loopback and on Linux. Run it from the
// repository's root, after `npm --prefix bench/colyseus ci`.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"time"

	"github.com/alecthomas/kong"

	"github.com/fogline/fogline/internal/bench/load"
)

type workload struct {
	Players    int           `default:"480" help:"Number of players."`
	BattleSize int           `default:"16" help:"Seats in each battle."`
	WarmUp     time.Duration `default:"5s" help:"How long all play before the measuring."`
	Duration   time.Duration `default:"10s" help:"How long to measure."`
}

type options struct {
	workload `embed:""`
	Rounds   int      `default:"3" help:"How often to measure each host. They take turns."`
	Hosts    []string `default:"fogline,colyseus" enum:"fogline,colyseus" help:"Hosts to measure."`
	Node     string   `default:"node" help:"Node.js 22.18 or later, for Colyseus."`
}

// A result is what the players saw, and what that cost the server.
type result struct {
	load.Report
	cost
}

func main() {
	var o options
	cli := kong.Parse(&o, kong.Description("Measure Fogline beside Colyseus. FOGLINE_* variables reach the server."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	cli.FatalIfErrorf(o.compare(ctx))
}

func (o options) compare(ctx context.Context) error {
	hosts := map[string]func(context.Context) (result, error){"fogline": o.fogline, "colyseus": o.colyseus}
	costs := map[string][]float64{}
	fmt.Println("host      µs/player/s  MiB  frames/s  p99 gap  max gap  p99 ack  B/s each")
	for range o.Rounds {
		for _, host := range o.Hosts {
			r, err := hosts[host](ctx)
			if err != nil {
				return fmt.Errorf("%s: %w", host, err)
			}
			if r.Disconnects+r.DecodeErrors > 0 {
				return fmt.Errorf("%s: %d disconnects and %d decode errors", host, r.Disconnects, r.DecodeErrors)
			}
			micros := r.cores * 1e6 / float64(o.Players)
			costs[host] = append(costs[host], micros)
			fmt.Printf("%-9s %11.0f %4d %9.2f %8.1f %8.1f %8.1f %9.0f\n",
				host, micros, r.resident>>20, r.FramesPerS, r.GapP99, r.GapMax, r.AckP99, r.BytesPerPlayerS)
		}
	}
	if len(costs) == len(hosts) {
		fmt.Printf("Fogline's median CPU is %.2f times Colyseus's.\n",
			median(costs["fogline"])/median(costs["colyseus"]))
	}
	return nil
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
