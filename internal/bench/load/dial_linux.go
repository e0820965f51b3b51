package load

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// A dialer keeps its sockets out of Go's poller, and polls them every finestStep. On loopback each write
// of the server would otherwise wake a thread of the generator, and that CPU would be counted as the server's.
type dialer struct {
	epoll   int
	sockets sync.Map // by descriptor
}

func newDialer() (*dialer, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	return &dialer{epoll: epoll}, os.NewSyscallError("epoll_create1", err)
}

// run serves the sockets until ctx ends.
func (d *dialer) run(ctx context.Context) {
	defer func() { _ = unix.Close(d.epoll) }()
	events := make([]unix.EpollEvent, 4096)
	for step := time.Tick(minWakeInterval); ctx.Err() == nil; <-step {
		count, _ := unix.EpollWait(d.epoll, events, 0) // It is -1 after a signal.
		for _, event := range events[:max(count, 0)] {
			if s, found := d.sockets.Load(event.Fd); found {
				s.(*socket).wake(event.Events != unix.EPOLLIN)
			}
		}
	}
}

func (d *dialer) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }() // The socket lives on in the copy.
	s := &socket{Conn: conn, dialer: d, woken: make(chan struct{}, 1)}
	raw, err := conn.(*net.TCPConn).SyscallConn()
	if err != nil {
		return nil, err
	}
	controlErr := raw.Control(func(fd uintptr) { s.fd, err = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	if err := errors.Join(controlErr, err); err != nil {
		return nil, err
	}
	s.deadlineTimer = time.AfterFunc(time.Hour, func() { s.wake(false) })
	d.sockets.Store(int32(s.fd), s)
	event := unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLRDHUP | unix.EPOLLET, Fd: int32(s.fd)}
	if err := unix.EpollCtl(d.epoll, unix.EPOLL_CTL_ADD, s.fd, &event); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

type socket struct {
	net.Conn      // for its addresses
	dialer        *dialer
	woken         chan struct{}
	deadlineTimer *time.Timer
	// The deadlines are in Unix nanoseconds, or 0.
	readBy, writeBy atomic.Int64
	// drained is set once a read has emptied the socket, so that the next must wait to be woken.
	drained bool
	// ending is set once the socket has closed or failed. No further event will wake a reader.
	ending atomic.Bool

	mu sync.RWMutex
	fd int // -1 once it is closed
}

func (s *socket) wake(ending bool) {
	if ending {
		s.ending.Store(true)
	}
	select {
	case s.woken <- struct{}{}:
	default:
	}
}

func (s *socket) call(transfer func(int, []byte) (int, error), p []byte) (int, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.fd < 0 {
		return 0, net.ErrClosed
	}
	n, err := transfer(s.fd, p)
	return max(n, 0), err
}

func passed(deadline *atomic.Int64) bool {
	by := deadline.Load()
	return by != 0 && time.Now().UnixNano() >= by
}

func (s *socket) Read(p []byte) (int, error) {
	for !passed(&s.readBy) {
		if s.drained && !s.ending.Load() {
			<-s.woken
		}
		n, err := s.call(unix.Read, p)
		s.drained = n < len(p)
		switch {
		case n == 0 && err == nil:
			return 0, io.EOF
		case !errors.Is(err, unix.EAGAIN):
			return n, err
		}
	}
	return 0, os.ErrDeadlineExceeded
}

func (s *socket) Write(p []byte) (sent int, err error) {
	for !passed(&s.writeBy) {
		n, err := s.call(unix.Write, p[sent:])
		sent += n
		if sent == len(p) || err != nil && !errors.Is(err, unix.EAGAIN) {
			return sent, err
		}
		time.Sleep(minWakeInterval)
	}
	return sent, os.ErrDeadlineExceeded
}

func (s *socket) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	fd := s.fd
	s.fd = -1
	if fd < 0 {
		return net.ErrClosed
	}
	s.dialer.sockets.Delete(int32(fd))
	s.deadlineTimer.Stop()
	s.wake(true)
	return unix.Close(fd)
}

func nanos(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixNano()
}

func (s *socket) SetReadDeadline(t time.Time) error {
	s.readBy.Store(nanos(t))
	if !t.IsZero() {
		s.deadlineTimer.Reset(time.Until(t) + minWakeInterval)
	}
	return nil
}

func (s *socket) SetWriteDeadline(t time.Time) error {
	s.writeBy.Store(nanos(t))
	return nil
}

func (s *socket) SetDeadline(t time.Time) error {
	return errors.Join(s.SetReadDeadline(t), s.SetWriteDeadline(t))
}
