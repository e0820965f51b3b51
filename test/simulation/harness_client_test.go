package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/network"
)

// These are the timeouts of the SDK.
const (
	signInTimeout   = 1500 * time.Millisecond
	reconnectPause  = 250 * time.Millisecond
	pingInBattle    = time.Second
	giveUpInBattle  = 2500 * time.Millisecond
	pingWhenIdle    = 10 * time.Second
	giveUpWhenIdle  = 15 * time.Second
	maxClientDelay  = 20 * time.Millisecond
	clientStepEvery = 100 * time.Millisecond
)

// A client is one player's program. It connects, reconnects and decodes as the SDK does. What the player
// does with it is in harness_habits_test.go.
type client struct {
	network.Endpoint
	world    *world
	id, name string
	habits
	shopper
	partygoer
	// prefers, if set, is the gateway that it tries first.
	prefers *machine

	socket   *socket // nil between connections
	welcomed bool
	// retryAt is when to connect again, and avoids is the gateway that failed last.
	retryAt  time.Duration
	avoids   *network.Machine
	heardAt  time.Duration
	pingedAt time.Duration

	standing protocol.Standing
	// wanted is a Play that has not been answered.
	wanted *protocol.Play
	// battle is the battle that the player believes they are in, and seat is nil until this connection is.
	battle  string
	seat    *clientSeat
	history seatHistory
	// servedAt is when it was last connected, and waited for no battle.
	servedAt time.Duration

	lastRequest uint32
	onReply     map[uint32]func(protocol.Reply)
	// ackedAt is when a battle last took one of its inputs.
	ackedAt time.Duration
}

// A clientSeat is the client's state since its last protocol.Battle.
type clientSeat struct {
	protocol.Battle
	decoder *codec.Decoder
	// last is the header of the last batch, and viewAt is when that came.
	last   codec.Header
	viewAt time.Duration
	// sent and acked are the numbers of the last input that was sent, and that the battle has taken.
	sent, acked uint32
	// behindSince is when acked last rose or caught up.
	behindSince time.Duration
	paused      protocol.Paused
}

// addClients makes accounts for some new players, and connects them.
func (w *world) addClients(count int, habits habits) []*client {
	for range count {
		name := fmt.Sprint("p", len(w.clients)+1)
		c := &client{world: w, name: name, habits: habits, onReply: map[uint32]func(protocol.Reply){}}
		c.Machine = &network.Machine{Name: name, Delay: w.Between(0, maxClientDelay)}
		c.Process = w.NewProcess(name, 0)
		c.id = c.Process.NewID()
		c.servedAt = w.Elapsed()
		w.story.names[c.id] = name
		w.clients = append(w.clients, c)
		if err := w.do("a new account", c.createAccount); err != nil {
			w.violate(progress, "could not create an account: %v", err)
		}
	}
	added := w.clients[len(w.clients)-count:]
	for _, c := range added {
		c.Process.AfterFunc(0, c.step)
	}
	return added
}

func (c *client) createAccount(ctx context.Context) error {
	c.world.money.authorise(c.id, "create", 0)
	ledger := c.world.operator.store.Accounts.Ledger(c.id)
	_, err := ledger.Change(ctx, accounts.Operation{Key: "create", Kind: "create"}, func(a *accounts.Account) error {
		a.Name = c.name
		c.world.items.stock(a)
		return nil
	})
	return err
}

// step is all that the client does by its own clock.
func (c *client) step() {
	w := c.world
	switch {
	case c.socket != nil:
		c.watchConnection()
	case w.Elapsed() >= c.retryAt:
		c.connect()
	}
	if c.welcomed {
		c.act()
	}
	w.views.checkProgress(c)
	c.Process.AfterFunc(w.Between(clientStepEvery/2, 3*clientStepEvery/2), c.step)
}

func (c *client) connect() {
	m := c.chooseGateway()
	c.avoids = m.Machine
	if !m.isUp() || m.process.gateway == nil {
		return // The connection is refused, and the next step tries another gateway.
	}
	s := m.process.gateway.accept(c)
	c.socket = s
	c.heardAt = c.world.Elapsed()
	battle := c.battle
	sendHello := func() { s.up.Send(func() { s.onHello(battle) }) }
	s.up.Send(func() { s.down.Send(sendHello) }) // The websocket's handshake comes first.
}

func (c *client) chooseGateway() *machine {
	if c.prefers != nil && c.prefers.Machine != c.avoids {
		return c.prefers
	}
	gateways := slices.DeleteFunc(slices.Clone(c.world.machines), func(m *machine) bool {
		return !slices.Contains(m.roles, wire.RoleGateway)
	})
	if len(gateways) > 1 {
		gateways = slices.DeleteFunc(gateways, func(m *machine) bool { return m.Machine == c.avoids })
	}
	return pick(c.world, gateways)
}

// watchConnection pings a silent gateway, and gives it up if it stays silent.
func (c *client) watchConnection() {
	now := c.world.Elapsed()
	pingAfter, giveUpAfter := pingWhenIdle, giveUpWhenIdle
	if !c.welcomed {
		giveUpAfter = signInTimeout
	} else if c.battle != "" || c.wanted != nil {
		pingAfter, giveUpAfter = pingInBattle, giveUpInBattle
	}
	switch silence := now - c.heardAt; {
	case silence >= giveUpAfter && (c.pingedAt > c.heardAt || !c.welcomed):
		c.disconnect("its gateway is silent")
	case silence >= pingAfter && c.pingedAt <= c.heardAt:
		c.heardAt = now - pingAfter
		c.pingedAt = now
		c.send(protocol.Ping{})
	}
}

