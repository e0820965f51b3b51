package matchmaking

import (
	"sort"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A pool holds the tickets that may play together under one set of tags. Tickets of the same size and within
// range are interchangeable, so a dealer plans a match from counts alone, and the pool then draws the tickets.
type pool struct {
	tags   tagValues
	bySize [protocol.MaxPartySize + 1]sizeClass
}

// A sizeClass holds a pool's tickets of one size, by rising rating.
type sizeClass struct {
	tickets   []*candidate
	unmatched unmatchedSet
}

// newPool returns the pool for some tags. The candidates must be sorted by rating.
func newPool(candidates []*candidate, tags tagValues, crossesTags bool) *pool {
	p := &pool{tags: tags}
	for _, c := range candidates {
		if c.tags == tags || crossesTags && c.accepts(tags) {
			class := &p.bySize[c.size()]
			class.tickets = append(class.tickets, c)
		}
	}
	for size := range p.bySize {
		p.bySize[size].unmatched = newUnmatchedSet(len(p.bySize[size].tickets))
	}
	return p
}

// serve returns the teams of every match that a dealer can plan. It serves the largest groups first, because
// they need smaller ones to fill their teams, and within each size the lowest ratings.
func (p *pool) serve(deal dealer, random *space.Rand) (matches [][][]*candidate) {
	for size := protocol.MaxPartySize; size > 0; size-- {
		for index, served := range p.bySize[size].tickets {
			if served.matched {
				continue
			}
			firstRanks, others := p.inRange(served)
			plan := deal(served, p.tags, others)
			if plan == nil {
				continue
			}
			teams := make([][]*candidate, len(plan))
			teams[0] = append(teams[0], p.bySize[size].take(index))
			for team, wanted := range plan {
				for wantedSize, count := range wanted {
					for range count {
						class := &p.bySize[wantedSize]
						rank := firstRanks[wantedSize] + random.Below(others[wantedSize])
						teams[team] = append(teams[team], class.take(class.unmatched.nth(rank)))
						others[wantedSize]--
					}
				}
			}
			matches = append(matches, teams)
		}
	}
	return matches
}

// inRange counts the other unmatched tickets within a ticket's range. It also returns, for each size, how many
// unmatched tickets are below the range.
func (p *pool) inRange(c *candidate) (below, within sizeCounts) {
	for size := range p.bySize {
		class := &p.bySize[size]
		below[size] = class.countRatedBelow(c.rating - c.reach)
		within[size] = class.countRatedBelow(c.rating+c.reach+1) - below[size]
	}
	within[c.size()]--
	return below, within
}

func (s *sizeClass) countRatedBelow(rating int64) int {
	end := sort.Search(len(s.tickets), func(i int) bool { return s.tickets[i].rating >= rating })
	return s.unmatched.countBelow(end)
}

func (s *sizeClass) take(index int) *candidate {
	s.unmatched.remove(index)
	s.tickets[index].matched = true
	return s.tickets[index]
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

// nth returns the member that has n smaller members.
func (s unmatchedSet) nth(n int) int {
	return sort.Search(len(s)-1, func(index int) bool { return s.countBelow(index+1) > n })
}
