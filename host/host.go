// Package host turns games into a server program, or hosts them inside another.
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

// Main runs the fogline command line with these games, of which the first is
// the default, and exits the process.
func Main(games ...sim.Game) { MainWith(Options{}, games...) }

// Options are what a program may add beside its games.
type Options struct {
	// Platforms are offered after the built-in ways to sign in.
	Platforms []Platform
}

func (o Options) platforms() (platforms []auth.Platform) {
	for _, platform := range o.Platforms {
		platforms = append(platforms, guarded{platform})
	}
	return platforms
}

// MainWith is Main with options.
func MainWith(options Options, games ...sim.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second kills the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, games, os.Args[1:], os.Stdout, os.Stderr, options.platforms()...))
}
