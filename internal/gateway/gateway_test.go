package gateway

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/rs/zerolog"
	"go.uber.org/goleak"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// start runs a gateway with real player actors, and no lobby behind them.
func start(t *testing.T, adjust func(*Config)) (config Config, url string) {
	conn := brokertest.Start(t)()
	bus := actors.NewBus(conn, zerolog.Nop())
	engine := actors.NewEngine(bus, actors.NewMetrics(nil), zerolog.Nop())
	t.Cleanup(bus.Close)
	store, err := persistence.Open(t.Context(), conn)
	if err != nil {
		t.Fatal(err)
	}
	poller, err := socket.NewPoller(player.ReadSchedule.Next)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(poller.Close)
	config = Config{
		Poller:           poller,
		Router:           router.New(context.WithCancel),
		Limits:           ratelimit.NewPlayerLimits(),
		Store:            store,
		Directory:        &player.Directory{},
		ActiveRules:      store.Rules.NewLoader(nil).Active,
		Engine:           engine,
		Outbox:           player.NewOutbox(engine),
		SignIn:           auth.New(auth.Config{}, store, auth.Key("test")),
		Ready:            func() bool { return true },
		Site:             http.NotFoundHandler(),
		Gateways:         func() *player.Gateways { return &player.Gateways{} },
		GatewaysWithRoom: func() []string { return nil },
		Overloaded:       func() bool { return false },
		MaxPlayers:       100,
		Seated:           func(context.Context, string) (bool, error) { return false, nil },
		Admission:        admission.New(admission.Config{Timeout: time.Minute}),
	}
	if adjust != nil {
		adjust(&config)
	}
	server := httptest.NewServer(New(config))
	t.Cleanup(config.Admission.Close)
	t.Cleanup(server.Close)
	return config, server.URL
}

// A peer speaks through a websocket library that shares no code with the server's.
type peer struct {
	t *testing.T
	*websocket.Conn
}

