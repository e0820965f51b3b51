// Package load puts real websocket players into battles that it creates, and
// measures what they receive.
package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

const (
	// maxPlayers is about the number of ports that one address can connect from.
	maxPlayers = 60_000
	// maxConcurrentRequests bounds concurrent requests, so that setting up is not itself a flood.
	maxConcurrentRequests = 16
	// requestTimeout bounds each request with its retries, and the wait for all the
	// players. It outlasts the failover of a storage node.
	requestTimeout = 30 * time.Second
	// catchUpTime bounds the wait for players to read what piled up while others joined.
	catchUpTime = 5 * time.Second
)

// Config describes a run.
type Config struct {
	// URLs are gateways, over which the players are spread in turn.
	URLs []string
	// An empty Game or Mode means the server's first.
	Game, Mode string
	// Bots fill the last battle if Players is no multiple of BattleSize.
	Players, BattleSize int
	// One in DecodeEvery decodes its batches. The others check only that they follow each other.
	DecodeEvery int
	// Key signs the players' tokens, so that they need no accounts and meet no limit on creating them.
	Key auth.Key
	// WarmUp is counted once every player has a view, and then Duration.
	WarmUp, Duration time.Duration
}

// Validate rejects a configuration that cannot be run.
func (c Config) Validate() error {
	switch {
	case len(c.URLs) == 0:
		return errors.New("--url must name a gateway")
	case c.Players < 1 || c.Players > maxPlayers:
		return fmt.Errorf("--players must be from 1 to %d, not %d", maxPlayers, c.Players)
	case c.BattleSize < 1:
		return fmt.Errorf("--battle-size must be at least 1, not %d", c.BattleSize)
	case c.DecodeEvery < 1:
		return fmt.Errorf("--decode-every must be at least 1, not %d", c.DecodeEvery)
	case c.WarmUp < 0:
		return fmt.Errorf("--warm-up must not be negative, not %s", c.WarmUp)
	case c.Duration <= 0:
		return fmt.Errorf("--duration must be above zero, not %s", c.Duration)
	}
	return nil
}

// run is the state of one call of Run.
type run struct {
	Config
	bus      *actors.Bus
	progress io.Writer
	dialer   *dialer
	meter    meter
	decoding int
	players  []*player
	battles  []string
	allIn    atomic.Bool
	playing  sync.WaitGroup
	abort    context.CancelCauseFunc
}

// Run plays for config.Duration, and ends its battles whatever happens. If it fails after the
// measuring has begun, it returns the report so far with the error.
func Run(ctx context.Context, bus *actors.Bus, config Config, progress io.Writer) (report *Report, err error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	r := &run{Config: config, bus: bus, progress: progress}
	if r.dialer, err = newDialer(); err != nil {
		return nil, err
	}
	r.createPlayers()
	ctx, r.abort = context.WithCancelCause(ctx)
	r.playing.Go(func() { r.dialer.run(ctx) })
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
			if errors.Is(err, context.Canceled) {
				err = errors.New("interrupted before the end of --duration")
			}
		}
		cleanUpErr := r.cleanUp(context.WithoutCancel(ctx))
		if err == nil {
			err = cleanUpErr
		} else if cleanUpErr != nil {
			err = fmt.Errorf("%w; also %w", err, cleanUpErr)
		}
	}()

	if err := r.connect(ctx); err != nil {
		return nil, err
	}
	r.playing.Go(func() { pace(ctx, len(r.players), func(i int) { r.players[i].sendInput() }) })
	if err := r.createBattles(ctx); err != nil {
		return nil, err
	}
	if err := r.awaitAllIn(ctx); err != nil {
		return nil, err
	}
	if err := wait(ctx, r.WarmUp); err != nil {
		return nil, err
	}
	return r.measure(ctx)
}

// createPlayers creates the players. Those that decode are picked in pairs of seats, so that both teams have some.
func (r *run) createPlayers() {
	r.players = make([]*player, r.Players)
	for battle := range slices.Chunk(r.players, r.BattleSize) {
		for seat := range battle {
			battle[seat] = &player{meter: &r.meter, battle: battle, decodes: seat/2%r.DecodeEvery == 0}
			if battle[seat].decodes {
				r.decoding++
			}
		}
	}
}

func (r *run) connect(ctx context.Context) error {
	r.printProgress("connecting players: %d", r.Players)
	return forEachConcurrently(ctx, r.Players, func(ctx context.Context, i int) error {
		p := r.players[i]
		if err := p.connect(ctx, r.dialer, r.URLs[i%len(r.URLs)], r.Key, i); err != nil {
			return fmt.Errorf("player %d: %w; %s", i+1, err, remedyFor(err))
		}
		r.playing.Go(func() {
			if err := p.play(&r.allIn); err != nil {
				r.abort(fmt.Errorf("player %d: %w", i+1, err))
			}
		})
		return nil
	})
}

