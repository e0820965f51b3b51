package admission

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/internal/gateway/socket"
)

// maxExplained is how many of one address's sockets may be hearing their refusal at once.
const maxExplained = 16

// A Handler takes one websocket's messages.
type Handler interface {
	socket.Handler
	// Redirect has it finish what it must, and then close the socket so that the client tries elsewhere.
	Redirect()
}

// WebSocketHandler returns the handler of a websocket's path. poller may be nil. Those that receive returns must call Caller.Spoke.
func (d *Controller) WebSocketHandler(poller *socket.Poller, ready func() bool, receive func(*Conn) Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Method != http.MethodGet:
			w.Header().Set("Allow", http.MethodGet)
			http.Error(w, "this path takes a websocket, opened with GET", http.StatusMethodNotAllowed)
		case !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || !r.ProtoAtLeast(1, 1):
			w.Header().Set("Upgrade", "websocket")
			http.Error(w, "this path takes a websocket; the game is at /", http.StatusUpgradeRequired)
		case !d.config.Origins.Allows(r):
			d.CountRejection(foreign)
			refuse(w, http.StatusForbidden, "pages of this origin may not connect")
		case !ready() || !d.reserve():
			refuse(w, http.StatusServiceUnavailable, "the server is full, draining or cut off from its cluster")
		default:
			d.upgrade(w, r, poller, receive)
		}
	})
}

// reserve allows for as many sockets that are closing as may wait.
func (d *Controller) reserve() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return false
	}
	if d.open >= d.config.MaxActive+2*d.config.MaxPending {
		d.CountRejection(Full)
		return false
	}
	d.open++
	d.running.Add(1)
	return true
}

// upgrade refuses on the socket while it can afford to, since a browser cannot read an HTTP status there.
func (d *Controller) upgrade(w http.ResponseWriter, r *http.Request, poller *socket.Poller, receive func(*Conn) Handler) {
	c := &Conn{door: d, Address: d.config.Proxies.Address(r), LimitKey: d.limited(r), tally: &d.sockets}
	crowded := d.countIn(c.LimitKey)
	if crowded != "" {
		c.tally = &d.refused
		if d.refused.Add(c.LimitKey, 1) > maxExplained {
			d.release(c)
			refuse(w, http.StatusTooManyRequests, crowded)
			return
		}
	}
	raw, buffered, _, err := ws.HTTPUpgrader{Timeout: d.config.Timeout}.Upgrade(r, w)
	if err != nil { // The upgrader has answered.
		if raw != nil {
			hangUp(raw)
		}
		d.release(c)
		return
	}
	early := make([]byte, buffered.Reader.Buffered())
	_, _ = buffered.Read(early) // It copies from the buffer, which cannot fail.
	c.Conn = socket.New(raw, poller, d.config.PingEvery)
	c.Log = d.config.Log
	c.wait()
	if crowded != "" {
		c.RejectUnavailable(crowded)
	}
	c.handler = receive(c)
	d.mu.Lock()
	d.callers[c] = struct{}{}
	if d.closed {
		c.handler.Redirect()
	}
	d.mu.Unlock()
	c.Start(early, c.handler, func() { c.MarkActive(); d.release(c) })
}

// countIn adds a socket to those of an address, or else says why not.
func (d *Controller) countIn(from string) (crowded string) {
	if d.arrive(from) != nil {
		return "this address opens connections too fast"
	}
	if d.sockets.Add(from, 1) > d.perAddress() && from != "" {
		d.sockets.Add(from, -1)
		d.CountRejection(address)
		return fmt.Sprintf("this address has %d connections to the server, which is the limit", d.perAddress())
	}
	return ""
}

func (d *Controller) release(c *Conn) {
	c.tally.Add(c.LimitKey, -1)
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.callers, c)
	d.open--
	d.running.Done()
}

// RedirectAll sends all the websockets that are open now to other nodes, and counts them.
func (d *Controller) RedirectAll() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	for c := range d.callers {
		c.handler.Redirect()
	}
	return len(d.callers)
}

// Close refuses new websockets, dismisses the others, and waits until they have gone.
func (d *Controller) Close() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	d.RedirectAll()
	d.running.Wait()
}
