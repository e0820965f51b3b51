// Package host turns games into a server.
//
// A studio's main function calls [Main], and the program then has the whole fogline command line:
// serve, admin, replay and the rest. [MainWith] also adds the studio's own ways to sign in.
// [StartLocal] runs a host inside another program, with no network, for offline play and for tests.
//
// This package is public API: programs that use it keep compiling with later releases.
package host

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/sim"
)

// Main runs the fogline command line with these games, and then exits the process.
// The first game is the default.
func Main(games ...sim.Game) { MainWith(Options{}, games...) }

// Options are what a program can add to a host besides its games.
type Options struct {
	// Platforms are extra ways to sign in. Clients list them after the built-in ones.
	Platforms []Platform
}

func (o Options) platforms() (platforms []auth.Platform) {
	for _, platform := range o.Platforms {
		platforms = append(platforms, panicSafePlatform{platform})
	}
	return platforms
}

// MainWith is Main with options.
func MainWith(options Options, games ...sim.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal starts a clean shutdown. Removing the handler then lets a second one kill the process.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, games, os.Args[1:], os.Stdout, os.Stderr, options.platforms()...))
}
