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

// countSockets returns how many sockets, of any kind, the process has open.
func countSockets(t *testing.T) (count int) {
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
	before := countSockets(t)
	h := startHost(t, host.LocalOptions{Data: t.TempDir()})
	h.play(h.dial(client.Options{}))
	if opened := countSockets(t) - before; opened != 0 {
		t.Errorf("%d sockets were opened", opened)
	}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	if countSockets(t) != before+1 {
		t.Error("the count misses a socket")
	}
	testutil.Check(t, listener.Close())
}