func tryDial(t *testing.T, url string, header http.Header) (peer, int) {
	t.Helper()
	options := &websocket.DialOptions{HTTPHeader: header}
	conn, response, err := websocket.Dial(t.Context(), url+protocol.Path, options) //nolint:bodyclose // Dial does.
	if response == nil {
		t.Fatal(err)
	}
	if conn != nil {
		t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return peer{t, conn}, response.StatusCode
}

func dial(t *testing.T, url string) peer {
	t.Helper()
	p, status := tryDial(t, url, nil)
	if p.Conn == nil {
		t.Fatalf("status %d", status)
	}
	return p
}

// send writes strings as text and byte slices as binary, until the server closes.
func (p peer) send(messages ...any) {
	for _, message := range messages {
		if text, ok := message.(string); ok {
			_ = p.Write(p.t.Context(), websocket.MessageText, []byte(text))
		} else {
			_ = p.Write(p.t.Context(), websocket.MessageBinary, message.([]byte))
		}
	}
}

// ask sends a message, and returns the next one that is not a profile.
func (p peer) ask(request string) protocol.Message {
	p.t.Helper()
	p.send(request)
	for {
		_, text, err := p.Read(p.t.Context())
		if err != nil {
			p.t.Fatal(err)
		}
		message, err := protocol.ParseMessage(text)
		if err != nil {
			p.t.Fatal(err)
		}
		if _, unsolicited := message.(protocol.Profile); !unsolicited {
			return message
		}
	}
}

func (p peer) wantClose(code websocket.StatusCode, reason string) {
	p.t.Helper()
	var err error
	for err == nil {
		_, _, err = p.Read(p.t.Context())
	}
	closed, isClose := errors.AsType[websocket.CloseError](err)
	if !isClose || closed.Code != code || !strings.Contains(closed.Reason, reason) {
		p.t.Errorf("got %v, want close %d with %q", err, code, reason)
	}
}

const hello = `{"type":"hello","protocol":1}`

func TestBadInputClosesOnlyItsOwnSocket(t *testing.T) {
	_, url := start(t, nil)
	bystander := dial(t, url)
	bystander.ask(hello)
	input := protocol.Input{Seq: 1}.Append(nil)
	const badToken = `{"type":"hello","protocol":1,"token":"x"}`
	save := func(size int) string { return fmt.Sprintf("%-*s", size, `{"type":"request","op":"save"}`) }
	flood := func(message any, n int) []any { return append([]any{hello}, slices.Repeat([]any{message}, n)...) }

	for name, c := range map[string]struct {
		send   []any
		code   websocket.StatusCode
		reason string
	}{
		"not JSON":        {send: []any{"hello"}, code: 1007, reason: "JSON"},
		"wrong JSON type": {send: []any{hello, `{"type":"ping","id":"one"}`}, code: 1007, reason: "malformed ping"},
		"not UTF-8":       {send: []any{"\xff"}, code: 1007, reason: "UTF-8"},
		"empty input":     {send: []any{hello, []byte{}}, code: 1007, reason: "empty"},
		"cut input":       {send: []any{hello, input[:2]}, code: 1007, reason: "cut short"},
		"one byte too long": {
			send:   []any{hello, strings.Repeat(" ", protocol.MaxMessageBytes+1)},
			code:   1009,
			reason: "4096",
		},
		"a megabyte":        {send: []any{make([]byte, 1<<20)}, code: 1009, reason: "4096"},
		"play before hello": {send: []any{`{"type":"play"}`}, code: 1008, reason: "hello"},
		"input first":       {send: []any{input}, code: 1008, reason: "hello"},
		"two hellos":        {send: []any{hello, hello}, code: 1008, reason: "once"},
		"another protocol": {
			send:   []any{`{"type":"hello","protocol":2}`},
			code:   protocol.CloseVersion,
			reason: "protocol 1",
		},
		"bad token":         {send: []any{badToken}, code: protocol.CloseUnauthorized, reason: "does not recognise"},
		"flood of requests": {send: flood(`{"type":"resync"}`, 10*messageBurst), code: 1008, reason: "too many"},
		"flood of long saves": {
			send:   flood(save(protocol.MaxSaveBytes), messageBurst/2),
			code:   1008,
			reason: "too many",
		},
		"too long a save": {send: []any{hello, save(protocol.MaxSaveBytes + 1)}, code: 1009, reason: "32768"},
		"flood of input":  {send: flood(input, 4*inputBurst), code: 1008, reason: "too many"},
	} {
		t.Run(name, func(t *testing.T) {
			p := dial(t, url)
			p.send(c.send...)
			p.wantClose(c.code, c.reason)
		})
	}

	longest := `{"type":"ping","id":7}` + strings.Repeat(" ", protocol.MaxMessageBytes)
	if got := bystander.ask(longest[:protocol.MaxMessageBytes]); got != (protocol.Pong{ID: 7}) {
		t.Errorf("the bystander's ping got %+v", got)
	}
	if got, _ := bystander.ask(`{"type":"dance"}`).(protocol.Error); got.Code != protocol.ErrorUnknownMessage {
		t.Errorf("a message of a later release got %+v", got)
	}
}

func TestPlainRequests(t *testing.T) {
	var ready atomic.Bool
	_, url := start(t, func(c *Config) { c.Ready = ready.Load })
	want := func(status int, method, path string, header http.Header) {
		t.Helper()
		request, err := http.NewRequestWithContext(t.Context(), method, url+path, nil)
		if err != nil {
			t.Fatal(err)
		}
		request.Header = header
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		err = errors.Join(err, response.Body.Close())
		if err != nil || response.StatusCode != status || len(body) == 0 {
			t.Errorf("%s %s: %d %q, %v; want %d and a text", method, path, response.StatusCode, body, err, status)
		}
	}
	want(426, "GET", protocol.Path, http.Header{})
	want(405, "POST", protocol.Path, http.Header{})
	want(503, "GET", protocol.Path, http.Header{"Upgrade": {"websocket"}})
	want(200, "GET", "/healthz", http.Header{})
	want(503, "GET", "/readyz", http.Header{})
	ready.Store(true)
	want(200, "GET", "/readyz", http.Header{})
	want(400, "GET", protocol.Path, http.Header{"Upgrade": {"websocket"}})
}

func TestAClosingGatewaySaysSo(t *testing.T) {
	config, url := start(t, nil)
	signedIn := dial(t, url)
	silent := dial(t, url)
	signedIn.ask(hello)
	go config.Admission.Close()
	signedIn.wantClose(1001, "reconnect")
	silent.wantClose(1001, "reconnect")
	if _, status := tryDial(t, url, nil); status != 503 {
		t.Errorf("a later socket got %d", status)
	}
}

func TestTheNewestConnectionOfAPlayerWins(t *testing.T) {
	_, url := start(t, nil)
	old := dial(t, url)
	first := old.ask(hello).(protocol.Welcome)
	for range 20 {
		next := dial(t, url)
		again := next.ask(`{"type":"hello","protocol":1,"token":"` + first.Token + `"}`).(protocol.Welcome)
		if again.Player != first.Player {
			t.Fatalf("%+v came back as %+v", first.Player, again.Player)
		}
		old.wantClose(protocol.CloseReplaced, "newer")
		old = next
	}
	if got := old.ask(`{"type":"ping","id":1}`); got != (protocol.Pong{ID: 1}) {
		t.Errorf("the last connection got %+v", got)
	}
}
