package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/bench/load"
	"github.com/fogline/fogline/persistence"
)

type loadCmd struct {
	prints[*load.Report]
	URL         []string      `name:"url" placeholder:"URL" default:"http://127.0.0.1:8080" help:"Gateways to spread the players over (${default})."`
	Cluster     clusterFlags  `embed:""`
	Game        string        `help:"Game to play. Default: the server's first."`
	Mode        string        `default:"benchmark" help:"Mode to play. Its battles must last longer than the run."`
	Players     int           `default:"16" help:"Number of players."`
	BattleSize  int           `default:"16" help:"Seats in each battle."`
	DecodeEvery int           `default:"8" placeholder:"N" help:"One player in N decodes its batches, and the rest only check their order (${default})."`
	WarmUp      time.Duration `default:"0s" help:"How long everybody plays before the measurement starts."`
	Duration    time.Duration `default:"10s" help:"How long to measure, once every player is in a battle."`
	JSON        bool          `name:"json" help:"Print the report as JSON."`
}

func (cmd *loadCmd) config() load.Config {
	return load.Config{
		URLs: cmd.URL, Game: cmd.Game, Mode: cmd.Mode, Players: cmd.Players, BattleSize: cmd.BattleSize,
		DecodeEvery: cmd.DecodeEvery, WarmUp: cmd.WarmUp, Duration: cmd.Duration,
	}
}

func (cmd *loadCmd) Validate() error { return cmd.config().Validate() }

func (cmd *loadCmd) Run(ctx context.Context, env *environment) error {
	conn, err := cmd.Cluster.dial()
	if err != nil {
		return err
	}
	bus := actors.NewBus(conn, zerolog.Nop())
	defer bus.Close()
	config := cmd.config()
	if config.Key, err = readTokenKey(ctx, conn); err != nil {
		return fmt.Errorf("%w; %s", err, natsHint)
	}

	report, err := load.Run(ctx, bus, config, env.stderr)
	if report == nil {
		return err
	}
	return errors.Join(err, cmd.print(env.newOutput(cmd.JSON), report))
}

// tokenKeyTimeout is long enough for the storage nodes to elect a new leader.
const tokenKeyTimeout = 30 * time.Second

// readTokenKey returns the cluster's key, with which the load test signs its own players' tokens.
func readTokenKey(ctx context.Context, conn *nats.Conn) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, tokenKeyTimeout)
	defer cancel()
	store, err := persistence.OpenExisting(ctx, conn)
	if err != nil {
		return nil, err
	}
	return store.Credentials.TokenKey(ctx)
}

const loadReportFormat = `players        %d, of whom %d decode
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
`

func (cmd *loadCmd) print(out *output, r *load.Report) error {
	if out.json {
		return cmd.printJSON(out, r)
	}
	_, err := fmt.Fprintf(out.stdout, loadReportFormat,
		r.Players, r.Decoding, r.Battles, r.Seconds, r.FramesPerS, r.InputsPerS, r.BytesPerPlayerS,
		r.GapP50, r.GapP99, r.GapMax, r.AckP50, r.AckP99, r.Disconnects, r.MaxRewindTicks, r.Resyncs, r.DecodeErrors)
	return err
}
