package admission

import (
	"crypto/tls"
	"fmt"
	stdlog "log"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

// maxHeaderBytes times MaxPending is the memory that a flood of headers can take.
const maxHeaderBytes = 16 << 10

// Server returns an HTTP server that keeps to the controller's limits.
func (ac *Controller) Server(handler http.Handler, log zerolog.Logger) *http.Server {
	// The log is sampled, because anybody can add a line to it by breaking off a TLS handshake.
	log = log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute})
	return &http.Server{
		Handler:   ac.limitRequests(handler),
		ConnState: ac.trackConnections(),
		// ReadTimeout bounds the TLS handshake and the headers too.
		ReadTimeout:    ac.config.Timeout,
		WriteTimeout:   6 * ac.config.Timeout,
		IdleTimeout:    6 * ac.config.Timeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       stdlog.New(log.With().Str(zerolog.LevelFieldName, "warn").Logger(), "", 0),
	}
}

// trackConnections returns a ConnState hook that keeps the pending list up to date. Wrapping each
// net.Conn would be simpler, but the poller can take over only unwrapped ones.
func (ac *Controller) trackConnections() func(net.Conn, http.ConnState) {
	var pendingByConn sync.Map
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			address := ac.limitKey(&http.Request{RemoteAddr: conn.RemoteAddr().String()})
			if ac.spendConnect(address) != nil {
				closeAtOnce(conn)
				return
			}
			pendingByConn.Store(conn, ac.pending.add(address, func() { closeAtOnce(conn) }))
			return
		}
		p, tracked := pendingByConn.Load(conn)
		switch {
		case !tracked:
		case state == http.StateClosed || state == http.StateHijacked:
			pendingByConn.Delete(conn)
			ac.pending.remove(p.(*pendingConn))
		default:
			ac.pending.requeue(p.(*pendingConn), state == http.StateIdle)
		}
	}
}

// spendConnect charges an address for a new connection, which bounds how fast it can cause TLS handshakes.
func (ac *Controller) spendConnect(address string) (err error) {
	if address != "" {
		err = ac.connectRate.Spend(address)
	}
	if err != nil {
		ac.CountRejection(causeAddress)
	}
	return err
}

// closeAtOnce closes the TCP connection itself, because TLS's closing alert could wait for a peer
// that does not read.
func closeAtOnce(conn net.Conn) {
	if secure, is := conn.(*tls.Conn); is {
		conn = secure.NetConn()
	}
	_ = conn.Close() // It may have closed by itself.
}

// limitRequests bounds each address's running requests. This is what limits clients behind a proxy,
// whose address shows only in a request's headers.
func (ac *Controller) limitRequests(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := ac.limitKey(r)
		running := ac.requests.Add(address, 1)
		defer ac.requests.Add(address, -1)
		if address != "" && running > ac.perAddress() {
			ac.CountRejection(causeAddress)
			message := fmt.Sprintf("this address has %d requests under way, which is the limit", ac.perAddress())
			rejectHTTP(w, http.StatusTooManyRequests, message)
			return
		}
		handler.ServeHTTP(w, r)
	})
}
