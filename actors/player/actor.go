// Package player is the actor behind one connection of one player. It turns
// the client's requests into messages for the lobby and a battle, and the
// team's batches into that client's.
package player

import (
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// Kind is the kind of player actors.
const Kind = "player"

// mailbox is above any burst that the gateway's rate limits let through.
const mailbox = 1024

// Close codes of RFC 6455.
const (
	closeGoingAway     = 1001
	closeInternalError = 1011
	closeTryAgainLater = 1013
)

// A Conn is the sending side of a client's socket. No method may block, or keep
// its argument unless it says so.
type Conn interface {
	// SendText queues a control message, which is never dropped.
	SendText(message []byte)
	// SendTextParts is SendText of three parts. It keeps shared, which must never change.
	SendTextParts(before, shared, after []byte)
	// SendBatch queues a batch, or else drops all that wait and returns false.
	SendBatch(batch []byte) bool
	// Idle reports whether nothing waits to be sent.
	Idle() bool
	// Stats returns the last round trip of a ping, and the bytes that wait to be sent.
	Stats() (ping time.Duration, queued int)
	// Probe pings the client, and calls answered once if it answers. It keeps answered, in place of any earlier one.
	Probe(answered func())
	// Close ends the connection after what is queued. Only the first call counts.
	Close(code int, reason string)
}

// Gateways is where clients may connect. Edition changes when the set does, and not with its order.
type Gateways struct {
	URLs    []string
	Version int
	// Players counts those on all of them.
	Players int
}

// Config is what a player actor needs.
type Config struct {
	Welcome     protocol.Welcome // names the player, and is the client's first message
	Credentials Credentials
	// Renew returns a new pass to an account.
	Renew func(*accounts.Account) Credentials
	// SpendPlay rejects a player who asks for seats too fast.
	SpendPlay func(player string) error
	// ExpectedBattle is the battle that a reconnecting client believes it is in, until it has been told.
	ExpectedBattle string
	// Responsive is set if the client has promised to answer pings at once.
	Responsive bool
	Gateways   func() *Gateways
	Conn       Conn
	Outbox     *Outbox
	Scenes     *SceneCache
	Directory  *Directory
	Store      *persistence.Store
	// NewRequestQueue returns what answers the requests of this connection.
	NewRequestQueue func(Client) RequestQueue
	// ActiveRules returns the rules that are in force now.
	ActiveRules func() *rulestore.Active
	// Address is the client's.
	Address string
}

// Spawn starts the actor for a connection that has signed in. Offer it the
// client's protocol.Message, protocol.Input and protocol.Camera values, and poison it when the
// socket closes.
func Spawn(engine *actors.Engine, config Config) *actors.PID {
	p := &player{Config: config, id: config.Welcome.Player.ID, session: uuid.NewString()}
	if config.Credentials.RenewAt.IsZero() {
		p.vetted = make(vetting)
	}
	return engine.Spawn(p, actors.Options{Kind: Kind, ID: p.id, MailboxSize: mailbox, OnSharedWorker: true})
}

// Redirect has a player actor tell its client to reconnect elsewhere, and stop.
func Redirect(pid *actors.PID) { pid.Send(sendAway{}) }

type sendAway struct{}

type player struct {
	Config
	id      string
	session string // tells this connection from the player's others

	// announced is set once this session's own Arrived has come back, so any
	// Arrived after it is newer. NATS thus orders connections, and no clock does.
	announced bool
	// sentAway is set if the server, and not the client, ends the connection.
	sentAway bool
	// replaced is set if a newer connection has taken over.
	replaced bool
	// probing is set while a seat waits for the client to answer a ping, and probed is the last battle for which it has.
	probing bool
	probed  string

	wish   *wire.Play // a Play that has not yet led into a battle
	place  *place     // nil outside a battle
	waited int        // checks since the lobby or the battle was last heard
	left   string     // a battle that the player has left, until the lobby knows
	// recalled is set once the lobby, in the epoch and turn given, has said where the player sits.
	recalled   bool
	lobbyEpoch uint32
	lobbyTurn  uint64
	// standing is as the lobby last gave it, and told as the client last got it.
	standing, told protocol.Standing

	// status, gateways and shelf are what the client was last told.
	status   protocol.Paused
	gateways int
	shelf    *rulestore.Active

	chat
	reading
	vetted   vetting
	requests RequestQueue

	lastSeq uint32
	// staleInput is set while input may still be meant for the battle before.
	staleInput bool
}

// check is the tick on which a player repeats what went unanswered.
type check struct{}

func (p *player) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case *wire.Batch:
		p.onBatch(ctx, m)
	case protocol.Input:
		p.onInput(m)
	case protocol.Camera:
		p.onCamera(m)
	case *wire.Keyframe:
		p.onKeyframe(m)
	case *wire.NewConnection:
		p.onArrived(ctx, m)
	case *wire.Assignment:
		p.onSeated(ctx, m)
	case *wire.PlayRejected:
		p.refuse(ctx, m.Cause)
	case *wire.Joined:
		p.onJoined(ctx, m)
	case *wire.Roster:
		p.onRoster(ctx, m)
	case *wire.Ended:
		p.onEnded(ctx, m.Ended)
	case *wire.Rejoin:
		p.onRollcall(ctx, m)
	case *wire.PauseStatus:
		p.onStatus(ctx, m)
	case *wire.InputStored:
		p.onStored(m)
	case *wire.Evicted:
		p.onEvicted(ctx, m)
	case *wire.Kick:
		p.onKick(ctx, m)
	case *wire.Announce:
		p.tell(ctx, protocol.Announcement(*m))
		ctx.Publish(ctx.ReplyTo(), &wire.Announced{Players: 1})
	case *wire.Broadcast:
		p.onWord(m)
	case *wire.PresenceQuery:
		ctx.Publish(ctx.ReplyTo(), p.roll())
	case *wire.AccountChanged:
		p.readAccount(ctx)
	case accountRead:
		p.onAccountRead(ctx, m)
	case probeAnswered:
		p.onProbeAnswered(ctx, m)
	case posted:
		m()
	case protocol.Message:
		p.onRequest(ctx, m)
	case sendAway:
		p.sentAway = true
		ctx.Stop()
	case check:
		p.checkPass(ctx)
		p.followRules(ctx)
		p.onCheck(ctx)
	case actors.Started:
		p.requests = p.NewRequestQueue(actorClient{player: p, ctx: ctx})
		ctx.Subscribe(wire.PlayerSubject(p.id))
		ctx.Publish(wire.PlayerSubject(p.id), &wire.NewConnection{Session: p.session})
		gateways := p.Gateways()
		p.Welcome.Gateways = gateways.URLs
		p.gateways = gateways.Version
		p.shelf = p.ActiveRules()
		p.Welcome.Games = p.shelf.Games
		p.tell(ctx, p.Welcome)
		p.findRoom(ctx)
		ctx.StartTicker(actors.Schedule{Every: time.Second}, check{})
	case actors.Stopped:
		p.part(ctx, false)
		p.reportOffline(ctx)
		p.Directory.strike(p)
		if m.Err != nil {
			p.Conn.Close(closeInternalError, "the server failed")
		}
		p.Conn.Close(closeGoingAway, "this server is going away; reconnect")
	}
}

