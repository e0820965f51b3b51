package admission

import (
	"time"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/protocol"
)

// CloseTryAgainLater is the close code of a socket for which there is no room just now.
const CloseTryAgainLater = 1013

// A Caller is a websocket that has come through the door.
type Caller struct {
	*socket.Conn
	// Address is the client's. Limited is the same, or "" if no limit for an address applies to it.
	Address, Limited string

	door    *Door
	handler Handler
	tally   *ratelimit.Tally // that counts it
	place   *place
	timer   *time.Timer
}

func (c *Caller) wait() {
	c.timer = time.AfterFunc(c.door.config.Patience, func() { c.Close(protocol.CloseTimeout, "no hello or watch in time") })
	c.place = c.door.foyer.enter(c.Limited, func() { c.TurnAway("too many connections are waiting to be let in") })
}

// Spoke says that the first message has come. From then on it is for the handler to bound how many it keeps.
func (c *Caller) Spoke() {
	c.timer.Stop()
	c.door.foyer.leave(c.place)
}

// TurnAway tells the client why there is no room, in the way that has it try again.
func (c *Caller) TurnAway(why string) {
	c.Refuse(protocol.Error{Code: protocol.ErrorUnavailable, Message: why + "; try again later"}, CloseTryAgainLater)
}

// Refuse sends an error, and closes the socket.
func (c *Caller) Refuse(refusal protocol.Error, code int) {
	if text, err := protocol.MarshalMessage(refusal); err == nil {
		c.SendText(text)
	}
	c.Close(code, refusal.Message)
}
