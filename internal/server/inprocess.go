package server

import (
	"context"
	"errors"
	"net"
	"sync"
)

// ErrClosed is the error of dialling a node that has been closed.
var ErrClosed = errors.New("the host is closed")

// StartInProcess is Start for a lone node that opens no socket, whatever config says of addresses. Players come by Dial.
func StartInProcess(ctx context.Context, config Config) (*Server, error) {
	config.NATSListen, config.MetricsListen = "", ""
	if err := config.check(); err != nil {
		return nil, err
	}
	door := &pipes{arrivals: make(chan net.Conn), closed: make(chan struct{})}
	s, err := StartOn(ctx, door, config)
	if err == nil {
		s.pipes = door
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

// thisMachine is loopback, which no limit on new accounts applies to. Nothing can listen on its port.
var thisMachine = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 0}

type localConn struct{ net.Conn }

func (localConn) RemoteAddr() net.Addr { return thisMachine }