// disconnect closes the socket. The client then reconnects.
func (c *client) disconnect(why string) {
	s := c.socket
	if c.welcomed {
		c.world.tell(c.name, "loses %s: %s", s.gateway.Machine.Name, why)
	} else {
		c.retryAt = max(c.retryAt, c.world.Elapsed()+reconnectPause)
	}
	s.up.Close(s.onClosed)
	c.socket = nil
	c.welcomed = false
	c.seat = nil
	clear(c.onReply)
}

func (c *client) onClosed(s *socket, code int) {
	if s != c.socket {
		return
	}
	// The SDK would not reconnect after this, and the client has no other connection.
	if code == protocol.CloseReplaced {
		c.world.views.onReplaced(c)
	}
	wasWelcomed := c.welcomed
	c.disconnect(fmt.Sprint("closed with the code ", code))
	if wasWelcomed {
		c.connect() // The SDK's first round has no pause.
	}
}

// send sends a protocol.Message or a protocol.Input.
func (c *client) send(message any) {
	s := c.socket
	s.up.Send(func() { s.onMessage(message) })
}

// request sends a request. onReply is not called if the connection is lost first.
func request[R any](c *client, args protocol.Op[R], onReply func(protocol.Reply)) {
	op, _ := args.Op()
	text, _ := json.Marshal(args) // Requests are plain structs.
	c.lastRequest++
	c.onReply[c.lastRequest] = onReply
	c.send(protocol.Request{ID: c.lastRequest, Op: op, Args: text})
}

func (c *client) onText(s *socket, text []byte) {
	if s != c.socket {
		return
	}
	c.heardAt = c.world.Elapsed()
	message, err := protocol.ParseMessage(text)
	if err != nil {
		c.world.violate(soundStream, "%s got a malformed message: %v", c.name, err)
	}
	switch m := message.(type) {
	case protocol.Welcome:
		c.onWelcome()
	case protocol.Standing:
		c.standing = m
	case protocol.Party:
		c.party = m
	case protocol.Battle:
		c.onBattle(m)
	case protocol.Paused:
		if c.seat != nil {
			c.seat.paused = m
		}
	case protocol.GateRefused:
		c.world.refusals[m.Reason]++
	case protocol.Ended:
		c.onEnded(m)
	case protocol.Reward:
		c.world.money.onTold(c.id, c.world.items.keyOf(c.id, m), m.Amount, m.Balance)
	case protocol.Error:
		c.world.tell(c.name, "is refused: %s", m.Message)
		c.wanted = nil
	case protocol.Reply:
		if onReply := c.onReply[m.ID]; onReply != nil {
			delete(c.onReply, m.ID)
			onReply(m)
		}
	}
}

func (c *client) onWelcome() {
	c.world.tell(c.name, "connects to %s", c.socket.gateway.Machine.Name)
	c.welcomed = true
	c.avoids = c.socket.gateway.Machine
	c.standing = protocol.Standing{}
	c.party = protocol.Party{}
	if c.wanted != nil {
		c.send(*c.wanted)
	}
}

func (c *client) onBattle(m protocol.Battle) {
	now := c.world.Elapsed()
	c.world.tell(c.name, "takes seat %d of %s in epoch %d", m.Seat, m.ID, m.Epoch)
	hasCrossed := c.battle != "" && m.Scene.World != nil
	if m.ID != c.battle && !hasCrossed {
		c.history = seatHistory{number: m.Seat, takenAt: now}
	}
	c.wanted = nil
	c.battle = m.ID
	c.seat = &clientSeat{Battle: m, decoder: codec.NewDecoder(&m.Scene.Schema, m.Seat), viewAt: now, behindSince: now}
}

func (c *client) onEnded(m protocol.Ended) {
	c.world.tell(c.name, "is out of %s: %s %s", m.Battle, m.Reason, m.Message)
	c.world.logs.onToldOfEnd(c.name, m)
	c.world.items.onToldOfEnd(c, m)
	c.world.checkSeatLoss(c, m)
	c.battle = ""
	c.seat = nil
}

func (c *client) onBatch(s *socket, batch []byte) {
	if s != c.socket {
		return
	}
	w := c.world
	c.heardAt = w.Elapsed()
	seat := c.seat
	if seat == nil {
		w.violate(soundStream, "%s got a batch outside a battle", c.name)
		return
	}
	header, err := seat.decoder.Apply(batch)
	if errors.Is(err, codec.ErrStale) {
		return
	}
	if err != nil {
		w.violate(soundStream, "%s cannot apply a batch of %s: %v", c.name, seat.ID, err)
		return
	}
	view := seat.decoder.View()
	w.views.onView(c, header, view)
	seat.last = header
	seat.viewAt = w.Elapsed()
	ack := view.Seats[0].Ack
	if ack > seat.acked {
		c.ackedAt = w.Elapsed()
	}
	if ack > seat.acked || ack == seat.sent {
		seat.behindSince = w.Elapsed()
	}
	seat.acked = ack
}
