package matchmaking

import (
	"cmp"
	"slices"
	"sort"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A Ticket is a player's entry in a ranked queue.
type Ticket struct {
	Player string
	Rating int32
	Since  Millis
}

// A QueuePolicy says how one queue's tickets become battles.
type QueuePolicy struct {
	Teams, Seats int
	// Wait is how long a ticket must wait before it can be matched.
	Wait Millis
	// BotsAfter is how long a ticket waits for a full battle before bots fill the empty seats.
	BotsAfter Millis
	// Range is the largest difference in rating that a ticket accepts at first.
	Range int32
	// Widen is added to the range for each second of waiting beyond Wait.
	Widen int32
}

// A Lineup is a battle's tickets by seat. A seat for a bot has no Player.
type Lineup []Ticket

// Match returns the battles that can be made from a queue now. It serves the lowest ratings first,
// and picks each ticket's fellow players at random from within its range.
func (p QueuePolicy) Match(tickets []Ticket, now Millis, random *space.Rand) (battles []Lineup) {
	tickets = slices.DeleteFunc(slices.Clone(tickets), func(t Ticket) bool { return now-t.Since < p.Wait })
	slices.SortFunc(tickets, func(a, b Ticket) int {
		return cmp.Or(cmp.Compare(a.Rating, b.Rating), cmp.Compare(a.Since, b.Since), cmp.Compare(a.Player, b.Player))
	})
	unmatched := newUnmatchedSet(len(tickets))
	for i, ticket := range tickets {
		if !unmatched.contains(i) {
			continue
		}
		waited := now - ticket.Since
		ratingRange := int64(p.Range) + int64(p.Widen)*int64(waited-p.Wait)/1000
		// Among the unmatched tickets, those in range have the ranks from first up to end.
		first := unmatched.countBelow(firstRatedAtLeast(tickets, int64(ticket.Rating)-ratingRange))
		end := unmatched.countBelow(firstRatedAtLeast(tickets, int64(ticket.Rating)+ratingRange+1))
		others := end - first - 1
		if others < p.Seats-1 && waited < p.BotsAfter {
			continue
		}
		unmatched.remove(i)
		group := []Ticket{ticket}
		for ; others > 0 && len(group) < p.Seats; others-- {
			pick := unmatched.nth(first + random.Below(others))
			unmatched.remove(pick)
			group = append(group, tickets[pick])
		}
		battles = append(battles, p.balance(group))
	}
	return battles
}

// firstRatedAtLeast returns the index of the first of the sorted tickets with at least that rating.
func firstRatedAtLeast(tickets []Ticket, rating int64) int {
	return sort.Search(len(tickets), func(i int) bool { return int64(tickets[i].Rating) >= rating })
}

// balance deals a group of tickets to the teams, and then swaps players for as long as that brings
// two teams' strengths closer.
func (p QueuePolicy) balance(group []Ticket) Lineup {
	lineup := make(Lineup, p.Seats)
	strength := make([]int64, p.Teams)
	// A bot counts as the group's mean rating, so that a team with one more person does not seem stronger.
	var sum int64
	for _, ticket := range group {
		sum += int64(ticket.Rating)
	}
	for seat, ticket := range group {
		lineup[seat] = ticket
		strength[protocol.TeamOf(seat, p.Teams)] += int64(ticket.Rating) - sum/int64(len(group))
	}
	for improved := true; improved; {
		improved = false
		for a := range group {
			for b := range group {
				lead := strength[protocol.TeamOf(a, p.Teams)] - strength[protocol.TeamOf(b, p.Teams)]
				shift := int64(lineup[a].Rating) - int64(lineup[b].Rating)
				if shift > 0 && shift < lead {
					strength[protocol.TeamOf(a, p.Teams)] -= shift
					strength[protocol.TeamOf(b, p.Teams)] += shift
					lineup[a], lineup[b] = lineup[b], lineup[a]
					improved = true
				}
			}
		}
	}
	return lineup
}

// An unmatchedSet holds the indexes of the tickets that are not matched yet. It is a Fenwick tree,
// so that a random pick from a range stays fast however many indexes have been removed.
type unmatchedSet []int

// newUnmatchedSet returns the set of all indexes below size.
func newUnmatchedSet(size int) unmatchedSet {
	s := make(unmatchedSet, size+1)
	for i := range s {
		s[i] = i & -i
	}
	return s
}

func (s unmatchedSet) remove(index int) {
	for i := index + 1; i < len(s); i += i & -i {
		s[i]--
	}
}

// countBelow counts the members that are less than index.
func (s unmatchedSet) countBelow(index int) (count int) {
	for i := index; i > 0; i -= i & -i {
		count += s[i]
	}
	return count
}

func (s unmatchedSet) contains(index int) bool { return s.countBelow(index+1) > s.countBelow(index) }

// nth returns the member that has n smaller members.
func (s unmatchedSet) nth(n int) int {
	return sort.Search(len(s)-1, func(index int) bool { return s.countBelow(index+1) > n })
}
