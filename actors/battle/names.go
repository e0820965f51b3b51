package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
)

// A battle's log outlives a deleted account, so it holds players' ids and not their names. A player who connects
// brings their name, and a new owner looks up the others in their accounts.

// namesPatience is how long the roster waits for storage. Names that come later follow as a change.
const namesPatience = time.Second

// foundNames holds names by player id.
type foundNames map[string]string

// storedName is empty except in a load test, whose players have no accounts.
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
	b.namesDue = b.now() + namesPatience
	store := b.Store
	life := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() {
		names := foundNames{}
		for _, player := range players {
			// A name that cannot be read stays blank until its player connects.
			names[player], _ = store.Accounts.DisplayName(life, player)
		}
		self.Send(names)
	})
}

func (b *battle) onNames(names foundNames) {
	b.namesDue = 0
	for number := range b.seats {
		s := &b.seats[number]
		if s.name == "" && names[s.player] != "" {
			s.name = names[s.player]
			b.changed = true
		}
	}
}
