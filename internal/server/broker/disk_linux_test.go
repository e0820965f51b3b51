package broker_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
)

// smallDisk mounts a file system of 8 MiB. To mount without privileges, and to
// leave nothing mounted, the test runs again in namespaces of its own; in the
// process that waits for that one, smallDisk returns "".
func smallDisk(t *testing.T) string {
	const marker = "FOGLINE_TEST_DISK"
	if path := os.Getenv(marker); path != "" {
		if err := syscall.Mount("tmpfs", path, "tmpfs", 0, "size=8m"); err != nil {
			fmt.Println("cannot mount:", err)
			os.Exit(3)
		}
		return path
	}
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), marker+"="+t.TempDir())
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := again.CombinedOutput()
	if exit, ran := errors.AsType[*exec.ExitError](err); err != nil && (!ran || exit.ExitCode() == 3) {
		t.Skipf("this system allows no private mount: %v %s", err, output)
	} else if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return ""
}

func TestADiskThatRunsOutLosesNothingAndRecovers(t *testing.T) {
	t.Parallel()
	for name, nodesOf := range map[string]func(testing.TB) []*brokertest.Node{
		"alone": func(t testing.TB) []*brokertest.Node { return []*brokertest.Node{brokertest.Lone(t)} },
		"three": brokertest.Three,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if disk := smallDisk(t); disk != "" {
				runOut(t, disk, nodesOf(t))
			}
		})
	}
}

func runOut(t *testing.T, disk string, nodes []*brokertest.Node) {
	for _, node := range nodes {
		node.Config.Store = filepath.Join(disk, node.Config.Name)
		node.Config.Reserve = 1 << 20
		node.Config.SyncAlways = len(nodes) == 1
		node.Start()
	}
	js, err := jetstream.New(nodes[0].Connect(), jetstream.WithDefaultTimeout(time.Second))
	testutil.Check(t, err)
	ctx := context.WithoutCancel(t.Context())
	var log jetstream.Stream
	until(t, "the stream exists", func() bool {
		log, err = js.CreateStream(ctx, jetstream.StreamConfig{Name: "log", Replicas: len(nodes)})
		return err == nil
	})
	stored := uint64(0)
	record := func(number uint64) []byte { return fmt.Appendf(nil, "%5000d", number) }
	write := func() bool {
		_, err := js.Publish(ctx, "log", record(stored+1),
			jetstream.WithMsgID(fmt.Sprint(stored+1)), jetstream.WithExpectLastSequencePerSubject(stored))
		if err == nil {
			stored++
		}
		return err == nil
	}
	until(t, "ten writes", func() bool { return write() && stored == 10 })

	// Another program fills the reserve too, between two checks of the guard.
	hog := filepath.Join(disk, "hog")
	if err := os.WriteFile(hog, make([]byte, 8<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}
	for write() {
	}
	testutil.Check(t, os.Remove(hog))

	goal := stored + 10
	until(t, "ten more writes", func() bool { return write() && stored == goal })
	for number := uint64(1); number <= stored; number++ {
		until(t, fmt.Sprint("record ", number, " is read back"), func() bool {
			m, err := log.GetMsg(ctx, number)
			return err == nil && string(m.Data) == string(record(number))
		})
	}
	until(t, "every replica is current", func() bool {
		info, err := log.Info(ctx)
		if err != nil || len(nodes) == 1 {
			return err == nil
		}
		followers := info.Cluster.Replicas
		return len(followers) == 2 && followers[0].Current && followers[1].Current
	})
}
