package lobby

import (
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A queue is the matchmaking of one ranked mode. Its tickets are in the lobby's SocialState.
type queue struct {
	game      string
	mode      protocol.Mode
	matchedAt matchmaking.Millis
}

func queuesOf(games []protocol.Game) (queues []*queue) {
	for _, game := range games {
		for _, mode := range game.Modes {
			if mode.Ranked != nil {
				queues = append(queues, &queue{game: game.Name, mode: mode})
			}
		}
	}
	return queues
}

// applyActiveRules picks up a change of rules, and frees the players in any queue that it removes. Those
// who queue for a game that this node withholds keep their tickets, because a node that can load the
// game's rules may take over the lobby, or the rules may be rolled back.
func (m *machine) applyActiveRules() {
	active := m.activeRules()
	if active == m.planner.rules {
		return
	}
	m.planner.rules = active
	m.planner.queues = queuesOf(active.Games)
	for _, s := range m.registry.social.Waiting() {
		hasNoQueue := s.State == protocol.StateQueued && m.planner.findQueue(s.Game, s.Mode) == nil
		if hasNoQueue && active.Unavailable(s.Game) == nil {
			s.Standing = protocol.Standing{State: protocol.StateFree, Cause: protocol.CauseNoBattle}
			m.registry.social.SetStanding(s, m.clock.now())
		}
	}
}

func (m *machine) joinQueue(r *wire.JoinQueue) error {
	q := m.planner.findQueue(r.Game, r.Mode)
	if q != nil {
		rating := ratingOf(r.Requester, q.game)
		return m.registry.social.Queue(r.Requester.Player, rating, q.game, q.mode.Name, m.clock.now())
	}
	// There is no such queue. Planning the battle gives a better error if the game or mode is unknown.
	if _, rejection := m.planner.planFinite(protocol.Play{Game: r.Game, Mode: r.Mode}, 0); rejection != nil {
		return *rejection
	}
	return protocol.Error{Code: protocol.ErrorUnknownMode, Message: "that mode is not ranked, so it has no queue"}
}

// matchQueues starts the battles that the queues allow. If no node has room, their tickets keep waiting.
func (m *machine) matchQueues() {
	for _, q := range m.planner.queues {
		ranked := q.mode.Ranked
		if m.clock.now()-q.matchedAt < matchmaking.Millis(ranked.PassMillis) {
			continue
		}
		q.matchedAt = m.clock.now()
		policy := matchmaking.QueuePolicy{
			Teams: q.mode.Teams, Seats: q.mode.Seats, Range: ranked.Range, Widen: ranked.Widen,
			Wait: matchmaking.Millis(ranked.WaitMillis), BotsAfter: matchmaking.Millis(ranked.BotsAfterMillis),
		}
		random := space.Rand(m.random.Uint64())
		tickets := m.registry.social.Tickets(q.game, q.mode.Name)
		for _, lineup := range policy.Match(tickets, m.clock.now(), &random) {
			if err := m.startMatch(q, lineup); err != nil {
				m.log.Warn().Err(err).Str("mode", q.mode.Name).Msg("a match must wait")
				break
			}
		}
	}
}

func (m *machine) startMatch(q *queue, lineup matchmaking.Lineup) error {
	b, rejection := m.planner.planFinite(protocol.Play{Game: q.game, Mode: q.mode.Name}, 0)
	if rejection != nil {
		return rejection
	}
	b.Terms = matchmaking.Terms{Matched: true, Rated: true}
	for seat, ticket := range lineup {
		if ticket.Player != "" {
			entrant := matchmaking.Entrant{Player: ticket.Player, Seat: seat, Rating: ticket.Rating}
			b.Terms.Entrants = append(b.Terms.Entrants, entrant)
		}
	}
	return m.lifecycle.startClosed(b, m.random.NewTimeID(), "")
}

func (m *machine) describeQueues() []map[string]any {
	described := []map[string]any{}
	for _, q := range m.planner.queues {
		tickets := m.registry.social.Tickets(q.game, q.mode.Name)
		line := map[string]any{"game": q.game, "mode": q.mode.Name, "tickets": len(tickets)}
		if len(tickets) > 0 {
			lowest := tickets[0].Rating
			highest := tickets[0].Rating
			for _, ticket := range tickets {
				lowest = min(lowest, ticket.Rating)
				highest = max(highest, ticket.Rating)
			}
			line["longest_wait_ms"] = m.clock.now() - tickets[0].Since
			line["lowest_rating"] = lowest
			line["highest_rating"] = highest
		}
		described = append(described, line)
	}
	return described
}
