// Package battle is the actor that owns one world and its clock.
package battle

import (
	"encoding/json"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const (
	mailbox = 1024
	// maxCatchUp is how many ticks a late battle runs back to back. Time beyond
	// that is given up, so an overloaded node slows its battles and survives.
	maxCatchUp = 8
	firstEpoch = 1
)

// Config is what a battle needs.
type Config struct {
	Start wire.Start
	Rules *sim.Rules
	// Phase picks which of the node's shared phases the battle ticks in.
	Phase int
	// SeatHold is how long a dropped player stays on the roster.
	SeatHold time.Duration
	// EmptyTimeout is how long the battle runs with nobody connected.
	EmptyTimeout time.Duration
}

// A Handle lets the node list a battle without waiting for it.
type Handle struct {
	PID     *actors.PID
	start   wire.Start
	tick    atomic.Uint32
	players atomic.Int32
	over    atomic.Bool
}

// Info describes the battle, unless it is over.
func (h *Handle) Info() (wire.BattleInfo, bool) {
	return wire.BattleInfo{
		ID: h.start.Battle, Game: h.start.Game, Mode: h.start.Mode, Seats: h.start.Seats,
		Tick: h.tick.Load(), Epoch: firstEpoch, Players: int(h.players.Load()),
	}, !h.over.Load()
}

// Spawn starts a battle as a child of its node.
func Spawn(node *actors.Context, config Config) *Handle {
	handle := &Handle{start: config.Start}
	b := &battle{Config: config, id: config.Start.Battle, epoch: firstEpoch, handle: handle}
	handle.PID = node.Spawn(b, actors.Options{Kind: "battle", ID: b.id, Mailbox: mailbox})
	return handle
}

type battle struct {
	Config
	id     string
	epoch  uint32
	handle *Handle

	world    *sim.World
	scene    []byte // as JSON
	tickTime time.Duration
	ticker   *actors.Ticker
	commands []sim.Command // for the next tick
	ring     ring
	teams    []team
	roster

	ending  *protocol.Ended // set once the battle is over
	visions int             // vision actors still running

	ticks         int64
	busy, slowest time.Duration
}

type team struct {
	vision    *actors.PID
	connected int
}

type (
	tick      struct{}
	reportDue struct{}
)

func (b *battle) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		if err := b.begin(ctx); err != nil {
			ctx.Fail(err)
		}
	case actors.ChildStopped:
		if b.visions--; m.Err != nil {
			ctx.Fail(fmt.Errorf("%s: %w", m.Child.ID(), m.Err))
		} else if b.visions == 0 {
			ctx.Stop()
		}
	case actors.Stopped:
		b.farewell(ctx, m.Err)
	default:
		if b.ending == nil {
			b.play(ctx)
		}
	}
}

func (b *battle) play(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case tick:
		b.onTick(ctx)
	case reportDue:
		b.report(ctx)
	case *wire.Inputs:
		b.onInputs(m)
	case *wire.Join:
		b.onJoin(ctx, m)
	case *wire.Part:
		b.onPart(m)
	case *wire.Resync:
		if s := b.seatOf(m.Seat, m.Session); s != nil {
			b.watch(m.Seat, s)
		}
	case *wire.End:
		b.end(protocol.Ended{Reason: protocol.EndedStopped, Message: "an operator ended the battle"})
	}
}

