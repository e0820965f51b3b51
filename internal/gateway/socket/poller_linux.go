package socket

import (
	"net"
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A Poller reads many sockets in rounds, outside Go's own poller, which would
// wake a thread for each input although that is only used at the next tick.
type Poller struct {
	epoll   int
	quit    chan struct{}
	running sync.WaitGroup

	mu    sync.Mutex
	links map[int32]*polled // by descriptor
}

// NewPoller starts a poller. next gives the time of the round after a time.
func NewPoller(next func(time.Time) time.Time) (*Poller, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	p := &Poller{epoll: epoll, quit: make(chan struct{}), links: map[int32]*polled{}}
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
	// One read of this size a round also bounds what a flood can cost.
	buffer := make([]byte, 16<<10)
	events := make([]unix.EpollEvent, 64)
	for timer := time.NewTimer(0); ; timer.Reset(time.Until(next(time.Now()))) {
		select {
		case <-p.quit:
			return
		case <-timer.C:
		}
		p.mu.Lock()
		if len(events) < len(p.links) {
			events = make([]unix.EpollEvent, 2*len(p.links))
		}
		p.mu.Unlock()
		count, _ := unix.EpollWait(p.epoll, events, 0) // It is -1 after a signal, and the next round makes up for that.
		for _, event := range events[:max(count, 0)] {
			p.mu.Lock()
			link := p.links[event.Fd]
			p.mu.Unlock()
			if link != nil {
				link.serve(event.Events, buffer)
			}
		}
	}
}

// adopt takes over a plain socket and closes raw, or else returns nil and leaves it alone.
func (p *Poller) adopt(c *Conn, raw net.Conn) link {
	plain, ok := raw.(syscall.Conn)
	if p == nil || !ok {
		return nil
	}
	control, err := plain.SyscallConn()
	fd := -1
	if err == nil {
		// The copy shares the original's mode, which does not block.
		_ = control.Control(func(original uintptr) { fd, _ = unix.FcntlInt(original, unix.F_DUPFD_CLOEXEC, 0) })
	}
	if fd < 0 {
		return nil
	}
	_ = raw.Close() // The socket lives on in the copy.
	link := &polled{Conn: c, poller: p, fd: fd}
	link.reading.Lock()
	return link
}

func (p *Poller) watch(link *polled, op int, events uint32) error {
	if op == unix.EPOLL_CTL_ADD {
		p.mu.Lock()
		p.links[int32(link.fd)] = link
		p.mu.Unlock()
	}
	return unix.EpollCtl(p.epoll, op, link.fd, &unix.EpollEvent{Events: events, Fd: int32(link.fd)})
}

// forget must come before the descriptor is closed, and so free for another socket.
func (p *Poller) forget(fd int) {
	_ = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, fd, nil) // It may never have been added.
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.links, int32(fd))
}
