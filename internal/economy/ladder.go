package economy

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// ladderTop is how many players a Ladder keeps by name. Those beyond what is listed stand by for any who fall.
const ladderTop = 5 * protocol.MaxListed

// A Ladder ranks a game's players. Its size depends on the spread of their ratings, not on their number.
type Ladder struct {
	// Bands count the players at each rating, highest first.
	Bands []Band `json:"bands"`
	// Top has everybody above Floor, best first. A zero Floor is below all.
	Top   []Rung `json:"top"`
	Floor Rung   `json:"floor"`
}

// A Band is all the players of one rating.
type Band struct {
	Rating  int32 `json:"rating"`
	Players int   `json:"players"`
}

// A Rung is one player on a Ladder.
type Rung struct {
	Player string `json:"player"`
	Rating int32  `json:"rating"`
}

func bestFirst(a, b Rung) int {
	return cmp.Or(cmp.Compare(b.Rating, a.Rating), cmp.Compare(a.Player, b.Player))
}

// Move takes a player from one rating to another. A rating of 0 is off the ladder.
func (l *Ladder) Move(player string, from, to int32) {
	if from != 0 {
		l.count(from, -1)
		if i, found := slices.BinarySearchFunc(l.Top, Rung{player, from}, bestFirst); found {
			l.Top = slices.Delete(l.Top, i, i+1)
		}
	}
	if to == 0 {
		return
	}
	l.count(to, 1)
	if rung := (Rung{player, to}); bestFirst(rung, l.Floor) < 0 {
		i, _ := slices.BinarySearchFunc(l.Top, rung, bestFirst)
		l.Top = slices.Insert(l.Top, i, rung)
		if len(l.Top) > ladderTop {
			l.Top, l.Floor = l.Top[:ladderTop], l.Top[ladderTop]
		}
	}
}

func (l *Ladder) count(rating int32, more int) {
	i, found := slices.BinarySearchFunc(l.Bands, rating, func(b Band, rating int32) int { return cmp.Compare(rating, b.Rating) })
	if !found {
		l.Bands = slices.Insert(l.Bands, i, Band{Rating: rating})
	}
	l.Bands[i].Players += more
	if l.Bands[i].Players == 0 {
		l.Bands = slices.Delete(l.Bands, i, i+1)
	}
}

// Above counts the players with a higher rating. For 0, that is all.
func (l *Ladder) Above(rating int32) (players int) {
	for _, band := range l.Bands {
		if band.Rating <= rating {
			break
		}
		players += band.Players
	}
	return players
}

// Depleted reports whether so many have fallen from the top that the ladder must be built anew to list the best.
func (l *Ladder) Depleted() bool { return len(l.Top) < min(protocol.MaxListed, l.Above(0)) }
