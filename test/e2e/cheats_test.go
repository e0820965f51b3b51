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
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// forgeries returns what somebody without the key can make of a token, and what the key makes of it once it is spent.
func (r *rig) forgeries(token, claim, victim string) map[string]string {
	r.t.Helper()
	key, err := r.store.TokenKey(r.ctx)
	testutil.Check(r.t, err)
	sign := func(method jwt.SigningMethod, key any, claim string, value any) string {
		claims := jwt.MapClaims{}
		_, _, err := jwt.NewParser().ParseUnverified(token, claims)
		testutil.Check(r.t, err)
		claims[claim] = value
		text, err := jwt.NewWithClaims(method, claims).SignedString(key)
		testutil.Check(r.t, err)
		return text
	}
	parts := strings.Split(token, ".")
	theirs := strings.Split(sign(jwt.SigningMethodHS256, []byte("a guess"), claim, victim), ".")
	asymmetric := base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"RS256","typ":"JWT"}`))
	return map[string]string{
		"another's, with this signature": parts[0] + "." + theirs[1] + "." + parts[2],
		"another key":                    strings.Join(theirs, "."),
		"the cluster's secret":           sign(jwt.SigningMethodHS256, []byte(r.Secret), claim, victim),
		"no signature":                   parts[0] + "." + parts[1] + ".",
		"the algorithm none":             sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, claim, victim),
		"another algorithm":              sign(jwt.SigningMethodHS512, key, claim, victim),
		"an asymmetric algorithm":        asymmetric + "." + parts[1] + "." + parts[2],
		"expired":                        sign(jwt.SigningMethodHS256, key, "exp", time.Now().Add(-time.Minute).Unix()),
		"for another purpose":            sign(jwt.SigningMethodHS256, key, "aud", "fogline:return"),
	}
}

func (r *rig) tryWatch(ticket string) error {
	v, err := client.Watch(r.ctx, r.URL, ticket, protocol.Cue{}, client.Options{})
	if err == nil {
		r.t.Cleanup(func() { _ = v.Close() })
	}
	return err
}

func (r *rig) sentAway(v *client.Viewer, code string) {
	r.t.Helper()
	var err error
	for err == nil {
		_, err = v.Next(r.ctx)
	}
	r.wantRefusal(err, code)
}

func TestForgedTokensAndTicketsAreRefused(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	zoe, cheat := r.arrive("Zoë"), r.arrive("")
	battle := r.create("tanks", zoe, cheat).ID
	own := cheat.Welcome()
	ticket := r.ticket(cheat, protocol.AskToWatch{Battle: battle})
	refused := func(what string, err error) {
		if codeOf(err) != protocol.ErrorBadToken {
			t.Errorf("%s: %v", what, err)
		}
	}
	hello := func(options client.Options) error {
		c, err := client.Dial(r.ctx, r.URL, options)
		if err == nil {
			c.Close()
		}
		return err
	}
	for name, token := range r.forgeries(own.Token, "sub", idOf(zoe)) {
		refused("a token, "+name, hello(client.Options{Token: token}))
	}
	for name, token := range r.forgeries(own.RefreshToken, "sub", idOf(zoe)) {
		refused("a refresh token, "+name, hello(client.Options{Token: "spent", RefreshToken: token}))
	}
	for name, forged := range r.forgeries(ticket, "viewer", idOf(zoe)) {
		refused("a ticket, "+name, r.tryWatch(forged))
	}
	refused("a ticket as a token", hello(client.Options{Token: ticket, RefreshToken: ticket}))
	refused("a refresh token as a ticket", r.tryWatch(own.RefreshToken))

	// None of it has cost anybody a connection, and what they were made from is good.
	r.drive(zoe)
	testutil.Check(t, r.tryWatch(ticket))
	r.knows(client.Options{Token: own.Token, RefreshToken: zoe.Welcome().RefreshToken}, own.Player.ID)
}

// A rogue sends what no SDK would.
type rogue struct {
	*rig
	conn *websocket.Conn
}

func (r *rig) rogue(messages ...string) rogue {
	r.t.Helper()
	conn, _, err := websocket.Dial(r.ctx, r.URL+protocol.Path, nil) //nolint:bodyclose // Dial does.
	testutil.Check(r.t, err)
	r.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	g := rogue{r, conn}
	g.send(messages...)
	return g
}

func (g rogue) send(messages ...string) {
	for _, message := range messages {
		testutil.Check(g.t, g.conn.Write(g.ctx, websocket.MessageText, []byte(message)))
	}
}

// hearUntil returns all that comes, up to the first message that begins so.
func (g rogue) hearUntil(begin string) (heard []string) {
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
	r := startRanked(t)
	host := r.arrive("Host")
	guest := r.arrive("Guest")
	owner := r.arrive("")
	code := do(r, owner, protocol.Open{}).Code
	private := await[protocol.Battle](r, owner)
	do(r, host, protocol.Invite{Player: idOf(guest), Mode: "quick"})

	// Each message also has every key by which the actors name somebody among themselves.
	as := fmt.Sprintf(`"player":%[1]q,"host":%[1]q,"asker":{"id":%[1]q},"seat":0,"battle":%[2]q`, idOf(host), private.ID)
	g := r.rogue(`{"type":"hello","protocol":1,` + as + `}`)
	heard := g.hearUntil(`{"type":"ended"`)
	for i, c := range []struct{ op, more, want string }{
		{"accept", ``, protocol.ErrorNotFound},
		{"cancel", ``, ""},
		{"enter", `,"code":""`, protocol.ErrorNotFound},
		{"enter", `,"code":"` + private.ID + `"`, protocol.ErrorNotFound},
		{"enter", `,"code":"` + code[:len(code)-1] + `"`, protocol.ErrorNotFound},
		{"say", `,"channel":"team","text":"hello"`, protocol.ErrorNotFound},
		{"watch", `,"player":""`, protocol.ErrorForbidden},
		{"watch", `,"battle":""`, protocol.ErrorForbidden},
		{"rename", `,"name":"Mallory"`, ""},
		{"sign_out_everywhere", ``, ""},
	} {
		g.send(fmt.Sprintf(`{"type":"request","id":%d,"op":%q,"args":{%s%s}}`, i+1, c.op, as, c.more))
		heard = append(heard, g.hearUntil(`{"type":"reply"`)...)
		if reply := heard[len(heard)-1]; c.want == "" && strings.Contains(reply, `"error"`) || !strings.Contains(reply, c.want) {
			t.Errorf("%s%s got %s", c.op, c.more, reply)
		}
	}
	// What only the server says, or only its actors say to each other, is not taken from a client.
	for _, kind := range []string{"leave", "surrender", "resync", "welcome", "ended", "tokens", "join", "seated", "kick", "give"} {
		g.send(fmt.Sprintf(`{"type":%q,"battle":%q,"seat":0,"session":"x"}`, kind, private.ID))
	}
	testutil.Check(t, g.conn.Write(r.ctx, websocket.MessageBinary, protocol.Input{Seq: 1000, Keys: 1}.Append(nil)))
	g.send(`{"type":"ping","id":1}`)
	heard = append(heard, g.hearUntil(`{"type":"pong"`)...)
	if slices.ContainsFunc(heard, func(m string) bool {
		return m[0] != '{' || strings.HasPrefix(m, `{"type":"battle"`) || strings.HasPrefix(m, `{"type":"roster"`) || strings.Contains(m, code)
	}) {
		t.Errorf("the rogue has heard %.300q", heard)
	}

	do(r, guest, protocol.Accept{Player: idOf(host)})
	duel := await[protocol.Battle](r, host)
	g.send(`{"type":"play","mode":"quick",` + as + `}`)
	if heard := g.hearUntil(`{"type":"battle"`); strings.Contains(heard[len(heard)-1], duel.ID) || strings.Contains(heard[len(heard)-1], private.ID) {
		t.Error("quick play led into a battle that is not open")
	}
	if view := await[*client.View](r, owner); view.Ack != 0 {
		t.Errorf("the owner's seat has taken input %d", view.Ack)
	}
	r.drive(owner)
	if again := r.knows(tokensOf(host), idOf(host)); again.Welcome().Player.Name != "Host" {
		t.Errorf("the host is now %+v", again.Welcome().Player)
	}
}

func TestNeitherCameraNorKeyframeNorOrderShowsWhatIsHidden(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	cheat, victim := r.arrive(""), r.arrive("")
	testutil.Check(t, lobby.Create(r.ctx, r.bus, lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Mode: "duel", Players: []string{idOf(cheat), idOf(victim)}, Seed: new(uint64(1))}))
	await[protocol.Battle](r, cheat)
	var tank client.Object
	r.until("the victim has a tank", func() bool {
		objects := await[*client.View](r, victim).Objects
		i := slices.IndexFunc(objects, func(o client.Object) bool { return o.Get("controls.driven") == 1 })
		tank = objects[max(i, 0)]
		return i >= 0
	})
	testutil.Check(t, cheat.Look(protocol.Camera{X: int32(tank.Get("body.x")), Y: int32(tank.Get("body.y")), Width: 1 << 20, Height: 1 << 20}))
	var seq uint32
	for alias := range int32(100) {
		_, err := cheat.Command("drive", alias+1)
		testutil.Check(t, err)
		seq, err = cheat.Command("attack", alias+1)
		testutil.Check(t, err)
	}
	check := func(c *client.Client) *client.View {
		view := await[*client.View](r, c)
		for _, o := range view.Objects {
			if _, placed := o.Lookup("body.x"); o.Team() == 1 && (placed || len(o.Private) > 0) {
				t.Fatalf("at tick %d the cheat knows %s %v %v", view.Tick, o.Kind.Name, o.Values, o.Private)
			}
		}
		return view
	}
	for check(cheat).Ack < seq {
	}
	if !check(r.dial(tokensOf(cheat))).Keyframe {
		t.Error("a new connection began with no keyframe")
	}
}

func TestReconnectingBuysNoFreshUnit(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c, battle := r.choose(protocol.Play{Parameters: parameters{"bots": "off"}, Vehicle: "buggy"})
	r.untilDriving(c, "buggy")
	// Its play is there before the lobby can say that the player has a seat.
	r.loseLobby()
	g := r.rogue(fmt.Sprintf(`{"type":"hello","protocol":1,"token":%q}`, c.Welcome().Token), `{"type":"play","vehicle":"gunship"}`)
	g.hearUntil(`{"type":"battle"`)
	g.hearUntil("\x02")
	r.end(battle.ID)
	_, ticks := r.logged(battle.ID)
	for _, command := range slices.Concat(ticks...) {
		if command.Vehicle == "gunship" {
			t.Errorf("the battle took %+v", command)
		}
	}
}

func TestABanOrARevocationSendsAViewerAway(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	banned, robbed := r.arrive(""), r.arrive("")
	battle := r.create("tanks", banned, robbed, r.arrive("")).ID // The third keeps it going after the ban.
	await[*client.View](r, banned)
	ask := protocol.AskToWatch{Battle: battle}
	tickets := []string{r.ticket(banned, ask), r.ticket(robbed, ask), r.operatorsTicket(battle, time.Hour)}
	live := r.spectate(tickets[0], protocol.Cue{})
	_, err := r.office().Ban(r.ctx, idOf(banned), &persistence.Ban{})
	testutil.Check(t, err)
	r.sentAway(live, protocol.ErrorBanned)

	r.end(battle)
	stolen := r.spectate(tickets[1], protocol.Cue{})
	linked := r.spectate(tickets[2], protocol.Cue{})
	do(r, robbed, protocol.SignOutEverywhere{})
	testutil.Check(t, r.store.RevokeLinks(r.ctx, time.Now()))
	r.sentAway(stolen, protocol.ErrorBadToken)
	r.sentAway(linked, protocol.ErrorBadToken)
	for i, code := range []string{protocol.ErrorBanned, protocol.ErrorBadToken, protocol.ErrorBadToken} {
		r.wantRefusal(r.tryWatch(tickets[i]), code)
	}
	await[protocol.Tokens](r, robbed)
	testutil.Check(t, r.tryWatch(r.ticket(robbed, ask)))
}

func TestWhoeverOnlySitsThereIsNotPaid(t *testing.T) {
	t.Parallel()
	games, _ := rigged(t)
	files := slices.Clone(games[0].Files())
	for i := range files {
		files[i].Data = bytes.ReplaceAll(files[i].Data, []byte("least_time: 30s"), []byte("least_time: 32ms"))
	}
	game, err := games[0].With(files)
	testutil.Check(t, err)
	r := start(t, server.Config{Games: []*sim.Rules{game}})
	winner := r.arrive("")
	loser := r.arrive("")
	idler := r.arrive("")
	driver := r.arrive("")
	r.create("tanks", winner, loser, idler, driver)
	r.drive(driver)
	seq, err := loser.SetControls(client.Controls{AimX: 9, AimY: 9})
	testutil.Check(t, err)
	r.follow(loser, func(v *client.View) bool { return v.Ack >= seq })
	r.command(winner, "win")
	for c, earns := range map[*client.Client]bool{winner: true, driver: true, loser: false, idler: false} {
		if reward := r.paidFor(c); reward.Outcome == "" || reward.Amount > 0 != earns {
			t.Errorf("a player who should earn (%v) got %+v", earns, reward)
		}
	}
}