func (p *player) onArrived(ctx *actors.Context, m *wire.NewConnection) {
	switch {
	case m.Session != p.session && p.announced:
		p.yield(ctx)
	case m.Session == p.session && !p.announced:
		p.announced = true
		p.readAccount(ctx) // Only now is no news of a change missed.
		p.recall(ctx)
	}
}

func (p *player) yield(ctx *actors.Context) {
	p.replaced = true
	p.Conn.Close(protocol.CloseReplaced, "a newer connection of this player took over")
	ctx.Stop()
}

func (p *player) onRequest(ctx *actors.Context, request protocol.Message) {
	switch m := request.(type) {
	case protocol.Ping:
		p.tell(ctx, protocol.Pong(m))
	case protocol.Play:
		p.onPlay(ctx, m)
	case protocol.Leave:
		p.onLeave(ctx)
	case protocol.Surrender:
		p.onSurrender(ctx)
	case protocol.Request:
		p.requests.Submit(m)
	case protocol.Resync:
		if p.place.joined() {
			p.place.stream.lose()
		}
	default:
		p.tell(ctx, protocol.Error{Code: protocol.ErrorUnknownMessage, Message: "the server takes no such message now"})
	}
}

func (p *player) onKick(ctx *actors.Context, m *wire.Kick) {
	ctx.Log().Info().Str("reason", m.Reason).Msg("an operator kicked the player")
	p.onLeave(ctx)
	p.Conn.Close(protocol.CloseKicked, m.Reason)
	ctx.ReplyDone(nil)
	ctx.Stop()
}

func (p *player) tellGateways(ctx *actors.Context) {
	if gateways := p.Gateways(); gateways.Version != p.gateways && len(gateways.URLs) > 0 {
		p.gateways = gateways.Version
		p.tell(ctx, protocol.Gateways{URLs: gateways.URLs})
	}
}

func (p *player) tell(ctx *actors.Context, message protocol.Message) {
	text, err := protocol.MarshalMessage(message)
	if err != nil {
		ctx.Fail(err)
		return
	}
	p.Conn.SendText(text)
	if saysUnavailable(message) {
		ctx.Metrics().Unavailable.Inc()
	}
}

// saysUnavailable reports whether a message refuses the player for a fault or limit of the server's own.
func saysUnavailable(message protocol.Message) bool {
	switch m := message.(type) {
	case protocol.Error:
		return m.Code == protocol.ErrorUnavailable
	case protocol.Reply:
		return m.Error != nil && m.Error.Code == protocol.ErrorUnavailable
	}
	return false
}

// Inspect implements actors.Inspector.
func (p *player) Inspect() any {
	ping, queued := p.Conn.Stats()
	state := map[string]any{
		"name": p.Welcome.Player.Name, "session": p.session, "ping_ms": float64(ping.Microseconds()) / 1000, "queue_bytes": queued,
	}
	if at := p.place; at != nil {
		state["battle"], state["seat"], state["team"], state["generation"] = at.Battle, at.Number, at.Team, at.generation
		state["in_sync"], state["epoch"], state["tick"] = at.stream.synced, at.epoch, at.stream.tick
		state["keyframes"], state["backlogs_dropped"] = at.stream.keyframes, at.stream.overflows
	}
	return state
}
