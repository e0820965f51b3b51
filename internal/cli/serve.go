package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/rulesdir"
)

func (*serveCmd) Help() string {
	return "It logs to stderr, and prints the URL on stdout once players can play. On SIGINT or SIGTERM it hands " +
		"its battles to other nodes, or stores them, and exits; a second signal kills it at once. " +
		"SIGHUP reloads the TLS certificates."
}

func (cmd *serveCmd) Run(ctx context.Context, env *environment) (err error) {
	config := cmd.config()
	config.Studio = env.studio
	config.OwnsProcess = true
	config.Reload = catchHangUps()
	if config.Games, err = rulesdir.Load(env.games, cmd.Rules); err != nil {
		return err
	}
	stderr := zerolog.SyncWriter(env.stderr)
	if config.Log, err = cmd.newLogger(stderr, isTerminal(env.stderr)); err != nil {
		return err
	}
	node, err := server.Start(ctx, config)
	if err != nil {
		return ignoreIfInterrupted(ctx, err) // A node may be stopped while it waits for storage.
	}
	defer node.Close()

	log := config.Log.With().Str("node", node.Name).Logger()
	if cmd.Rules != "" {
		go reloadRulesOnEdit(ctx, node, env.games, cmd.Rules, log)
	}
	logReady(log, node)
	if cmd.LogFormat == "text" {
		_, _ = io.WriteString(stderr, cmd.banner(node))
	}
	if _, err := fmt.Fprintln(env.stdout, node.URL); err != nil {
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

func logReady(log zerolog.Logger, node *server.Server) {
	event := log.Info().Str("url", node.PublicURL).Str("nats", node.JoinURL)
	if node.MetricsURL != "" {
		event.Str("metrics", node.MetricsURL)
	}
	event.Msg("ready")
}

// catchHangUps returns a channel of the process's SIGHUPs, and also ignores SIGPIPE. A node then
// survives the loss of its terminal or of its log's reader. This is never undone, so that it also
// holds while the node drains.
func catchHangUps() <-chan os.Signal {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	signal.Ignore(syscall.SIGPIPE)
	return hangUps
}

func (cmd *serveCmd) newLogger(out io.Writer, colour bool) (zerolog.Logger, error) {
	level, err := zerolog.ParseLevel(cmd.LogLevel)
	if cmd.LogFormat == "text" {
		out = zerolog.ConsoleWriter{Out: out, TimeFormat: time.TimeOnly, NoColor: !colour}
	}
	return zerolog.New(out).Level(level).With().Timestamp().Logger(), err
}
