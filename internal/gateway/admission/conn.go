package admission

import (
	"time"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/protocol"
)

// CloseTryAgainLater is the close code of a socket for which there is no room just now.
const CloseTryAgainLater = 1013

// A Conn is a websocket that a Controller has accepted.
type Conn struct {
	*socket.Conn
	// Address is the client's network address.
	Address string
	// LimitKey is Address, or "" if the limits per address do not apply to this client.
	LimitKey string

	controller        *Controller
	handler           Handler
	counter           *ratelimit.Counter // the one that counts this socket
	pending           *pendingConn
	firstMessageTimer *time.Timer
}

// markPending starts the wait for the first message, during which the socket may be evicted.
func (c *Conn) markPending() {
	c.firstMessageTimer = time.AfterFunc(c.controller.config.Timeout, func() {
		c.Close(protocol.CloseTimeout, "no hello or watch in time")
	})
	c.pending = c.controller.pending.add(c.LimitKey, func() {
		c.RejectUnavailable("too many connections are waiting to be let in")
	})
}

// MarkActive ends the wait for the first message. A handler must call it on its first valid message,
// or the connection times out. From then on the handler must bound how many connections it keeps.
func (c *Conn) MarkActive() {
	c.firstMessageTimer.Stop()
	c.controller.pending.remove(c.pending)
}

// RejectUnavailable rejects the client with a code that makes it try again later.
func (c *Conn) RejectUnavailable(reason string) {
	c.Reject(protocol.Error{Code: protocol.ErrorUnavailable, Message: reason + "; try again later"}, CloseTryAgainLater)
}

// Reject sends an error, and closes the socket.
func (c *Conn) Reject(rejection protocol.Error, code int) {
	if text, err := protocol.MarshalMessage(rejection); err == nil {
		c.SendText(text)
	}
	c.Close(code, rejection.Message)
}
