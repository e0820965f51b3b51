package simulation

import (
	"bytes"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/lobby"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/internal/services/shop"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/network"
)

const (
	// Close codes of RFC 6455.
	closeAbnormal      = 1006
	closeTryAgainLater = 1013

	// redirectAfter is how long a gateway is cut off before it sends its players to another.
	redirectAfter = 2 * time.Second
)

// A gateway stands in for internal/gateway. It gives each socket a real player actor.
type gateway struct {
	*nodeProcess
	world   *world
	router  *router.Router
	outbox  *player.Outbox
	scenes  player.SceneCache
	sockets []*socket
	// cutOffFor is how long the node has been cut off while another gateway was ready.
	cutOffFor time.Duration
}

func (w *world) newGateway(p *nodeProcess) *gateway {
	g := &gateway{nodeProcess: p, world: w, router: router.New(p.node.UntilCutOff), outbox: player.NewOutbox(p.engine)}
	// The limits run on the real clock, but no simulated player comes near their bursts.
	lobby.Register(g.router, p.bus, p.store, ratelimit.NewPlayerLimits())
	shop.Register(g.router, p.bus, p.store, p.loader.Active)
	g.redirectWhileCutOff()
	return g
}

// redirectWhileCutOff is a simple form of Server.redirectWhileUnready.
func (g *gateway) redirectWhileCutOff() {
	const checkEvery = 250 * time.Millisecond
	g.cutOffFor += checkEvery
	if !g.node.CutOff() || !g.anotherIsReady() {
		g.cutOffFor = 0
	} else if g.cutOffFor >= redirectAfter {
		g.redirectAll()
	}
	g.Process.AfterFunc(checkEvery, g.redirectWhileCutOff)
}

func (g *gateway) anotherIsReady() bool {
	return slices.ContainsFunc(g.world.machines, func(m *machine) bool {
		return m.isReady() && m.process.gateway != nil && m.process.gateway != g
	})
}

func (g *gateway) redirectAll() {
	for _, s := range g.sockets {
		if s.actor != nil {
			player.Redirect(s.actor)
		}
	}
}

// abort resets the sockets of a process that has ended.
func (g *gateway) abort() {
	for _, s := range g.sockets {
		s.down.Abort(func() { s.client.onClosed(s, closeAbnormal) })
	}
}

// A socket is one websocket. It implements player.Conn.
type socket struct {
	client  *client
	gateway *gateway
	// up carries what the client sends, and down what it receives.
	up, down *network.Stream
	actor    *actors.PID // nil until the hello
}

func (g *gateway) accept(c *client) *socket {
	s := &socket{
		client:  c,
		gateway: g,
		up:      g.world.network.NewStream(c.Endpoint, g.Endpoint),
		down:    g.world.network.NewStream(g.Endpoint, c.Endpoint),
	}
	g.sockets = append(g.sockets, s)
	return s
}

// onHello follows session.onHello. battle is the one that the client believes it is in.
func (s *socket) onHello(battle string) {
	g := s.gateway
	isLastResort := battle != "" && g.node.CutOff() && !g.node.Draining() && !g.anotherIsReady()
	if !g.node.Ready() && !isLastResort {
		s.Close(closeTryAgainLater, "")
		return
	}
	who := protocol.Player{ID: s.client.id, Name: s.client.name}
	s.actor = player.Spawn(g.engine, player.Config{
		Conn:            s,
		Welcome:         protocol.Welcome{Protocol: protocol.Version, Player: who},
		Credentials:     player.Credentials{Player: who},
		ExpectedBattle:  battle,
		Responsive:      true,
		Instance:        s.client.name,
		Outbox:          g.outbox,
		Scenes:          &g.scenes,
		Directory:       &g.node.Directory,
		Store:           g.store,
		NewRequestQueue: g.router.NewQueue,
		Renew:           g.renew,
		SpendPlay:       func(string) error { return nil },
		Gateways:        g.node.Gateways,
		ActiveRules:     g.loader.Active,
	})
}

func (g *gateway) renew(account *accounts.Account, _ bool) player.Credentials {
	return player.Credentials{
		Player:     protocol.Player{ID: account.ID, Name: account.Name},
		Generation: account.Generation,
		RenewAt:    g.Process.Now().Add(time.Hour),
	}
}

func (s *socket) onMessage(message any) {
	if s.actor != nil && !s.actor.TrySend(message) {
		s.Close(closeTryAgainLater, "")
	}
}

func (s *socket) onClosed() {
	s.gateway.sockets = slices.DeleteFunc(s.gateway.sockets, func(other *socket) bool { return other == s })
	if s.actor != nil {
		s.actor.Poison()
	}
}

func (s *socket) SendText(message []byte) { s.SendTextParts(message, nil, nil) }

func (s *socket) SendTextParts(before, shared, after []byte) {
	text := slices.Concat(before, shared, after)
	s.down.Send(func() { s.client.onText(s, text) })
}

func (s *socket) SendBatch(batch []byte) bool {
	batch = bytes.Clone(batch)
	s.down.Send(func() { s.client.onBatch(s, batch) })
	return true
}

func (s *socket) Idle() bool                  { return true }
func (s *socket) Stats() (time.Duration, int) { return 0, 0 }

func (s *socket) Probe(answered func()) { s.down.Send(func() { s.up.Send(answered) }) }

func (s *socket) Close(code int, _ string) { s.down.Close(func() { s.client.onClosed(s, code) }) }
