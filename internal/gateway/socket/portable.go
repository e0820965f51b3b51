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

// portable is the transport for any net.Conn, TLS included: a goroutine reads, and another writes.
type portable struct {
	*Conn
	raw       net.Conn
	hasFrames sync.Cond // signalled when a frame is queued
}

func newPortable(c *Conn, raw net.Conn) *portable {
	return &portable{Conn: c, raw: raw, hasFrames: sync.Cond{L: &c.mu}}
}

func (p *portable) wakeWriter() { p.hasFrames.Signal() }

func (p *portable) setCloseDeadline() {
	_ = p.raw.SetDeadline(time.Now().Add(closeGrace)) // It fails only if the connection is already gone.
}

func (p *portable) start(early []byte, done func()) {
	go func() {
		defer done()
		var writer sync.WaitGroup
		writer.Go(p.write)
		p.closeFor(p.read(early))
		p.notifyClosed()

		// Closing with unread bytes resets the connection, and the client could lose the close
		// frame. The close deadline bounds this read.
		_, _ = io.Copy(io.Discard, p.raw)
		writer.Wait()
		_ = p.raw.Close() // Nothing is left to do about a failure.
	}()
}

// read feeds data, and then all that the client sends, to the Conn. It returns why it stopped.
func (p *portable) read(data []byte) error {
	buffer := make([]byte, readBuffer)
	var readErr error
	for {
		// A read that fails may still have returned bytes.
		if err := p.feed(data); err != nil {
			return err
		}
		if readErr != nil {
			return readErr
		}
		var n int
		n, readErr = p.raw.Read(buffer)
		data = buffer[:n]
	}
}

// write runs until the close frame has gone or the connection breaks.
func (p *portable) write() {
	var outgoing queue
	for last := false; !last; {
		p.mu.Lock()
		p.writing = false
		for p.queued.data.Len() == 0 {
			p.hasFrames.Wait()
		}
		outgoing, p.queued = p.queued, outgoing
		p.writing = true
		last = p.closing
		p.mu.Unlock()

		for sent := 0; len(outgoing.nextChunk(sent)) > 0; {
			n, err := p.raw.Write(outgoing.nextChunk(sent))
			sent += n
			if err != nil {
				p.Close(int(ws.StatusGoingAway), "") // It starts the deadline that ends the reader.
				return
			}
		}
		outgoing.reset()
	}
	if tcp, ok := p.raw.(interface{ CloseWrite() error }); ok {
		_ = tcp.CloseWrite() // If this fails, the close deadline ends the socket.
	}
}
