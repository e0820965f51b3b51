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

func TestAnAddressHasSoManySocketsAndOthersHaveTheirs(t *testing.T) {
	h := open(t, Config{Proxies: loopbackProxy(), PerAddress: 3})
	for _, same := range [][]string{
		{"192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1:99", "203.0.113.9, 192.0.2.1"},
		{"2001:db8::1", "2001:db8::2", "2001:db8::ffff:1:2:3", "[2001:db8::4]:99"},
	} {
		first := h.enter(forwardedFor, same[0])
		h.enter(forwardedFor, same[1])
		h.enter(forwardedFor, same[2])
		fourth, _ := h.dial(forwardedFor, same[3])
		h.wantTurnedAway(fourth, "has 3 connections")

		testutil.Check(h.t, first.CloseNow())
		h.until("the place is free again", func() bool {
			conn, _ := h.dial(forwardedFor, same[3])
			return conn != nil && h.hear(conn) == "hello"
		})
	}
	h.enter(forwardedFor, "192.0.2.2")
	h.enter(forwardedFor, "2001:db8:0:1::1")
	for range 4 {
		h.enter() // The proxy's own.
	}
}

func TestOnlyAProxyCanNameAnotherAddress(t *testing.T) {
	h := open(t, Config{PerAddress: 2})
	h.enter(forwardedFor, "192.0.2.1")
	h.enter(forwardedFor, "192.0.2.2")
	third, _ := h.dial(forwardedFor, "192.0.2.3")
	h.wantTurnedAway(third, "has 2 connections")

	// While many are still hearing that, the answer is shorter.
	h.refused.Add("127.0.0.1", maxExplained)
	if _, status := h.dial(); status != http.StatusTooManyRequests {
		t.Errorf("status %d", status)
	}
}

func TestByDefaultLoopbackAloneHasNoLimit(t *testing.T) {
	h := open(t, Config{})
	for range DefaultPerAddress + 1 {
		h.enter()
	}
	if h.limited(&http.Request{RemoteAddr: "192.0.2.1:99"}) == "" {
		t.Error("another machine has no limit either")
	}
}

func TestAnAddressCannotConnectWithoutEnd(t *testing.T) {
	h := build(t, Config{PerAddress: 100})
	h.arrivals = ratelimit.New("", 4, time.Hour)
	h.Start()
	h.enter() // That counts as a connection and as a socket.
	if status := h.status(h.connect(""), request); status != http.StatusOK {
		t.Errorf("status %d", status)
	}
	conn, _ := h.dial()
	h.wantTurnedAway(conn, "too fast")
	if status := h.status(h.connect(""), request); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestSilentConnectionsMakeWayForThoseThatSpeak(t *testing.T) {
	for name, config := range map[string]Config{"of a node": {MaxPending: 4, MaxActive: 100}, "of an address": {PerAddress: 4}} {
		t.Run(name, func(t *testing.T) {
			h := open(t, config)
			player := h.enter()
			mute, _ := h.dial()
			h.until("the socket waits", func() bool {
				h.mu.Lock()
				defer h.mu.Unlock()
				return len(h.callers) == 2
			})
			var slow []net.Conn
			for range 20 {
				slow = append(slow, h.connect(headers))
			}
			h.wantTurnedAway(mute, "too many connections are waiting")
			for _, conn := range slow[:16] {
				h.wantHangUp(conn)
			}
			h.enter()
			if h.hear(player) != "hello" || h.status(slow[19], "\r\n") != http.StatusOK {
				t.Error("those with a right to stay were not served")
			}
		})
	}
}

func TestAnIdleConnectionGoesBeforeAnOlderOneThatIsBusy(t *testing.T) {
	h := open(t, Config{MaxPending: 2})
	busy, idle := h.connect(headers), h.connect("")
	h.untilWaiting(2)
	h.foyer.mu.Lock()
	second := h.foyer.line.Back()
	h.foyer.mu.Unlock()
	h.status(idle, request)
	h.until("it is idle", func() bool {
		h.foyer.mu.Lock()
		defer h.foyer.mu.Unlock()
		return h.foyer.line.Front() == second
	})
	third := h.connect("")
	h.wantHangUp(idle)
	if status := h.status(busy, "\r\n"); status != http.StatusOK {
		t.Errorf("status %d", status)
	}
	testutil.Check(h.t, busy.Close())
	testutil.Check(h.t, third.Close())
	h.untilWaiting(0)
}

func TestSlowBodiesBehindAProxyCountAgainstTheirSender(t *testing.T) {
	h := open(t, Config{Proxies: loopbackProxy(), PerAddress: 2})
	post := func(from string) net.Conn {
		return h.connect("POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 1\r\n" + forwardedFor + ": " + from + "\r\n\r\n")
	}
	first, _ := post("192.0.2.1"), post("192.0.2.1")
	h.until("both are under way", func() bool { return h.requests.Add("192.0.2.1", 0) == 2 })
	if third, other, first := h.status(post("192.0.2.1"), "x"), h.status(post("192.0.2.2"), "x"), h.status(first, "x"); third != 429 || other != 200 || first != 200 {
		t.Errorf("the third got %d, another's %d, and the first %d", third, other, first)
	}
}

func TestWhoeverDawdlesIsDropped(t *testing.T) {
	const brief = 50 * time.Millisecond
	for name, begin := range map[string]string{
		"nothing": "", "slow headers": headers, "keep-alive": request,
		"a slow body": "POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\nx",
	} {
		t.Run(name, func(t *testing.T) {
			h := open(t, Config{Timeout: brief})
			h.wantHangUp(h.connect(begin))
			h.untilWaiting(0)
		})
	}
	t.Run("half a TLS handshake", func(t *testing.T) {
		h := build(t, Config{Timeout: brief})
		h.StartTLS()
		h.wantHangUp(h.connect("\x16\x03\x01\x02\x00\x01"))
		h.untilWaiting(0)
	})
	t.Run("a silent websocket", func(t *testing.T) {
		h := build(t, Config{}) // The server keeps its hour for the request.
		h.config.Timeout = time.Second
		h.Start()
		conn, _ := h.dial()
		if _, _, err := conn.Read(h.ctx); websocket.CloseStatus(err) != protocol.CloseTimeout {
			t.Errorf("got %v", err)
		}
		h.untilWaiting(0)
	})
}

func TestHeadersAreBounded(t *testing.T) {
	h := open(t, Config{})
	if status := h.status(h.connect(headers), "Cookie: "+strings.Repeat("x", 2*maxHeaderBytes)+"\r\n\r\n"); status != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("status %d", status)
	}
}

func TestANodeHasSoManySockets(t *testing.T) {
	h := open(t, Config{MaxActive: 1, MaxPending: 1})
	for range 3 {
		h.enter()
	}
	if _, status := h.dial(); status != http.StatusServiceUnavailable {
		t.Errorf("status %d", status)
	}
}

func TestOnlyTheNodesOwnPagesAndThoseNamedMayConnect(t *testing.T) {
	gateways := func() []string { return []string{"", "https://other-gateway.example/play"} }
	h := open(t, Config{Origins: &origin.Policy{Gateways: gateways}})
	for page, want := range map[string]int{
		h.URL: 101, "https://other-gateway.example": 101, "http://other-gateway.example": 403, "https://other-gateway.example.test": 403,
		"http://127.0.0.1:1": 403, "https://elsewhere.test": 403, "null": 403,
	} {
		if _, got := h.dial("Origin", page); got != want {
			t.Errorf("from %s: %d, want %d", page, got, want)
		}
	}
}
