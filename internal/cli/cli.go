// Package cli is the fogline command line.
package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/sim"
)

// root lists the commands. A command's Run method may take a context.Context,
// which ends on SIGINT or SIGTERM, and an *environment.
type root struct {
	Serve   serveCmd   `cmd:"" help:"Host battles, and print the URL to play at."`
	Admin   adminCmd   `cmd:"" help:"Look into a running cluster, and give it orders."`
	Sim     simCmd     `cmd:"" help:"Run a battle of bots with no network, and measure what a tick costs."`
	Load    loadCmd    `cmd:"" help:"Put real websocket players in battles, and measure what they receive."`
	Rules   rulesCmd   `cmd:"" help:"Check and export rule files."`
	Replay  replayCmd  `cmd:"" help:"Export, check and watch replay files."`
	Backup  backupCmd  `cmd:"" help:"Copy all that is stored to one file, even while serving."`
	Restore restoreCmd `cmd:"" help:"Fill storage from a backup."`
	Version versionCmd `cmd:"" help:"Print the version."`
}

// environment is what a command gets from the program around it.
type environment struct {
	Games  []sim.Game
	Stdout io.Writer // results
	Stderr io.Writer // progress and logs
}

// Exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// Parser returns the commands and their flags.
func Parser(platforms []auth.Platform, options ...kong.Option) *kong.Kong {
	return kong.Must(&root{Serve: serveCmd{SignIn: signInFlags{platforms: platforms}}}, append(options,
		kong.Name("fogline"),
		kong.Description("Hosts real-time, server-authoritative battles under fog of war."),
		kong.DefaultEnvars("FOGLINE"),
	)...)
}

// Run executes one command line and returns the exit code.
func Run(ctx context.Context, games []sim.Game, args []string, stdout, stderr io.Writer, platforms ...auth.Platform) int {
	helped := false
	parser := Parser(platforms,
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(&environment{Games: games, Stdout: stdout, Stderr: stderr}),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "fogline: %v; see fogline --help\n", admin.Lines(err.Error()))
		return exitUsage
	}
	if len(games) == 0 {
		_, _ = fmt.Fprintln(stderr, "fogline: this program was built with no game; give host.Main at least one")
		return exitFailure
	}
	if err := command.Run(); err != nil {
		_, _ = fmt.Fprintf(stderr, "fogline: %s\n", admin.Lines(err.Error()))
		return exitFailure
	}
	return 0
}

func printJSON(out io.Writer, value any) error { return admin.JSON(out, value) }
