package socket

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// polled is the link of a socket that a Poller reads. It has no goroutine: whoever sends also writes.
type polled struct {
	*Conn
	poller *Poller

	// These are under Conn.mu. fd is -1 once it is closed.
	fd       int
	leaving  queue
	sent     int // of leaving
	blocked  bool
	deadline *time.Timer

	// reading is held until start, and then while the reader is in use.
	reading sync.Mutex
	// finished counts two things, the handler's Closed and the descriptor's. done follows the second.
	finished atomic.Int32
	done     func()
}

func (p *polled) finish() {
	if p.finished.Add(1) == 2 {
		p.done()
	}
}

func (p *polled) start(early []byte, done func()) {
	p.done = done
	p.mu.Lock()
	err := p.poller.watch(p, unix.EPOLL_CTL_ADD, unix.EPOLLIN)
	p.mu.Unlock()
	go func() {
		p.take(early)
		if err != nil {
			p.release()
		}
	}()
}

// transfer reads or writes without telling Go's scheduler, which would wake a
// thread to stand in for this one. The call cannot block.
func transfer(call uintptr, fd int, data []byte) (int, error) {
	n, _, errno := unix.RawSyscall(call, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}

// serve is the socket's turn in a round. What it leaves is there in the next.
func (p *polled) serve(events uint32, buffer []byte) {
	if events&unix.EPOLLOUT != 0 {
		p.mu.Lock()
		p.flush()
		p.mu.Unlock()
	}
	if events == unix.EPOLLOUT || !p.reading.TryLock() {
		return
	}
	p.mu.Lock()
	n, err := transfer(unix.SYS_READ, p.fd, buffer)
	p.mu.Unlock()
	switch {
	case n > 0 && p.reader.greeted:
		p.take(buffer[:n])
	case n > 0:
		go p.take(slices.Clone(buffer[:n]))
	default:
		p.reading.Unlock()
		if !errors.Is(err, unix.EAGAIN) {
			p.release()
		}
	}
}

// take feeds the reader and lets go of it. After its end, what comes is still
// read: closing with unread bytes resets the connection, which can cost the client the close frame.
func (p *polled) take(data []byte) {
	defer p.reading.Unlock()
	if p.reader.ended {
		return
	}
	if err := p.feed(data); err != nil {
		p.end(err)
	}
}

func (p *polled) end(err error) {
	p.reader.ended = true
	p.closeFor(err)
	go func() {
		p.tellClosed()
		p.finish()
	}()
}

func (p *polled) push() {
	if !p.blocked {
		p.flush()
	}
}

func (p *polled) flush() {
	for p.fd >= 0 {
		if len(p.leaving.after(p.sent)) == 0 {
			p.leaving.reset()
			p.sent = 0
			if p.waiting.data.Len() == 0 {
				break
			}
			p.leaving, p.waiting = p.waiting, p.leaving
		}
		n, err := transfer(unix.SYS_WRITE, p.fd, p.leaving.after(p.sent))
		if errors.Is(err, unix.EAGAIN) {
			p.block(true)
			return
		}
		p.sent += n
		if err != nil { // The socket is broken, which the next read finds too.
			p.leaving.reset()
			p.sent = 0
		}
	}
	p.block(false)
	if p.closing {
		_ = unix.Shutdown(p.fd, unix.SHUT_WR) // The deadline covers a failure.
	}
}

// block has the poller go on writing when there is room, or no longer.
func (p *polled) block(blocked bool) {
	if blocked == p.blocked {
		return
	}
	events := uint32(unix.EPOLLIN)
	p.blocked, p.writing = blocked, blocked
	if blocked {
		events |= unix.EPOLLOUT
	}
	_ = p.poller.watch(p, unix.EPOLL_CTL_MOD, events) // After a failure no ping gets out, which closes the socket.
}

func (p *polled) expire() { p.deadline = time.AfterFunc(closeGrace, p.release) }

// release closes the descriptor, once the client has gone or has had its time.
func (p *polled) release() {
	p.reading.Lock()
	if !p.reader.ended {
		p.end(io.EOF)
	}
	p.reading.Unlock()

	p.mu.Lock()
	fd := p.fd
	p.fd = -1
	p.deadline.Stop()
	p.mu.Unlock()
	if fd >= 0 {
		p.poller.forget(fd)
		_ = unix.Close(fd) // Nothing is left to do about a failure.
		p.finish()
	}
}
