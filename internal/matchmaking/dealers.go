package matchmaking

import "github.com/fogline/fogline/protocol"

// sizeCounts counts tickets by their number of members.
type sizeCounts [protocol.MaxPartySize + 1]int

func (c sizeCounts) people() (people int) {
	for size, count := range c {
		people += size * count
	}
	return people
}

// A dealer plans a match with some tags for the ticket that is being served, which goes into team 0. It returns
// how many of the other tickets each team takes, or nil if it has no such match.
type dealer func(served *candidate, tags tagValues, others sizeCounts) []sizeCounts

// dealAlike plans a full battle in which every team has groups of the same sizes.
func (p QueuePolicy) dealAlike(served *candidate, _ tagValues, others sizeCounts) []sizeCounts {
	smallestTeam := p.teamSize(p.Teams - 1)
	// If the seats do not divide evenly, single players take those that are left over.
	others[1] -= p.Seats - smallestTeam*p.Teams
	others[served.size()] -= p.Teams - 1
	if served.size() > smallestTeam || others[1] < 0 || others[served.size()] < 0 {
		return nil
	}
	var forEachTeam sizeCounts
	for size, count := range others {
		forEachTeam[size] = count / p.Teams
	}
	teammates, found := fillExactly(smallestTeam-served.size(), forEachTeam)
	if !found {
		return nil
	}
	plan := make([]sizeCounts, p.Teams)
	for team := range plan {
		plan[team] = teammates
		plan[team][served.size()]++
		plan[team][1] += p.teamSize(team) - smallestTeam
	}
	plan[0][served.size()]--
	return plan
}

// dealMixed plans a full battle from groups of any size.
func (p QueuePolicy) dealMixed(served *candidate, _ tagValues, others sizeCounts) (plan []sizeCounts) {
	if served.waited < min(p.MixAfter, p.BotsAfter) || served.size()+others.people() < p.Seats {
		return nil
	}
	for team := range p.Teams {
		room := p.teamSize(team)
		if team == 0 {
			room -= served.size()
		}
		taken, found := fillExactly(room, others)
		if !found {
			return nil
		}
		for size, count := range taken {
			others[size] -= count
		}
		plan = append(plan, taken)
	}
	return plan
}

// dealWithBots plans a battle of whoever fits, spread evenly over the teams. Bots are to be had under any
// tags, so the served ticket gets its own.
func (p QueuePolicy) dealWithBots(served *candidate, tags tagValues, others sizeCounts) []sizeCounts {
	if served.waited < p.BotsAfter || served.tags != tags {
		return nil
	}
	plan := make([]sizeCounts, p.Teams)
	people := make([]int, p.Teams)
	people[0] = served.size()
	for size := protocol.MaxPartySize; size > 0; size-- {
		for range others[size] {
			team := p.emptiestTeamWithRoom(people, size)
			if team < 0 {
				break
			}
			plan[team][size]++
			people[team] += size
		}
	}
	return plan
}

// emptiestTeamWithRoom returns the team with the fewest people among those that have room for a group, or -1.
func (p QueuePolicy) emptiestTeamWithRoom(people []int, size int) int {
	best := -1
	for team, count := range people {
		if count+size <= p.teamSize(team) && (best < 0 || count < people[best]) {
			best = team
		}
	}
	return best
}

// fillExactly picks groups whose sizes add up to room. It uses small groups only where larger ones will not do,
// which keeps them for the gaps that nothing else can fill.
func fillExactly(room int, available sizeCounts) (taken sizeCounts, found bool) {
	if available.people() < room {
		return taken, false
	}
	// For each total that can be reached, this has the smallest group on the way, and how many of those it takes.
	type step struct{ size, count int }
	steps := make([]step, room+1)
	isReached := func(total int) bool { return total == 0 || steps[total].size > 0 }
	for size := protocol.MaxPartySize; size > 0 && !isReached(room); size-- {
		for total := size; total <= room; total++ {
			next := step{size: size, count: 1}
			if previous := steps[total-size]; previous.size == size {
				next.count += previous.count
			}
			if !isReached(total) && isReached(total-size) && next.count <= available[size] {
				steps[total] = next
			}
		}
	}
	if !isReached(room) {
		return taken, false
	}
	for total := room; total > 0; total -= steps[total].size {
		taken[steps[total].size]++
	}
	return taken, true
}
