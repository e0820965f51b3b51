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

// polled is the transport of a socket that a Poller reads. It has no goroutine: the sender of a
// frame writes it, without blocking.
type polled struct {
	*Conn
	poller *Poller

	// Conn.mu guards these.
	fd       int // -1 once it is closed
	outgoing queue
	sent     int  // how many bytes of outgoing the kernel has taken
	blocked  bool // the kernel's buffer is full
	deadline *time.Timer

	// reading is held until start, and then while the reader is in use.
	reading sync.Mutex
	// stepsFinished counts the two steps of closing, which come in either order: the handler's
	// Closed returns, and the descriptor is closed. done is called after the second.
	stepsFinished atomic.Int32
	done          func()
}

func (p *polled) finishStep() {
	if p.stepsFinished.Add(1) == 2 {
		p.done()
	}
}

func (p *polled) start(early []byte, done func()) {
	p.done = done
	p.mu.Lock()
	err := p.poller.watch(p, unix.EPOLL_CTL_ADD, unix.EPOLLIN)
	p.mu.Unlock()
	go func() {
		p.feedAndUnlock(early)
		if err != nil {
			p.release()
		}
	}()
}

// rawIO reads or writes without telling Go's scheduler, which would wake another thread to stand in
// for this one. That is safe because the descriptor never blocks.
func rawIO(call uintptr, fd int, data []byte) (int, error) {
	start := unsafe.Pointer(unsafe.SliceData(data))
	n, _, errno := unix.RawSyscall(call, uintptr(fd), uintptr(start), uintptr(len(data)))
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}

// serve handles the socket's events in one round of the poller. It reads once, and leaves any more
// data for the next round.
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
	n, err := rawIO(unix.SYS_READ, p.fd, buffer)
	p.mu.Unlock()
	switch {
	case n > 0 && p.reader.sawMessage:
		p.feedAndUnlock(buffer[:n])
	case n > 0:
		// The first message may take long to handle, so it must not hold up the poller.
		go p.feedAndUnlock(slices.Clone(buffer[:n]))
	default:
		p.reading.Unlock()
		if !errors.Is(err, unix.EAGAIN) {
			p.release()
		}
	}
}

// feedAndUnlock parses data and unlocks p.reading. Once reading has ended, data is still read and
// is discarded here, because closing with unread bytes resets the connection, and the client could
// lose the close frame.
func (p *polled) feedAndUnlock(data []byte) {
	defer p.reading.Unlock()
	if p.reader.ended {
		return
	}
	if err := p.feed(data); err != nil {
		p.endReading(err)
	}
}

func (p *polled) endReading(err error) {
	p.reader.ended = true
	p.closeFor(err)
	go func() {
		p.notifyClosed()
		p.finishStep()
	}()
}

func (p *polled) wakeWriter() {
	if !p.blocked {
		p.flush()
	}
}

// flush writes queued frames until none are left or the kernel's buffer is full. Conn.mu is held.
func (p *polled) flush() {
	for p.fd >= 0 {
		if len(p.outgoing.nextChunk(p.sent)) == 0 {
			p.outgoing.reset()
			p.sent = 0
			if p.queued.data.Len() == 0 {
				break
			}
			p.outgoing, p.queued = p.queued, p.outgoing
		}
		n, err := rawIO(unix.SYS_WRITE, p.fd, p.outgoing.nextChunk(p.sent))
		if errors.Is(err, unix.EAGAIN) {
			p.setBlocked(true)
			return
		}
		p.sent += n
		if err != nil { // The socket is broken. The next read fails too, and closes it.
			p.outgoing.reset()
			p.sent = 0
		}
	}
	p.setBlocked(false)
	if p.closing {
		_ = unix.Shutdown(p.fd, unix.SHUT_WR) // If this fails, the close deadline ends the socket.
	}
}

// setBlocked says whether the poller should call flush when the socket becomes writable.
func (p *polled) setBlocked(blocked bool) {
	if blocked == p.blocked {
		return
	}
	p.blocked = blocked
	p.writing = blocked
	events := uint32(unix.EPOLLIN)
	if blocked {
		events |= unix.EPOLLOUT
	}
	// If this fails, no ping gets out, and the missing pong closes the socket.
	_ = p.poller.watch(p, unix.EPOLL_CTL_MOD, events)
}

func (p *polled) setCloseDeadline() { p.deadline = time.AfterFunc(closeGrace, p.release) }

// release closes the descriptor, once the client has gone or the close deadline has passed.
func (p *polled) release() {
	p.reading.Lock()
	if !p.reader.ended {
		p.endReading(io.EOF)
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
		p.finishStep()
	}
}
