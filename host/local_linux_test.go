package host_test

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
)

// sockets counts those of every sort that the process has open.
func sockets(t *testing.T) (count int) {
	files, err := filepath.Glob("/proc/self/fd/*")
	testutil.Check(t, err)
	for _, file := range files {
		if target, _ := os.Readlink(file); strings.HasPrefix(target, "socket:") {
			count++
		}
	}
	return count
}

func TestALocalHostOpensNoSocket(t *testing.T) {
	before := sockets(t)
	r := start(t, host.LocalOptions{Data: t.TempDir()})
	r.play(r.dial(client.Options{}))
	if opened := sockets(t) - before; opened != 0 {
		t.Errorf("%d sockets were opened", opened)
	}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	if sockets(t) != before+1 {
		t.Error("the count misses a socket")
	}
	testutil.Check(t, listener.Close())
}
