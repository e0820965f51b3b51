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

	"github.com/fogline/fogline/actors/wire"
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
			c.until("the node is ready", full.isReady)
			c.awaitReplicas()
			b := c.startBattle(nodes[1], c.newPlayer("ann", full))

			filler := fillDisk(t, disk, left)
			c.until("the node has stopped storing", func() bool {
				return full.timesLogged("stores nothing")+full.timesLogged("will be DISABLED") > 0
			})
			c.until("the node is not ready", func() bool { return !full.isReady() })
			var guests []string
			for _, node := range nodes {
				c.until(node.name+" takes a new guest", func() bool {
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
			b.awaitPlaying()

			testutil.Check(t, os.Remove(filler))
			c.until("the node is ready again", full.isReady)
			c.awaitReplicas()
			nodes[2].kill()
			for _, id := range guests {
				c.until("the guest is stored", func() bool {
					_, err := c.tryAdmin("account", "show", id)
					return err == nil
				})
			}
			c.endAndVerify(b)
		})
	}
}

func TestARestoreWaitsForAStorageNodeWhoseDiskFills(t *testing.T) {
	c := newCluster(t)
	_, guest, file := c.backedUpGuest(5)
	nodes := c.storageNodes("--await-restore", "--disk-reserve=2MiB")
	small := nodes[2]
	filler := fillDisk(t, small.launchOnSmallDisk(), 3<<20)
	for _, node := range nodes[:2] {
		testutil.Check(t, node.launch())
	}
	for _, node := range nodes {
		c.until(node.name+" waits", func() bool { return node.timesLogged("run fogline restore") > 0 })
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
	c.until("the disk is full", func() bool {
		return small.timesLogged("disk is full")+small.timesLogged("no space left") > 0
	})
	testutil.Check(t, os.Remove(filler))
	// If the node led a stream as its disk ran out, the restore fails, and must be safe to repeat.
	if err := <-failure; err != nil {
		if !strings.Contains(err.Error(), "nothing was replaced") {
			t.Fatal(err)
		}
		restore()
		testutil.Check(t, <-failure)
	}
	for _, node := range nodes {
		c.until(node.name+" is ready", node.isReady)
		if back := c.signIn(node, guest.Token); back.Player != guest.Player {
			t.Errorf("%s took %v for %v", node.name, guest.Player, back.Player)
		}
	}
}

func TestAFullDiskPausesBattlesAndSaysWhy(t *testing.T) {
	c := newCluster(t)
	lone := c.natsNode("lone", "--disk-reserve=4MiB")
	disk := lone.startOnSmallDisk()
	worker := c.worker("worker", "--roles=gateway").start()
	ann := c.newPlayer("ann", lone)
	bob := c.newPlayer("bob", lone)
	b := c.startBattle(nil, ann)
	before := b.awaitRunning()

	filler := filepath.Join(disk, "filler")
	if err := os.WriteFile(filler, make([]byte, 16<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}
	b.awaitState("stalled", func(info wire.BattleInfo) bool { return info.State == "stalled" })
	if listed := adminJSON[[]wire.BattleInfo](c, "battles"); !strings.Contains(listed[0].Detail, "storage is full") {
		t.Errorf("admin battles gives %+v", listed)
	}
	if lone.timesLogged("a storage node's disk is full") == 0 {
		t.Error("the node's log does not name the disk")
	}
	c.until("ann is told why", func() bool {
		return slices.ContainsFunc(ann.observed().pauses, func(p protocol.Paused) bool {
			return p.Paused && p.Reason == protocol.PausedStorage
		})
	})
	c.wantAdminError("storage is full", "battle", "create")

	testutil.Check(t, bob.client.Play("", ""))
	c.until("bob is refused", func() bool { return bob.observed().lastError != nil })
	if rejection := bob.observed().lastError; !strings.Contains(rejection.Message, "storage is full") {
		t.Errorf("bob was told %+v", *rejection)
	}

	_, err := client.Dial(t.Context(), lone.url, client.Options{Name: "cat"})
	if err == nil || !strings.Contains(err.Error(), "storage is full") {
		t.Errorf("a new guest got %v", err)
	}
	c.wantAdminError("storage is full", "account", "grant", ann.id, "5", "--op", "gift")
	if lone.isReady() || worker.isReady() {
		t.Error("a node is ready")
	}
	if !worker.answersOK("/readyz?exclude=storage") {
		t.Error("a proxy would drop every gateway")
	}

	testutil.Check(t, os.Remove(filler))
	c.until("the nodes are ready again", func() bool { return lone.isReady() && worker.isReady() })
	b.wantSameOwner(before)
	if pauses := ann.observed().pauses; pauses[len(pauses)-1].Paused {
		t.Errorf("ann was told %+v, and not that the pause is over", pauses)
	}
	ann.wantNoInputLost()
	c.endAndVerify(b)
}