func (b *battle) begin(ctx *actors.Context) error {
	setup, err := b.Rules.Resolve(sim.Setup{Mode: b.Start.Mode, Seed: b.Start.Seed, Seats: b.Start.Seats})
	if err != nil {
		return err
	}
	if b.world, err = sim.New(b.Rules, setup); err != nil {
		return err
	}
	scene := b.world.Scene()
	if b.scene, err = json.Marshal(scene); err != nil {
		return err
	}
	b.seats, b.teams, b.visions = make([]seat, scene.Seats), make([]team, scene.Teams), scene.Teams
	for i := range b.teams {
		b.teams[i].vision = vision.Spawn(ctx, vision.Config{Battle: b.id, Epoch: b.epoch, Team: i, Schema: &scene.Schema})
	}
	b.tickTime = time.Duration(scene.TickMillis) * time.Millisecond
	phases := max(1, int(b.tickTime/actors.PhaseGap))
	b.ticker = ctx.Tick(actors.Rhythm{
		Every: b.tickTime, Phase: time.Duration(b.Phase%phases) * actors.PhaseGap, CatchUp: maxCatchUp,
	}, tick{})
	ctx.Tick(actors.Rhythm{Every: reportEvery}, reportDue{})
	ctx.Subscribe(wire.Battle(b.id))
	b.report(ctx)
	ctx.Log().Info().Str("game", b.Start.Game).Str("mode", setup.Mode).Int("seats", setup.Seats).
		Uint64("seed", b.Start.Seed).Msg("battle started")
	return nil
}

// now is the battle's own time, which stands still while it cannot tick.
func (b *battle) now() time.Duration { return time.Duration(b.ticks) * b.tickTime }

func (b *battle) onTick(ctx *actors.Context) {
	began := time.Now()
	frame, lendable := b.ring.take()
	b.world.Step(b.commands, &frame.Frame)
	b.commands = b.commands[:0]
	b.ticks++
	b.handle.tick.Store(uint32(b.world.Tick()))
	b.keepRoster(ctx)
	for _, t := range b.teams {
		if lendable && t.connected > 0 {
			frame.Lend(t.vision)
		}
	}

	if result, over := b.world.Result(); over {
		b.end(protocol.Ended{Reason: protocol.EndedFinished, Result: &result})
	} else if b.now()-b.occupiedAt >= b.EmptyTimeout {
		b.end(protocol.Ended{Reason: protocol.EndedStopped, Message: "nobody was connected"})
	}
	took := time.Since(began)
	b.busy, b.slowest = b.busy+took, max(b.slowest, took)
}

// end lets the vision actors send the last tick; the battle stops after them.
func (b *battle) end(ending protocol.Ended) {
	b.ending = &ending
	for _, t := range b.teams {
		t.vision.Poison()
	}
}

// farewell keeps the cause of a failure in the log: it may hold what players
// must not know.
func (b *battle) farewell(ctx *actors.Context, failure error) {
	line, ending := ctx.Log().Info(), protocol.Ended{Reason: protocol.EndedStopped, Message: "the server is shutting down"}
	if failure != nil {
		line = ctx.Log().Error().Err(failure)
		ending = protocol.Ended{Reason: protocol.EndedFailed, Message: "a fault on the server ended the battle"}
	} else if b.ending != nil {
		ending = *b.ending
	}
	ending.Battle = b.id
	line.Str("reason", ending.Reason).Str("detail", ending.Message).Int64("ticks", b.ticks).Msg("battle ended")
	b.handle.over.Store(true)
	// The lobby is first, so that a player who plays again at once is not sent back here.
	ctx.Publish(wire.Lobby, &wire.Ended{Ended: ending})
	ctx.Publish(wire.News(b.id), &wire.Ended{Ended: ending})
}

// Inspect implements actors.Inspector.
func (b *battle) Inspect() any {
	world, objects := b.world.Inspect(), map[string]int{}
	for _, object := range world {
		objects[object.Kind]++
	}
	return map[string]any{
		"game": b.Start.Game, "mode": b.Start.Mode, "seed": b.Start.Seed, "epoch": b.epoch,
		"tick":           b.world.Tick(),
		"tick_mean_us":   b.busy.Microseconds() / max(b.ticks, 1),
		"tick_max_us":    b.slowest.Microseconds(),
		"ticks_late":     b.ticker.Late,
		"ticks_skipped":  b.ticker.Skipped,
		"frames_unsent":  b.ring.unsent,
		"inputs_dropped": b.inputsDropped,
		"players":        b.describeSeats(),
		"objects":        objects,
		"world":          world,
	}
}
