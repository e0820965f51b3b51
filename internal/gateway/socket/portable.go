package socket

import (
	"io"
	"net"
	"sync"
	"time"

	"github.com/gobwas/ws"
)

// readBuffer fits a burst of input; a longer message takes more reads.
const readBuffer = 512

// portable is the link for any net.Conn, TLS included: a goroutine reads, and another writes.
type portable struct {
	*Conn
	raw  net.Conn
	work sync.Cond // signals a frame in waiting
}

func newPortable(c *Conn, raw net.Conn) *portable {
	return &portable{Conn: c, raw: raw, work: sync.Cond{L: &c.mu}}
}

func (p *portable) push() { p.work.Signal() }

func (p *portable) expire() {
	_ = p.raw.SetDeadline(time.Now().Add(closeGrace)) // It fails only if the connection is already gone.
}

func (p *portable) start(early []byte, done func()) {
	go func() {
		defer done()
		var writer sync.WaitGroup
		writer.Go(p.write)
		p.closeFor(p.read(early))
		p.tellClosed()

		// Closing with unread bytes resets the connection, which can cost the
		// client the close frame. Closing has set a deadline on this.
		_, _ = io.Copy(io.Discard, p.raw)
		writer.Wait()
		_ = p.raw.Close() // Nothing is left to do about a failure.
	}()
}

func (p *portable) read(data []byte) (broken error) {
	for buffer := make([]byte, readBuffer); ; {
		if err := p.feed(data); err != nil {
			return err
		} else if broken != nil {
			return broken
		}
		var n int
		n, broken = p.raw.Read(buffer)
		data = buffer[:n]
	}
}

// write runs until the close frame has gone or the connection breaks.
func (p *portable) write() {
	var leaving queue
	for last := false; !last; {
		p.mu.Lock()
		p.writing = false
		for p.waiting.data.Len() == 0 {
			p.work.Wait()
		}
		leaving, p.waiting = p.waiting, leaving
		p.writing, last = true, p.closing
		p.mu.Unlock()

		for sent := 0; len(leaving.after(sent)) > 0; {
			n, err := p.raw.Write(leaving.after(sent))
			sent += n
			if err != nil {
				p.Close(int(ws.StatusGoingAway), "") // It starts the deadline that ends the reader.
				return
			}
		}
		leaving.reset()
	}
	if tcp, ok := p.raw.(interface{ CloseWrite() error }); ok {
		_ = tcp.CloseWrite() // The deadline covers a failure.
	}
}
