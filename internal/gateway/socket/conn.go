// Package socket is the server's end of a websocket. Sending never blocks.
//
// Start at Conn. It queues outgoing frames (queue.go) and parses incoming ones (read.go), and one
// of two transports moves its bytes. On Linux, a Poller reads all the plain sockets in rounds, and
// such a socket has no goroutine (polled_linux.go). With TLS, and on other systems, each socket has
// one goroutine that reads and one that writes (portable.go).
package socket

import (
	"crypto/tls"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/gobwas/ws"
	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/protocol"
)

const (
	// closeGrace is how long a client gets to take the close frame and answer.
	closeGrace = time.Second
	// firstPing comes early, so that an operator soon sees a round trip.
	firstPing = time.Second
	// maxReason is the room in a close frame after its code.
	maxReason = ws.MaxControlFramePayloadSize - 2
	// kernelBuffer is the size of the kernel's send buffer. A larger one would hide a slow client's backlog.
	kernelBuffer = 32 << 10
)

// A Conn is an upgraded connection. Its methods are safe from any goroutine.
type Conn struct {
	// Log takes a handler's panics. It may be set before Start.
	Log zerolog.Logger

	transport transport
	reader    reader
	pingEvery time.Duration

	mu           sync.Mutex
	queued       queue
	writing      bool // the transport holds frames that the kernel has not taken
	closing      bool // the close frame is queued
	awaitingPong bool
	pingedAt     time.Time
	roundTrip    time.Duration
	pingTimer    *time.Timer
	onPong       func() // set while a Probe waits
}

// A transport moves a Conn's bytes to and from the kernel.
type transport interface {
	// start begins feeding what is read to the Conn. It calls done once the handler's Closed has
	// returned and the socket is closed.
	start(early []byte, done func())
	// wakeWriter is called when a frame has been queued. Conn.mu is held.
	wakeWriter()
	// setCloseDeadline gives the client closeGrace before the socket is closed. Conn.mu is held.
	setCloseDeadline()
}

// New wraps a connection, which must then be started. It goes to the poller if
// there is one that can take it. The client is pinged every pingEvery, and
// dropped if it has not answered by the next ping.
func New(raw net.Conn, poller *Poller, pingEvery time.Duration) *Conn {
	capSendBuffer(raw)
	c := &Conn{
		pingEvery: pingEvery,
		reader:    reader{idleFrames: rate.NewLimiter(idleFramesPerSecond, idleFrameBurst)},
	}
	c.transport = poller.adopt(c, raw)
	if c.transport == nil {
		c.transport = newPortable(c, raw)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pingTimer = time.AfterFunc(min(firstPing, pingEvery), c.ping)
	return c
}

func capSendBuffer(conn net.Conn) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(kernelBuffer) // Without it a slow client is only noticed later.
	}
}

// Start returns at once. early is what the HTTP server had already read past
// the upgrade request. done is called when the connection has closed.
func (c *Conn) Start(early []byte, handler Handler, done func()) {
	c.reader.handler = handler
	c.transport.start(early, done)
}

// SendText queues a control message. These are never dropped, so a client that
// lets too many pile up is disconnected.
func (c *Conn) SendText(message []byte) { c.sendControl(ws.OpText, message) }

// SendTextParts is SendText for a message in three parts. It does not copy shared, which must never change.
func (c *Conn) SendTextParts(before, shared, after []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closeIfFull()
	if !c.closing {
		c.queued.addTextParts(before, shared, after)
		c.transport.wakeWriter()
	}
}

func (c *Conn) sendControl(op ws.OpCode, payload []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closeIfFull()
	c.enqueue(op, payload)
}

func (c *Conn) closeIfFull() {
	if c.queued.fullOfControl() {
		c.close(protocol.CloseTimeout, "the client is not reading")
	}
}

// SendBatch queues a batch. If the client is too far behind it drops that and
// all waiting batches instead, and returns false.
func (c *Conn) SendBatch(batch []byte) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.queued.fullOfBatches() {
		c.queued.dropBatches()
		return false
	}
	c.enqueue(ws.OpBinary, batch)
	return true
}

// Idle reports whether the kernel has taken everything that was queued.
func (c *Conn) Idle() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !c.writing && c.queued.data.Len() == 0
}

// Stats returns the last round trip of a ping, or 0 before the first, and the bytes that are queued.
func (c *Conn) Stats() (ping time.Duration, queued int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.roundTrip, c.queued.data.Len()
}

// Close sends a close frame after what is queued. Only the first call counts.
func (c *Conn) Close(code int, reason string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.close(code, reason)
}

func (c *Conn) close(code int, reason string) {
	if c.closing {
		return
	}
	reason = strings.ToValidUTF8(reason[:min(len(reason), maxReason)], "")
	c.queued.add(ws.OpClose, ws.NewCloseFrameBody(ws.StatusCode(code), reason))
	c.closing = true
	c.pingTimer.Stop()
	c.transport.wakeWriter()
	c.transport.setCloseDeadline()
}

func (c *Conn) isClosing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closing
}

func (c *Conn) enqueue(op ws.OpCode, payload []byte) {
	if !c.closing {
		c.queued.add(op, payload)
		c.transport.wakeWriter()
	}
}

// ping runs on a timer. It closes the socket if the last ping went unanswered, which also catches a
// client that still sends but has stopped reading.
func (c *Conn) ping() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.awaitingPong {
		c.close(protocol.CloseTimeout, "no answer to a ping")
	}
	if !c.closing {
		c.awaitingPong = true
		c.pingedAt = time.Now()
		c.enqueue(ws.OpPing, nil)
		c.pingTimer.Reset(c.pingEvery)
	}
}

// Probe pings the client at once, and calls answered at its next pong. A later
// Probe replaces this one. answered must not block, nor call the Conn.
func (c *Conn) Probe(answered func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.onPong = answered
	c.closeIfFull()
	c.enqueue(ws.OpPing, nil)
}
