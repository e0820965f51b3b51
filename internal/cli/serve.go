package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/rulesdir"
	"github.com/fogline/fogline/internal/server"
)

type serveCmd struct {
	Name       string `default:"node-1" help:"Name of this node: letters, digits, - and _."`
	Data       string `default:"fogline-data" placeholder:"DIR" help:"Folder for the store and the secret (${default})."`
	Listen     string `default:"127.0.0.1:8080" placeholder:"ADDR" help:"Address for players (${default}). Port 0 picks a free one."`
	NATSListen string `name:"nats-listen" default:"127.0.0.1:4222" placeholder:"ADDR" help:"Address for NATS, which admin and load use (${default})."`
	Secret     string `help:"Cluster secret. Default: one generated into --data. Prefer the variable, since other users can see flags."`
	Rules      string `placeholder:"DIR" help:"Folder of rule files to use in place of a game's own."`

	MaxPlayers   int           `default:"10000" help:"Most websockets at once."`
	MaxBattles   int           `default:"1000" help:"Most battles at once."`
	SeatHold     time.Duration `default:"30s" help:"How long a player who drops keeps the seat."`
	EmptyTimeout time.Duration `default:"60s" help:"How long a battle runs with nobody connected."`

	LogLevel  string `default:"info" enum:"debug,info,warn,error" help:"Least level to log: ${enum}."`
	LogFormat string `default:"text" enum:"text,json" help:"Form of log lines: ${enum}."`
}

// Validate is called by kong.
func (c *serveCmd) Validate() error {
	if c.MaxPlayers <= 0 || c.MaxBattles <= 0 || c.SeatHold <= 0 || c.EmptyTimeout <= 0 {
		return errors.New("--max-players, --max-battles, --seat-hold and --empty-timeout must be above zero")
	}
	return nil
}

func (c *serveCmd) Run(ctx context.Context, env *environment) error {
	games, err := rulesdir.Load(env.Games, c.Rules)
	if err != nil {
		return err
	}
	log, err := c.logger(env.Stderr)
	if err != nil {
		return err
	}
	node, err := server.Start(ctx, server.Config{
		Name: c.Name, Data: c.Data, Listen: c.Listen, NATSListen: c.NATSListen, Secret: c.Secret,
		Games: games, Version: version(), Log: log,
		MaxPlayers: c.MaxPlayers, MaxBattles: c.MaxBattles, SeatHold: c.SeatHold, EmptyTimeout: c.EmptyTimeout,
	})
	if err != nil {
		return err
	}
	defer node.Close()
	log.Info().Str("nats", node.NATSURL).Str("data", c.Data).Msg("ready: open the URL in a browser to play")
	if _, err := fmt.Fprintln(env.Stdout, node.URL); err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		log.Info().Msg("shutting down")
		return nil
	case err := <-node.Failed():
		return err
	}
}

func (c *serveCmd) logger(stderr io.Writer) (zerolog.Logger, error) {
	level, err := zerolog.ParseLevel(c.LogLevel)
	out := stderr
	if c.LogFormat == "text" {
		out = zerolog.ConsoleWriter{Out: stderr, TimeFormat: time.TimeOnly, NoColor: !isTerminal(stderr)}
	}
	return zerolog.New(zerolog.SyncWriter(out)).Level(level).With().Timestamp().Str("node", c.Name).Logger(), err
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
