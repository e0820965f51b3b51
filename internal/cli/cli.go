// Package cli is the fogline command line. Start at root, which lists the commands.
//
// Commands and flags are structs with tags, which kong parses. The help tags are also the source of
// docs/reference/commands.md, so run `go generate ./cmd/fogline` after changing one.
//
// The admin commands hold no logic of their own: each calls one method of [operator.Service] and
// prints the result. The comment on package operator says how to add one.
package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/sim"
)

// root lists the commands. Kong calls the Run method of the chosen one, and fills its parameters by
// type. Run may ask for a context.Context, which ends on SIGINT or SIGTERM, and for an *environment.
type root struct {
	Serve   serveCmd   `cmd:"" help:"Host battles, and print the URL to play at."`
	Admin   adminCmd   `cmd:"" help:"Look into a running cluster, and give it orders."`
	Sim     simCmd     `cmd:"" help:"Run a battle of bots with no network, and measure what a tick costs."`
	Load    loadCmd    `cmd:"" help:"Put real websocket players in battles, and measure what they receive."`
	Rules   rulesCmd   `cmd:"" help:"Check and export rule files."`
	Replay  replayCmd  `cmd:"" help:"Export, check and watch replay files."`
	Backup  backupCmd  `cmd:"" help:"Copy everything in storage to one file, even while serving."`
	Restore restoreCmd `cmd:"" help:"Fill storage from a backup. No node may be serving from it."`
	Version versionCmd `cmd:"" help:"Print the version."`
}

// environment is what a command gets from the program around it.
type environment struct {
	games  []sim.Game
	studio studio.Setup
	stdout io.Writer // for results
	stderr io.Writer // for progress and logs
}

// Exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// Model returns the tree of commands and flags, for tools that document or check it.
func Model() *kong.Application { return newParser(&root{}).Model }

func newParser(commands *root, options ...kong.Option) *kong.Kong {
	return kong.Must(commands, append(options,
		kong.Name("fogline"),
		kong.Description("Hosts real-time, server-authoritative battles under fog of war."),
		kong.DefaultEnvars("FOGLINE"),
	)...)
}

// A Program is what a studio's main function adds to the command line.
type Program struct {
	Games     []sim.Game
	Platforms []auth.Platform
	Studio    studio.Setup
}

// Run is Program.Run for a program that has no requests or hooks of its own.
func Run(
	ctx context.Context, games []sim.Game, args []string, stdout, stderr io.Writer, platforms ...auth.Platform,
) int {
	return Program{Games: games, Platforms: platforms}.Run(ctx, args, stdout, stderr)
}

// Run executes one command line and returns the exit code.
func (p Program) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	env := &environment{games: p.Games, studio: p.Studio, stdout: stdout, stderr: stderr}
	commands := &root{Serve: serveCmd{SignIn: signInFlags{platforms: p.Platforms}}}
	printedHelp := false
	parser := newParser(commands,
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { printedHelp = true }), // Kong would otherwise exit the process after --help.
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(env),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parsed, err := parser.Parse(protectNegativeAmount(parser.Model, args))
	if printedHelp {
		return 0
	}
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "fogline: %v; see fogline --help\n", display.EscapeLines(err.Error()))
		return exitUsage
	}
	if len(p.Games) == 0 {
		_, _ = fmt.Fprintln(stderr, "fogline: this program was built with no game; give host.Main at least one")
		return exitFailure
	}
	if strings.HasPrefix(parsed.Command(), "admin ") {
		err = commands.Admin.connectAndRun(ctx, env, parsed)
	} else {
		err = parsed.Run()
	}
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "fogline: %s\n", display.EscapeLines(err.Error()))
		return exitFailure
	}
	return 0
}
