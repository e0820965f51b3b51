package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/google/uuid"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A fuzzNode is a whole node that opens no socket. It has one player, whom inputs can name as
// $PLAYER.
type fuzzNode struct {
	*server.Server
	http   *http.Client
	player *client.Client
	// panicked is a line of the log that tells of a panic, which the node itself survives.
	panicked atomic.Pointer[string]
}

func startFuzzNode(f *testing.F) *fuzzNode {
	n := &fuzzNode{}
	game := tanks.Game()
	n.Server = testutil.Must(server.StartInProcess(f.Context(), server.Config{
		Name: "test", Data: f.TempDir(), Sync: "interval", Log: zerolog.New(n).Level(zerolog.WarnLevel),
		Games: []*sim.Rules{testutil.Must(sim.Load(game, game.Files))}, MaxBattles: 4,
	}))
	f.Cleanup(n.Close)
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) { return n.Dial(ctx) }
	n.http = &http.Client{Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
	n.player = testutil.Must(client.Dial(f.Context(), n.URL, client.Options{NetDial: dial}))
	f.Cleanup(func() { n.player.Close() })
	return n
}

func (n *fuzzNode) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("goroutine ")) && bytes.Contains(line, []byte("panic")) {
		n.panicked.Store(new(string(line)))
	}
	return len(line), nil
}

func (n *fuzzNode) expand(text string) string {
	return strings.ReplaceAll(text, "$PLAYER", n.player.Welcome().Player.ID)
}

// inputContext returns the context for one fuzz input, and fails the test if that input causes a
// panic.
func (n *fuzzNode) inputContext(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 2*testutil.Timeout)
	t.Cleanup(func() {
		cancel()
		if n.panicked.Load() != nil {
			t.Error(*n.panicked.Load())
		}
	})
	return ctx
}

// exchange sends a few lines on a new socket, as text if they start with a brace. The node must send a message
// with the awaited text, or else close with a reason and a code that blames the client.
func (n *fuzzNode) exchange(t *testing.T, path string, lines []string, awaited string) {
	ctx := n.inputContext(t)
	//nolint:bodyclose // Dial does.
	conn, _, err := websocket.Dial(ctx, n.URL+path, &websocket.DialOptions{HTTPClient: n.http})
	testutil.Check(t, err)
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(-1)
	for _, line := range lines {
		sort := websocket.MessageBinary
		if strings.HasPrefix(line, "{") {
			sort = websocket.MessageText
		}
		_ = conn.Write(ctx, sort, []byte(n.expand(line))) // Reading finds the close.
	}
	for {
		sort, text, err := conn.Read(ctx)
		closed, is := errors.AsType[websocket.CloseError](err)
		if is && closed.Reason != "" && closed.Code != websocket.StatusInternalError {
			return
		}
		testutil.Check(t, err)
		if sort == websocket.MessageText && bytes.Contains(text, []byte(awaited)) {
			return
		}
	}
}

func firstLines(script string) []string {
	lines := strings.Split(script, "\n")
	return lines[:min(len(lines), 8)]
}

