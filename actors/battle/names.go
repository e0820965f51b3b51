package battle

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

// A battle's log outlives a deleted account, so it holds players' ids and not their names. A player who
// connects brings their name, and a new owner looks up the others in their accounts.

// namesTimeout is how long the roster waits for the look-up. Names that come later follow as a change.
const namesTimeout = time.Second

// foundNames is the result of the look-up: names and clan tags by player id.
type foundNames map[string]protocol.Player

func (f *rosterFeed) lookUpNames(w *work) {
	var players []string
	for _, s := range f.roster.seats {
		if s.player != "" && s.name == "" && !f.roster.terms.Trial {
			players = append(players, s.player)
		}
	}
	if len(players) == 0 {
		return
	}
	f.namesDeadline = f.roster.game.now() + namesTimeout
	w.add(lookUpNames(players))
}

func (f *rosterFeed) onNames(names foundNames) {
	f.namesDeadline = 0
	for number := range f.roster.seats {
		s := &f.roster.seats[number]
		if found := names[s.player]; s.name == "" && found.Name != "" {
			s.name = found.Name
			s.clanTag = found.ClanTag
			f.roster.changed = true
		}
	}
}
