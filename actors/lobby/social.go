package lobby

import (
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// applyRequest runs a player's request, and replies once what it changed is stored.
func (m *machine) applyRequest(player, replyTo string, apply func() error) {
	if err := m.journal.checkCanStore(); err != nil {
		m.journal.send(replyTo, wire.DoneWith(err))
		return
	}
	err := apply()
	m.registry.sendOnceStored(replyTo, wire.DoneWith(err))
	// The request may have been rejected because the player's idea of their own state is out of date.
	m.assigner.send(player)
}

func ratingOf(requester wire.Requester, game string) int32 {
	if rating, rated := requester.Ratings[game]; rated {
		return rating
	}
	return economy.InitialRating
}

func (m *machine) invite(r *wire.Invite) error {
	b, err := m.planner.planDuel(r.Game, r.Mode)
	if err != nil {
		return err
	}
	return m.registry.social.Invite(matchmaking.Invitation{
		Host: r.Requester.Player, Guest: r.Guest, Rating: ratingOf(r.Requester, b.Game),
		Game: b.Game, Mode: b.Mode,
	}, m.clock.now())
}

// acceptInvite starts the duel that a player was invited to.
func (m *machine) acceptInvite(r *wire.AcceptInvite) error {
	host, invited := m.registry.social.Invitation(r.Host, r.Requester.ID)
	if !invited {
		if m.isSeatedWith(r.Requester.ID, r.Host) {
			return nil // This is a repeat of a request that succeeded.
		}
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "that invitation no longer stands"}
	}
	if m.registry.social.Disconnected(r.Host) {
		return protocol.Error{Code: protocol.ErrorOffline, Message: "the player who invited you has gone offline"}
	}
	b, err := m.planner.planDuel(host.Game, host.Mode)
	if err != nil {
		return err
	}
	b.Terms = matchmaking.Terms{Matched: true, Rated: m.planner.findQueue(b.Game, b.Mode) != nil}
	b.Terms.Entrants = []matchmaking.Entrant{
		{Player: r.Host, Seat: 0, Rating: host.Rating},
		{Player: r.Requester.ID, Seat: 1, Rating: ratingOf(r.Requester, b.Game)},
	}
	return m.lifecycle.startClosed(b, m.random.NewTimeID(), "")
}

// isSeatedWith reports whether a player has a seat in a battle of which another is an entrant.
func (m *machine) isSeatedWith(player, other string) bool {
	seat, _ := m.registry.social.SeatOf(player)
	b := m.registry.battles[seat.Battle]
	return b != nil && b.Terms.IsEntrant(other)
}

// openBattle starts a private battle or an attempt at a quest, and seats the player who asked. A leader
// takes their party into the first, but attempts a quest alone.
func (m *machine) openBattle(r *wire.OpenBattle) error {
	if m.registry.battles[r.ID] != nil || m.assigner.endings.has(r.ID) {
		return nil // This is a repeat of a request that succeeded.
	}
	if err := m.registry.social.CheckFree(r.Requester.ID); err != nil {
		return err
	}
	b, rejection := m.planner.planFinite(r.Settings, 0)
	if rejection == nil && r.Quest == "" {
		rejection = m.planner.checkPublicMode(b)
	}
	if rejection != nil {
		return *rejection
	}
	if r.Quest != "" {
		b.Terms = matchmaking.Terms{Quest: r.Quest, Entrants: []matchmaking.Entrant{{Player: r.Requester.ID}}}
		return m.lifecycle.startClosed(b, r.ID, r.Requester.ID)
	}
	if group := m.groupLedBy(r.Requester.ID); group != nil {
		if err := m.checkGroup(group, b.Battle); err != nil {
			return err
		}
	}
	b.ID = r.ID
	b.Code = r.Code
	b.Terms.Private = true
	if err := m.lifecycle.startForPlayer(b, r.Requester.ID); err != nil {
		return m.lifecycle.startRejection(b, err).Cause
	}
	return m.enterPrivate(r.Requester.ID, protocol.Enter{Code: r.Code})
}
