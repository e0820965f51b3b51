package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// Close codes of RFC 6455.
const (
	closeGoingAway     = 1001
	closeInternalError = 1011
	closeTryAgainLater = 1013
)

// A player has one connection at a time, and the newest wins. Each new one announces itself on the
// player's subject, and one that hears another's announcement after its own closes. So the order of
// messages in NATS decides which is newer, and no clock does.
type connectionState uint8

const (
	// connectionAnnouncing lasts until this connection's own announcement has come back.
	connectionAnnouncing connectionState = iota
	// connectionCurrent means that any announcement from here on is a newer connection's.
	connectionCurrent
	// connectionReplaced means that the actor is stopping because a newer connection took over.
	connectionReplaced
	// connectionRedirected means that the actor is stopping because the client should use another gateway.
	connectionRedirected
)

// Redirect makes a player actor tell its client to reconnect to another gateway, and stop.
func Redirect(pid *actors.PID) { pid.Send(redirect{}) }

type redirect struct{}

func (p *player) announce(ctx *actors.Context) {
	ctx.Publish(wire.PlayerSubject(p.id), &wire.NewConnection{Session: p.session})
}

func (p *player) onNewConnection(ctx *actors.Context, m *wire.NewConnection) {
	isOwn := m.Session == p.session
	switch {
	case isOwn && p.connection == connectionAnnouncing:
		p.connection = connectionCurrent
		// The subscription is known to work, so no AccountChanged after this read can be missed.
		p.readAccount(ctx)
		p.checkIn(ctx)
	case !isOwn && p.connection == connectionCurrent:
		p.closeAsReplaced(ctx)
	}
}

func (p *player) closeAsReplaced(ctx *actors.Context) {
	p.connection = connectionReplaced
	p.Conn.Close(protocol.CloseReplaced, "a newer connection of this player took over")
	ctx.Stop()
}

func (p *player) onKick(ctx *actors.Context, m *wire.Kick) {
	ctx.Log().Info().Str("reason", m.Reason).Msg("an operator kicked the player")
	p.leave(ctx)
	p.Conn.Close(protocol.CloseKicked, m.Reason)
	ctx.ReplyDone(nil)
	ctx.Stop()
}

// sendGatewaysIfChanged keeps the client's list of gateways to reconnect to up to date.
func (p *player) sendGatewaysIfChanged(ctx *actors.Context) {
	gateways := p.Gateways()
	if gateways.Version != p.sent.gatewaysVersion && len(gateways.URLs) > 0 {
		p.sent.gatewaysVersion = gateways.Version
		p.send(ctx, protocol.Gateways{URLs: gateways.URLs})
	}
}

// send queues a message for the client.
func (p *player) send(ctx *actors.Context, message protocol.Message) {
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
