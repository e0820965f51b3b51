package lobby

import (
	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
	"github.com/fogline/fogline/protocol"
)

// onPlay lists a new battle before it runs, so that the next player shares it.
func (l *lobby) onPlay(ctx *actors.Context, m *wire.Play) {
	b, refusal := l.plan(m.Play, 0)
	if refusal != nil {
		ctx.Publish(wire.Player(m.Player), &wire.Refused{Cause: *refusal})
		return
	}
	if l.full() {
		ctx.Publish(wire.Player(m.Player), unavailable("the server's storage is full"))
		return
	}
	l.seating.Leave(m.Player, m.Left)
	if _, seated := l.seating.QuickPlay(m.Player, b.Battle, l.now()); !seated {
		b.ID = uuid.Must(uuid.NewV7()).String()
		if err := l.start(ctx, b); err != nil {
			ctx.Publish(wire.Player(m.Player), unavailable(err.Error()))
			return
		}
		l.seating.Add(b.Battle, []string{m.Player}, l.now())
	}
	l.announce(ctx, m.Player, nil)
}

func unavailable(why string) *wire.Refused {
	return &wire.Refused{Cause: protocol.Error{Code: protocol.ErrorUnavailable, Message: why}}
}

func (l *lobby) onRecall(ctx *actors.Context, m *wire.Recall) {
	var lost *protocol.Ended
	seat, seated := l.seating.Recall(m.Player, l.now())
	if m.Battle != "" && m.Battle != seat.Battle {
		if lost = l.endings[m.Battle]; lost == nil {
			lost = &protocol.Ended{Battle: m.Battle, Reason: protocol.EndedLeft, Message: "the seat was given up, or the battle ended, while the player was away"}
		}
	}
	if seated {
		l.announce(ctx, m.Player, lost)
	} else {
		l.post(ctx, l.latest(), wire.Player(m.Player), &wire.Seated{Lobby: l.handle.Epoch.Load(), Lost: lost})
	}
}

// announce tells a player of a seat held, once its battle can be joined. It
// waits only for that battle's changes, so that players return during a storage outage.
func (l *lobby) announce(ctx *actors.Context, player string, lost *protocol.Ended) {
	l.noteSeats()
	seat, _ := l.seating.Recall(player, l.now())
	if b := l.battles[seat.Battle]; b.Started {
		l.post(ctx, b.changed, wire.Player(player), &wire.Seated{Seat: wire.Seat(seat), Lobby: l.handle.Epoch.Load(), Lost: lost})
	}
}
