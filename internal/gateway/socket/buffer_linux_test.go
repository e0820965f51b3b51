package socket

import (
	"crypto/tls"
	"net"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestTheSendBufferIsCappedWithAndWithoutTLS(t *testing.T) {
	for name, wrap := range map[string]func(net.Conn) net.Conn{
		"plain": func(conn net.Conn) net.Conn { return conn },
		"TLS":   func(conn net.Conn) net.Conn { return tls.Server(conn, &tls.Config{}) },
	} {
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
		must(t, err)
		client, err := net.Dial("tcp", listener.Addr().String())
		must(t, err)
		server, err := listener.AcceptTCP()
		must(t, err)
		must(t, listener.Close())

		New(wrap(server), nil, time.Hour).pinger.Stop()
		raw, err := server.SyscallConn()
		must(t, err)
		must(t, raw.Control(func(fd uintptr) {
			// Linux doubles the size that is asked for.
			size, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_SNDBUF)
			if err != nil || size != 2*kernelBuffer {
				t.Errorf("%s: the buffer has %d bytes: %v", name, size, err)
			}
		}))
		must(t, client.Close())
		must(t, server.Close())
	}
}
