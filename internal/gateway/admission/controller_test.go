package admission

import (
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

const (
	forwardedFor = "X-Forwarded-For"
	headers      = "GET / HTTP/1.1\r\nHost: h\r\n"
	request      = headers + "\r\n"
)

func loopbackProxy() ratelimit.Proxies {
	proxies, _ := ratelimit.ParseProxies([]string{"127.0.0.1"})
	return proxies
}

func TestEachAddressHasItsOwnLimitOfSockets(t *testing.T) {
	s := startTestServer(t, Config{Proxies: loopbackProxy(), PerAddress: 3})
	for _, same := range [][]string{
		{"192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1:99", "203.0.113.9, 192.0.2.1"},
		{"2001:db8::1", "2001:db8::2", "2001:db8::ffff:1:2:3", "[2001:db8::4]:99"},
	} {
		first := s.dialActive(forwardedFor, same[0])
		s.dialActive(forwardedFor, same[1])
		s.dialActive(forwardedFor, same[2])
		fourth, _ := s.dial(forwardedFor, same[3])
		s.wantRejected(fourth, "has 3 connections")

		testutil.Check(s.t, first.CloseNow())
		s.until("the slot is free again", func() bool {
			conn, _ := s.dial(forwardedFor, same[3])
			return conn != nil && s.sayHello(conn) == "hello"
		})
	}
	s.dialActive(forwardedFor, "192.0.2.2")
	s.dialActive(forwardedFor, "2001:db8:0:1::1")
	for range 4 {
		s.dialActive() // The proxy's own address has no limit.
	}
}

func TestOnlyAProxyCanNameAnotherAddress(t *testing.T) {
	s := startTestServer(t, Config{PerAddress: 2})
	s.dialActive(forwardedFor, "192.0.2.1")
	s.dialActive(forwardedFor, "192.0.2.2")
	third, _ := s.dial(forwardedFor, "192.0.2.3")
	s.wantRejected(third, "has 2 connections")

	// While many sockets are being told that, further ones get only an HTTP status.
	s.rejecting.Add("127.0.0.1", maxRejecting)
	if _, status := s.dial(); status != http.StatusTooManyRequests {
		t.Errorf("status %d", status)
	}
}

func TestByDefaultLoopbackAloneHasNoLimit(t *testing.T) {
	s := startTestServer(t, Config{})
	for range DefaultPerAddress + 1 {
		s.dialActive()
	}
	if s.limitKey(&http.Request{RemoteAddr: "192.0.2.1:99"}) == "" {
		t.Error("another machine has no limit either")
	}
}

func TestAnAddressHasALimitedRateOfConnections(t *testing.T) {
	s := newTestServer(t, Config{PerAddress: 100})
	s.connectRate = ratelimit.New("", 4, time.Hour)
	s.Start()
	s.dialActive() // That counts as a connection and as a socket.
	if status := s.status(s.connect(""), request); status != http.StatusOK {
		t.Errorf("status %d", status)
	}
	conn, _ := s.dial()
	s.wantRejected(conn, "too fast")
	if status := s.status(s.connect(""), request); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestSilentConnectionsAreEvictedForNewOnes(t *testing.T) {
	for name, config := range map[string]Config{
		"of a node":     {MaxPending: 4, MaxActive: 100},
		"of an address": {PerAddress: 4},
	} {
		t.Run(name, func(t *testing.T) {
			s := startTestServer(t, config)
			player := s.dialActive()
			silent, _ := s.dial()
			s.until("the socket waits", func() bool {
				s.mu.Lock()
				defer s.mu.Unlock()
				return len(s.conns) == 2
			})
			var slow []net.Conn
			for range 20 {
				slow = append(slow, s.connect(headers))
			}
			s.wantRejected(silent, "too many connections are waiting")
			for _, conn := range slow[:16] {
				s.wantHangUp(conn)
			}
			s.dialActive()
			if s.sayHello(player) != "hello" || s.status(slow[19], "\r\n") != http.StatusOK {
				t.Error("those with a right to stay were not served")
			}
		})
	}
}

func TestAnIdleConnectionGoesBeforeAnOlderOneThatIsBusy(t *testing.T) {
	s := startTestServer(t, Config{MaxPending: 2})
	busy := s.connect(headers)
	idle := s.connect("")
	s.untilPending(2)
	s.pending.mu.Lock()
	second := s.pending.evictionOrder.Back()
	s.pending.mu.Unlock()
	s.status(idle, request)
	s.until("it is idle", func() bool {
		s.pending.mu.Lock()
		defer s.pending.mu.Unlock()
		return s.pending.evictionOrder.Front() == second
	})
	third := s.connect("")
	s.wantHangUp(idle)
	if status := s.status(busy, "\r\n"); status != http.StatusOK {
		t.Errorf("status %d", status)
	}
	testutil.Check(s.t, busy.Close())
	testutil.Check(s.t, third.Close())
	s.untilPending(0)
}

func TestSlowBodiesBehindAProxyCountAgainstTheirSender(t *testing.T) {
	s := startTestServer(t, Config{Proxies: loopbackProxy(), PerAddress: 2})
	post := func(from string) net.Conn {
		const start = "POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 1\r\n"
		return s.connect(start + forwardedFor + ": " + from + "\r\n\r\n")
	}
	firstConn := post("192.0.2.1")
	post("192.0.2.1")
	s.until("both are under way", func() bool { return s.requests.Count("192.0.2.1") == 2 })
	third := s.status(post("192.0.2.1"), "x")
	other := s.status(post("192.0.2.2"), "x")
	first := s.status(firstConn, "x")
	if third != 429 || other != 200 || first != 200 {
		t.Errorf("the third got %d, another's %d, and the first %d", third, other, first)
	}
}

func TestSlowClientsTimeOut(t *testing.T) {
	const brief = 50 * time.Millisecond
	for name, begin := range map[string]string{
		"nothing": "", "slow headers": headers, "keep-alive": request,
		"a slow body": "POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\nx",
	} {
		t.Run(name, func(t *testing.T) {
			s := startTestServer(t, Config{Timeout: brief})
			s.wantHangUp(s.connect(begin))
			s.untilPending(0)
		})
	}
	t.Run("half a TLS handshake", func(t *testing.T) {
		s := newTestServer(t, Config{Timeout: brief})
		s.StartTLS()
		s.wantHangUp(s.connect("\x16\x03\x01\x02\x00\x01"))
		s.untilPending(0)
	})
	t.Run("a silent websocket", func(t *testing.T) {
		s := newTestServer(t, Config{}) // The HTTP server keeps its timeout of an hour.
		s.config.Timeout = time.Second
		s.Start()
		conn, _ := s.dial()
		if _, _, err := conn.Read(s.ctx); websocket.CloseStatus(err) != protocol.CloseTimeout {
			t.Errorf("got %v", err)
		}
		s.untilPending(0)
	})
}

func TestHeadersAreBounded(t *testing.T) {
	s := startTestServer(t, Config{})
	status := s.status(s.connect(headers), "Cookie: "+strings.Repeat("x", 2*maxHeaderBytes)+"\r\n\r\n")
	if status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("status %d", status)
	}
}

func TestANodeHasALimitOfSockets(t *testing.T) {
	s := startTestServer(t, Config{MaxActive: 1, MaxPending: 1})
	for range 3 {
		s.dialActive()
	}
	if _, status := s.dial(); status != http.StatusServiceUnavailable {
		t.Errorf("status %d", status)
	}
}

func TestOnlyTheNodesOwnPagesAndThoseNamedMayConnect(t *testing.T) {
	gateways := func() []string { return []string{"", "https://other-gateway.example/play"} }
	s := startTestServer(t, Config{Origins: &origin.Policy{Gateways: gateways}})
	for page, want := range map[string]int{
		s.URL:                                101,
		"https://other-gateway.example":      101,
		"http://other-gateway.example":       403,
		"https://other-gateway.example.test": 403,
		"http://127.0.0.1:1":                 403,
		"https://elsewhere.test":             403,
		"null":                               403,
	} {
		if _, got := s.dial("Origin", page); got != want {
			t.Errorf("from %s: %d, want %d", page, got, want)
		}
	}
}
