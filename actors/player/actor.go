package player

import (
	"bytes"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// Kind is the kind of player actors.
const Kind = "player"

// mailboxSize is larger than any burst that the gateway's rate limits let through.
const mailboxSize = 1024

// spareWork lets all the players share a few buffers, which then stay in the CPU's cache.
var spareWork = sync.Pool{New: func() any { return new(work) }}

// Spawn starts the actor for a connection that has signed in. Pass it the client's protocol.Message,
// protocol.Input and protocol.Camera values with TrySend, and poison it when the socket closes.
func Spawn(engine *actors.Engine, config Config) *actors.PID {
	p := &player{
		conn:    config.Conn,
		address: config.Address,
		node: nodeServices{
			runtime:         engine.Runtime(),
			outbox:          config.Outbox,
			scenes:          config.Scenes,
			directory:       config.Directory,
			store:           config.Store,
			newRequestQueue: config.NewRequestQueue,
			renewFunc:       config.Renew,
			spendPlayFunc:   config.SpendPlay,
			gatewaysFunc:    config.Gateways,
			activeRulesFunc: config.ActiveRules,
		},
		firstMessage: &started{welcome: config.Welcome},
	}
	p.machine = newMachine(&config, newSession(engine.Runtime().NewID(), config.Instance), &p.node)
	if config.Credentials.RenewAt.IsZero() {
		p.verified = make(chan struct{})
	}
	options := actors.Options{Kind: Kind, ID: config.Welcome.Player.ID, MailboxSize: mailboxSize, OnSharedWorker: true}
	return engine.Spawn(p, options)
}

// Redirect makes a player actor tell its client to reconnect to another gateway, and stop.
func Redirect(pid *actors.PID) { pid.Send(redirect{}) }

// LobbyChanged tells a player actor that a new lobby takes requests.
func LobbyChanged(pid *actors.PID) { pid.Send(lobbyChanged{}) }

// A player is the actor. It passes messages to its machine, and does the work that comes back.
type player struct {
	conn    Conn
	machine machine
	node    nodeServices
	address string

	firstMessage *started
	requests     RequestQueue
	// verified is closed once the account is known to accept the connection. It is nil if sign-in showed that.
	verified chan struct{}
}

func (p *player) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case protocol.Request:
		p.requests.Submit(m)
	case posted:
		m()
	case actors.Started:
		p.machine.log = ctx.Log()
		p.requests = p.node.newRequestQueue(actorClient{player: p, ctx: ctx})
		p.step(ctx, p.firstMessage)
		p.firstMessage = nil
		ctx.StartTicker(actors.Schedule{Every: time.Second}, check{})
	case actors.Stopped:
		p.step(ctx, stopped{requestsPending: p.requests.Busy()})
		p.noteVisit(ctx, p.machine.seat)
		p.node.directory.remove(p, p.machine.identity.ID, p.machine.shield)
		if m.Err != nil {
			p.conn.Close(closeInternalError, "the server failed")
		}
		// This does nothing if the socket has been closed for another reason.
		p.conn.Close(closeGoingAway, goingAwayReason)
	default:
		p.step(ctx, m)
	}
}

func (p *player) step(ctx *actors.Context, message any) {
	var now time.Time
	if needsTime(message) {
		now = ctx.Now()
	}
	w := spareWork.Get().(*work)
	seat := p.machine.seat
	p.machine.step(now, message, w)
	if seat != p.machine.seat {
		p.noteVisit(ctx, seat)
	}
	for _, action := range w.actions {
		p.perform(ctx, action)
	}
	if len(w.batch) > 0 {
		p.sendBatch(ctx, w.batch)
	}
	for i := range w.inputs {
		p.node.outbox.addInput(w.battleSubject, w.inputs[i])
	}
	for _, move := range w.cameras {
		p.node.outbox.addCamera(w.battleSubject, move)
	}
	w.reset()
	spareWork.Put(w)
}

func (p *player) perform(ctx *actors.Context, action any) {
	switch a := action.(type) {
	case subscribe:
		ctx.Subscribe(string(a))
	case unsubscribe:
		ctx.Unsubscribe(string(a))
	case publish:
		ctx.Publish(a.subject, a.message)
	case reply:
		ctx.Publish(ctx.ReplyTo(), a.message)

	case sendMessage:
		p.send(ctx, a.message)
	case sendText:
		p.conn.SendText(a)
	case sendShared:
		p.conn.SendTextParts(nil, a, nil)
	case sendBattle:
		p.sendBattle(ctx, a)
	case checkSocket:
		p.step(ctx, socketChecked{idle: p.conn.Idle()})
	case probeClient:
		self := ctx.Self()
		p.conn.Probe(func() { self.Send(probeAnswered(a)) })
	case hangUp:
		p.conn.Close(a.code, a.reason)
		ctx.Stop()

	case readAccount:
		p.readAccount(ctx)
	case askAboutFriends:
		self := ctx.Self()
		p.requests.Ask(a.request, func(result any, err error) { self.Send(friendsAnswered{result, err}) })
	case releaseRequests:
		if p.verified != nil {
			close(p.verified)
			p.verified = nil
		}
	case listPresence:
		p.node.directory.set(p, listing{protocol.Presence(a), p.machine.currentShield()})
	case noteHeard:
		p.node.directory.Encounters.noteLine(ctx.Now(), p.machine.identity.ID, a)
	case fail:
		ctx.Fail(a.err)
	}
}

