package economy

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// ladderTop is how many players a Ladder keeps by name. Those beyond what is listed stand by for any who fall.
const ladderTop = 5 * protocol.MaxListed

// A Leaderboard ranks a game's players. Its size depends on the spread of their ratings, not on their number.
type Leaderboard struct {
	// RatingCounts count the players at each rating, highest first.
	RatingCounts []RatingCount `json:"bands"`
	// Top has everybody above Floor, best first. A zero Floor is below all.
	Top   []LeaderboardEntry `json:"top"`
	Floor LeaderboardEntry   `json:"floor"`
}

// A RatingCount is all the players of one rating.
type RatingCount struct {
	Rating  int32 `json:"rating"`
	Players int   `json:"players"`
}

// A LeaderboardEntry is one player on a Ladder.
type LeaderboardEntry struct {
	Player string `json:"player"`
	Rating int32  `json:"rating"`
}

func bestFirst(a, b LeaderboardEntry) int {
	return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Player, b.Player))
}

// Move takes a player from one rating to another. A rating of 0 is off the ladder.
func (l *Leaderboard) Move(player string, from, to int32) {
	if from != 0 {
		l.count(from, -1)
		if i, found := slices.BinarySearchFunc(l.Top, LeaderboardEntry{player, from}, bestFirst); found {
			l.Top = slices.Delete(l.Top, i, i+1)
		}
	}
	if to == 0 {
		return
	}
	l.count(to, 1)
	if rung := (LeaderboardEntry{player, to}); bestFirst(rung, l.Floor) < 0 {
		i, _ := slices.BinarySearchFunc(l.Top, rung, bestFirst)
		l.Top = slices.Insert(l.Top, i, rung)
		if len(l.Top) > ladderTop {
			l.Top, l.Floor = l.Top[:ladderTop], l.Top[ladderTop]
		}
	}
}

func (l *Leaderboard) count(rating int32, more int) {
	i, found := slices.BinarySearchFunc(l.RatingCounts, rating, func(b RatingCount, rating int32) int { return cmp.Compare(rating, b.Rating) })
	if !found {
		l.RatingCounts = slices.Insert(l.RatingCounts, i, RatingCount{Rating: rating})
	}
	l.RatingCounts[i].Players += more
	if l.RatingCounts[i].Players == 0 {
		l.RatingCounts = slices.Delete(l.RatingCounts, i, i+1)
	}
}

// CountAbove counts the players with a higher rating. For 0, that is all.
func (l *Leaderboard) CountAbove(rating int32) (players int) {
	for _, band := range l.RatingCounts {
		if band.Rating <= rating {
			break
		}
		players += band.Players
	}
	return players
}

// NeedsRebuild reports whether so many have fallen from the top that the ladder must be built anew to list the best.
func (l *Leaderboard) NeedsRebuild() bool {
	return len(l.Top) < min(protocol.MaxListed, l.CountAbove(0))
}
