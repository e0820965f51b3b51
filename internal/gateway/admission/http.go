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

// maxHeaderBytes, times the connections that may wait, is what a flood can make the node hold.
const maxHeaderBytes = 16 << 10

// Server returns one that keeps to the door's limits.
func (d *Controller) Server(handler http.Handler, log zerolog.Logger) *http.Server {
	// Anybody can cause a line, by breaking off a TLS handshake.
	log = log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute})
	return &http.Server{
		Handler:   d.limitRequests(handler),
		ConnState: d.trackConnections(),
		// The first bounds the TLS handshake and the headers too.
		ReadTimeout:    d.config.Timeout,
		WriteTimeout:   6 * d.config.Timeout,
		IdleTimeout:    6 * d.config.Timeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       stdlog.New(log.With().Str(zerolog.LevelFieldName, "warn").Logger(), "", 0),
	}
}

// trackConnections wraps no connection, because the poller takes only bare ones.
func (d *Controller) trackConnections() func(net.Conn, http.ConnState) {
	var places sync.Map
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			if from := d.limited(&http.Request{RemoteAddr: conn.RemoteAddr().String()}); d.arrive(from) != nil {
				hangUp(conn)
			} else {
				places.Store(conn, d.foyer.enter(from, func() { hangUp(conn) }))
			}
			return
		}
		switch p, entered := places.Load(conn); {
		case !entered:
		case state == http.StateClosed || state == http.StateHijacked:
			places.Delete(conn)
			d.foyer.leave(p.(*place))
		default:
			d.foyer.requeue(p.(*place), state == http.StateIdle)
		}
	}
}

// arrive bounds how fast one address can make the node shake hands.
func (d *Controller) arrive(from string) (err error) {
	if from != "" {
		err = d.arrivals.Spend(from)
	}
	if err != nil {
		d.CountRejection(address)
	}
	return err
}

// hangUp goes under TLS, whose goodbye could wait for a peer that does not read.
func hangUp(conn net.Conn) {
	if secure, is := conn.(*tls.Conn); is {
		conn = secure.NetConn()
	}
	_ = conn.Close() // It may have closed by itself.
}

// limitRequests is for those behind a proxy, whose address no connection shows.
func (d *Controller) limitRequests(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from := d.limited(r)
		held := d.requests.Add(from, 1)
		defer d.requests.Add(from, -1)
		if from != "" && held > d.perAddress() {
			d.CountRejection(address)
			refuse(w, http.StatusTooManyRequests, fmt.Sprintf("this address has %d requests under way, which is the limit", d.perAddress()))
			return
		}
		handler.ServeHTTP(w, r)
	})
}
