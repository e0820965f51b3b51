package lobby

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// applyRequest runs a player's request, and replies once what it changed is stored.
func (l *lobby) applyRequest(ctx *actors.Context, player string, request func() error) {
	if err := l.checkCanStore(); err != nil {
		ctx.ReplyDone(err)
		return
	}
	err := request()
	l.sendAfterCommit(ctx, l.latestCommit(), ctx.ReplyTo(), wire.DoneWith(err))
	// The request may have been rejected because the player's idea of their own state is out of date.
	l.sendAssignment(ctx, player, nil)
}

func ratingOf(requester wire.Requester, game string) int32 {
	if rating, rated := requester.Ratings[game]; rated {
		return rating
	}
	return economy.InitialRating
}

func (l *lobby) invite(m *wire.Invite) error {
	b, err := l.planDuel(m.Game, m.Mode)
	if err != nil {
		return err
	}
	return l.social.Invite(m.Requester.Player, m.Guest, ratingOf(m.Requester, b.Game), b.Game, b.Mode, l.now())
}

func (l *lobby) planDuel(game, mode string) (*battle, error) {
	b, rejection := l.planFinite(protocol.Play{Game: game, Mode: l.preferRanked(game, mode)}, 2)
	if rejection == nil {
		rejection = l.checkPublicMode(b)
	}
	if rejection != nil {
		return nil, *rejection
	}
	return b, nil
}

// acceptInvite starts the duel that a player was invited to.
func (l *lobby) acceptInvite(ctx *actors.Context, m *wire.AcceptInvite) error {
	host, invited := l.social.Invitation(m.Host, m.Requester.ID)
	if !invited {
		if l.isSeatedWith(m.Requester.ID, m.Host) {
			return nil // This is a repeat of a request that succeeded.
		}
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "that invitation no longer stands"}
	}
	if l.social.Disconnected(m.Host) {
		return protocol.Error{Code: protocol.ErrorOffline, Message: "the player who invited you has gone offline"}
	}
	b, err := l.planDuel(host.Game, host.Mode)
	if err != nil {
		return err
	}
	b.Terms = matchmaking.Terms{Matched: true, Rated: l.findQueue(b.Game, b.Mode) != nil}
	b.Terms.Entrants = []matchmaking.Entrant{
		{Player: m.Host, Seat: 0, Rating: host.Rating},
		{Player: m.Requester.ID, Seat: 1, Rating: ratingOf(m.Requester, b.Game)},
	}
	return l.startClosed(ctx, b, l.runtime.NewTimeID(), "")
}

// isSeatedWith reports whether a player has a seat in a battle of which another is an entrant.
func (l *lobby) isSeatedWith(player, other string) bool {
	seat, _ := l.social.SeatOf(player)
	b := l.battles[seat.Battle]
	isOther := func(entrant matchmaking.Entrant) bool { return entrant.Player == other }
	return b != nil && slices.ContainsFunc(b.Terms.Entrants, isOther)
}

// openBattle starts a private battle or an attempt at a quest, and seats the player who asked.
func (l *lobby) openBattle(ctx *actors.Context, m *wire.OpenBattle) error {
	if l.battles[m.ID] != nil || l.endings[m.ID] != nil {
		return nil // This is a repeat of a request that succeeded.
	}
	if err := l.social.CheckFree(m.Requester.ID); err != nil {
		return err
	}
	b, rejection := l.planFinite(m.Settings, 0)
	if rejection == nil && m.Quest == "" {
		rejection = l.checkPublicMode(b)
	}
	if rejection != nil {
		return *rejection
	}
	if m.Quest != "" {
		b.Terms = matchmaking.Terms{Quest: m.Quest, Entrants: []matchmaking.Entrant{{Player: m.Requester.ID}}}
		return l.startClosed(ctx, b, m.ID, m.Requester.ID)
	}
	b.ID = m.ID
	b.Code = m.Code
	b.Terms.Private = true
	if err := l.startForPlayer(ctx, b, m.Requester.ID); err != nil {
		return l.startRejection(ctx, b, err).Cause
	}
	return l.social.EnterPrivate(m.Requester.ID, m.Code, nil, l.now())
}
