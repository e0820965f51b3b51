package admission

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/internal/gateway/socket"
)

// maxRejecting bounds how many of one address's websockets may be open only to be told why they are rejected.
const maxRejecting = 16

// A Handler takes one websocket's messages.
type Handler interface {
	socket.Handler
	// Redirect makes the handler finish what it must, and close the socket so that the client tries
	// another gateway.
	Redirect()
}

// WebSocketHandler serves a websocket's path. It calls newHandler for each socket that it accepts,
// and that handler must call Conn.MarkActive on its first valid message. poller may be nil.
func (ac *Controller) WebSocketHandler(
	poller *socket.Poller, ready func() bool, newHandler func(*Conn) Handler,
) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method != http.MethodGet:
			w.Header().Set("Allow", http.MethodGet)
			http.Error(w, "this path takes a websocket, opened with GET", http.StatusMethodNotAllowed)
		case !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || !r.ProtoAtLeast(1, 1):
			w.Header().Set("Upgrade", "websocket")
			http.Error(w, "this path takes a websocket; the game is at /", http.StatusUpgradeRequired)
		case !ac.config.Origins.Allows(r):
			ac.CountRejection(causeOrigin)
			rejectHTTP(w, http.StatusForbidden, "pages of this origin may not connect")
		case !ready() || !ac.reserve():
			rejectHTTP(w, http.StatusServiceUnavailable, "the server is full, draining or cut off from its cluster")
		default:
			ac.upgrade(w, r, poller, newHandler)
		}
	})
}

// reserve takes a slot for one more websocket. The bound has room for the active ones, the pending
// ones, and as many again as are pending for those that are closing.
func (ac *Controller) reserve() bool {
	ac.mu.Lock()
	defer ac.mu.Unlock()
	if ac.closed {
		return false
	}
	if ac.open >= ac.config.MaxActive+2*ac.config.MaxPending {
		ac.CountRejection(Full)
		return false
	}
	ac.open++
	ac.running.Add(1)
	return true
}

// upgrade opens the websocket, even for a client that is over its limit, because a browser can read
// a rejection only on the socket. Beyond maxRejecting such sockets it answers with an HTTP status.
func (ac *Controller) upgrade(
	w http.ResponseWriter, r *http.Request, poller *socket.Poller, newHandler func(*Conn) Handler,
) {
	c := &Conn{
		Address:    ac.config.Proxies.Address(r),
		LimitKey:   ac.limitKey(r),
		controller: ac,
		counter:    &ac.sockets,
	}
	rejection := ac.countSocket(c.LimitKey)
	if rejection != "" {
		c.counter = &ac.rejecting
		if ac.rejecting.Add(c.LimitKey, 1) > maxRejecting {
			ac.release(c)
			rejectHTTP(w, http.StatusTooManyRequests, rejection)
			return
		}
	}
	raw, buffered, _, err := ws.HTTPUpgrader{Timeout: ac.config.Timeout}.Upgrade(r, w)
	if err != nil { // The upgrader has answered.
		if raw != nil {
			closeAtOnce(raw)
		}
		ac.release(c)
		return
	}
	early := make([]byte, buffered.Reader.Buffered())
	_, _ = buffered.Read(early) // It copies from the buffer, which cannot fail.
	c.Conn = socket.New(raw, poller, ac.config.PingEvery)
	c.Log = ac.config.Log
	c.markPending()
	if rejection != "" {
		c.RejectUnavailable(rejection)
	}
	c.handler = newHandler(c)
	ac.mu.Lock()
	ac.conns[c] = struct{}{}
	if ac.closed {
		c.handler.Redirect()
	}
	ac.mu.Unlock()
	c.Start(early, c.handler, func() {
		c.MarkActive() // This takes it off the pending list, if it is still there.
		ac.release(c)
	})
}

// countSocket counts one more websocket for an address, or returns why the address may not have it.
func (ac *Controller) countSocket(address string) (rejection string) {
	if ac.spendConnect(address) != nil {
		return "this address opens connections too fast"
	}
	if ac.sockets.Add(address, 1) > ac.perAddress() && address != "" {
		ac.sockets.Add(address, -1)
		ac.CountRejection(causeAddress)
		return fmt.Sprintf("this address has %d connections to the server, which is the limit", ac.perAddress())
	}
	return ""
}

func (ac *Controller) release(c *Conn) {
	c.counter.Add(c.LimitKey, -1)
	ac.mu.Lock()
	defer ac.mu.Unlock()
	delete(ac.conns, c)
	ac.open--
	ac.running.Done()
}

// RedirectAll sends every open websocket to other gateways, and returns how many there were.
func (ac *Controller) RedirectAll() int {
	ac.mu.Lock()
	defer ac.mu.Unlock()
	for c := range ac.conns {
		c.handler.Redirect()
	}
	return len(ac.conns)
}

// Close rejects new websockets, redirects the open ones, and waits until they have gone.
func (ac *Controller) Close() {
	ac.mu.Lock()
	ac.closed = true
	ac.mu.Unlock()
	ac.RedirectAll()
	ac.running.Wait()
}
