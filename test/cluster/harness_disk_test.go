//go:build linux && long

package cluster

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
)

// startOnSmallDisk gives a node namespaces of its own, in which it may mount a
// disk without privileges. It returns where others find that disk.
func (p *process) startOnSmallDisk() string {
	disk := p.launchOnSmallDisk()
	p.c.until("the node is ready", p.isReady)
	return disk
}

func (p *process) launchOnSmallDisk() string {
	t := p.c.t
	testutil.Check(t, os.Mkdir(p.data, 0o700))
	p.prepare = func(cmd *exec.Cmd) {
		cmd.Env = append(cmd.Env, smallDiskVariable+"="+p.data)
		cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	if err := p.launch(); err != nil {
		t.Skipf("this system allows no user namespace: %v", err)
	}
	p.c.until("the node speaks", func() bool { return p.timesLogged("") > 0 })
	if p.timesLogged("cannot mount") > 0 {
		t.Skip("this system allows no private mount")
	}
	return fmt.Sprintf("/proc/%d/root%s", p.cmd.Process.Pid, p.data)
}

// fillDisk writes a file that leaves only so many bytes free, and returns its path.
func fillDisk(t *testing.T, disk string, left int64) string {
	free, err := broker.FreeSpace(disk)
	testutil.Check(t, err)
	filler := filepath.Join(disk, rand.Text())
	_ = os.WriteFile(filler, make([]byte, free-left), 0o600) // The node may take some of the space first.
	return filler
}
