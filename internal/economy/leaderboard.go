package economy

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// maxTopEntries is how many players a Leaderboard keeps by id. It is more than are shown, so that
// others can move up when the best players lose rating.
const maxTopEntries = 5 * protocol.MaxListed

// A Leaderboard ranks a game's players. It lists the best and only counts the rest, so its size
// depends on the spread of the ratings and not on the number of players.
type Leaderboard struct {
	// RatingCounts count the players at each rating, highest first.
	RatingCounts []RatingCount `json:"bands"`
	// Top lists every player who ranks above Floor, best first. Floor is the best entry that has
	// been dropped from Top, or zero if none has.
	Top   []LeaderboardEntry `json:"top"`
	Floor LeaderboardEntry   `json:"floor"`
}

// A RatingCount is the number of players who have one rating.
type RatingCount struct {
	Rating  int32 `json:"rating"`
	Players int   `json:"players"`
}

// A LeaderboardEntry is one player on a Leaderboard.
type LeaderboardEntry struct {
	Player string `json:"player"`
	Rating int32  `json:"rating"`
}

func bestFirst(a, b LeaderboardEntry) int {
	return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Player, b.Player))
}

// Move changes a player's rating. A rating of 0 means that they are not on the leaderboard.
func (l *Leaderboard) Move(player string, from, to int32) {
	if from != 0 {
		l.remove(LeaderboardEntry{Player: player, Rating: from})
	}
	if to != 0 {
		l.add(LeaderboardEntry{Player: player, Rating: to})
	}
}

func (l *Leaderboard) remove(entry LeaderboardEntry) {
	l.addToCount(entry.Rating, -1)
	if i, found := slices.BinarySearchFunc(l.Top, entry, bestFirst); found {
		l.Top = slices.Delete(l.Top, i, i+1)
	}
}

func (l *Leaderboard) add(entry LeaderboardEntry) {
	l.addToCount(entry.Rating, 1)
	if bestFirst(entry, l.Floor) >= 0 {
		return
	}
	i, _ := slices.BinarySearchFunc(l.Top, entry, bestFirst)
	l.Top = slices.Insert(l.Top, i, entry)
	if len(l.Top) > maxTopEntries {
		l.Floor = l.Top[maxTopEntries]
		l.Top = l.Top[:maxTopEntries]
	}
}

func (l *Leaderboard) addToCount(rating int32, delta int) {
	i, found := slices.BinarySearchFunc(l.RatingCounts, rating, func(count RatingCount, rating int32) int {
		return cmp.Compare(rating, count.Rating)
	})
	if !found {
		l.RatingCounts = slices.Insert(l.RatingCounts, i, RatingCount{Rating: rating})
	}
	l.RatingCounts[i].Players += delta
	if l.RatingCounts[i].Players == 0 {
		l.RatingCounts = slices.Delete(l.RatingCounts, i, i+1)
	}
}

// CountAbove counts the players with a higher rating. With 0, it counts all of them.
func (l *Leaderboard) CountAbove(rating int32) (players int) {
	for _, count := range l.RatingCounts {
		if count.Rating <= rating {
			break
		}
		players += count.Players
	}
	return players
}

// NeedsRebuild reports whether so many players have fallen out of Top that it is too short to show.
// The leaderboard must then be built again from the accounts.
func (l *Leaderboard) NeedsRebuild() bool {
	return len(l.Top) < min(protocol.MaxListed, l.CountAbove(0))
}