// FuzzSession is a player's socket, through to the lobby, the shop and storage.
func FuzzSession(f *testing.F) {
	const hello = `{"type":"hello","protocol":1,"name":"Zoë"}` + "\n"
	f.Add(`{"type":"hello","protocol":1,"token":"a.b.c","battle":"x"}`)
	f.Add(hello + `{"type":"play","game":"tanks","mode":"duel","parameters":{"map":"gap"},"vehicle":"buggy"}` +
		"\n\x10\x01\x01\x02\x02\n\x11\x02\x00\x02\n\x12\x00\x00\x02\x02\n" + `{"type":"surrender"}`)
	requests := func(ops ...any) (script string) {
		for i := 0; i < len(ops); i += 2 {
			request := protocol.Request{ID: 1, Op: ops[i].(string), Args: json.RawMessage(ops[i+1].(string))}
			script += "\n" + string(testutil.Must(protocol.MarshalMessage(request)))
		}
		return script[1:]
	}
	f.Add(hello + requests(
		"buy", `{"game":"tanks","item":"light_tank","key":"k"}`,
		"upgrade", `{"game":"tanks","item":"medium_tank","key":"l"}`,
		"equip", `{"game":"tanks","loadout":["medium_tank"]}`,
		"bank", `{}`,
		"attempt", `{"game":"tanks","quest":"first_blood"}`,
	))
	f.Add(hello + requests(
		"ledger", `{"before":"9","limit":-1}`,
		"history", `{"game":"tanks","before":"1","limit":1}`,
		"leaderboard", `{"game":"tanks","limit":1}`,
		"scores", `{"game":"tanks","board":"weekly_kills","ago":1,"around_me":true}`,
		"rename", `{"name":"a.>"}`,
		"link", `{"method":"password","name":"b","password":"c"}`,
		"change_password", `{"old":"","new":""}`,
		"unlink", `{"method":"password","password":"c"}`,
		"delete_account", `{"name":"somebody else"}`,
	))
	f.Add(hello + requests(
		"invite", `{"player":"$PLAYER","game":"tanks","mode":"duel"}`,
		"accept", `{"player":"$PLAYER"}`,
		"cancel", `{}`,
		"queue", `{"game":"tanks","mode":"duel"}`,
		"open", `{"game":"tanks","parameters":{"team_size":"1"}}`,
		"enter", `{"code":"a","team":-1}`,
	))
	f.Add(hello + requests(
		"befriend", `{"player":"$PLAYER"}`,
		"unfriend", `{"name":"Zoë"}`,
		"online", `{}`,
		"say", `{"channel":"battle","text":"hi"}`,
		"watch", `{"player":"$PLAYER","battle":"*"}`,
		"sign_out_everywhere", `{}`,
	))
	f.Add(hello + requests(
		"block", `{"player":"$PLAYER"}`,
		"blocked", `{}`,
		"unblock", `{"player":"*"}`,
		"set_privacy", `{"invite":"nobody","presence":"friends_and_clan"}`,
		"privacy", `{}`,
	))
	f.Add(hello + requests(
		"save", `{"name":"a","value":[{"b":null}],"version":0,"access":"public"}`,
		"load", `{"name":"a","player":"$PLAYER"}`,
		"documents", `{"clan":true}`,
		"remove_document", `{"name":"a","version":1}`,
		"inbox", `{}`,
		"read_notices", `{"ids":[1]}`,
		"delete_notices", `{"ids":[-1]}`,
	))
	f.Add(hello + requests(
		"clan_create", `{"name":"Zoë's","tag":"*.>","open":true}`,
		"clan_search", `{"query":"zo"}`,
		"clan", `{"clan":"*"}`,
		"clan_invite", `{"player":"$PLAYER"}`,
		"clan_promote", `{"player":"$PLAYER","role":"leader"}`,
		"clan_remove", `{"player":"$PLAYER"}`,
		"clan_edit", `{"message":"hi","open":false}`,
		"say", `{"channel":"clan","text":"hi"}`,
		"clan_disband", `{}`,
	))
	f.Add(hello + requests(
		"clan_join", `{"clan":">"}`,
		"clan_decline", `{"clan":""}`,
		"clan_status", `{}`,
		"clan_leave", `{}`,
		"report", `{"player":"$PLAYER","reason":"rude"}`,
		"presence", `{"player":"$PLAYER"}`,
		"say", `{"channel":"whisper","player":"$PLAYER","text":"hi"}`,
		"chat_history", `{"channel":"whisper","after":"x"}`,
	))
	n := startFuzzNode(f)
	f.Fuzz(func(t *testing.T, script string) {
		// A player's requests are answered in order.
		n.exchange(t, protocol.Path, append(firstLines(script), `{"type":"request","id":4242424242,"op":"catalog"}`),
			`"id":4242424242`)
	})
}

