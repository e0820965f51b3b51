package lobby

import (
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A queue is a ranked mode. Its tickets are in the hall.
type queue struct {
	game     string
	mode     protocol.Mode
	passedAt matchmaking.Millis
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

// followRules takes up a change of rules, and frees those who wait in a queue that is gone.
// Those of a withheld game keep their places, for a node that can load its rules or for a rollback.
func (l *lobby) followRules() {
	shelf := l.Shelf()
	if shelf == l.shelf {
		return
	}
	l.shelf, l.queues = shelf, queuesOf(shelf.Games)
	for _, s := range l.seating.Waiting() {
		if s.State == protocol.StateQueued && l.ranking(s.Game, s.Mode) == nil && shelf.Unavailable(s.Game) == nil {
			s.Standing = protocol.Standing{State: protocol.StateFree, Cause: protocol.CauseNoBattle}
			l.seating.SetStanding(s, l.now())
		}
	}
}

// ranking returns the queue of a mode or, with none named, the game's first. It is nil for a mode that is not ranked.
func (l *lobby) ranking(game, mode string) *queue {
	if game == "" {
		game = l.shelf.Default
	}
	i := slices.IndexFunc(l.queues, func(q *queue) bool { return q.game == game && (mode == "" || q.mode.Name == mode) })
	if i < 0 {
		return nil
	}
	return l.queues[i]
}

func (l *lobby) preferRanked(game, mode string) string {
	if q := l.ranking(game, mode); q != nil {
		return q.mode.Name
	}
	return mode
}

func (l *lobby) enqueue(m *wire.JoinQueue) error {
	q := l.ranking(m.Game, m.Mode)
	if q != nil {
		return l.seating.Queue(m.Requester.Player, ratingOf(m.Requester, q.game), q.game, q.mode.Name, l.now())
	}
	if _, refusal := l.plan(protocol.Play{Game: m.Game, Mode: m.Mode}, 0); refusal != nil {
		return *refusal
	}
	return protocol.Error{Code: protocol.ErrorUnknownMode, Message: "that mode is not ranked, so it has no queue"}
}

// passQueues makes the battles that are due. Tickets for which no node has room wait for the next pass.
func (l *lobby) passQueues(ctx *actors.Context) {
	for _, q := range l.queues {
		ranked := q.mode.Ranked
		if l.now()-q.passedAt < matchmaking.Millis(ranked.PassMillis) {
			continue
		}
		q.passedAt = l.now()
		policy := matchmaking.QueuePolicy{
			Teams: q.mode.Teams, Seats: q.mode.Seats, Range: ranked.Range, Widen: ranked.Widen,
			Wait: matchmaking.Millis(ranked.WaitMillis), BotsAfter: matchmaking.Millis(ranked.BotsAfterMillis),
		}
		random := space.Rand(rand.Uint64())
		for _, lineup := range policy.Match(l.seating.Tickets(q.game, q.mode.Name), l.now(), &random) {
			if err := l.startMatch(ctx, q, lineup); err != nil {
				ctx.Log().Warn().Err(err).Str("mode", q.mode.Name).Msg("a match must wait")
				break
			}
		}
	}
}

func (l *lobby) startMatch(ctx *actors.Context, q *queue, lineup matchmaking.Lineup) error {
	b, refusal := l.plan(protocol.Play{Game: q.game, Mode: q.mode.Name}, 0)
	if refusal != nil {
		return refusal
	}
	b.Terms = matchmaking.Terms{Matched: true, Rated: true}
	for seat, ticket := range lineup {
		if ticket.Player != "" {
			entrant := matchmaking.Entrant{Player: ticket.Player, Seat: seat, Rating: ticket.Rating}
			b.Terms.Entrants = append(b.Terms.Entrants, entrant)
		}
	}
	return l.startFor(ctx, b, uuid.Must(uuid.NewV7()).String(), "")
}

func (l *lobby) describeQueues() []map[string]any {
	described := []map[string]any{}
	for _, q := range l.queues {
		tickets := l.seating.Tickets(q.game, q.mode.Name)
		line := map[string]any{"game": q.game, "mode": q.mode.Name, "tickets": len(tickets)}
		if len(tickets) > 0 {
			lowest := tickets[0].Rating
			highest := tickets[0].Rating
			for _, ticket := range tickets {
				lowest = min(lowest, ticket.Rating)
				highest = max(highest, ticket.Rating)
			}
			line["longest_wait_ms"], line["lowest_rating"], line["highest_rating"] = l.now()-tickets[0].Since, lowest, highest
		}
		described = append(described, line)
	}
	return described
}
