package matchmaking

import (
	"cmp"
	"slices"
	"sort"

	"github.com/fogline/fogline/space"
)

// A Ticket is a player's place in a queue.
type Ticket struct {
	Player string
	Rating int32
	Since  Millis
}

// A QueuePolicy says how one queue's tickets become battles.
type QueuePolicy struct {
	Teams, Seats int
	// A ticket takes part once it has waited Wait, and makes do with bots after BotsAfter.
	Wait, BotsAfter Millis
	// Range is how far from its own rating it takes others at first. That widens by Widen each second.
	Range, Widen int32
}

// A Lineup is a battle's tickets by seat. A seat for a bot has no Player.
type Lineup []Ticket

// Match makes the battles that a queue allows now. It serves the lowest ratings
// first, each with others picked at random within its range.
func (p QueuePolicy) Match(tickets []Ticket, now Millis, random *space.Rand) (battles []Lineup) {
	tickets = slices.DeleteFunc(slices.Clone(tickets), func(t Ticket) bool { return now-t.Since < p.Wait })
	slices.SortFunc(tickets, func(a, b Ticket) int {
		return cmp.Or(cmp.Compare(a.Rating, b.Rating), cmp.Compare(a.Since, b.Since), cmp.Compare(a.Player, b.Player))
	})
	// from returns how many tickets have a rating under the given one.
	from := func(rating int64) int {
		return sort.Search(len(tickets), func(i int) bool { return int64(tickets[i].Rating) >= rating })
	}
	waiting := newPool(len(tickets))
	for i, ticket := range tickets {
		if waiting.before(i+1) == waiting.before(i) {
			continue
		}
		waited := now - ticket.Since
		reach := int64(p.Range) + int64(p.Widen)*int64(waited-p.Wait)/1000
		first := waiting.before(from(int64(ticket.Rating) - reach))
		others := waiting.before(from(int64(ticket.Rating)+reach+1)) - first - 1
		if others < p.Seats-1 && waited < p.BotsAfter {
			continue
		}
		waiting.take(i)
		party := []Ticket{ticket}
		for ; others > 0 && len(party) < p.Seats; others-- {
			pick := waiting.nth(first + random.Below(others))
			waiting.take(pick)
			party = append(party, tickets[pick])
		}
		battles = append(battles, p.balance(party))
	}
	return battles
}

// balance deals a party among the teams, and then swaps players while that brings two teams' strengths closer.
func (p QueuePolicy) balance(party []Ticket) Lineup {
	lineup := make(Lineup, p.Seats)
	strength := make([]int64, p.Teams)
	// A bot counts as the party's mean, so that a team with one more person is not taken for the stronger.
	var sum int64
	for _, ticket := range party {
		sum += int64(ticket.Rating)
	}
	for seat, ticket := range party {
		lineup[seat] = ticket
		strength[seat%p.Teams] += int64(ticket.Rating) - sum/int64(len(party))
	}
	for improved := true; improved; {
		improved = false
		for a := range party {
			for b := range party {
				lead := strength[a%p.Teams] - strength[b%p.Teams]
				shift := int64(lineup[a].Rating) - int64(lineup[b].Rating)
				if shift > 0 && shift < lead {
					strength[a%p.Teams], strength[b%p.Teams] = strength[a%p.Teams]-shift, strength[b%p.Teams]+shift
					lineup[a], lineup[b], improved = lineup[b], lineup[a], true
				}
			}
		}
	}
	return lineup
}

// A pool is the numbers from 0 that have not been taken, as a Fenwick tree, so
// that a pick from a range costs the same however many are gone.
type pool []int

func newPool(size int) pool {
	p := make(pool, size+1)
	for i := range p {
		p[i] = i & -i
	}
	return p
}

func (p pool) take(number int) {
	for i := number + 1; i < len(p); i += i & -i {
		p[i]--
	}
}

// before counts those under a number.
func (p pool) before(number int) (count int) {
	for i := number; i > 0; i -= i & -i {
		count += p[i]
	}
	return count
}

// nth returns the one that has n before it.
func (p pool) nth(n int) int {
	return sort.Search(len(p)-1, func(number int) bool { return p.before(number+1) > n })
}