// FuzzViewer is the socket of a viewer who has a ticket to a battle.
func FuzzViewer(f *testing.F) {
	f.Add(`"team":-1,"tick":4294967295,"speed":800`, `{"type":"cue","seat":1,"paused":true}`+"\n"+`{"type":"resync"}`)
	f.Add(`"seat":-3`, `{"type":"cue","team":99,"speed":0,"tick":0}`)
	n := startFuzzNode(f)
	battle := uuid.Must(uuid.NewV7()).String()
	ctx, cancel := context.WithTimeout(f.Context(), 2*testutil.Timeout)
	defer cancel()
	parts := n.Internals()
	testutil.Check(f, lobby.Create(ctx, parts.Bus, wire.CreateBattle{ID: battle, Players: []string{idOf(n.player)}}))
	for range 5 {
		testutil.Must(client.Await[*client.View](ctx, n.player))
	}
	testutil.Check(f, lobby.End(ctx, parts.Bus, battle))
	testutil.Must(client.Await[protocol.Ended](ctx, n.player))
	key := auth.Key(testutil.Must(parts.Store.Credentials.TokenKey(ctx)))
	ticket := key.SignTicket(auth.Ticket{Battle: battle, Operator: true}, 24*time.Hour)
	f.Fuzz(func(t *testing.T, cue, script string) {
		watch := `{"type":"watch","protocol":1,"ticket":"` + ticket + `",` + cue + "}"
		n.exchange(t, protocol.WatchPath, append([]string{watch}, firstLines(script)...), `"type":"showing"`)
	})
}

// FuzzAPI checks that the HTTP API answers any path and body, and blames a bad one on the caller.
func FuzzAPI(f *testing.F) {
	f.Add("accounts/$PLAYER", "")
	f.Add("accounts/$PLAYER/credits", `{"key":"a","amount":9223372036854775807}`)
	f.Add("accounts/%2A.%3E/credits", `{"key":"a.*","amount":5}`)
	f.Add("battles",
		`{"key":"b","game":"tanks","mode":"duel","parameters":{"map":"none"},"seats":-1,"players":["$PLAYER"]}`)
	f.Add("battles", strings.Repeat("[", 20_000))
	f.Add("nowhere", strings.Repeat(" ", 70_000))
	f.Add("results?after=9223372036854775807&limit=1", "")
	f.Add("results/"+uuid.Max.String(), "")
	n := startFuzzNode(f)
	service := operator.New(operator.Config{Store: n.Internals().Store}, operator.Admin("test"))
	created, err := service.CreateKey(f.Context(), "all", operator.KeyScopes)
	key := created.Secret
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, path, body string) {
		method := http.MethodGet
		if body != "" {
			method = http.MethodPost
		}
		request, err := http.NewRequestWithContext(n.inputContext(t), method, n.URL+"/api/v1/"+n.expand(path),
			strings.NewReader(n.expand(body)))
		if err != nil {
			return
		}
		request.Header.Set("Authorization", "Bearer "+key)
		var sent bytes.Buffer
		if request.Write(&sent) != nil {
			return
		}
		conn, err := n.Dial(request.Context())
		testutil.Check(t, err)
		defer func() { _ = conn.Close() }()
		testutil.Check(t, conn.SetDeadline(time.Now().Add(2*testutil.Timeout)))
		// The answer may come before the body has been read, and a pipe buffers nothing.
		go func() { _, _ = sent.WriteTo(conn) }()
		response, err := http.ReadResponse(bufio.NewReader(conn), request)
		testutil.Check(t, err)
		defer func() { _ = response.Body.Close() }()
		if response.Header.Get("Content-Type") != "application/json" && response.StatusCode < 500 {
			return // It is no route of the API.
		}
		var rejection protocol.Error
		testutil.Check(t, json.NewDecoder(response.Body).Decode(&rejection))
		// Only a battle can find the node full.
		status := response.StatusCode
		if status >= 400 && rejection.Message == "" || status >= 500 && !strings.HasPrefix(path, "battles") {
			t.Fatalf("%d: %+v", status, rejection)
		}
	})
}
