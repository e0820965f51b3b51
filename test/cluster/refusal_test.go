//go:build linux

package cluster

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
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

func TestAFullDiskPausesBattlesAndSaysWhy(t *testing.T) {
	c := newCluster(t)
	lone := c.hub("lone", "--disk-reserve=4MiB")
	disk := lone.startOnSmallDisk()
	worker := c.worker("worker", "--roles=gateway").start()
	ann := c.player("ann", lone)
	bob := c.player("bob", lone)
	b := c.battle(nil, ann)
	before := b.runs()

	hog := filepath.Join(disk, "hog")
	if err := os.WriteFile(hog, make([]byte, 16<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}
	b.is("stalled", func(info node.BattleInfo) bool { return info.State == "stalled" })
	if listed := ask[[]node.BattleInfo](c, "battles"); !strings.Contains(listed[0].Detail, "storage is full") {
		t.Errorf("admin battles gives %+v", listed)
	}
	if lone.said("a storage node's disk is full") == 0 {
		t.Error("the node's log does not name the disk")
	}
	c.await("ann is told why", func() bool {
		return slices.ContainsFunc(ann.seen().pauses, func(p protocol.Paused) bool { return p.Paused && p.Reason == protocol.PausedStorage })
	})
	c.refuses("storage is full", "battle", "create")

	testutil.Check(t, bob.client.Play("", ""))
	c.await("bob is refused", func() bool { return bob.seen().refusal != nil })
	if refusal := bob.seen().refusal; !strings.Contains(refusal.Message, "storage is full") {
		t.Errorf("bob was told %+v", *refusal)
	}

	_, err := client.Dial(t.Context(), lone.url, client.Options{Name: "cat"})
	if err == nil || !strings.Contains(err.Error(), "storage is full") {
		t.Errorf("a new guest got %v", err)
	}
	c.refuses("storage is full", "account", "grant", ann.id, "5", "--op", "gift")
	if lone.isReady() || worker.isReady() {
		t.Error("a node is ready")
	}
	if !worker.answersOK("/readyz?exclude=storage") {
		t.Error("a proxy would drop every gateway")
	}

	testutil.Check(t, os.Remove(hog))
	c.await("the nodes are ready again", func() bool { return lone.isReady() && worker.isReady() })
	b.goesOnAs(before)
	if pauses := ann.seen().pauses; pauses[len(pauses)-1].Paused {
		t.Errorf("ann was told %+v, and not that the pause is over", pauses)
	}
	ann.lostNoInput()
	c.finish(b)
}

// startOnSmallDisk gives a node namespaces of its own, in which it may mount a
// disk without privileges. It returns where others find that disk.
func (p *process) startOnSmallDisk() string {
	disk := p.launchOnSmallDisk()
	p.c.await("the node is ready", p.isReady)
	return disk
}

func (p *process) launchOnSmallDisk() string {
	t := p.c.t
	testutil.Check(t, os.Mkdir(p.data, 0o700))
	p.prepare = func(cmd *exec.Cmd) {
		cmd.Env = append(cmd.Env, smallDisk+"="+p.data)
		cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	if err := p.launch(); err != nil {
		t.Skipf("this system allows no user namespace: %v", err)
	}
	p.c.await("the node speaks", func() bool { return p.said("") > 0 })
	if p.said("cannot mount") > 0 {
		t.Skip("this system allows no private mount")
	}
	return fmt.Sprintf("/proc/%d/root%s", p.cmd.Process.Pid, p.data)
}
