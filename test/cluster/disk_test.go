//go:build linux

package cluster

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
)

// fillDisk writes a file that leaves only so many bytes free, and returns its path.
func fillDisk(t *testing.T, disk string, left int64) string {
	free, err := broker.FreeSpace(disk)
	testutil.Check(t, err)
	hog := filepath.Join(disk, rand.Text())
	_ = os.WriteFile(hog, make([]byte, free-left), 0o600) // The node may take some of the space first.
	return hog
}

func TestOneFullDiskOfThreeLeavesStorageWorking(t *testing.T) {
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
