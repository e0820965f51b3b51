//go:build linux && long

package cluster

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// isRefused starts a node that must exit 1, and say why.
func (p *process) isRefused(why string) time.Duration {
	p.c.t.Helper()
	began := time.Now()
	said := p.said(why)
	testutil.Check(p.c.t, p.launch())
	if status := p.exit(); status != 1 || p.said(why) == said {
		p.c.t.Errorf("%s ended with status %d, want 1 and %q", p.name, status, why)
	}
	return time.Since(began)
}

func TestANameThatIsTakenIsRefused(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	w1 := c.worker("w1").start()
	b := c.battle(w1, c.player("ann", hub))
	before := b.runs()

	c.measured("duplicate name: until the refusal", c.worker("w1").isRefused("already has a node named w1; choose another with --name"))
	c.worker("hub").isRefused("already has a node named hub")
	b.goesOnAs(before)

	// The name of a node that has just died is free.
	w1.kill()
	c.worker("w1").start()
	b.goesOnAfter(before)
	c.finish(b)
}

func TestAStorageNodeWithAnothersNameIsRefused(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	b := c.battle(nodes[0], c.player("ann", nodes[0]))
	before := b.runs()

	third := nodes[2]
	third.stop()
	testutil.Check(t, os.RemoveAll(third.data))
	args := third.args
	third.args = append(slices.Clone(args), "--name=s1")
	c.measured("duplicate name of a storage node: until the refusal", third.isRefused("already has a node named s1; choose another with --name"))
	b.goesOnAs(before)

	third.args = args
	third.start()
	c.awaitReplicas()
	c.finish(b)
}

func TestStorageNodesThatStartWithOneNameAreRefused(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes("--name=same")
	for _, n := range nodes[:2] {
		testutil.Check(t, n.launch())
	}
	c.await("one of them gives up", func() bool {
		return slices.ContainsFunc(nodes[:2], func(n *process) bool { return !n.running() && n.said("--name") > 0 })
	})
}

func TestDrainingTheLastNodeIsRefused(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	ann := c.player("ann", hub)
	b := c.battle(hub, ann)
	before := b.runs()
	c.refuses("hub is the last ready node", "drain", hub.name)

	w1 := c.worker("w1", "--max-battles=1").start()
	other := c.battle(hub)
	c.refuses("has nowhere to go", "drain", hub.name)
	c.finish(other)

	c.admin("drain", w1.name)
	c.refuses("hub is the last ready node", "drain", hub.name)
	b.goesOnAs(before)
	if len(ann.seen().closes) > 0 {
		t.Error("ann was disconnected")
	}
	ann.lostNoInput()
	c.finish(b)
}
