//go:build linux && long

package cluster

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/test/cluster/testdata/arena"
	"github.com/fogline/fogline/test/cluster/testdata/heist"
)

const (
	asProgramVariable = "CLUSTER_TEST_AS_PROGRAM"
	// smallDiskVariable names a folder on which the program first mounts a disk of 16 MiB.
	smallDiskVariable = "CLUSTER_TEST_SMALL_DISK"
	// stockProgram is the name under which the program hosts the stock games, and not the arena.
	stockProgram = "fogline"
	heistProgram = "heist"
)

// TestMain lets the test binary be the fogline program too. It is thus built
// once, with -race if the tests are, and Go's test cache sees each change to it.
func TestMain(m *testing.M) {
	if os.Getenv(asProgramVariable) != "" {
		if path := os.Getenv(smallDiskVariable); path != "" {
			if err := syscall.Mount("tmpfs", path, "tmpfs", 0, "size=16m"); err != nil {
				fmt.Println("cannot mount:", err)
				os.Exit(1)
			}
		}
		games := []sim.Game{arena.Game(space.Vec{})}
		if filepath.Base(os.Args[0]) == stockProgram {
			games = []sim.Game{tanks.Game(), goblins.Game(), cards.Game()}
		}
		if filepath.Base(os.Args[0]) == heistProgram {
			games = []sim.Game{heist.Game()}
		}
		if hazard := filepath.Base(os.Args[0]); arena.Hazards[hazard] != nil {
			games = []sim.Game{arena.WithHazard(hazard)}
		}
		host.Main(games...)
	}
	testutil.RaiseParallelism(4)
	m.Run()
}

// build compiles another program.
func build(t *testing.T, pkg, ldflags string) string {
	t.Helper()
	_, _ = os.ReadFile(filepath.Join(pkg, "main.go")) // The test cache does not see what the compiler reads.
	binary := filepath.Join(t.TempDir(), "program")
	args := []string{"build", "-buildvcs=false", "-ldflags=-s -w " + ldflags, "-o", binary, pkg}
	output, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go build %s: %v\n%s", pkg, err, output)
	}
	return binary
}

// attemptContext limits one attempt of a retry loop.
func attemptContext(t *testing.T) (context.Context, context.CancelFunc) {
	return context.WithTimeout(t.Context(), 2*time.Second)
}
