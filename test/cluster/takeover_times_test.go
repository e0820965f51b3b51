//go:build linux && long

package cluster

import (
	"flag"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
)

var takeoverTimes = flag.Bool("takeover-times", false, "measure how long 64 players wait when their worker is lost")

// The simulation asserts these times on its virtual clock. This measures them on real processes.
func TestTakeoverTimes(t *testing.T) {
	if !*takeoverTimes {
		t.Skip("give -takeover-times and -parallel 1, on a quiet machine")
	}
	faults := map[string]func(*process){
		"kill":   func(worker *process) { worker.kill() },
		"freeze": func(worker *process) { worker.freeze() },
		"drain":  func(worker *process) { worker.c.admin("drain", worker.name) },
	}
	for name, strike := range faults {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			c.useStockGames()
			hub := c.natsNode("hub", "--roles=gateway,lobby")
			testutil.Check(t, hub.launch())
			c.connect()
			worker := c.worker("w1", "--roles=battle").start()
			c.until("the hub is ready", hub.isReady)
			players := c.startLoad(hub, 64, 16)
			spare := c.worker("spare", "--roles=battle").start()

			players.awaitPlayOn(worker)
			strike(worker)
			players.awaitPlayOn(spare)
			players.wantUnbrokenPlay(name)
		})
	}
}
