//go:build linux && long

package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/protocol"
)

// A scenario is one kind of client behaviour, which the soak repeats.
type scenario struct {
	name string
	// every is the least time from one start to the next.
	every time.Duration
	// slow marks a scenario that waits for one of the server's timers. Only the full soak runs it.
	slow bool
	run  func(*session) error
}

func scenarios() []scenario {
	var all []scenario
	for _, play := range []protocol.Play{
		{Game: "tanks", Parameters: map[string]string{"map": "crater", "team_size": "2", "time_limit": "30s"}},
		{Game: "goblins", Parameters: map[string]string{"map": "pit", "teams": "4", "time_limit": "30s"}},
		{Game: "cards", Parameters: map[string]string{"time_limit": "30s"}},
	} {
		comeAndGo := func(s *session) error { return s.comeAndGo(play) }
		duel := func(s *session) error { return s.duel(play.Game) }
		all = append(all, []scenario{
			{name: play.Game + ": comes and goes", every: 3 * time.Second, run: comeAndGo},
			{name: play.Game + ": plays to the end", every: time.Second, slow: true, run: longLivedPlayer(play)},
			{name: play.Game + ": duels before a viewer", every: 8 * time.Second, run: duel},
		}...)
	}
	return append(all, []scenario{
		{name: "uses the lobby", every: 2 * time.Second, run: (*session).useLobby},
		{name: "abandons a private battle", every: 8 * time.Second, run: (*session).abandonPrivateBattle},
		{name: "returns to the frontier", every: 5 * time.Second, slow: true, run: frontierResident()},
		{name: "registers", every: 10 * time.Second, run: (*session).register},
		{name: "gives a wrong password", every: 2 * time.Second, run: (*session).guessPassword},
		{name: "drops in mid-handshake", every: 250 * time.Millisecond, run: (*session).dropInHandshake},
		{name: "drops in mid-sign-in", every: 250 * time.Millisecond, run: (*session).dropInSignIn},
		{name: "abandons OpenID Connect", every: 250 * time.Millisecond, run: (*session).abandonOpenID},
		{name: "never says hello", every: time.Second, slow: true, run: (*session).neverSayHello},
	}...)
}

// A session is one run of a scenario. When it ends, its open connections are reset.
type session struct {
	ctx  context.Context
	soak *soak
	turn int
}

// gateway picks the node for a session's connection i. The choice rotates from turn to turn.
func (s *session) gateway(i int) *process { return s.soak.workers[(s.turn+i)%len(s.soak.workers)] }

// dial returns a connection that is reset when the session ends, as if the device had lost power.
func (s *session) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err == nil {
		context.AfterFunc(s.ctx, func() { reset(conn) })
	}
	return conn, err
}

func reset(conn net.Conn) {
	// Both fail if it is already closed.
	_ = conn.(*net.TCPConn).SetLinger(0)
	_ = conn.Close()
}

// A guest is a client that keeps its first error and skips every later step, so that a scenario
// checks only once.
type guest struct {
	*client.Client
	ctx  context.Context
	conn net.Conn
	id   string
	err  error
}

func (s *session) signIn(gateway int, options client.Options) *guest {
	g := &guest{ctx: s.ctx}
	options.NetDial = func(ctx context.Context, network, address string) (conn net.Conn, err error) {
		g.conn, err = s.dial(ctx, network, address)
		return g.conn, err
	}
	if options.Token == "" {
		s.soak.signUps.Add(1)
	}
	g.Client, g.err = client.Dial(s.ctx, s.gateway(gateway).url, options)
	if g.err == nil {
		g.id = g.Welcome().Player.ID
		context.AfterFunc(s.ctx, func() {
			reset(g.conn)
			_ = g.Close()
		})
	}
	return g
}

func (g *guest) then(step func() error) {
	if g.err == nil {
		g.err = step()
	}
}

func request[R any](g *guest, op protocol.Op[R]) (result R) {
	g.then(func() (err error) {
		result, err = client.Do(g.ctx, g.Client, op)
		return err
	})
	return result
}

// expect reads until an update of one type, or an error from the server.
func expect[U client.Update](g *guest) (wanted U) {
	for found := false; g.err == nil && !found; {
		var update client.Update
		update, g.err = g.Next(g.ctx)
		if rejection, refused := update.(protocol.Error); refused {
			g.err = rejection
		}
		wanted, found = update.(U)
	}
	return wanted
}

// fight plays for some ticks, and reports whether the battle ended first.
func (g *guest) fight(ticks int) (ended bool) {
	for seen := 0; g.err == nil && seen < ticks; {
		switch update := expect[client.Update](g).(type) {
		case protocol.Ended:
			return true
		case *client.View:
			seen++
			if update.Battle.Scene.Game == "cards" {
				playCards(g.Client, update)
			} else if seen%16 == 1 { // It fails only between battles or connections.
				_, _ = g.SetControls(client.Controls{
					Keys: []string{"fire", "forward", "left"}[:1+seen%3],
					AimX: int32(seen % 700),
					AimY: 300,
				})
			}
		}
	}
	return false
}

func (g *guest) play(choice protocol.Play) {
	g.then(func() error { return g.PlayWith(choice) })
	expect[protocol.Battle](g)
}

func (g *guest) leave() {
	g.then(func() error { return g.Leave() })
	expect[protocol.Ended](g)
}

