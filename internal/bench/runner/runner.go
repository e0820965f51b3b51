// Package runner runs a battle of bots with no network, and measures what a tick costs.
package runner

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/server/cputime"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// Report is what a run measured, after its warm-up.
type Report struct {
	Game               string  `json:"game"`
	Units              int     `json:"units"`
	Ticks              int     `json:"ticks"`
	Hash               string  `json:"hash"`
	CPUMicrosPerTick   float64 `json:"cpu_us_per_tick"`
	P99TickMicros      float64 `json:"p99_tick_us"` // by the clock
	AllocsPerTick      float64 `json:"allocs_per_tick"`
	BytesPerPlayerTick float64 `json:"bytes_per_player_tick"`
	ShotsPerUnitSecond float64 `json:"shots_per_unit_s"`
	DeathsPerUnitMin   float64 `json:"deaths_per_unit_min"`
	MovingShare        float64 `json:"moving_share"`
}

// WarmUp is how many ticks run before any is measured: long enough for bots to meet and to start dying.
const WarmUp = 500

// Battle does for each tick all that a battle actor and its vision actors compute.
type Battle struct {
	World *sim.World
	// Bytes counts the batches of every seat, as if each held a player.
	Bytes int64

	frame    visibility.Frame
	views    []protocol.View
	encoders []*codec.Encoder
}

// New starts a battle and warms it up.
func New(ctx context.Context, rules *sim.Rules, setup sim.Setup) (*Battle, error) {
	world, err := sim.New(rules, setup)
	if err != nil {
		return nil, err
	}
	scene := world.Scene()
	b := &Battle{World: world, views: make([]protocol.View, scene.Teams)}
	for team := range scene.Teams {
		b.encoders = append(b.encoders, codec.NewTeamEncoder(scene, team))
	}
	return b, b.run(ctx, make([]time.Duration, WarmUp))
}

// Tick steps the battle and encodes every team's view.
func (b *Battle) Tick() {
	b.World.Step(nil, &b.frame)
	const header = 1
	for team, encoder := range b.encoders {
		view := &b.views[team]
		b.frame.View(team, view)
		encoder.Encode(view)
		for i := range view.Seats {
			seat := view.Seats[i].Seat
			b.Bytes += int64(header + len(encoder.Shared()) + len(encoder.Private(seat)))
			for _, span := range encoder.Spans(seat) {
				b.Bytes += int64(span.End - span.Start)
			}
		}
	}
}

// run runs len(took) ticks, and stores each one's duration in took.
func (b *Battle) run(ctx context.Context, took []time.Duration) error {
	for tick := 0; tick < len(took) && ctx.Err() == nil; tick++ {
		began := time.Now()
		b.Tick()
		took[tick] = time.Since(began)
	}
	return ctx.Err()
}

// reading is the counters at one moment.
type reading struct {
	cpu                  time.Duration
	allocs               uint64
	bytes, shots, deaths int64
	// vehicles counts every vehicle in every tick, and moving those that had any speed.
	vehicles, moving int64
}

func (b *Battle) read() reading {
	r := reading{bytes: b.Bytes, shots: *b.World.Tally("shots"), deaths: *b.World.Tally("deaths")}
	r.vehicles = *b.World.Tally("vehicle_ticks")
	r.moving = *b.World.Tally("moving_ticks")
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	r.allocs = memory.Mallocs
	r.cpu = cputime.Used()
	return r
}

// Measure runs the given number of ticks, and counts the whole process's CPU and allocations meanwhile.
// Those include a timer of the NATS server's package, which allocates a dozen times a second.
func (b *Battle) Measure(ctx context.Context, ticks int) (Report, error) {
	scene := b.World.Scene()
	took := make([]time.Duration, ticks)
	runtime.GC() // Otherwise collecting the garbage of the start would count as the battle's CPU.
	before := b.read()
	if err := b.run(ctx, took); err != nil {
		return Report{}, err
	}
	after := b.read()
	slices.Sort(took)

	unitTicks := float64(scene.Seats) * float64(ticks)
	unitSeconds := unitTicks * float64(scene.TickMillis) / 1000
	return Report{
		Game:               scene.Game,
		Units:              scene.Seats,
		Ticks:              ticks,
		Hash:               fmt.Sprintf("%016x", b.World.Hash()),
		CPUMicrosPerTick:   float64((after.cpu - before.cpu).Microseconds()) / float64(ticks),
		P99TickMicros:      float64(took[ticks*99/100].Microseconds()),
		AllocsPerTick:      float64(after.allocs-before.allocs) / float64(ticks),
		BytesPerPlayerTick: float64(after.bytes-before.bytes) / unitTicks,
		ShotsPerUnitSecond: float64(after.shots-before.shots) / unitSeconds,
		DeathsPerUnitMin:   float64(after.deaths-before.deaths) / unitSeconds * 60,
		MovingShare:        float64(after.moving-before.moving) / float64(max(1, after.vehicles-before.vehicles)),
	}, nil
}
