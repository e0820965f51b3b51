package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// forgeTokens returns invalid variants of a token, by description. Some are signed without the key.
// The others have the right key, but the wrong algorithm, expiry or audience.
func (n *testNode) forgeTokens(token, claim, victim string) map[string]string {
	n.t.Helper()
	key, err := n.store.Credentials.TokenKey(n.ctx)
	testutil.Check(n.t, err)
	sign := func(method jwt.SigningMethod, key any, claim string, value any) string {
		claims := jwt.MapClaims{}
		_, _, err := jwt.NewParser().ParseUnverified(token, claims)
		testutil.Check(n.t, err)
		claims[claim] = value
		text, err := jwt.NewWithClaims(method, claims).SignedString(key)
		testutil.Check(n.t, err)
		return text
	}
	parts := strings.Split(token, ".")
	theirs := strings.Split(sign(jwt.SigningMethodHS256, []byte("a guess"), claim, victim), ".")
	asymmetric := base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"RS256","typ":"JWT"}`))
	return map[string]string{
		"another's, with this signature": parts[0] + "." + theirs[1] + "." + parts[2],
		"another key":                    strings.Join(theirs, "."),
		"the cluster's secret":           sign(jwt.SigningMethodHS256, []byte(n.Secret), claim, victim),
		"no signature":                   parts[0] + "." + parts[1] + ".",
		"the algorithm none":             sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, claim, victim),
		"another algorithm":              sign(jwt.SigningMethodHS512, key, claim, victim),
		"an asymmetric algorithm":        asymmetric + "." + parts[1] + "." + parts[2],
		"expired":                        sign(jwt.SigningMethodHS256, key, "exp", time.Now().Add(-time.Minute).Unix()),
		"for another purpose":            sign(jwt.SigningMethodHS256, key, "aud", "fogline:return"),
	}
}

func (n *testNode) tryWatch(ticket string) error {
	v, err := client.Watch(n.ctx, n.URL, ticket, protocol.Cue{}, client.Options{})
	if err == nil {
		n.t.Cleanup(func() { _ = v.Close() })
	}
	return err
}

func (n *testNode) wantViewerClosed(v *client.Viewer, code string) {
	n.t.Helper()
	var err error
	for err == nil {
		_, err = v.Next(n.ctx)
	}
	n.wantErrorCode(err, code)
}

func TestForgedTokensAndTicketsAreRefused(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	zoe := n.enterLobby("Zoë")
	cheat := n.enterLobby("")
	battle := n.createBattle("tanks", zoe, cheat).ID
	own := cheat.Welcome()
	ticket := n.ticket(cheat, protocol.AskToWatch{Battle: battle})
	refused := func(what string, err error) {
		if codeOf(err) != protocol.ErrorBadToken {
			t.Errorf("%s: %v", what, err)
		}
	}
	hello := func(options client.Options) error {
		c, err := client.Dial(n.ctx, n.URL, options)
		if err == nil {
			c.Close()
		}
		return err
	}
	for name, token := range n.forgeTokens(own.Token, "sub", idOf(zoe)) {
		refused("a token, "+name, hello(client.Options{Token: token}))
	}
	for name, token := range n.forgeTokens(own.RefreshToken, "sub", idOf(zoe)) {
		refused("a refresh token, "+name, hello(client.Options{Token: "spent", RefreshToken: token}))
	}
	for name, forged := range n.forgeTokens(ticket, "viewer", idOf(zoe)) {
		refused("a ticket, "+name, n.tryWatch(forged))
	}
	refused("a ticket as a token", hello(client.Options{Token: ticket, RefreshToken: ticket}))
	refused("a refresh token as a ticket", n.tryWatch(own.RefreshToken))

	// The forgeries have closed nobody's connection, and the originals still work.
	n.wantInputAcked(zoe)
	testutil.Check(t, n.tryWatch(ticket))
	n.dialAs(client.Options{Token: own.Token, RefreshToken: zoe.Welcome().RefreshToken}, own.Player.ID)
}

// A rawClient is a bare websocket, for sending what no SDK would.
type rawClient struct {
	*testNode
	conn *websocket.Conn
}

func (n *testNode) dialRaw(messages ...string) rawClient {
	n.t.Helper()
	conn, _, err := websocket.Dial(n.ctx, n.URL+protocol.Path, nil) //nolint:bodyclose // Dial does.
	testutil.Check(n.t, err)
	n.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	g := rawClient{n, conn}
	g.send(messages...)
	return g
}

func (g rawClient) send(messages ...string) {
	for _, message := range messages {
		testutil.Check(g.t, g.conn.Write(g.ctx, websocket.MessageText, []byte(message)))
	}
}

// readUntil returns every message up to and including the first that starts with begin.
func (g rawClient) readUntil(begin string) (heard []string) {
	g.t.Helper()
	for {
		_, message, err := g.conn.Read(g.ctx)
		testutil.Check(g.t, err)
		heard = append(heard, string(message))
		if strings.HasPrefix(string(message), begin) {
			return heard
		}
	}
}

func TestNoMessageLeadsIntoAnothersBattleOrActsForThem(t *testing.T) {
	n := startQuickQueue(t)
	host := n.enterLobby("Host")
	guest := n.enterLobby("Guest")
	owner := n.enterLobby("")
	code := do(n, owner, protocol.Open{}).Code
	private := await[protocol.Battle](n, owner)
	do(n, host, protocol.Invite{Player: idOf(guest), Mode: "quick"})

	// Each message also has every key by which the actors name somebody among themselves.
	as := fmt.Sprintf(`"player":%[1]q,"host":%[1]q,"asker":{"id":%[1]q},"seat":0,"battle":%[2]q`,
		idOf(host), private.ID)
	g := n.dialRaw(`{"type":"hello","protocol":1,` + as + `}`)
	heard := g.readUntil(`{"type":"ended"`)
	for i, c := range []struct{ op, more, want string }{
		{"accept", ``, protocol.ErrorNotFound},
		{"cancel", ``, ""},
		{"enter", `,"code":""`, protocol.ErrorNotFound},
		{"enter", `,"code":"` + private.ID + `"`, protocol.ErrorNotFound},
		{"enter", `,"code":"` + code[:len(code)-1] + `"`, protocol.ErrorNotFound},
		{"say", `,"channel":"team","text":"hello","player":""`, protocol.ErrorNotFound},
		{"watch", `,"player":""`, protocol.ErrorForbidden},
		{"watch", `,"battle":""`, protocol.ErrorForbidden},
		{"rename", `,"name":"Mallory"`, ""},
		{"sign_out_everywhere", ``, ""},
	} {
		g.send(fmt.Sprintf(`{"type":"request","id":%d,"op":%q,"args":{%s%s}}`, i+1, c.op, as, c.more))
		heard = append(heard, g.readUntil(`{"type":"reply"`)...)
		reply := heard[len(heard)-1]
		if c.want == "" && strings.Contains(reply, `"error"`) || !strings.Contains(reply, c.want) {
			t.Errorf("%s%s got %s", c.op, c.more, reply)
		}
	}
	// What only the server says, or only its actors say to each other, is not taken from a client.
	for _, kind := range []string{
		"leave", "surrender", "resync", "welcome", "ended", "tokens", "join", "seated", "kick", "give",
	} {
		g.send(fmt.Sprintf(`{"type":%q,"battle":%q,"seat":0,"session":"x"}`, kind, private.ID))
	}
	testutil.Check(t, g.conn.Write(n.ctx, websocket.MessageBinary, protocol.Input{Seq: 1000, Keys: 1}.Append(nil)))
	g.send(`{"type":"ping","id":1}`)
	heard = append(heard, g.readUntil(`{"type":"pong"`)...)
	if slices.ContainsFunc(heard, func(m string) bool {
		return m[0] != '{' || strings.HasPrefix(m, `{"type":"battle"`) || strings.HasPrefix(m, `{"type":"roster"`) ||
			strings.Contains(m, code)
	}) {
		t.Errorf("the raw client received %.300q", heard)
	}

	do(n, guest, protocol.Accept{Player: idOf(host)})
	duel := await[protocol.Battle](n, host)
	g.send(`{"type":"play","mode":"quick",` + as + `}`)
	if heard := g.readUntil(`{"type":"battle"`); strings.Contains(heard[len(heard)-1], duel.ID) ||
		strings.Contains(heard[len(heard)-1], private.ID) {
		t.Error("quick play led into a battle that is not open")
	}
	if view := await[*client.View](n, owner); view.Ack != 0 {
		t.Errorf("the owner's seat has taken input %d", view.Ack)
	}
	n.wantInputAcked(owner)
	if again := n.dialAs(tokensOf(host), idOf(host)); again.Welcome().Player.Name != "Host" {
		t.Errorf("the host is now %+v", again.Welcome().Player)
	}
}

func TestNeitherCameraNorKeyframeNorOrderShowsWhatIsHidden(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	cheat := n.enterLobby("")
	victim := n.enterLobby("")
	testutil.Check(t, lobby.Create(n.ctx, n.bus, wire.CreateBattle{
		ID:      uuid.Must(uuid.NewV7()).String(),
		Mode:    "duel",
		Players: []string{idOf(cheat), idOf(victim)},
		Seed:    new(uint64(1)),
	}))
	await[protocol.Battle](n, cheat)
	var tank client.Object
	n.until("the victim has a tank", func() bool {
		objects := await[*client.View](n, victim).Objects
		i := slices.IndexFunc(objects, func(o client.Object) bool { return o.Get("controls.driven") == 1 })
		tank = objects[max(i, 0)]
		return i >= 0
	})
	testutil.Check(t, cheat.Look(protocol.Camera{
		X:      int32(tank.Get("body.x")),
		Y:      int32(tank.Get("body.y")),
		Width:  1 << 20,
		Height: 1 << 20,
	}))
	var seq uint32
	for alias := range int32(100) {
		_, err := cheat.Command("drive", alias+1)
		testutil.Check(t, err)
		seq, err = cheat.Command("attack", alias+1)
		testutil.Check(t, err)
	}
	check := func(c *client.Client) *client.View {
		view := await[*client.View](n, c)
		for _, o := range view.Objects {
			if _, placed := o.Lookup("body.x"); o.Team() == 1 && (placed || len(o.Private) > 0) {
				t.Fatalf("at tick %d the cheat knows %s %v %v", view.Tick, o.Kind.Name, o.Values, o.Private)
			}
		}
		return view
	}
	for check(cheat).Ack < seq {
	}
	if !check(n.dial(tokensOf(cheat))).Keyframe {
		t.Error("a new connection began with no keyframe")
	}
}

func TestReconnectingBuysNoFreshUnit(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c, battle := n.playWith(protocol.Play{Parameters: parameters{"bots": "off"}, Vehicle: "buggy"})
	n.untilDriving(c, "buggy")
	// With no lobby, the play request arrives before the gateway learns that the player has a seat.
	n.killLobby()
	g := n.dialRaw(fmt.Sprintf(`{"type":"hello","protocol":1,"token":%q}`, c.Welcome().Token),
		`{"type":"play","vehicle":"gunship"}`)
	g.readUntil(`{"type":"battle"`)
	g.readUntil("\x02")
	n.endBattle(battle.ID)
	_, ticks := n.loggedCommands(battle.ID)
	for _, command := range slices.Concat(ticks...) {
		if command.Vehicle == "gunship" {
			t.Errorf("the battle took %+v", command)
		}
	}
}

func TestABanOrARevocationSendsAViewerAway(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	banned := n.enterLobby("")
	robbed := n.enterLobby("")
	battle := n.createBattle("tanks", banned, robbed, n.enterLobby("")).ID // The third keeps it going after the ban.
	await[*client.View](n, banned)
	ask := protocol.AskToWatch{Battle: battle}
	tickets := []string{n.ticket(banned, ask), n.ticket(robbed, ask), n.operatorTicket(battle, time.Hour)}
	live := n.spectate(tickets[0], protocol.Cue{})
	_, err := n.operatorService().Ban(n.ctx, idOf(banned), accounts.Ban{})
	testutil.Check(t, err)
	n.wantViewerClosed(live, protocol.ErrorBanned)

	n.endBattle(battle)
	stolen := n.spectate(tickets[1], protocol.Cue{})
	linked := n.spectate(tickets[2], protocol.Cue{})
	do(n, robbed, protocol.SignOutEverywhere{})
	testutil.Check(t, n.store.Credentials.RevokeLinks(n.ctx, time.Now()))
	n.wantViewerClosed(stolen, protocol.ErrorBadToken)
	n.wantViewerClosed(linked, protocol.ErrorBadToken)
	for i, code := range []string{protocol.ErrorBanned, protocol.ErrorBadToken, protocol.ErrorBadToken} {
		n.wantErrorCode(n.tryWatch(tickets[i]), code)
	}
	await[protocol.Tokens](n, robbed)
	testutil.Check(t, n.tryWatch(n.ticket(robbed, ask)))
}

func TestWhoeverOnlySitsThereIsNotPaid(t *testing.T) {
	t.Parallel()
	games, _ := tanksWithCheats(t)
	files := slices.Clone(games[0].Files())
	for i := range files {
		files[i].Data = bytes.ReplaceAll(files[i].Data, []byte("least_time: 30s"), []byte("least_time: 32ms"))
	}
	game, err := games[0].With(files)
	testutil.Check(t, err)
	n := startNode(t, server.Config{Games: []*sim.Rules{game}})
	winner := n.enterLobby("")
	loser := n.enterLobby("")
	idler := n.enterLobby("")
	driver := n.enterLobby("")
	n.createBattle("tanks", winner, loser, idler, driver)
	n.wantInputAcked(driver)
	seq, err := loser.SetControls(client.Controls{AimX: 9, AimY: 9})
	testutil.Check(t, err)
	n.readViews(loser, func(v *client.View) bool { return v.Ack >= seq })
	n.command(winner, "win")
	for c, earns := range map[*client.Client]bool{winner: true, driver: true, loser: false, idler: false} {
		if reward := n.awaitReward(c); reward.Outcome == "" || reward.Amount > 0 != earns {
			t.Errorf("a player who should earn (%v) got %+v", earns, reward)
		}
	}
}
