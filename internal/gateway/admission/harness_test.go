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

// A testServer is a Controller in front of a path that reads the body, and a websocket that echoes.
type testServer struct {
	*Controller
	*httptest.Server
	t   *testing.T
	ctx context.Context
}

func newTestServer(t *testing.T, config Config) *testServer {
	t.Parallel()
	if config.Timeout == 0 {
		config.Timeout = time.Hour
	}
	ctx := testutil.Context(t, testutil.Timeout)
	mux := http.NewServeMux()
	s := &testServer{Controller: New(config), Server: httptest.NewUnstartedServer(nil), t: t, ctx: ctx}
	mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) })
	newEcho := func(c *Conn) Handler { return echo{c} }
	mux.Handle(protocol.Path, s.WebSocketHandler(nil, func() bool { return true }, newEcho))
	s.Config = s.Controller.Server(mux, zerolog.Nop())
	t.Cleanup(s.Controller.Close)
	t.Cleanup(s.Server.Close)
	return s
}

func startTestServer(t *testing.T, config Config) *testServer {
	s := newTestServer(t, config)
	s.Start()
	return s
}

type echo struct{ *Conn }

func (e echo) Text(text []byte) {
	e.MarkActive()
	e.SendText(text)
}

func (echo) Binary([]byte) {}
func (echo) Closed()       {}
func (e echo) Redirect()   { e.Close(int(websocket.StatusGoingAway), "") }

func (s *testServer) until(what string, holds func() bool) {
	s.t.Helper()
	testutil.Until(s.ctx, s.t, what, holds)
}

func (s *testServer) untilPending(n int) {
	s.t.Helper()
	s.until("the number of pending connections is reached", func() bool {
		s.pending.mu.Lock()
		defer s.pending.mu.Unlock()
		return s.pending.evictionOrder.Len() == n
	})
}

// connect opens a TCP connection, and sends only begin.
func (s *testServer) connect(begin string) net.Conn {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.Listener.Addr().String())
	testutil.Check(s.t, err)
	s.t.Cleanup(func() { _ = conn.Close() })
	testutil.Check(s.t, conn.SetDeadline(time.Now().Add(testutil.Timeout)))
	_, _ = io.WriteString(conn, begin) // The server may have closed it already.
	return conn
}

// status sends the rest of a request, and returns 0 if there is no answer.
func (s *testServer) status(conn net.Conn, rest string) int {
	_, _ = io.WriteString(conn, rest)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	testutil.Check(s.t, response.Body.Close())
	return response.StatusCode
}

func (s *testServer) wantHangUp(conn net.Conn) {
	s.t.Helper()
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		s.t.Fatal("the connection stayed open")
	}
}

// dial returns no socket unless the status is 101. header has alternating keys and values.
func (s *testServer) dial(header ...string) (*websocket.Conn, int) {
	s.t.Helper()
	options := &websocket.DialOptions{HTTPHeader: http.Header{}, HTTPClient: s.Client()}
	for ; len(header) > 0; header = header[2:] {
		options.HTTPHeader.Add(header[0], header[1])
	}
	conn, response, err := websocket.Dial(s.ctx, s.URL+protocol.Path, options) //nolint:bodyclose // Dial does.
	if response == nil {
		s.t.Fatal(err)
	}
	if conn != nil {
		s.t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return conn, response.StatusCode
}

// sayHello sends "hello", and returns the first message that comes back.
func (s *testServer) sayHello(conn *websocket.Conn) string {
	s.t.Helper()
	_ = conn.Write(s.ctx, websocket.MessageText, []byte("hello")) // A rejection may be waiting.
	_, text, err := conn.Read(s.ctx)
	testutil.Check(s.t, err)
	return string(text)
}

func (s *testServer) dialActive(header ...string) *websocket.Conn {
	s.t.Helper()
	conn, status := s.dial(header...)
	if conn == nil {
		s.t.Fatalf("status %d", status)
	}
	if answer := s.sayHello(conn); answer != "hello" {
		s.t.Fatalf("a socket with %q got %s", header, answer)
	}
	return conn
}

func (s *testServer) wantRejected(conn *websocket.Conn, why string) {
	s.t.Helper()
	_, text, err := conn.Read(s.ctx)
	testutil.Check(s.t, err)
	message, _ := protocol.ParseMessage(text)
	rejection, _ := message.(protocol.Error)
	explained := rejection.Code == protocol.ErrorUnavailable && strings.Contains(rejection.Message, why)
	_, _, err = conn.Read(s.ctx)
	if !explained || websocket.CloseStatus(err) != CloseTryAgainLater {
		s.t.Fatalf("got %s and %v, want to be told %q", text, err, why)
	}
}
