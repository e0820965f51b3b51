// Package host turns games into a server.
//
// A studio's main function calls [Main], and the program then has the whole fogline command line:
// serve, admin, replay and the rest. [MainWith] also adds the studio's own code: start at [Options] for
// requests, hooks and ways to sign in, and at [API] for what they can do.
// [StartLocal] runs a host inside another program, with no network, for offline play and for tests.
//
// This package is public API: programs that use it keep compiling with later releases.
package host

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/sim"
)

// Main runs the fogline command line with these games, and then exits the process.
// The first game is the default.
func Main(games ...sim.Game) { MainWith(Options{}, games...) }

// MainWith is Main with options.
func MainWith(options Options, games ...sim.Game) {
	if err := options.check(); err != nil {
		_, _ = fmt.Fprintln(os.Stderr, "fogline:", err) // There is nowhere to report a failure.
		os.Exit(1)
	}
	program := cli.Program{
		Games:     games,
		Platforms: options.platforms(),
		Studio:    func(cluster studio.Cluster) studio.Logic { return options.logic(newAPI(cluster)) },
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal starts a clean shutdown. Removing the handler then lets a second one kill the process.
	context.AfterFunc(ctx, stop)
	os.Exit(program.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
