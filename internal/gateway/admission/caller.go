package admission

import (
	"time"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/protocol"
)

// CloseTryAgainLater is the close code of a socket for which there is no room just now.
const CloseTryAgainLater = 1013

// A Conn is a websocket that has come through the door.
type Conn struct {
	*socket.Conn
	// Address is the client's. Limited is the same, or "" if no limit for an address applies to it.
	Address, LimitKey string

	door    *Controller
	handler Handler
	tally   *ratelimit.Counter // that counts it
	place   *place
	timer   *time.Timer
}

func (c *Conn) wait() {
	c.timer = time.AfterFunc(c.door.config.Timeout, func() { c.Close(protocol.CloseTimeout, "no hello or watch in time") })
	c.place = c.door.foyer.enter(c.LimitKey, func() { c.RejectUnavailable("too many connections are waiting to be let in") })
}

// MarkActive says that the first message has come. From then on it is for the handler to bound how many it keeps.
func (c *Conn) MarkActive() {
	c.timer.Stop()
	c.door.foyer.leave(c.place)
}

// RejectUnavailable tells the client why there is no room, in the way that has it try again.
func (c *Conn) RejectUnavailable(why string) {
	c.Reject(protocol.Error{Code: protocol.ErrorUnavailable, Message: why + "; try again later"}, CloseTryAgainLater)
}

// Reject sends an error, and closes the socket.
func (c *Conn) Reject(refusal protocol.Error, code int) {
	if text, err := protocol.MarshalMessage(refusal); err == nil {
		c.SendText(text)
	}
	c.Close(code, refusal.Message)
}
