package socket

import (
	"net"
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A Poller reads many sockets in timed rounds. Go's own poller would wake a thread for each input,
// which is wasted work, since input is only used at the next tick.
type Poller struct {
	epoll   int
	quit    chan struct{}
	running sync.WaitGroup

	mu      sync.Mutex
	sockets map[int32]*polled // by descriptor
}

// NewPoller starts a poller. Given the present time, next returns the time of the next round.
func NewPoller(next func(time.Time) time.Time) (*Poller, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	p := &Poller{epoll: epoll, quit: make(chan struct{}), sockets: map[int32]*polled{}}
	p.running.Go(func() { p.run(next) })
	return p, nil
}

// Close stops a poller whose sockets have all closed.
func (p *Poller) Close() {
	close(p.quit)
	p.running.Wait()
	_ = unix.Close(p.epoll)
}

func (p *Poller) run(next func(time.Time) time.Time) {
	// A socket gets one read of this size in each round, which also bounds what a flood can cost.
	buffer := make([]byte, 16<<10)
	events := make([]unix.EpollEvent, 64)
	timer := time.NewTimer(0)
	for {
		select {
		case <-p.quit:
			return
		case <-timer.C:
		}
		p.mu.Lock()
		if len(events) < len(p.sockets) {
			events = make([]unix.EpollEvent, 2*len(p.sockets))
		}
		p.mu.Unlock()
		// After a signal the count is -1, and the next round picks up the events.
		count, _ := unix.EpollWait(p.epoll, events, 0)
		for _, event := range events[:max(count, 0)] {
			p.mu.Lock()
			socket := p.sockets[event.Fd]
			p.mu.Unlock()
			if socket != nil {
				socket.serve(event.Events, buffer)
			}
		}
		timer.Reset(time.Until(next(time.Now())))
	}
}

// adopt takes over a plain socket and closes raw, or else returns nil and leaves it alone.
func (p *Poller) adopt(c *Conn, raw net.Conn) transport {
	plain, ok := raw.(syscall.Conn)
	if p == nil || !ok {
		return nil
	}
	control, err := plain.SyscallConn()
	fd := -1
	if err == nil {
		// The duplicate is non-blocking, like the original.
		_ = control.Control(func(original uintptr) { fd, _ = unix.FcntlInt(original, unix.F_DUPFD_CLOEXEC, 0) })
	}
	if fd < 0 {
		return nil
	}
	_ = raw.Close() // The socket stays open through the duplicate.
	socket := &polled{Conn: c, poller: p, fd: fd}
	socket.reading.Lock()
	return socket
}

func (p *Poller) watch(socket *polled, op int, events uint32) error {
	if op == unix.EPOLL_CTL_ADD {
		p.mu.Lock()
		p.sockets[int32(socket.fd)] = socket
		p.mu.Unlock()
	}
	return unix.EpollCtl(p.epoll, op, socket.fd, &unix.EpollEvent{Events: events, Fd: int32(socket.fd)})
}

// forget must be called before the descriptor is closed, because another socket may then reuse its number.
func (p *Poller) forget(fd int) {
	_ = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, fd, nil) // It may never have been added.
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.sockets, int32(fd))
}
