package server

import (
	"context"
	"errors"
	"net"
	"sync"
)

// ErrClosed is the error of dialling a node that has been closed.
var ErrClosed = errors.New("the host is closed")

// StartInProcess starts a lone node that opens no socket, and ignores the addresses in config.
// Players connect through Dial.
func StartInProcess(ctx context.Context, config Config) (*Server, error) {
	config.NATSListen = ""
	config.MetricsListen = ""
	if err := config.check(); err != nil {
		return nil, err
	}
	listener := &pipeListener{incoming: make(chan net.Conn), closed: make(chan struct{})}
	s, err := StartOn(ctx, listener, config)
	if err == nil {
		s.inMemory = listener
	}
	return s, err
}

// Dial connects to the gateway of a node that StartInProcess made.
func (s *Server) Dial(ctx context.Context) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case s.inMemory.incoming <- localConn{far}:
		return near, nil
	case <-s.inMemory.closed:
		return nil, ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// pipeListener is a listener whose connections are in memory.
type pipeListener struct {
	incoming  chan net.Conn
	closed    chan struct{}
	closeOnce sync.Once
}

func (p *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-p.incoming:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipeListener) Close() error {
	p.closeOnce.Do(func() { close(p.closed) })
	return nil
}

func (*pipeListener) Addr() net.Addr { return loopbackAddr }

// loopbackAddr is the address that in-memory connections report. Loopback is exempt from the limit on new accounts.
var loopbackAddr = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 0}

type localConn struct{ net.Conn }

func (localConn) RemoteAddr() net.Addr { return loopbackAddr }
