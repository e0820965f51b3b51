package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
)

// A battle's log outlives a deleted account, so it holds players' ids and not their names. A player who
// connects brings their name, and a new owner looks up the others in their accounts.

// namesTimeout is how long the roster waits for the look-up. Names that come later follow as a change.
const namesTimeout = time.Second

// foundNames is the result of the look-up: names by player id.
type foundNames map[string]string

// storedName returns the name to put in a checkpoint. It is empty except in a load test, whose players
// have no accounts to look it up in.
func (b *battle) storedName(s seat) string {
	if b.terms.Trial {
		return s.name
	}
	return ""
}

func (b *battle) lookUpNames(ctx *actors.Context) {
	var players []string
	for _, s := range b.seats {
		if s.player != "" && s.name == "" && !b.terms.Trial {
			players = append(players, s.player)
		}
	}
	if len(players) == 0 {
		return
	}
	b.namesDeadline = b.now() + namesTimeout
	store := b.Store
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() {
		names := foundNames{}
		for _, player := range players {
			// A name that cannot be read stays blank until its player connects.
			names[player], _ = store.Accounts.DisplayName(lifetime, player)
		}
		self.Send(names)
	})
}

func (b *battle) onNames(names foundNames) {
	b.namesDeadline = 0
	for number := range b.seats {
		s := &b.seats[number]
		if s.name == "" && names[s.player] != "" {
			s.name = names[s.player]
			b.rosterChanged = true
		}
	}
}
