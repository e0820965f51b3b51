// Package host turns games into a server program.
package host

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/sim"
)

// Main runs the fogline command line with these games, of which the first is
// the default, and exits the process.
func Main(games ...sim.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second kills the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, games, os.Args[1:], os.Stdout, os.Stderr))
}
