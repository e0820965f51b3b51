package lobby

import (
	"slices"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// grant answers a player's request once what it changed is stored.
func (l *lobby) grant(ctx *actors.Context, player string, request func() error) {
	if err := l.checkRoom(); err != nil {
		ctx.ReplyDone(err)
		return
	}
	err := request()
	l.post(ctx, l.latest(), ctx.ReplyTo(), wire.DoneWith(err))
	// The player may have been refused for a state that it has missed, or for a seat that it has left.
	l.announce(ctx, player, nil)
}

func ratingOf(asker wire.Requester, game string) int32 {
	if rating, rated := asker.Ratings[game]; rated {
		return rating
	}
	return economy.InitialRating
}

func (l *lobby) invite(m *wire.Invite) error {
	b, err := l.planDuel(m.Game, m.Mode)
	if err != nil {
		return err
	}
	return l.seating.Invite(m.Requester.Player, m.Guest, ratingOf(m.Requester, b.Game), b.Game, b.Mode, l.now())
}

func (l *lobby) planDuel(game, mode string) (*battle, error) {
	b, refusal := l.plan(protocol.Play{Game: game, Mode: l.preferRanked(game, mode)}, 2)
	if refusal == nil {
		refusal = l.checkListed(b)
	}
	if refusal != nil {
		return nil, *refusal
	}
	return b, nil
}

func (l *lobby) accept(ctx *actors.Context, m *wire.AcceptInvite) error {
	host, invited := l.seating.Invitation(m.Host, m.Requester.ID)
	if !invited {
		seat, _ := l.seating.SeatOf(m.Requester.ID)
		if b := l.battles[seat.Battle]; b != nil && slices.ContainsFunc(b.Terms.Entrants, func(e matchmaking.Entrant) bool { return e.Player == m.Host }) {
			return nil
		}
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "that invitation no longer stands"}
	}
	if l.seating.Disconnected(m.Host) {
		return protocol.Error{Code: protocol.ErrorOffline, Message: "the player who invited you has gone offline"}
	}
	b, err := l.planDuel(host.Game, host.Mode)
	if err != nil {
		return err
	}
	b.Terms = matchmaking.Terms{Matched: true, Rated: l.ranking(b.Game, b.Mode) != nil, Entrants: []matchmaking.Entrant{
		{Player: m.Host, Seat: 0, Rating: host.Rating},
		{Player: m.Requester.ID, Seat: 1, Rating: ratingOf(m.Requester, b.Game)},
	}}
	return l.startFor(ctx, b, uuid.Must(uuid.NewV7()).String(), "")
}

// startFor starts a closed battle and seats its entrants, in one commit, so that they are never free between.
func (l *lobby) startFor(ctx *actors.Context, b *battle, id, starter string) error {
	b.ID = id
	b.Closed = true
	if err := l.startBy(ctx, b, starter); err != nil {
		return l.cannotStart(ctx, b, err).Cause
	}
	for _, entrant := range b.Terms.Entrants {
		l.seating.ApplySeatChange(matchmaking.SeatChange{Battle: b.ID, Number: entrant.Seat, Player: entrant.Player}, l.now())
	}
	return nil
}

func (l *lobby) openFor(ctx *actors.Context, m *wire.OpenBattle) error {
	if l.battles[m.ID] != nil || l.endings[m.ID] != nil {
		return nil
	}
	if err := l.seating.CheckFree(m.Requester.ID); err != nil {
		return err
	}
	b, refusal := l.plan(m.Settings, 0)
	if refusal == nil && m.Quest == "" {
		refusal = l.checkListed(b)
	}
	if refusal != nil {
		return *refusal
	}
	if m.Quest != "" {
		b.Terms = matchmaking.Terms{Quest: m.Quest, Entrants: []matchmaking.Entrant{{Player: m.Requester.ID}}}
		return l.startFor(ctx, b, m.ID, m.Requester.ID)
	}
	b.ID = m.ID
	b.Code = m.Code
	b.Terms.Private = true
	if err := l.startBy(ctx, b, m.Requester.ID); err != nil {
		return l.cannotStart(ctx, b, err).Cause
	}
	return l.seating.EnterPrivate(m.Requester.ID, m.Code, nil, l.now())
}
