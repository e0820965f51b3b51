package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A Vacancy is the seats that entrants have left in a running battle.
type Vacancy struct {
	battle *battleSeats
	terms  Terms
	// rating is the mean of the entrants' ratings.
	rating int64
	// seats is by team.
	seats [][]int
}

// VacancyIn returns the seats of a matched battle that its queue may fill, if there are any. If leaving is
// a forfeit, a team with no entrant left has conceded, so its seats stay empty.
func (s *Seating) VacancyIn(battle string, terms Terms, forfeits bool) (vacancy Vacancy, found bool) {
	b := s.byID[battle]
	if b == nil || len(terms.Entrants) == 0 {
		return vacancy, false
	}
	vacancy = Vacancy{battle: b, terms: terms, seats: make([][]int, b.Teams)}
	hasEntrant := make([]bool, b.Teams)
	for _, entrant := range terms.Entrants {
		vacancy.rating += int64(entrant.Rating)
		if b.seats[entrant.Seat].player == entrant.Player {
			hasEntrant[b.teamOf(entrant.Seat)] = true
		}
	}
	vacancy.rating /= int64(len(terms.Entrants))
	for _, entrant := range terms.Entrants {
		team := b.teamOf(entrant.Seat)
		wasLeft := b.seats[entrant.Seat].player == "" && !s.IsDismissed(entrant.Player, battle)
		if wasLeft && (hasEntrant[team] || !forfeits) {
			vacancy.seats[team] = append(vacancy.seats[team], entrant.Seat)
			found = true
		}
	}
	return vacancy, found
}

// hasSeen reports whether a player has been in the battle. They must not come back, perhaps in another team.
func (v *Vacancy) hasSeen(member Member) bool {
	return v.terms.IsEntrant(member.Player) ||
		slices.ContainsFunc(v.battle.seats, func(seat seatState) bool { return seat.lastHolder == member.Player })
}

// teamWithRoom returns the team that is shortest of players, if it has room for a group, or else -1.
func (v *Vacancy) teamWithRoom(size int) int {
	best := -1
	for team, seats := range v.seats {
		if len(seats) >= size && (best < 0 || len(seats) > len(v.seats[best])) {
			best = team
		}
	}
	return best
}

// Backfill gives vacant seats to the oldest tickets that suit their battles' ratings and tags. Each ticket
// gets a lineup of its own, so that its ready check does not depend on anybody else. It also returns the
// tickets that are left for Match.
func (p QueuePolicy) Backfill(vacancies []Vacancy, tickets []Ticket, now Millis) (lineups []Lineup, left []Ticket) {
	if len(vacancies) == 0 {
		return nil, tickets
	}
	candidates := p.candidates(tickets, now)
	for _, vacancy := range vacancies {
		lineups = append(lineups, p.fillVacancy(vacancy, candidates)...)
	}
	for _, c := range candidates {
		if !c.matched {
			left = append(left, *c.Ticket)
		}
	}
	return lineups, left
}

func (p QueuePolicy) fillVacancy(v Vacancy, candidates []*candidate) (lineups []Lineup) {
	tags := p.valuesOf(v.terms.Tags)
	for _, c := range candidates {
		if c.matched || max(c.rating-v.rating, v.rating-c.rating) > c.reach || !c.accepts(tags) {
			continue
		}
		team := v.teamWithRoom(c.size())
		if team < 0 || slices.ContainsFunc(c.Members, v.hasSeen) {
			continue
		}
		c.matched = true
		lineup := Lineup{Battle: v.battle.ID}
		for i, member := range c.Members {
			lineup.Entrants = append(lineup.Entrants, Entrant{Player: member.Player, Seat: v.seats[team][i]})
		}
		lineups = append(lineups, lineup)
		v.seats[team] = v.seats[team][c.size():]
		if v.teamWithRoom(1) < 0 {
			break
		}
	}
	return lineups
}

// Includes reports whether all of a lineup's seats are still vacant.
func (v *Vacancy) Includes(lineup Lineup) bool {
	return !slices.ContainsFunc(lineup.Entrants, func(entrant Entrant) bool {
		return !slices.Contains(v.seats[protocol.TeamOf(entrant.Seat, len(v.seats))], entrant.Seat)
	})
}
