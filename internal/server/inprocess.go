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
	config.NATSListen, config.MetricsListen = "", ""
	if err := config.check(); err != nil {
		return nil, err
	}
	listener := &pipes{arrivals: make(chan net.Conn), closed: make(chan struct{})}
	s, err := StartOn(ctx, listener, config)
	if err == nil {
		s.pipes = listener
	}
	return s, err
}

// Dial connects to the gateway of a node that StartInProcess made.
func (s *Server) Dial(ctx context.Context) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case s.pipes.arrivals <- localConn{far}:
		return near, nil
	case <-s.pipes.closed:
		return nil, ErrClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// pipes is a listener whose connections are in memory.
type pipes struct {
	arrivals chan net.Conn
	closed   chan struct{}
	close    sync.Once
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.arrivals:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) Close() error {
	p.close.Do(func() { close(p.closed) })
	return nil
}

func (*pipes) Addr() net.Addr { return thisMachine }

// thisMachine is the address that in-memory connections report. Loopback is exempt from the limit on new accounts.
var thisMachine = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 0}

type localConn struct{ net.Conn }

func (localConn) RemoteAddr() net.Addr { return thisMachine }
