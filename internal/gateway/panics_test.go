package gateway

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/protocol"
)

func TestAPanicInARequestFailsOnlyThatRequest(t *testing.T) {
	_, url := start(t, func(c *Config) {
		router.Handle(c.Router, func(context.Context, player.Caller, protocol.Invite) (protocol.Done, error) {
			panic("a secret bug")
		})
	})
	p := dial(t, url)
	p.ask(hello)
	for range 2 {
		got := p.ask(`{"type":"request","id":1,"op":"invite"}`).(protocol.Reply).Error
		if got == nil || got.Code != protocol.ErrorUnavailable || strings.Contains(got.Message, "secret") {
			t.Fatalf("got %v", got)
		}
	}
}

func TestAPanicInAHelloClosesOnlyThatSocketAndFreesItsSlot(t *testing.T) {
	for _, polled := range []bool{true, false} {
		var broken atomic.Bool
		_, url := start(t, func(c *Config) {
			if !polled {
				c.Poller = nil
			}
			c.MaxPlayers = 1
			c.Overloaded = func() bool {
				if broken.Load() {
					panic("a bug")
				}
				return false
			}
		})
		p := dial(t, url)
		broken.Store(true)
		p.send(hello)
		p.wantClose(websocket.StatusInternalError, "failed")
		broken.Store(false)
		for welcomed := false; !welcomed; {
			_, welcomed = dial(t, url).ask(hello).(protocol.Welcome)
		}
	}
}
