package lobby

import (
	"slices"

	"github.com/fogline/fogline/actors"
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
func (l *lobby) applyActiveRules() {
	active := l.ActiveRules()
	if active == l.rules {
		return
	}
	l.rules = active
	l.queues = queuesOf(active.Games)
	for _, s := range l.social.Waiting() {
		if s.State == protocol.StateQueued && l.findQueue(s.Game, s.Mode) == nil && active.Unavailable(s.Game) == nil {
			s.Standing = protocol.Standing{State: protocol.StateFree, Cause: protocol.CauseNoBattle}
			l.social.SetStanding(s, l.now())
		}
	}
}

// findQueue returns the queue of a mode, or nil if the mode is not ranked. An empty game means the default
// one, and an empty mode means the game's first ranked one.
func (l *lobby) findQueue(game, mode string) *queue {
	if game == "" {
		game = l.rules.Default
	}
	i := slices.IndexFunc(l.queues, func(q *queue) bool {
		return q.game == game && (mode == "" || q.mode.Name == mode)
	})
	if i < 0 {
		return nil
	}
	return l.queues[i]
}

// preferRanked replaces an empty mode with the game's first ranked one, if it has any.
func (l *lobby) preferRanked(game, mode string) string {
	if q := l.findQueue(game, mode); q != nil {
		return q.mode.Name
	}
	return mode
}

func (l *lobby) joinQueue(m *wire.JoinQueue) error {
	q := l.findQueue(m.Game, m.Mode)
	if q != nil {
		return l.social.Queue(m.Requester.Player, ratingOf(m.Requester, q.game), q.game, q.mode.Name, l.now())
	}
	// There is no such queue. Planning the battle gives a better error if the game or mode is unknown.
	if _, rejection := l.planFinite(protocol.Play{Game: m.Game, Mode: m.Mode}, 0); rejection != nil {
		return *rejection
	}
	return protocol.Error{Code: protocol.ErrorUnknownMode, Message: "that mode is not ranked, so it has no queue"}
}

// matchQueues starts the battles that the queues allow. If no node has room, their tickets keep waiting.
func (l *lobby) matchQueues(ctx *actors.Context) {
	for _, q := range l.queues {
		ranked := q.mode.Ranked
		if l.now()-q.matchedAt < matchmaking.Millis(ranked.PassMillis) {
			continue
		}
		q.matchedAt = l.now()
		policy := matchmaking.QueuePolicy{
			Teams: q.mode.Teams, Seats: q.mode.Seats, Range: ranked.Range, Widen: ranked.Widen,
			Wait: matchmaking.Millis(ranked.WaitMillis), BotsAfter: matchmaking.Millis(ranked.BotsAfterMillis),
		}
		random := space.Rand(l.runtime.Uint64())
		for _, lineup := range policy.Match(l.social.Tickets(q.game, q.mode.Name), l.now(), &random) {
			if err := l.startMatch(ctx, q, lineup); err != nil {
				ctx.Log().Warn().Err(err).Str("mode", q.mode.Name).Msg("a match must wait")
				break
			}
		}
	}
}

func (l *lobby) startMatch(ctx *actors.Context, q *queue, lineup matchmaking.Lineup) error {
	b, rejection := l.planFinite(protocol.Play{Game: q.game, Mode: q.mode.Name}, 0)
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
	return l.startClosed(ctx, b, l.runtime.NewTimeID(), "")
}

func (l *lobby) describeQueues() []map[string]any {
	described := []map[string]any{}
	for _, q := range l.queues {
		tickets := l.social.Tickets(q.game, q.mode.Name)
		line := map[string]any{"game": q.game, "mode": q.mode.Name, "tickets": len(tickets)}
		if len(tickets) > 0 {
			lowest := tickets[0].Rating
			highest := tickets[0].Rating
			for _, ticket := range tickets {
				lowest = min(lowest, ticket.Rating)
				highest = max(highest, ticket.Rating)
			}
			line["longest_wait_ms"] = l.now() - tickets[0].Since
			line["lowest_rating"] = lowest
			line["highest_rating"] = highest
		}
		described = append(described, line)
	}
	return described
}
