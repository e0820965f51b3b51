package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// This file has the ways in which a player comes out of a battle.

// surrender is repeated at each check, until the battle evicts the player.
func (p *player) surrender(ctx *actors.Context) {
	if !p.seat.joined() {
		p.leave(ctx)
		return
	}
	p.seat.surrendered = true
	ctx.Publish(p.seat.subject, &wire.Surrender{Seat: p.seat.Number, Session: p.session})
}

func (p *player) onEvicted(ctx *actors.Context, m *wire.Evicted) {
	if !p.seat.isIn(m.Battle) || m.Session != p.session || m.Epoch < p.seat.epoch {
		return
	}
	switch {
	case m.Reason != "":
		p.releaseSeat(ctx, m.Battle)
		p.onEnded(ctx, protocol.Ended{Battle: m.Battle, Reason: m.Reason})
	case m.BySamePlayer:
		p.closeAsReplaced(ctx)
	default:
		p.onEnded(ctx, protocol.Ended{
			Battle:  m.Battle,
			Reason:  protocol.EndedLeft,
			Message: "the seat went to another player",
		})
	}
}

func (p *player) onEnded(ctx *actors.Context, ended protocol.Ended) {
	wasSeated := p.seat.isIn(ended.Battle)
	p.forgetBattle(ctx, ended)
	if wasSeated {
		// If the battle ended before the client got in, the Play is still pending and finds another.
		p.seekBattle(ctx)
	}
}

// quitBattle takes the player out of their battle for good, if they have a seat in one.
func (p *player) quitBattle(ctx *actors.Context, message string) {
	if p.seat == nil {
		return
	}
	p.disconnectFromBattle(ctx, true)
	p.forgetBattle(ctx, protocol.Ended{Battle: p.seat.Battle, Reason: protocol.EndedLeft, Message: message})
}

// forgetBattle drops the seat, if it is in the battle that ended. It tells the client only if the
// client believes that it is in that battle.
func (p *player) forgetBattle(ctx *actors.Context, ended protocol.Ended) {
	seated := p.seat.isIn(ended.Battle)
	if seated && p.seat.joined() || ended.Battle == p.ExpectedBattle {
		p.ExpectedBattle = ""
		p.sent.paused = protocol.Paused{}
		p.send(ctx, ended)
	}
	if seated {
		ctx.Unsubscribe(wire.NewsSubject(p.seat.Battle))
		ctx.Unsubscribe(wire.TeamSubject(p.seat.Battle, p.seat.Team))
		p.seat = nil
		p.sendStandingIfChanged(ctx)
	}
}

// disconnectFromBattle tells the battle that this connection is gone. Unless that is permanent, the
// battle holds the seat for the player's return.
func (p *player) disconnectFromBattle(ctx *actors.Context, permanent bool) {
	if p.seat == nil {
		return
	}
	ctx.Publish(p.seat.subject, &wire.Disconnect{
		Seat:      p.seat.Number,
		Session:   p.session,
		Permanent: permanent,
		ByGateway: p.connection == connectionRedirected,
	})
}