func remedyFor(err error) string {
	if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code == protocol.ErrorUnavailable {
		return "to go past a server's limits, raise its --max-players or --max-per-address, or give it --max-cpu 0"
	}
	return "check that fogline serve runs at --url, in the cluster of --nats"
}

func (r *run) createBattles(ctx context.Context) error {
	var battles []wire.CreateBattle
	for group := range slices.Chunk(r.players, r.BattleSize) {
		battle := wire.CreateBattle{
			ID: uuid.Must(uuid.NewV7()).String(), Game: r.Game, Mode: r.Mode, Seats: r.BattleSize, Trial: true,
		}
		for _, p := range group {
			battle.Players = append(battle.Players, p.client.Welcome().Player.ID)
		}
		battles = append(battles, battle)
		r.battles = append(r.battles, battle.ID)
	}
	r.printProgress("creating battles: %d, with %d seats each", len(battles), r.BattleSize)
	return forEachConcurrently(ctx, len(battles), func(ctx context.Context, i int) error {
		// Waiting for the answer even when interrupted keeps a battle from
		// starting after the request to end it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
		defer cancel()
		if err := lobby.Create(ctx, r.bus, battles[i]); err != nil {
			return fmt.Errorf("create a battle: %w", err)
		}
		return nil
	})
}

func (r *run) awaitAllIn(ctx context.Context) error {
	missing := r.await(ctx, requestTimeout, func(p *player) chan struct{} { return p.firstView })
	if missing > 0 {
		return fmt.Errorf("after %s, %d players saw no battle; check that --url and --nats belong to one cluster",
			requestTimeout, missing)
	}
	// Each player now pings. The pong comes after the frames that piled up
	// while the others joined, which would otherwise inflate the measured rate.
	r.allIn.Store(true)
	behind := r.await(ctx, catchUpTime, func(p *player) chan struct{} { return p.caughtUp })
	if behind > 0 && ctx.Err() == nil {
		r.printProgress("warning: %d players are over %s behind; "+
			"if this process is short of CPU, the figures measure it and not the server", behind, catchUpTime)
	}
	return ctx.Err()
}

// await waits for a channel of each player to be closed, and returns how many were not closed within limit.
func (r *run) await(ctx context.Context, limit time.Duration, signal func(*player) chan struct{}) (missing int) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for _, p := range r.players {
		select {
		case <-signal(p):
		case <-ctx.Done():
		}
		select {
		case <-signal(p):
		default:
			missing++
		}
	}
	return missing
}

func (r *run) measure(ctx context.Context) (*Report, error) {
	r.printProgress("all are in; measuring for %s", r.Duration)
	r.meter.start(time.Now())
	end := time.After(r.Duration)
	seconds := time.Tick(time.Second)
	for {
		select {
		case <-seconds:
			soFar := r.report()
			r.printProgress("%4.0f s: %.1f frames/s, p99 gap %.1f ms, %.0f B/s, %d disconnects, %d decode errors",
				soFar.Seconds, soFar.FramesPerS, soFar.GapP99, soFar.BytesPerPlayerS,
				soFar.Disconnects, soFar.DecodeErrors)
		case <-end:
			return r.report(), nil
		case <-ctx.Done():
			return r.report(), ctx.Err()
		}
	}
}

func (r *run) report() *Report {
	report := r.meter.report(time.Now(), r.Players)
	report.Battles = len(r.battles)
	report.Decoding = r.decoding
	return report
}

func (r *run) cleanUp(ctx context.Context) error {
	r.abort(nil)
	for _, p := range r.players {
		if p.client != nil {
			p.client.Close()
		}
	}
	r.playing.Wait()
	if len(r.battles) > 0 {
		r.printProgress("ending the battles")
	}
	err := forEachConcurrently(ctx, len(r.battles), func(ctx context.Context, i int) error {
		return lobby.End(ctx, r.bus, r.battles[i])
	})
	if err != nil {
		return fmt.Errorf("could not end the battles (%w); "+
			"if the server at --nats still runs, it ends them once they have stood empty", err)
	}
	return nil
}

func (r *run) printProgress(format string, args ...any) {
	_, _ = fmt.Fprintf(r.progress, format+"\n", args...)
}

// forEachConcurrently makes n requests, a few at a time, and starts no more after a failure.
func forEachConcurrently(ctx context.Context, n int, request func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(maxConcurrentRequests)
	for i := range n {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(ctx, requestTimeout)
			defer cancel()
			return request(ctx, i)
		})
	}
	return group.Wait()
}
