package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
)

// strandedAfter is three times the gap between a player actor's signs of life.
const strandedAfter = 3 * time.Second

// markStranded notes the players whom the cluster has kept out of a rated battle, so that it costs them no rating.
// A player cannot bring this about: their player actor sends signs of life whatever the client does,
// and parts from the battle when the client goes. Silence means that the gateway is dead or cut off.
func (b *battle) markStranded(ctx *actors.Context) {
	if !b.terms.Rated {
		return
	}
	marked := false
	for number := range b.seats {
		s := &b.seats[number]
		silent := s.occupied && b.now()-s.heardAt >= strandedAfter
		// A short grace may run out sooner than that.
		locked := s.sentAway && (s.forfeited || b.now()-s.heardAt >= strandedAfter)
		if !s.stranded && (silent && !s.forfeited || locked) {
			s.stranded = true
			marked = true
			ctx.Log().Warn().Str("player", s.player).
				Msg("the cluster has lost a player, who will lose no rating in this battle")
		}
	}
	if marked {
		b.checkpoint(ctx, nil) // The battle's next owner must know.
	}
}
