package matchmaking

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A Ticket is an entry in a ranked queue: one player, or a party that must stay in one team.
type Ticket struct {
	// Members has from 1 to protocol.MaxPartySize players.
	Members []Member
	Since   Millis
	Tags    protocol.Tags
}

// A Member is one of a ticket's players.
type Member struct {
	Player string
	Rating int32
}

// A QueuePolicy says how one queue's tickets become battles.
type QueuePolicy struct {
	Teams, Seats int
	// Wait is how long a ticket must wait before it can be matched.
	Wait Millis
	// MixAfter is how long a ticket holds out for a battle in which all teams have groups of the same sizes.
	MixAfter Millis
	// BotsAfter is how long a ticket waits for a full battle before bots fill the empty seats.
	BotsAfter Millis
	// Range is the largest difference in rating that a ticket accepts at first.
	Range int32
	// Widen is added to the range for each second of waiting beyond Wait.
	Widen int32
	Tags  []protocol.QueueTag
}

// A Lineup is the players of one match, with their seats.
type Lineup struct {
	// Entrants is in the order of the seats.
	Entrants []Entrant
	// Tags are the values that all of its tickets have, or have stopped insisting on.
	Tags protocol.Tags
	// Battle is set if the players fill seats of a battle that is running.
	Battle string
}

// A candidate is a ticket that takes part in a pass.
type candidate struct {
	*Ticket
	// rating is the mean of the members' ratings, and reach is how far from it the ticket takes others.
	rating, reach int64
	waited        Millis
	tags          tagValues
	// relaxed says which tags the ticket has stopped insisting on.
	relaxed [protocol.MaxQueueTags]bool
	matched bool
}

func (c *candidate) size() int { return len(c.Members) }

// A round is one attempt to serve every ticket that is still unmatched.
type round struct {
	deal dealer
	// crossesTags lets tickets into matches with values other than their own, for the tags that they have relaxed.
	crossesTags bool
}

// Match returns the battles that can be made from a queue now. It makes the best sort of match first: like
// against like before mixed teams, a ticket's own tags before others, and people before bots.
func (p QueuePolicy) Match(tickets []Ticket, now Millis, random *space.Rand) (lineups []Lineup) {
	candidates := p.candidates(tickets, now)
	slices.SortFunc(candidates, func(a, b *candidate) int {
		if a.rating != b.rating {
			return cmp.Compare(a.rating, b.rating)
		}
		return cmp.Or(cmp.Compare(a.Since, b.Since), cmp.Compare(a.Members[0].Player, b.Members[0].Player))
	})
	rounds := []round{{deal: p.dealAlike}, {deal: p.dealMixed}}
	if len(p.Tags) > 0 {
		rounds = append(rounds, round{deal: p.dealAlike, crossesTags: true})
		rounds = append(rounds, round{deal: p.dealMixed, crossesTags: true})
	}
	rounds = append(rounds, round{deal: p.dealWithBots, crossesTags: true})
	for _, r := range rounds {
		for _, tags := range distinctTags(candidates) {
			for _, teams := range newPool(candidates, tags, r.crossesTags).serve(r.deal, random) {
				balance(teams)
				lineups = append(lineups, Lineup{Entrants: seatTeams(teams), Tags: p.namedTags(tags)})
			}
			candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.matched })
		}
	}
	return lineups
}

// candidates returns the tickets that have waited long enough, in their order. It leaves out any that has
// become too big for a team, which new rules can cause.
func (p QueuePolicy) candidates(tickets []Ticket, now Millis) []*candidate {
	all := make([]candidate, len(tickets))
	eligible := make([]*candidate, 0, len(tickets))
	for i := range tickets {
		c := &all[i]
		c.Ticket = &tickets[i]
		c.waited = now - c.Since
		if c.waited < p.Wait || c.size() > p.teamSize(0) {
			continue
		}
		for _, member := range c.Members {
			c.rating += int64(member.Rating)
		}
		c.rating /= int64(c.size())
		c.reach = int64(p.Range) + int64(p.Widen)*int64(c.waited-p.Wait)/1000
		c.tags = p.valuesOf(c.Tags)
		for number, tag := range p.Tags {
			c.relaxed[number] = tag.RelaxAfterMillis > 0 && c.waited >= Millis(tag.RelaxAfterMillis)
		}
		eligible = append(eligible, c)
	}
	return eligible
}

func (p QueuePolicy) teamSize(team int) int { return protocol.TeamSize(team, p.Seats, p.Teams) }

// balance swaps tickets of the same size for as long as that brings two teams' strengths closer.
func balance(teams [][]*candidate) {
	// A bot counts as the mean rating, so that a team with one more person does not seem stronger.
	var sum, people int64
	for _, c := range slices.Concat(teams...) {
		sum += c.rating * int64(c.size())
		people += int64(c.size())
	}
	strength := make([]int64, len(teams))
	for number, team := range teams {
		for _, c := range team {
			strength[number] += (c.rating - sum/people) * int64(c.size())
		}
	}
	for improved := true; improved; {
		improved = false
		for a := range teams {
			for b := range teams {
				if shift := swapToNarrow(teams[a], teams[b], strength[a]-strength[b]); shift > 0 {
					strength[a] -= shift
					strength[b] += shift
					improved = true
				}
			}
		}
	}
}

// swapToNarrow makes the swaps that narrow one team's lead over another, and returns the strength that it moved.
func swapToNarrow(ahead, behind []*candidate, lead int64) (moved int64) {
	for i := range ahead {
		for j := range behind {
			shift := (ahead[i].rating - behind[j].rating) * int64(ahead[i].size())
			if ahead[i].size() == behind[j].size() && shift > 0 && shift < lead-2*moved {
				ahead[i], behind[j] = behind[j], ahead[i]
				moved += shift
			}
		}
	}
	return moved
}

// seatTeams gives the members of each team's tickets that team's first seats.
func seatTeams(teams [][]*candidate) (entrants []Entrant) {
	for number, team := range teams {
		index := 0
		for _, c := range team {
			for _, member := range c.Members {
				seat := protocol.SeatInTeam(number, index, len(teams))
				entrants = append(entrants, Entrant{Player: member.Player, Seat: seat, Rating: member.Rating})
				index++
			}
		}
	}
	slices.SortFunc(entrants, func(a, b Entrant) int { return cmp.Compare(a.Seat, b.Seat) })
	return entrants
}