// comeAndGo joins quick play, and by turns leaves, closes, vanishes, or loses its connection and returns.
func (s *session) comeAndGo(choice protocol.Play) error {
	g := s.signIn(0, client.Options{})
	g.play(choice)
	if g.fight(30) || g.err != nil {
		return g.err
	}
	switch s.turn % 4 {
	case 0:
		g.leave()
		g.then(g.Close)
	case 1:
		g.then(g.Close)
	case 2:
		reset(g.conn)
		expect[client.Reconnected](g)
	}
	return g.err
}

// longLivedPlayer plays battle after battle on one connection, which lasts as long as the soak.
func longLivedPlayer(choice protocol.Play) func(*session) error {
	var g *guest
	return func(s *session) error {
		if g == nil || g.err != nil {
			if g != nil && g.Client != nil {
				_ = g.Close()
			}
			g = (&session{s.soak.loadCtx, s.soak, s.turn}).signIn(0, client.Options{})
		}
		g.ctx = s.ctx
		g.play(choice)
		for g.err == nil && !g.fight(1000) {
		}
		request(g, protocol.ListHistory{})
		return g.err
	}
}

// frontierResident reuses one account, since the frontier keeps each account's seat for a month.
func frontierResident() func(*session) error {
	var token string
	return func(s *session) error {
		g := s.signIn(0, client.Options{Token: token})
		if g.err != nil {
			return g.err
		}
		token = g.Welcome().Token
		// If the seat is still held, the server puts the player back in it without being asked.
		g.play(protocol.Play{Game: "tanks", Mode: "frontier"})
		if g.fight(60) || g.err != nil {
			return g.err
		}
		g.leave()
		return g.err
	}
}

// duel has friends watch a ranked battle, live and then replayed.
func (s *session) duel(game string) error {
	ann := s.signIn(0, client.Options{})
	bo := s.signIn(1, client.Options{})
	fan := s.signIn(1, client.Options{})
	request(fan, protocol.Befriend{Player: ann.id})
	request(ann, protocol.Befriend{Player: fan.id})
	request(ann, protocol.Invite{Player: bo.id, Game: game})
	request(bo, protocol.Accept{Player: ann.id})
	if err := cmp.Or(ann.err, bo.err, fan.err); err != nil {
		return err
	}
	battle := expect[protocol.Battle](ann).ID
	expect[protocol.Battle](bo)
	ann.fight(10)
	s.watch(fan, protocol.AskToWatch{Player: ann.id})
	request(bo, protocol.Say{Channel: "battle", Text: "enough"})
	bo.then(func() error { return bo.Surrender() })
	expect[protocol.Ended](bo)
	if bo.err == nil {
		expect[protocol.Ended](ann)
		s.watch(ann, protocol.AskToWatch{Battle: battle})
	}
	return errors.Join(ann.err, bo.err, fan.err)
}

func (s *session) watch(g *guest, what protocol.AskToWatch) {
	ticket := request(g, what).Ticket
	g.then(func() error {
		viewer, err := client.Watch(s.ctx, s.gateway(0).url, ticket, protocol.Cue{}, client.Options{NetDial: s.dial})
		if err != nil {
			return err
		}
		for shown := false; !shown && err == nil; {
			var update client.Update
			update, err = viewer.Next(s.ctx)
			_, shown = update.(*client.View)
		}
		if s.turn%2 == 0 {
			return cmp.Or(err, viewer.Close())
		}
		return err
	})
}

// useLobby ends with an invitation or a queue ticket that nobody answers.
func (s *session) useLobby() error {
	ann := s.signIn(0, client.Options{})
	bo := s.signIn(1, client.Options{})
	request(ann, protocol.ListOnline{})
	request(ann, protocol.Say{Channel: "lobby", Text: "anybody?"})
	request(ann, protocol.GetCatalog{})
	request(ann, protocol.ClaimGrant{})
	request(bo, protocol.GetLeaderboard{})
	request(bo, protocol.Queue{})
	request(bo, protocol.Cancel{})
	if s.turn%2 == 0 {
		request(ann, protocol.Invite{Player: bo.id})
	} else {
		request(ann, protocol.Queue{})
	}
	return errors.Join(ann.err, bo.err)
}

func (s *session) abandonPrivateBattle() error {
	ann := s.signIn(0, client.Options{})
	bo := s.signIn(1, client.Options{})
	opened := request(ann, protocol.Open{Game: "tanks", Parameters: map[string]string{"map": "crater", "bots": "off"}})
	request(bo, protocol.Enter{Code: opened.Code})
	bo.fight(10)
	return errors.Join(ann.err, bo.err)
}

func newLogin() *protocol.Login {
	return &protocol.Login{Method: protocol.MethodPassword, Name: rand.Text()[:20], Password: "correct horse"}
}

func (s *session) register() error {
	login := newLogin()
	login.Register = true
	return s.signIn(0, client.Options{Login: login}).err
}

func (s *session) guessPassword() error {
	_, err := client.Dial(s.ctx, s.gateway(0).url, client.Options{Login: newLogin(), NetDial: s.dial})
	rejection, _ := errors.AsType[protocol.Error](err)
	if rejection.Code != protocol.ErrorBadLogin && rejection.Code != protocol.ErrorRateLimited {
		return fmt.Errorf("want a rejection, got %w", err)
	}
	return nil
}
