package lobby

import (
	"cmp"
	"slices"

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

// passesBeforeMixing is for how many passes a ticket holds out for opponents in groups like its own.
const passesBeforeMixing = 2

func (q *queue) policy() matchmaking.QueuePolicy {
	ranked := q.mode.Ranked
	return matchmaking.QueuePolicy{
		Teams: q.mode.Teams, Seats: q.mode.Seats, Range: ranked.Range, Widen: ranked.Widen, Tags: q.mode.Tags,
		Wait:      matchmaking.Millis(ranked.WaitMillis),
		MixAfter:  matchmaking.Millis(ranked.WaitMillis + passesBeforeMixing*ranked.PassMillis),
		BotsAfter: matchmaking.Millis(ranked.BotsAfterMillis),
	}
}

// applyActiveRules picks up a change of rules, and frees the players in any queue that it removes or makes too
// small for their party. Those who queue for a game that this node withholds keep their tickets, because a node
// that can load the game's rules may take over the lobby, or the rules may be rolled back.
func (m *machine) applyActiveRules() {
	active := m.activeRules()
	if active == m.planner.rules {
		return
	}
	m.planner.rules = active
	m.planner.queues = queuesOf(active.Games)
	// A match that waits for its ready check has the seats of the old rules.
	m.registry.social.CallOffChecks()
	for _, s := range m.registry.social.Waiting() {
		if s.State != protocol.StateQueued || active.Unavailable(s.Game) != nil {
			continue
		}
		q := m.planner.findQueue(s.Game, s.Mode)
		if q == nil || len(s.Group) > protocol.TeamSize(0, q.mode.Seats, q.mode.Teams) ||
			len(s.Group) > 0 && !s.Agreed && putsItemsAtStake(q.mode) {
			m.registry.social.CancelTicket(s.Player.ID, protocol.CauseNoBattle)
		}
	}
}

func (m *machine) joinQueue(r *wire.JoinQueue) error {
	q := m.planner.findQueue(r.Game, r.Mode)
	if q == nil {
		// Planning the battle gives a better error if the game or mode is unknown.
		if _, rejection := m.planner.planFinite(protocol.Play{Game: r.Game, Mode: r.Mode}, 0); rejection != nil {
			return *rejection
		}
		return protocol.Error{Code: protocol.ErrorUnknownMode, Message: "that mode is not ranked, so it has no queue"}
	}
	if err := q.policy().CheckTags(r.Tags); err != nil {
		return err
	}
	application := matchmaking.Application{Game: q.game, Mode: q.mode.Name, Tags: r.Tags}
	application.Add(r.Requester.Player, ratingOf(r.Requester, q.game))
	if group := m.groupLedBy(r.Requester.ID); group != nil {
		return m.queueGroup(group, r.Members, q, application)
	}
	return m.registry.social.Queue(application, m.clock.now())
}

// queueGroup adds a party's other members to their leader's application. rated has their ratings.
func (m *machine) queueGroup(group []string, rated []wire.Requester, q *queue, a matchmaking.Application) error {
	for _, member := range group[1:] {
		i := slices.IndexFunc(rated, func(r wire.Requester) bool { return r.ID == member })
		if i < 0 {
			return unavailable("your party has just changed; try again").Cause
		}
		a.Add(m.parties.Player(member), ratingOf(rated[i], q.game))
	}
	if m.registry.social.HasTicket(a) {
		return nil // This is a repeat of a request that succeeded.
	}
	if err := m.registry.social.CheckFree(group[0]); err != nil {
		return err
	}
	battle := matchmaking.Battle{Game: q.game, Mode: q.mode.Name, Teams: q.mode.Teams, Seats: q.mode.Seats}
	if err := m.checkGroup(group, battle); err != nil {
		return err
	}
	m.parties.EndProposal(group[0])
	a.Agreed = putsItemsAtStake(q.mode)
	return m.registry.social.Queue(a, m.clock.now())
}

// matchQueues starts the battles that the queues allow. If no node has room, their tickets keep waiting.
func (m *machine) matchQueues() {
	m.startAcceptedMatches()
	for _, q := range m.planner.queues {
		if m.clock.now()-q.matchedAt >= matchmaking.Millis(q.mode.Ranked.PassMillis) {
			q.matchedAt = m.clock.now()
			m.matchQueue(q)
		}
	}
}

func (m *machine) matchQueue(q *queue) {
	now := m.clock.now()
	policy := q.policy()
	random := space.Rand(m.random.Uint64())
	tickets := m.registry.social.Tickets(q.game, q.mode.Name)
	if !m.parties.isLoaded {
		// Somebody may have left a ticket's party under the last lobby.
		tickets = slices.DeleteFunc(tickets, func(t matchmaking.Ticket) bool { return len(t.Members) > 1 })
	}
	lineups, tickets := policy.Backfill(m.vacancies(q), tickets, now)
	for _, lineup := range append(lineups, policy.Match(tickets, now, &random)...) {
		if within := matchmaking.Millis(q.mode.Ranked.ReadyMillis); within > 0 {
			match := matchmaking.Match{Game: q.game, Mode: q.mode.Name, Lineup: lineup}
			m.registry.social.StartCheck(match, within, now)
		} else if !m.startMatch(q, lineup) {
			return
		}
	}
}

func (m *machine) acceptMatch(player string) error {
	err := m.registry.social.Accept(player)
	m.startAcceptedMatches()
	return err
}

// startAcceptedMatches acts on the ready checks that have succeeded. New rules call them all off, so their
// queues still exist.
func (m *machine) startAcceptedMatches() {
	for _, match := range m.registry.social.TakeAccepted() {
		m.startMatch(m.planner.findQueue(match.Game, match.Mode), match.Lineup)
	}
}

// startMatch seats a lineup. It returns false if there is no room for a new battle.
func (m *machine) startMatch(q *queue, lineup matchmaking.Lineup) bool {
	if lineup.Battle != "" {
		m.backfill(q, lineup)
		return true
	}
	b, rejection := m.planner.planFinite(protocol.Play{Game: q.game, Mode: q.mode.Name}, 0)
	var err error
	if rejection != nil {
		err = rejection
	} else {
		b.Terms = matchmaking.Terms{
			Entrants: lineup.Entrants, Matched: true, Rated: true, Backfill: q.mode.Ranked.Backfill, Tags: lineup.Tags,
		}
		err = m.lifecycle.startClosed(b, m.random.NewTimeID(), "")
	}
	if err != nil {
		m.log.Warn().Err(err).Str("mode", q.mode.Name).Msg("a match must wait")
	}
	return err == nil
}

// vacancies lists the seats that a queue may fill now. It leaves out battles whose seats have been offered already.
func (m *machine) vacancies(q *queue) (vacancies []matchmaking.Vacancy) {
	if !q.mode.Ranked.Backfill {
		return nil
	}
	offered := map[string]bool{}
	for _, match := range m.registry.social.PendingMatches() {
		offered[match.Battle] = true
	}
	for _, b := range m.registry.battlesInOrder() {
		if vacancy, found := m.vacancyIn(b, q); found && !offered[b.ID] {
			vacancies = append(vacancies, vacancy)
		}
	}
	return vacancies
}

// vacancyIn passes over a battle with older rules, since its players may not have agreed to what those stake.
func (m *machine) vacancyIn(b *battle, q *queue) (vacancy matchmaking.Vacancy, found bool) {
	isOfQueue := b != nil && b.Terms.Backfill && b.Game == q.game && b.Mode == q.mode.Name
	if !isOfQueue || !b.Started || b.Rules != m.planner.rules.Version(q.game).Key || m.quickPlaySkips(b.ID) {
		return vacancy, false
	}
	return m.registry.social.VacancyIn(b.ID, b.Terms, q.mode.Absence.Forfeits)
}

// backfill seats a lineup in its running battle. If that has no use for them any more, they stay queued.
func (m *machine) backfill(q *queue, lineup matchmaking.Lineup) {
	b := m.registry.battles[lineup.Battle]
	vacancy, found := m.vacancyIn(b, q)
	if !found || !vacancy.Includes(lineup) || m.journal.checkCanStore() != nil {
		return
	}
	for _, entrant := range lineup.Entrants {
		m.registry.seatEntrant(b, entrant)
	}
	for _, entrant := range lineup.Entrants {
		m.assigner.send(entrant.Player)
	}
}

func (m *machine) describeQueues() []map[string]any {
	described := []map[string]any{}
	for _, q := range m.planner.queues {
		described = append(described, m.describeQueue(q))
	}
	return described
}

func (m *machine) describeQueue(q *queue) map[string]any {
	tickets := m.registry.social.Tickets(q.game, q.mode.Name)
	line := map[string]any{"game": q.game, "mode": q.mode.Name, "tickets": len(tickets)}
	if q.mode.Ranked.ReadyMillis > 0 {
		isOther := func(match matchmaking.Match) bool { return match.Game != q.game || match.Mode != q.mode.Name }
		line["ready_checks"] = len(slices.DeleteFunc(m.registry.social.PendingMatches(), isOther))
	}
	if q.mode.Ranked.Backfill {
		line["battles_to_backfill"] = len(m.vacancies(q))
	}
	if len(tickets) == 0 {
		return line
	}
	var ratings []int32
	bySize := map[int]int{}
	byTag := map[string]int{}
	for _, ticket := range tickets {
		bySize[len(ticket.Members)]++
		for _, member := range ticket.Members {
			ratings = append(ratings, member.Rating)
		}
		for _, tag := range q.mode.Tags {
			byTag[tag.Name+"="+cmp.Or(ticket.Tags[tag.Name], tag.Choices[0])]++
		}
	}
	line["players"] = len(ratings)
	line["tickets_by_size"] = bySize
	if len(byTag) > 0 {
		line["tickets_by_tag"] = byTag
	}
	line["longest_wait_ms"] = m.clock.now() - tickets[0].Since
	line["lowest_rating"] = slices.Min(ratings)
	line["highest_rating"] = slices.Max(ratings)
	return line
}
