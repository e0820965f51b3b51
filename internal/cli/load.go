package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/bench/load"
	"github.com/fogline/fogline/persistence"
)

// keyTimeout outlasts an election among the storage nodes.
const keyTimeout = 30 * time.Second

type loadCmd struct {
	URL         []string      `name:"url" placeholder:"URL" default:"http://127.0.0.1:8080" help:"Gateways to spread the players over (${default})."`
	Cluster     clusterFlags  `embed:""`
	Game        string        `help:"Game to play. Default: the server's first."`
	Mode        string        `default:"benchmark" help:"Mode to play, whose battles must outlast the run."`
	Players     int           `default:"16" help:"Number of players."`
	BattleSize  int           `default:"16" help:"Seats in each battle."`
	DecodeEvery int           `default:"8" placeholder:"N" help:"One player in so many decodes its batches, and the rest check their order (${default})."`
	WarmUp      time.Duration `default:"0s" help:"How long all play before the measuring."`
	Duration    time.Duration `default:"10s" help:"How long to measure, counted once all are in."`
	JSON        bool          `name:"json" help:"Print the report as JSON."`
}

func (c *loadCmd) config() load.Config {
	return load.Config{URLs: c.URL, Game: c.Game, Mode: c.Mode, Players: c.Players, BattleSize: c.BattleSize, DecodeEvery: c.DecodeEvery, WarmUp: c.WarmUp, Duration: c.Duration}
}

// Validate is called by kong, so that bad numbers are refused before anything connects.
func (c *loadCmd) Validate() error { return c.config().Validate() }

func (c *loadCmd) Run(ctx context.Context, env *environment) error {
	conn, err := c.Cluster.dial()
	if err != nil {
		return err
	}
	bus := actors.NewBus(conn, zerolog.Nop())
	defer bus.Close()
	config := c.config()
	if config.Key, err = tokenKey(ctx, conn); err != nil {
		return fmt.Errorf("%w; check that --nats is the NATS of a running cluster", err)
	}

	report, err := load.Run(ctx, bus, config, env.Stderr)
	if report == nil {
		return err
	}
	return errors.Join(err, c.print(env.Stdout, report))
}

func tokenKey(ctx context.Context, conn *nats.Conn) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, keyTimeout)
	defer cancel()
	store, err := persistence.OpenExisting(ctx, conn)
	if err != nil {
		return nil, err
	}
	return store.Credentials.TokenKey(ctx)
}

func (c *loadCmd) print(w io.Writer, r *load.Report) error {
	if c.JSON {
		return printJSON(w, r)
	}
	_, err := fmt.Fprintf(w, `players        %d, of whom %d decode
battles        %d
measured       %.1f s
frames         %.1f a second and player
inputs         %.1f a second and player
bytes          %.0f a second and player
gaps           p50 %.1f ms, p99 %.1f ms, max %.1f ms
input to ack   p50 %.1f ms, p99 %.1f ms
disconnects    %d
max rewind     %d ticks
resyncs        %d
decode errors  %d
`, r.Players, r.Decoding, r.Battles, r.Seconds, r.FramesPerS, r.InputsPerS, r.BytesPerPlayerS, r.GapP50, r.GapP99, r.GapMax,
		r.AckP50, r.AckP99, r.Disconnects, r.MaxRewindTicks, r.Resyncs, r.DecodeErrors)
	return err
}
