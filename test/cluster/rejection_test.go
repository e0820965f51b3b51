//go:build linux && long

package cluster

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// wantStartError starts a node that must exit with status 1 and log why. It returns how long that
// took.
func (p *process) wantStartError(why string) time.Duration {
	p.c.t.Helper()
	began := time.Now()
	said := p.timesLogged(why)
	testutil.Check(p.c.t, p.launch())
	if status := p.awaitExit(); status != 1 || p.timesLogged(why) == said {
		p.c.t.Errorf("%s ended with status %d, want 1 and %q", p.name, status, why)
	}
	return time.Since(began)
}

func TestANameThatIsTakenIsRefused(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	w1 := c.worker("w1").start()
	b := c.startBattle(w1, c.newPlayer("ann", hub))
	before := b.awaitRunning()

	c.logMeasurement("duplicate name: until the rejection",
		c.worker("w1").wantStartError("already has a node named w1; choose another with --name"))
	c.worker("hub").wantStartError("already has a node named hub")
	b.wantSameOwner(before)

	// The name of a node that has just died is free.
	w1.kill()
	c.worker("w1").start()
	b.awaitNewEpoch(before)
	c.endAndVerify(b)
}

func TestAStorageNodeWithAnothersNameIsRefused(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	b := c.startBattle(nodes[0], c.newPlayer("ann", nodes[0]))
	before := b.awaitRunning()

	third := nodes[2]
	third.stop()
	testutil.Check(t, os.RemoveAll(third.data))
	args := third.args
	third.args = append(slices.Clone(args), "--name=s1")
	c.logMeasurement("duplicate name of a storage node: until the rejection",
		third.wantStartError("already has a node named s1; choose another with --name"))
	b.wantSameOwner(before)

	third.args = args
	third.start()
	c.awaitReplicas()
	c.endAndVerify(b)
}

func TestStorageNodesThatStartWithOneNameAreRefused(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes("--name=same")
	for _, n := range nodes[:2] {
		testutil.Check(t, n.launch())
	}
	c.until("one of them gives up", func() bool {
		return slices.ContainsFunc(nodes[:2], func(n *process) bool {
			return !n.running() && n.timesLogged("--name") > 0
		})
	})
}

func TestDrainingTheLastNodeIsRefused(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	ann := c.newPlayer("ann", hub)
	b := c.startBattle(hub, ann)
	before := b.awaitRunning()
	c.wantAdminError("hub is the last ready node", "drain", hub.name)

	w1 := c.worker("w1", "--max-battles=1").start()
	other := c.startBattle(hub)
	c.wantAdminError("has nowhere to go", "drain", hub.name)
	c.endAndVerify(other)

	c.admin("drain", w1.name)
	c.wantAdminError("hub is the last ready node", "drain", hub.name)
	b.wantSameOwner(before)
	if len(ann.observed().closes) > 0 {
		t.Error("ann was disconnected")
	}
	ann.wantNoInputLost()
	c.endAndVerify(b)
}
