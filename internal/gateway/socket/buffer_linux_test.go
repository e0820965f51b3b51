package socket

import (
	"crypto/tls"
	"net"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/fogline/fogline/internal/testutil"
)

func TestTheSendBufferIsCappedWithAndWithoutTLS(t *testing.T) {
	for name, wrap := range map[string]func(net.Conn) net.Conn{
		"plain": func(conn net.Conn) net.Conn { return conn },
		"TLS":   func(conn net.Conn) net.Conn { return tls.Server(conn, &tls.Config{}) },
	} {
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
		testutil.Check(t, err)
		client, err := net.Dial("tcp", listener.Addr().String())
		testutil.Check(t, err)
		server, err := listener.AcceptTCP()
		testutil.Check(t, err)
		testutil.Check(t, listener.Close())

		New(wrap(server), nil, time.Hour).pingTimer.Stop()
		raw, err := server.SyscallConn()
		testutil.Check(t, err)
		testutil.Check(t, raw.Control(func(fd uintptr) {
			// Linux doubles the size that is asked for.
			size, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_SNDBUF)
			if err != nil || size != 2*kernelBuffer {
				t.Errorf("%s: the buffer has %d bytes: %v", name, size, err)
			}
		}))
		testutil.Check(t, client.Close())
		testutil.Check(t, server.Close())
	}
}
