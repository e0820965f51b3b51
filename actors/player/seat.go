package player

import (
	"encoding/json"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
	"github.com/fogline/fogline/protocol"
)

// Checks of silence before a request is repeated, and before it is given up.
const (
	retryAfter  = 2
	giveUpAfter = 10
)

// A place is a seat that the lobby gave, and this connection's state in it.
type place struct {
	wire.Seat
	subject    string
	generation uint32 // 0 until the battle has confirmed
	contested  bool   // another connection has taken it once
	stream     stream
}

func (at *place) is(battle string) bool { return at != nil && at.Battle == battle }

// joined reports whether the client has been told of the battle.
func (at *place) joined() bool { return at != nil && at.generation != 0 }

func (p *player) onPlay(ctx *actors.Context, m protocol.Play) {
	switch {
	case p.place.joined():
		p.tell(ctx, protocol.Error{Code: protocol.ErrorInBattle, Message: "leave this battle before playing another"})
	case p.wish == nil:
		p.wish, p.waited = &wire.Play{Player: p.id, Game: m.Game, Mode: m.Mode}, 0
		p.ask(ctx)
	}
}

// ask sends whichever request leads on towards a battle.
func (p *player) ask(ctx *actors.Context) {
	if at := p.place; at != nil {
		ctx.Publish(at.subject, &wire.Join{Seat: at.Number, Player: p.id, Session: p.session, Name: p.Welcome.Player.Name})
	} else if p.wish != nil {
		ctx.Publish(wire.Lobby, p.wish)
	}
}

func (p *player) refuse(ctx *actors.Context, cause protocol.Error) {
	if p.wish != nil && p.place == nil {
		p.wish = nil
		p.tell(ctx, cause)
	}
}

func (p *player) onSeated(ctx *actors.Context, seat wire.Seat) {
	if p.place != nil && p.place.Seat == seat {
		return
	}
	p.exit(ctx, protocol.EndedLeft, "moved to another battle")
	p.place, p.waited = &place{Seat: seat, subject: wire.Battle(seat.Battle), stream: newStream()}, 0
	ctx.Subscribe(wire.News(seat.Battle))
	ctx.Subscribe(wire.Team(seat.Battle, seat.Team))
	p.ask(ctx)
}

// greeting is a protocol.Battle whose scene is already encoded.
type greeting struct {
	protocol.Battle
	Scene json.RawMessage `json:"scene"`
}

func (p *player) onJoined(ctx *actors.Context, m *wire.Joined) {
	at := p.place
	if !at.is(m.Battle) {
		return
	}
	if m.Session != p.session {
		// A newer connection would have stopped this actor before it joined, so
		// an older one's Join came late. Take the seat back, but do not fight.
		if at.contested {
			p.yield(ctx)
			return
		}
		at.contested = true
		p.ask(ctx)
		return
	}
	p.wish, p.waited = nil, 0
	if m.Generation == at.generation {
		return
	}
	at.generation, p.staleInput = m.Generation, p.lastSeq > 0
	at.stream.await()
	p.tell(ctx, greeting{protocol.Battle{ID: at.Battle, Epoch: m.Epoch, Seat: at.Number, Team: at.Team}, m.Scene})
}

func (p *player) onLeave(ctx *actors.Context) {
	p.wish = nil
	if p.place != nil {
		ctx.Publish(wire.Lobby, &wire.Leave{Player: p.id, Battle: p.place.Battle})
		p.exit(ctx, protocol.EndedLeft, "")
	}
}

func (p *player) onEnded(ctx *actors.Context, m *wire.Ended) {
	if !p.place.is(m.Battle) {
		return
	}
	if p.place.joined() {
		p.tell(ctx, m.Ended)
	}
	p.forget(ctx)
	p.ask(ctx) // If it ended before the client got in, quick play finds another.
}

func (p *player) onCheck(ctx *actors.Context) {
	if p.announced && p.wish == nil && p.place == nil {
		return
	}
	if p.waited++; !p.announced && p.waited >= retryAfter {
		ctx.Publish(wire.Player(p.id), &wire.Arrived{Session: p.session})
	}
	switch {
	case p.waited == giveUpAfter:
		ctx.Log().Warn().Msg("gave up waiting for the lobby or a battle")
		if p.place != nil {
			ctx.Publish(wire.Lobby, &wire.Leave{Player: p.id, Battle: p.place.Battle})
			p.exit(ctx, protocol.EndedFailed, "the battle stopped answering")
		}
		p.refuse(ctx, protocol.Error{Code: protocol.ErrorUnavailable, Message: "no battle could be reached; try again"})
	case p.waited >= retryAfter:
		p.ask(ctx)
	}
}

// exit leaves the battle for good, and tells the client if it knew of it.
func (p *player) exit(ctx *actors.Context, reason, message string) {
	if p.place.joined() {
		p.tell(ctx, protocol.Ended{Battle: p.place.Battle, Reason: reason, Message: message})
	}
	p.part(ctx, true)
}

func (p *player) part(ctx *actors.Context, forGood bool) {
	if at := p.place; at != nil {
		ctx.Publish(at.subject, &wire.Part{Seat: at.Number, Session: p.session, ForGood: forGood})
		p.forget(ctx)
	}
}

func (p *player) forget(ctx *actors.Context) {
	ctx.Unsubscribe(wire.News(p.place.Battle))
	ctx.Unsubscribe(wire.Team(p.place.Battle, p.place.Team))
	p.place = nil
}
