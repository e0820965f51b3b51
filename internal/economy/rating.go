package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

const (
	// InitialRating is that of a player who has not played a rated battle.
	InitialRating = 1500
	leastRating   = 100
	// stake is Elo's K: the most that one battle moves a rating.
	stake = 32
	// certain is a whole point, or a chance of one.
	certain = 1 << 20
	// oddsPerPoint is 10^(1/400) times certain: a lead of 400 makes the odds ten to one.
	oddsPerPoint = 1_054_629
	// maxLead is where a win stops being worth a point.
	maxLead = 800
)

// expected is the share of the points that a side with a lead in rating should get.
func expected(lead int64) int64 {
	if lead < 0 {
		return certain - expected(-lead)
	}
	odds := int64(certain)
	for range min(lead, maxLead) {
		odds = odds * oddsPerPoint / certain
	}
	return odds * certain / (odds + certain)
}

// strengths returns each team's mean rating, which is 0 if it has only bots. Those who left at no cost
// do not count, so that nobody gains points that nobody has lost.
func (b *FinishedBattle) strengths() []int64 {
	means := make([]int64, len(b.Result.Scores))
	people := make([]int64, len(b.Result.Scores))
	for _, p := range b.Players {
		if p.Left {
			continue
		}
		means[p.Team] += int64(max(p.Rating, leastRating))
		people[p.Team]++
	}
	for team := range means {
		means[team] /= max(people[team], 1)
	}
	return means
}

// ratingChange counts a battle as a game against each other team that has people. Without one, it is not rated.
func (b *FinishedBattle) ratingChange(p Participant, strengths []int64) (change int32, rated bool) {
	var surprise, opponents int64
	for team, strength := range strengths {
		if team != p.Team && strength > 0 {
			surprise += b.points(p, team) - expected(strengths[p.Team]-strength)
			opponents++
		}
	}
	if opponents == 0 {
		return 0, false
	}
	// Rounding away from zero makes one side's gain the other's loss.
	halves := 2 * stake * surprise / (opponents * certain)
	return int32(halves/2 + halves%2), true
}

func (b *FinishedBattle) rate(r *protocol.Reward, p Participant, strengths []int64) {
	r.RatingChange, r.Rated = b.ratingChange(p, strengths)
	if r.RatingChange < 0 && b.handicapped(p.Team) {
		r.RatingChange = 0
		r.Spared = true
	}
}

// handicapped reports whether the cluster kept one of a team's players out. The team then loses no rating.
func (b *FinishedBattle) handicapped(team int) bool {
	return slices.ContainsFunc(b.Players, func(p Participant) bool { return p.Team == team && p.Stranded })
}

func (b *FinishedBattle) points(p Participant, against int) int64 {
	own := b.Result.Scores[p.Team]
	theirs := b.Result.Scores[against]
	drew := b.Result.Drew(p.Team)
	theyDrew := b.Result.Drew(against)
	switch winner := b.Result.Winner; {
	case p.Forfeited, winner == against, theyDrew && !drew:
		return 0
	case winner == p.Team, drew && !theyDrew:
		return certain
	case drew, own == theirs:
		return certain / 2
	case own > theirs:
		return certain
	}
	return 0
}
