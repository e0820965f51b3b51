//go:build linux && long

package cluster

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestOneFullDiskOfThreeLeavesStorageWorking(t *testing.T) {
	t.Parallel()
	for name, left := range map[string]int64{"in the reserve": 1 << 20, "to the last byte": 0} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			nodes := c.storageNodes("--disk-reserve=4MiB")
			full := nodes[0]
			disk := full.launchOnSmallDisk()
			c.start(nodes[1:]...)
			c.await("the node is ready", full.isReady)
			c.awaitReplicas()
			b := c.battle(nodes[1], c.player("ann", full))

			hog := fillDisk(t, disk, left)
			c.await("the node has stopped storing", func() bool {
				return full.said("stores nothing")+full.said("will be DISABLED") > 0
			})
			c.await("the node is not ready", func() bool { return !full.isReady() })
			var guests []string
			for _, node := range nodes {
				c.await(node.name+" takes a new guest", func() bool {
					guest, err := client.Dial(t.Context(), node.url, client.Options{})
					if err != nil {
						return false
					}
					defer guest.Close()
					guests = append(guests, guest.Welcome().Player.ID)
					return true
				})
				if node.isReady() == (node == full) {
					t.Errorf("%s is ready: %v", node.name, node.isReady())
				}
			}
			b.goesOn()

			testutil.Check(t, os.Remove(hog))
			c.await("the node is ready again", full.isReady)
			c.awaitReplicas()
			nodes[2].kill()
			for _, id := range guests {
				c.await("the guest is stored", func() bool {
					_, err := c.try("account", "show", id)
					return err == nil
				})
			}
			c.finish(b)
		})
	}
}

func TestARestoreWaitsForAStorageNodeWhoseDiskFills(t *testing.T) {
	c := newCluster(t)
	_, guest, file := c.backedUpGuest(5)
	nodes := c.storageNodes("--await-restore", "--disk-reserve=2MiB")
	small := nodes[2]
	hog := fillDisk(t, small.launchOnSmallDisk(), 3<<20)
	for _, node := range nodes[:2] {
		testutil.Check(t, node.launch())
	}
	for _, node := range nodes {
		c.await(node.name+" waits", func() bool { return node.said("run fogline restore") > 0 })
	}

	failure := make(chan error, 1)
	restore := func() {
		out, err := c.run("restore", file, "--nats", nodes[0].nats)
		if err != nil {
			err = fmt.Errorf("%w: %s", err, out)
		}
		failure <- err
	}
	go restore()
	c.await("the disk is full", func() bool { return small.said("disk is full")+small.said("no space left") > 0 })
	testutil.Check(t, os.Remove(hog))
	// If the node led a stream as its disk ran out, the restore fails, and must be safe to repeat.
	if err := <-failure; err != nil {
		if !strings.Contains(err.Error(), "nothing was replaced") {
			t.Fatal(err)
		}
		restore()
		testutil.Check(t, <-failure)
	}
	for _, node := range nodes {
		c.await(node.name+" is ready", node.isReady)
		if back := c.visit(node, guest.Token); back.Player != guest.Player {
			t.Errorf("%s took %v for %v", node.name, guest.Player, back.Player)
		}
	}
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
