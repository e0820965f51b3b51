package admission

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/rs/zerolog"
	"go.uber.org/goleak"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A house is a door before a page, a path that reads a body, and a websocket that echoes.
type house struct {
	*Controller
	*httptest.Server
	t   *testing.T
	ctx context.Context
}

func build(t *testing.T, config Config) *house {
	t.Parallel()
	if config.Timeout == 0 {
		config.Timeout = time.Hour
	}
	ctx := testutil.Context(t, testutil.Timeout)
	mux := http.NewServeMux()
	h := &house{New(config), httptest.NewUnstartedServer(nil), t, ctx}
	mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) })
	mux.Handle(protocol.Path, h.WebSocketHandler(nil, func() bool { return true }, func(c *Conn) Handler { return echo{c} }))
	h.Config = h.Controller.Server(mux, zerolog.Nop())
	t.Cleanup(h.Controller.Close)
	t.Cleanup(h.Server.Close)
	return h
}

func open(t *testing.T, config Config) *house {
	h := build(t, config)
	h.Start()
	return h
}

type echo struct{ *Conn }

func (e echo) Text(text []byte) { e.MarkActive(); e.SendText(text) }
func (echo) Binary([]byte)      {}
func (echo) Closed()            {}
func (e echo) Redirect()        { e.Close(int(websocket.StatusGoingAway), "") }

func (h *house) until(what string, holds func() bool) {
	h.t.Helper()
	testutil.Until(h.ctx, h.t, what, holds)
}

func (h *house) untilWaiting(n int) {
	h.t.Helper()
	h.until("the foyer has so many", func() bool {
		h.foyer.mu.Lock()
		defer h.foyer.mu.Unlock()
		return h.foyer.line.Len() == n
	})
}

// connect opens a bare connection, and says no more than begin.
func (h *house) connect(begin string) net.Conn {
	h.t.Helper()
	conn, err := net.Dial("tcp", h.Listener.Addr().String())
	testutil.Check(h.t, err)
	h.t.Cleanup(func() { _ = conn.Close() })
	testutil.Check(h.t, conn.SetDeadline(time.Now().Add(testutil.Timeout)))
	_, _ = io.WriteString(conn, begin) // The door may have shut already.
	return conn
}

// status sends the rest of a request, and returns 0 if there is no answer.
func (h *house) status(conn net.Conn, rest string) int {
	_, _ = io.WriteString(conn, rest)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	testutil.Check(h.t, response.Body.Close())
	return response.StatusCode
}

func (h *house) wantHangUp(conn net.Conn) {
	h.t.Helper()
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		h.t.Fatal("the connection stayed open")
	}
}

// dial returns no socket unless the status is 101. header has keys and values by turns.
func (h *house) dial(header ...string) (*websocket.Conn, int) {
	h.t.Helper()
	options := &websocket.DialOptions{HTTPHeader: http.Header{}, HTTPClient: h.Client()}
	for ; len(header) > 0; header = header[2:] {
		options.HTTPHeader.Add(header[0], header[1])
	}
	conn, response, err := websocket.Dial(h.ctx, h.URL+protocol.Path, options) //nolint:bodyclose // Dial does.
	if response == nil {
		h.t.Fatal(err)
	}
	if conn != nil {
		h.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

// hear returns the answer to a word.
func (h *house) hear(conn *websocket.Conn) string {
	h.t.Helper()
	_ = conn.Write(h.ctx, websocket.MessageText, []byte("hello")) // A refusal may be waiting.
	_, text, err := conn.Read(h.ctx)
	testutil.Check(h.t, err)
	return string(text)
}

func (h *house) enter(header ...string) *websocket.Conn {
	h.t.Helper()
	conn, status := h.dial(header...)
	if conn == nil {
		h.t.Fatalf("status %d", status)
	}
	if answer := h.hear(conn); answer != "hello" {
		h.t.Fatalf("a socket with %q got %s", header, answer)
	}
	return conn
}

func (h *house) wantTurnedAway(conn *websocket.Conn, why string) {
	h.t.Helper()
	_, text, err := conn.Read(h.ctx)
	testutil.Check(h.t, err)
	message, _ := protocol.ParseMessage(text)
	refusal, _ := message.(protocol.Error)
	if _, _, err := conn.Read(h.ctx); refusal.Code != protocol.ErrorUnavailable || !strings.Contains(refusal.Message, why) || websocket.CloseStatus(err) != CloseTryAgainLater {
		h.t.Fatalf("got %s and %v, want to be told %q", text, err, why)
	}
}
