package simulation

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

func TestAClusterThatIsStoppedAllAtOnceExitsPromptlyAndLosesNothing(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, seed, threeStores)
			w.addClients(2, stayer)
			w.addClients(2, habits{modes: []string{"marathon"}})
			w.run(w.Between(3*time.Second, 4*time.Second))

			for _, m := range w.machines {
				w.After(w.Between(0, 150*time.Millisecond), func() { m.restart(2 * time.Second) })
			}
			w.await("every node to exit", time.Second, func() bool {
				return !slices.ContainsFunc(w.machines, (*machine).isUp)
			})
			w.finish()
			if w.views.worstRewind > 0 {
				w.violate(boundRewind, "a battle lost %v", w.views.worstRewind)
			}
			w.check(t)
		})
	}
}
