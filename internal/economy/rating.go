package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// Ratings follow the Elo system, in fixed-point arithmetic so that every machine gets the same result.
const (
	// InitialRating is the rating of a player who has not played a rated battle.
	InitialRating = 1500
	minRating     = 100
	// eloK is the most that one battle can move a rating.
	eloK = 32
	// fixedOne is 1.0 in fixed point: the score of a win.
	fixedOne = 1 << 20
	// oddsPerPoint is 10^(1/400) in fixed point, so that a lead of 400 makes the odds ten to one.
	oddsPerPoint = 1_054_629
	// maxLead is a lead so large that a win earns no rating. A greater lead counts as this one.
	maxLead = 800
)

// expectedScore returns the score, from 0 to fixedOne, that Elo predicts for a lead in rating.
func expectedScore(lead int64) int64 {
	if lead < 0 {
		return fixedOne - expectedScore(-lead)
	}
	odds := int64(fixedOne)
	for range min(lead, maxLead) {
		odds = odds * oddsPerPoint / fixedOne
	}
	return odds * fixedOne / (odds + fixedOne)
}

// actualScore returns a player's score against another team: fixedOne for a win, half of it for a
// draw and 0 for a loss. Two teams that both lost are compared by their points.
func (b *FinishedBattle) actualScore(p Participant, against int) int64 {
	own := b.Result.Scores[p.Team]
	theirs := b.Result.Scores[against]
	drew := b.Result.Drew(p.Team)
	theyDrew := b.Result.Drew(against)
	switch winner := b.Result.Winner; {
	case p.Settled == protocol.OutcomeWin:
		return fixedOne
	case p.Settled == protocol.OutcomeDraw:
		return fixedOne / 2
	case p.Settled != "", p.Forfeited, winner == against, theyDrew && !drew:
		return 0
	case winner == p.Team, drew && !theyDrew:
		return fixedOne
	case drew, own == theirs:
		return fixedOne / 2
	case own > theirs:
		return fixedOne
	}
	return 0
}

// teamRatings returns each team's mean rating, or 0 for a team of bots. Players who left without
// penalty do not count, so that nobody gains points that nobody has lost.
func (b *FinishedBattle) teamRatings() []int64 {
	means := make([]int64, len(b.Result.Scores))
	people := make([]int64, len(b.Result.Scores))
	for _, p := range b.Players {
		if p.Left || p.Substitute {
			continue
		}
		means[p.Team] += int64(max(p.Rating, minRating))
		people[p.Team]++
	}
	for team := range means {
		means[team] /= max(people[team], 1)
	}
	return means
}

// ratingChange treats a battle as one Elo game against each other team that has people, and averages
// the changes. If there is no such team, the battle is not rated.
func (b *FinishedBattle) ratingChange(p Participant, teamRatings []int64) (change int32, rated bool) {
	var aboveExpected, opponents int64
	for team, rating := range teamRatings {
		if team != p.Team && rating > 0 {
			aboveExpected += b.actualScore(p, team) - expectedScore(teamRatings[p.Team]-rating)
			opponents++
		}
	}
	if opponents == 0 {
		return 0, false
	}
	// Rounding away from zero makes one side's gain the other's loss.
	halves := 2 * eloK * aboveExpected / (opponents * fixedOne)
	return int32(halves/2 + halves%2), true
}

// addRatingChange sets a reward's change of rating. A team loses none if one of its players was stranded.
func (b *FinishedBattle) addRatingChange(r *protocol.Reward, p Participant, teamRatings []int64) {
	r.RatingChange, r.Rated = b.ratingChange(p, teamRatings)
	if r.RatingChange < 0 && b.hasStrandedPlayer(p.Team) {
		r.RatingChange = 0
		r.Spared = true
	}
}

// hasStrandedPlayer reports whether a failure of the cluster kept one of a team's players out.
func (b *FinishedBattle) hasStrandedPlayer(team int) bool {
	return slices.ContainsFunc(b.Players, func(p Participant) bool { return p.Team == team && p.Stranded })
}

// applyRating applies a reward's change of rating, down to minRating, and counts its outcome.
func (c *Career) applyRating(r *protocol.Reward) {
	r.RatingChange = max(r.RatingChange, minRating-c.Rating)
	c.Rating += r.RatingChange
	switch r.Outcome {
	case protocol.OutcomeWin:
		c.Wins++
	case protocol.OutcomeDraw:
		c.Draws++
	default:
		c.Losses++
	}
}
