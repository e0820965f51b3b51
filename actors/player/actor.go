package player

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// Kind is the kind of player actors.
const Kind = "player"

// mailboxSize is larger than any burst that the gateway's rate limits let through.
const mailboxSize = 1024

// Spawn starts the actor for a connection that has signed in. Pass it the client's protocol.Message,
// protocol.Input and protocol.Camera values with TrySend, and poison it when the socket closes.
func Spawn(engine *actors.Engine, config Config) *actors.PID {
	p := &player{Config: config, id: config.Welcome.Player.ID, session: engine.Runtime().NewID()}
	if config.Credentials.RenewAt.IsZero() {
		p.verified = make(chan struct{})
	}
	return engine.Spawn(p, actors.Options{Kind: Kind, ID: p.id, MailboxSize: mailboxSize, OnSharedWorker: true})
}

type player struct {
	Config
	id      string
	session string // tells this connection from the player's others

	connection connectionState
	requests   RequestQueue
	chatRoom   string // the subject of the lobby's chat

	// account is nil until it has been read. The actor does not wait for it, because returning to a
	// battle must work while storage is down.
	account     *accounts.Account
	accountRead readState
	// verified is closed once the account is known to accept the connection. It is nil from then on.
	verified chan struct{}

	lobby lobbyView
	probe probeState
	// pendingPlay is a Play that has not led into a battle yet.
	pendingPlay *wire.Play
	// seat is nil unless the lobby has assigned one.
	seat *seat
	// leftBattle is a battle that the player has left, until the lobby has confirmed that.
	leftBattle string
	// silentChecks counts the checks since the lobby or the battle last answered.
	silentChecks int

	// lastInputSeq is the Seq of the client's latest input.
	lastInputSeq uint32
	// staleInput is set while the client's input may still be meant for the previous battle.
	staleInput bool

	sent sentState
}

// sentState is what the client was last told, so that it is sent only changes.
type sentState struct {
	standing        protocol.Standing
	paused          protocol.Paused
	gatewaysVersion int
	rules           *rulestore.Active
}

func (p *player) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	// These come every tick.
	case *wire.Batch:
		p.onBatch(ctx, m)
	case protocol.Input:
		p.onInput(m)
	case protocol.Camera:
		p.onCamera(m)

	// These come from the battle.
	case *wire.Keyframe:
		p.onKeyframe(m)
	case *wire.Joined:
		p.onJoined(ctx, m)
	case *wire.Roster:
		p.onRoster(ctx, m)
	case *wire.Ended:
		p.onEnded(ctx, m.Ended)
	case *wire.Rejoin:
		p.onRejoin(ctx, m)
	case *wire.PauseStatus:
		p.onPauseStatus(ctx, m)
	case *wire.InputStored:
		p.onInputStored(m)
	case *wire.Evicted:
		p.onEvicted(ctx, m)

	// These come from the lobby.
	case *wire.Assignment:
		p.onAssignment(ctx, m)
	case *wire.PlayRejected:
		p.onPlayRejected(ctx, m)

	// These come from other connections, services and operators.
	case *wire.NewConnection:
		p.onNewConnection(ctx, m)
	case *wire.Kick:
		p.onKick(ctx, m)
	case *wire.Announce:
		p.send(ctx, protocol.Announcement(*m))
		ctx.Publish(ctx.ReplyTo(), &wire.Announced{Players: 1})
	case *wire.Broadcast:
		p.onBroadcast(m)
	case *wire.PresenceQuery:
		ctx.Publish(ctx.ReplyTo(), p.presenceReply())
	case *wire.AccountChanged:
		p.readAccount(ctx)

	// These come from this node.
	case protocol.Message:
		p.onClientMessage(ctx, m)
	case accountResult:
		p.onAccountResult(ctx, m)
	case probeAnswered:
		p.onProbeAnswered(ctx, m)
	case posted:
		m()
	case redirect:
		p.connection = connectionRedirected
		ctx.Stop()
	case check:
		p.onCheck(ctx)
	case actors.Started:
		p.onStarted(ctx)
	case actors.Stopped:
		p.onStopped(ctx, m)
	}
}

func (p *player) onClientMessage(ctx *actors.Context, message protocol.Message) {
	switch m := message.(type) {
	case protocol.Ping:
		p.send(ctx, protocol.Pong(m))
	case protocol.Play:
		p.onPlay(ctx, m)
	case protocol.Leave:
		p.leave(ctx)
	case protocol.Surrender:
		p.surrender(ctx)
	case protocol.Request:
		p.requests.Submit(m)
	case protocol.Resync:
		if p.seat.joined() {
			p.seat.stream.loseSync()
		}
	default:
		p.send(ctx, protocol.Error{
			Code:    protocol.ErrorUnknownMessage,
			Message: "the server takes no such message now",
		})
	}
}

func (p *player) onStarted(ctx *actors.Context) {
	p.requests = p.NewRequestQueue(actorClient{player: p, ctx: ctx})
	ctx.Subscribe(wire.PlayerSubject(p.id))
	p.announce(ctx)

	gateways := p.Gateways()
	p.sent.gatewaysVersion = gateways.Version
	p.sent.rules = p.ActiveRules()
	p.Welcome.Gateways = gateways.URLs
	p.Welcome.Games = p.sent.rules.Games
	p.send(ctx, p.Welcome)

	p.updateChatRoom(ctx)
	ctx.StartTicker(actors.Schedule{Every: time.Second}, check{})
}

func (p *player) onStopped(ctx *actors.Context, m actors.Stopped) {
	p.disconnectFromBattle(ctx, false)
	p.reportOffline(ctx)
	p.Directory.remove(p)
	if m.Err != nil {
		p.Conn.Close(closeInternalError, "the server failed")
	}
	// This does nothing if the socket has been closed for another reason.
	p.Conn.Close(closeGoingAway, "this server is going away; reconnect")
}

// Inspect implements actors.Inspector.
func (p *player) Inspect() any {
	ping, queued := p.Conn.Stats()
	state := map[string]any{
		"name":        p.Welcome.Player.Name,
		"session":     p.session,
		"ping_ms":     float64(ping.Microseconds()) / 1000,
		"queue_bytes": queued,
	}
	if seat := p.seat; seat != nil {
		state["battle"] = seat.Battle
		state["seat"] = seat.Number
		state["team"] = seat.Team
		state["generation"] = seat.generation
		state["epoch"] = seat.epoch
		state["in_sync"] = seat.stream.state == streamInSync
		state["tick"] = seat.stream.tick
		state["keyframes"] = seat.stream.keyframes
		state["backlogs_dropped"] = seat.stream.backlogsDropped
	}
	return state
}