func (p *player) noteVisit(ctx *actors.Context, left *seat) {
	p.node.directory.Encounters.noteVisit(ctx.Now(), p.machine.identity.ID, left)
}

func (p *player) sendBatch(ctx *actors.Context, batch []byte) {
	if queued := p.conn.SendBatch(batch); queued {
		ctx.Metrics().SentBytes.Add(float64(len(batch)))
		return
	}
	ctx.Metrics().BacklogsDropped.Inc()
	p.step(ctx, backlogDropped{})
}

// send queues a message for the client.
func (p *player) send(ctx *actors.Context, message protocol.Message) {
	text, err := protocol.MarshalMessage(message)
	if err != nil {
		ctx.Fail(err)
		return
	}
	p.conn.SendText(text)
	if saysUnavailable(message) {
		ctx.Metrics().Unavailable.Inc()
	}
}

// saysUnavailable reports whether a message rejects the player because of the server's own failure or limit.
func saysUnavailable(message protocol.Message) bool {
	switch m := message.(type) {
	case protocol.Error:
		return m.Code == protocol.ErrorUnavailable
	case protocol.Reply:
		return m.Error != nil && m.Error.Code == protocol.ErrorUnavailable
	}
	return false
}

// sendBattle does not copy the scene. That is the message's last field, so it takes the place of the final null.
func (p *player) sendBattle(ctx *actors.Context, action sendBattle) {
	text, err := protocol.MarshalMessage(action.battle)
	if err != nil {
		ctx.Fail(err)
		return
	}
	p.conn.SendTextParts(bytes.TrimSuffix(text, []byte("null}")), action.scene, []byte("}"))
}

func (p *player) readAccount(ctx *actors.Context) {
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	store := p.node.store
	ctx.Go(func() {
		var read accountRead
		read.account, read.err = store.Accounts.Ledger(self.ID()).Account(lifetime)
		if read.err == nil {
			read.clanTag, read.err = store.Clans.TagOf(lifetime, self.ID())
		}
		if read.err == nil {
			read.privacy, read.err = store.Accounts.Privacy(lifetime, self.ID())
		}
		self.Send(read)
	})
}

// Inspect implements actors.Inspector.
func (p *player) Inspect() any {
	m := &p.machine
	ping, queued := p.conn.Stats()
	state := map[string]any{
		"state":       m.state.String(),
		"name":        m.identity.Name,
		"session":     m.connection.session,
		"ping_ms":     float64(ping.Microseconds()) / 1000,
		"queue_bytes": queued,
	}
	if m.state.hasSeat() {
		state["battle"] = m.seat.Battle
		state["seat"] = m.seat.Number
		state["team"] = m.seat.Team
		state["generation"] = m.seat.generation
		state["epoch"] = m.seat.epoch
		state["in_sync"] = m.seat.stream.state == streamInSync
		state["tick"] = m.seat.stream.tick
		state["keyframes"] = m.seat.stream.keyframes
		state["backlogs_dropped"] = m.seat.stream.backlogsDropped
	}
	return state
}

// nodeServices is the part of a Config that all the players of a node share. It implements environment.
type nodeServices struct {
	runtime         platform.Runtime
	outbox          *Outbox
	scenes          *SceneCache
	directory       *Directory
	store           *persistence.Store
	newRequestQueue func(Client) RequestQueue
	renewFunc       func(*accounts.Account, bool) Credentials
	spendPlayFunc   func(playerID string) error
	gatewaysFunc    func() *Gateways
	activeRulesFunc func() *rulestore.Active
}

func (n *nodeServices) gateways() *Gateways                { return n.gatewaysFunc() }
func (n *nodeServices) activeRules() *rulestore.Active     { return n.activeRulesFunc() }
func (n *nodeServices) spendPlay(playerID string) error    { return n.spendPlayFunc(playerID) }
func (n *nodeServices) resolveScene(m *wire.Joined) []byte { return n.scenes.resolve(m) }

func (n *nodeServices) renew(account *accounts.Account, hasBlocks bool) Credentials {
	return n.renewFunc(account, hasBlocks)
}

func (n *nodeServices) noteSceneRequest(battle string) bool {
	return n.scenes.noteRequest(n.runtime, battle)
}
