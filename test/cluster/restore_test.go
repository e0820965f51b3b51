//go:build linux && long

package cluster

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// signIn signs in with a token, or as a new guest without one.
func (c *cluster) signIn(gateway *process, token string) protocol.Welcome {
	c.t.Helper()
	guest, err := client.Dial(c.t.Context(), gateway.url, client.Options{Token: token})
	testutil.Check(c.t, err)
	defer guest.Close()
	return guest.Welcome()
}

// backedUpGuest makes a guest on a lone node with megabytes of other records, stops it, and backs its folder up.
func (c *cluster) backedUpGuest(megabytes int) (lone *process, guest protocol.Welcome, file string) {
	lone = c.natsNode("lone").start()
	guest = c.signIn(lone, "")
	c.connect()
	js, err := jetstream.New(c.conn)
	testutil.Check(c.t, err)
	for range 2 * megabytes {
		ballast := make([]byte, 512<<10)
		_, _ = rand.Read(ballast)
		_, err := js.Publish(c.t.Context(), "fogline.store.battles.ballast", ballast)
		testutil.Check(c.t, err)
	}
	c.bus.Close()
	c.bus = nil
	lone.stop()
	c.servers = nil
	file = filepath.Join(c.dir, "fogline.backup")
	c.mustRun("backup", file, "--data", lone.data)
	return lone, guest, file
}

func TestEveryNodeWaitsForTheRunbooksRestore(t *testing.T) {
	c := newCluster(t)
	_, guest, file := c.backedUpGuest(0)

	// One storage node lacks the flag too, as if it had been forgotten.
	nodes := c.storageNodes()
	for _, node := range nodes[:2] {
		node.args = append(node.args, "--await-restore")
	}
	for _, node := range nodes {
		testutil.Check(t, node.launch())
	}
	c.connect()
	worker := c.worker("worker")
	testutil.Check(t, worker.launch())
	all := append([]*process{worker}, nodes...)
	for _, node := range all {
		c.until(node.name+" waits", func() bool { return node.timesLogged("run fogline restore") > 0 })
	}

	c.mustRun("restore", file, "--nats", nodes[0].nats)
	for _, node := range all {
		c.until(node.name+" is ready", node.isReady)
		if back := c.signIn(node, guest.Token); back.Player != guest.Player {
			t.Errorf("%s took %v for %v", node.name, guest.Player, back.Player)
		}
	}

	// NATS remembers which node it restored each stream on, so each must be able to crash and to lose its disk.
	for _, wipe := range []bool{false, true} {
		for _, node := range nodes {
			node.kill()
			if wipe {
				testutil.Check(t, os.RemoveAll(node.data))
			}
			node.start()
			c.until("every replica is current", func() bool {
				out, err := c.tryAdmin("storage")
				return err == nil && strings.Count(string(out), `"replicas_current": 3`) == 5
			})
		}
	}
	c.admin("account", "show", guest.Player.ID)
}

func TestARestoreOntoASmallDiskLeavesTheOldData(t *testing.T) {
	c := newCluster(t)
	_, _, file := c.backedUpGuest(20)
	small := c.natsNode("small", "--disk-reserve=1MiB")
	disk, err := os.Open(small.startOnSmallDisk()) // It keeps the disk mounted once the node has gone.
	testutil.Check(t, err)
	defer func() { testutil.Check(t, disk.Close()) }()
	guest := c.signIn(small, "")
	small.stop()

	small.data = filepath.Join("/proc", strconv.Itoa(os.Getpid()), "fd", strconv.Itoa(int(disk.Fd())))
	out, err := c.run("restore", file, "--replace", "--data", small.data)
	if err == nil || !strings.Contains(out, "nothing was replaced") {
		t.Fatalf("got %v: %s", err, out)
	}
	small.prepare = nil
	small.args = append(small.args, "--data", small.data)
	if back := c.signIn(small.start(), guest.Token); back.Player != guest.Player {
		t.Errorf("%v came back as %v", guest.Player, back.Player)
	}
}

func TestCommandsThatRootRunsLeaveAFolderToItsOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("this needs root")
	}
	const service = 64123
	c := newCluster(t)
	lone, _, file := c.backedUpGuest(0)
	if err := os.Chown(lone.data, service, service); err != nil {
		t.Skipf("root may not give files away here: %v", err)
	}
	expectOwner := func(after string) {
		testutil.Check(t, filepath.Walk(lone.data, func(path string, info fs.FileInfo, err error) error {
			if err == nil && info.Sys().(*syscall.Stat_t).Uid != service {
				t.Fatalf("after %s, %s belongs to root", after, path)
			}
			return err
		}))
	}
	for _, args := range [][]string{
		{"restore", file, "--replace", "--data", lone.data},
		{"restore", file, "--data", lone.data},
		{"backup", file, "--data", lone.data},
		{"replay", "export", "00000000", filepath.Join(c.dir, "replay"), "--data", lone.data},
		{"restore", file, "--data", filepath.Join(lone.data, "new", "folder")},
	} {
		_, _ = c.run(args...) // Those that fail have opened the store too.
		expectOwner(strings.Join(args, " "))
	}
	lone.start().stop()
	expectOwner("serve")
}
