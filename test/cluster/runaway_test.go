//go:build linux && long

package cluster

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
)

// awaitQuarantine starts a doomed battle, and checks how many nodes it kills before it is quarantined. If
// supervised is set, each node that dies is started again.
func (c *cluster) awaitQuarantine(supervised bool, nodes ...*process) (doomed *battle) {
	c.t.Helper()
	c.awaitLobbyNode()
	doomed = &battle{c: c, id: uuid.Must(uuid.NewV7()).String()}
	// The reply would come only once the battle runs, which it may never do.
	testutil.Check(c.t, c.bus.Publish(wire.LobbySubject, &wire.CreateBattle{ID: doomed.id, Mode: "doomed"}))
	deaths := 0
	c.until("the battle is quarantined", func() bool {
		for _, n := range slices.Clone(nodes) {
			if n.running() {
				continue
			}
			deaths++
			if supervised {
				testutil.Check(c.t, n.launch())
			} else {
				nodes = slices.DeleteFunc(nodes, func(other *process) bool { return other == n })
			}
		}
		// On a slow machine the battle is first quarantined as hung, and its node dies after that.
		runaways := 0
		for _, p := range c.processes {
			runaways += p.timesLogged(doomed.id + `","cause":"its step`)
		}
		reports := doomed.reports()
		return deaths > 3 || deaths >= runaways && len(reports) == 1 && reports[0].State == wire.BattleQuarantined
	})
	c.t.Logf("measured: quarantined after %d deaths", deaths)
	if deaths > 3 {
		c.t.Fatal("the battle has killed more than three processes")
	}
	return doomed
}

func TestABattleThatKillsItsWorkersIsQuarantined(t *testing.T) {
	t.Parallel()
	for _, hazard := range []string{"recursion", "hoarding", "allocation", "creation"} {
		t.Run(hazard, func(t *testing.T) {
			c := newCluster(t)
			c.useHazard(hazard)
			hub := c.natsNode("hub", "--roles=gateway")
			testutil.Check(t, hub.launch()) // It is not ready until there are workers.
			c.connect()
			workers := []*process{c.worker("w1"), c.worker("w2"), c.worker("w3"), c.worker("w4")}
			c.start(workers...)
			c.until("the hub is ready", hub.isReady)
			var others []*battle
			for _, w := range workers {
				others = append(others, c.startBattle(w, c.newPlayer("at-"+w.name, hub)))
			}

			// These workers have no folders, and never return.
			c.awaitQuarantine(false, workers...)
			for _, b := range others {
				b.awaitPlaying()
			}
			c.endAndVerify(others...)
		})
	}
}

func TestABattleThatKillsALoneNodeIsQuarantined(t *testing.T) {
	t.Parallel()
	for _, hazard := range []string{"recursion", "hoarding", "allocation"} {
		t.Run(hazard, func(t *testing.T) {
			c := newCluster(t)
			c.useHazard(hazard)
			lone := c.natsNode("lone").start()
			other := c.startBattle(nil, c.newPlayer("ann", lone))

			c.awaitQuarantine(true, lone)
			other.awaitPlaying()
			c.endAndVerify(other)
		})
	}
}

func TestABattleThatKillsWorkersAtOnceIsQuarantinedWhenTheyReturn(t *testing.T) {
	c := newCluster(t)
	c.useHazard("allocation")
	c.natsNode("hub", "--roles=lobby").start()
	workers := []*process{c.worker("w1"), c.worker("w2"), c.worker("w3"), c.worker("w4")}
	for _, w := range workers {
		testutil.Check(t, os.Mkdir(w.data, 0o700))
	}
	c.start(workers...)

	doomed := c.awaitQuarantine(true, workers...)
	if log := string(c.admin("battle", "log", doomed.id)); !strings.Contains(log, "hazards.go") {
		t.Errorf("the battle's log does not show the game's stack: %s", log)
	}
}

func TestNoBattleIsBlamedForAnOperatorsKills(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub", "--roles=gateway,lobby")
	testutil.Check(t, hub.launch()) // It is not ready until there are workers.
	c.connect()
	c.start(c.worker("w1"), c.worker("w2"), c.worker("w3"), c.worker("w4"), c.worker("w5"))
	c.until("the hub is ready", hub.isReady)
	b := c.startBattle(nil, c.newPlayer("ann", hub))
	now := b.awaitRunning()
	for range 4 {
		c.processNamed(now.Node).kill()
		now = b.awaitNewEpoch(now)
	}
	c.endAndVerify(b)
}
