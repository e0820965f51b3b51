package player

import (
	"errors"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// Checks of silence before a request is repeated, and before a Play is given up.
// A seat is never given up: only the lobby can say that it is lost.
const (
	retryAfter  = 2
	giveUpAfter = 10
)

func (p *player) onPlay(ctx *actors.Context, m protocol.Play) {
	switch {
	case p.place.joined():
		p.tell(ctx, protocol.Error{Code: protocol.ErrorInBattle, Message: "leave this battle before playing another"})
	case p.shelf.Unavailable(m.Game) != nil:
		p.tell(ctx, *p.shelf.Unavailable(m.Game))
	case p.wish == nil:
		if refusal, refused := errors.AsType[protocol.Error](p.SpendPlay(p.id)); refused {
			p.tell(ctx, refusal)
			return
		}
		p.wish = &wire.Play{Player: p.id, Play: m, LeftBattle: p.left}
		p.waited = 0
		p.ask(ctx)
	}
}

// ask sends whichever request leads on towards a battle.
func (p *player) ask(ctx *actors.Context) {
	if p.place != nil {
		p.join(ctx)
	} else if p.wish != nil {
		ctx.Publish(wire.LobbySubject, p.wish)
	}
}

func (p *player) refuse(ctx *actors.Context, cause protocol.Error) {
	if p.wish != nil && p.place == nil {
		p.wish = nil
		p.tell(ctx, cause)
	}
}

// recall asks the lobby where the player sits.
func (p *player) recall(ctx *actors.Context) {
	battle := p.ExpectedBattle
	if p.place != nil {
		battle = p.place.Battle
	}
	ctx.Publish(wire.LobbySubject, &wire.CheckIn{Player: p.id, Battle: battle, Name: p.Welcome.Player.Name})
}

func (p *player) onSeated(ctx *actors.Context, m *wire.Assignment) {
	// A loss stands whenever it comes, unless the player has the same battle anew.
	late := m.LobbyEpoch == p.lobbyEpoch && m.Sequence < p.lobbyTurn
	if m.LobbyEpoch < p.lobbyEpoch || late && (m.Lost == nil || p.place.is(m.Lost.Battle)) {
		return
	}
	if m.Lost != nil {
		p.onEnded(ctx, *m.Lost)
	}
	if late || p.probeBeforeJoining(ctx, m) {
		return
	}
	defer p.tellStanding(ctx)
	p.lobbyEpoch = m.LobbyEpoch
	p.lobbyTurn = m.Sequence
	p.recalled = true
	p.standing = m.Standing
	p.endProbe(m)
	if m.Seat.Battle != "" {
		p.standing = protocol.Standing{State: protocol.StateFree} // It is for after the battle.
	}
	switch {
	case m.Seat.Battle == "":
		p.left = ""
		p.exit(ctx, protocol.EndedLeft, "the seat was given up")
		return
	case p.place != nil && p.place.Seat == m.Seat, m.Seat.Battle == p.left && p.wish == nil:
		return
	}
	p.exit(ctx, protocol.EndedLeft, "you were moved to another battle")
	p.place = &place{Seat: m.Seat, subject: wire.BattleSubject(m.Seat.Battle), game: m.Game, code: m.Standing.Code, stream: newStream()}
	p.waited = 0
	p.left = ""
	ctx.Subscribe(wire.NewsSubject(m.Seat.Battle))
	ctx.Subscribe(wire.TeamSubject(m.Seat.Battle, m.Seat.Team))
	p.join(ctx)
}

// onLeave also takes the battle that a reconnected client has not been put back in yet.
func (p *player) onLeave(ctx *actors.Context) {
	wished := p.wish != nil
	p.wish = nil
	if p.place != nil {
		p.leave(ctx, p.place.Battle)
		p.exit(ctx, protocol.EndedLeft, "")
	} else if p.ExpectedBattle != "" {
		p.leave(ctx, p.ExpectedBattle)
		p.onEnded(ctx, protocol.Ended{Battle: p.ExpectedBattle, Reason: protocol.EndedLeft})
	} else if wished {
		p.leave(ctx, "")
	}
}

// onSurrender is repeated at each check, until the battle has answered.
func (p *player) onSurrender(ctx *actors.Context) {
	if at := p.place; at.joined() {
		at.surrendered = true
		ctx.Publish(at.subject, &wire.Surrender{Seat: at.Number, Session: p.session})
	} else {
		p.onLeave(ctx)
	}
}

func (p *player) leave(ctx *actors.Context, battle string) {
	p.left = battle
	ctx.Publish(wire.LobbySubject, &wire.Leave{Player: p.id, Battle: battle})
}

func (p *player) onEnded(ctx *actors.Context, ended protocol.Ended) {
	if p.quit(ctx, ended) {
		p.ask(ctx) // If it ended before the client got in, quick play finds another.
	}
}

// quit tells the client of an end if it believes that it is in that battle, and reports whether the player was.
func (p *player) quit(ctx *actors.Context, ended protocol.Ended) bool {
	inside := p.place.is(ended.Battle)
	if inside && p.place.joined() || ended.Battle == p.ExpectedBattle {
		p.ExpectedBattle = ""
		p.status = protocol.Paused{}
		p.tell(ctx, ended)
	}
	if inside {
		ctx.Unsubscribe(wire.NewsSubject(p.place.Battle))
		ctx.Unsubscribe(wire.TeamSubject(p.place.Battle, p.place.Team))
		p.place = nil
		p.tellStanding(ctx)
	}
	return inside
}

func (p *player) onCheck(ctx *actors.Context) {
	p.tellGateways(ctx)
	p.findRoom(ctx)
	if p.left != "" && p.wish == nil {
		p.leave(ctx, p.left)
	}
	at := p.place
	if at.joined() {
		p.forward(protocol.Input{}) // A sign of life, which also shows a loss of the last input.
		p.look()
		if at.surrendered {
			p.onSurrender(ctx)
		}
	}
	if p.recalled && p.wish == nil && at == nil {
		// The lobby takes this for a sign of life. A free player costs it nothing.
		if p.standing.State != protocol.StateFree {
			p.waited++
			if p.waited%retryAfter == 0 {
				p.recall(ctx)
			}
		}
		return
	}
	p.waited++
	switch {
	case p.waited < retryAfter:
	case !p.announced:
		ctx.Publish(wire.PlayerSubject(p.id), &wire.NewConnection{Session: p.session})
	case p.wish != nil && p.waited >= giveUpAfter:
		ctx.Log().Warn().Msg("gave up waiting for the lobby or a battle")
		p.wish = nil
		p.leave(ctx, "")
		p.tell(ctx, protocol.Error{Code: protocol.ErrorUnavailable, Message: "no battle could be reached; try again"})
	default:
		p.ask(ctx)
		p.recall(ctx)
		if at.joined() {
			p.setStatus(ctx, protocol.Paused{Paused: true, Reason: protocol.PausedRecovering, Message: "the battle is moving to another server"})
		}
	}
}

// exit leaves the battle for good, and tells the client if it knew of it.
func (p *player) exit(ctx *actors.Context, reason, message string) {
	if at := p.place; at != nil {
		p.part(ctx, true)
		p.quit(ctx, protocol.Ended{Battle: at.Battle, Reason: reason, Message: message})
	}
}

func (p *player) part(ctx *actors.Context, forGood bool) {
	if at := p.place; at != nil {
		ctx.Publish(at.subject, &wire.Disconnect{Seat: at.Number, Session: p.session, Permanent: forGood, ByGateway: p.sentAway})
	}
}
