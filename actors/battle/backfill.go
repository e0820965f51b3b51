package battle

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
)

// In a mode with backfill, the lobby gives the seat that an entrant has left to a substitute. The result stays
// the entrant's. The substitute earns rewards as in quick play, may leave freely, and is not rated.

// isSubstitute reports whether a player is in the battle by backfill.
func (r *roster) isSubstitute(player string) bool {
	return r.terms.Backfill && !r.terms.IsEntrant(player)
}

// wasReplaced reports whether a substitute has taken a seat that its entrant had forfeited. The world forgets
// that forfeit, but in such a mode nothing else takes a seat from the entrant.
func (r *roster) wasReplaced(entrant matchmaking.Entrant) bool {
	world := r.game.world
	generation, _, _ := world.Seat(entrant.Seat)
	return r.terms.Backfill && world.Absence().Forfeits && generation > 0 &&
		world.Holder(entrant.Seat) != battles.HolderID(entrant.Player)
}

// makeWayForSubstitute clears the entrant's forfeit from a seat that a substitute wants to join. It returns false
// while the join must wait. The lobby may hear that an entrant has left before the battle has stored that, and
// the entrant must not escape the forfeit. The substitute's actor repeats the join.
func (r *roster) makeWayForSubstitute(join *wire.Join) bool {
	s := &r.seats[join.Seat]
	if !r.isSubstitute(join.Player) || !s.canForfeit {
		return true
	}
	if !r.isForfeitStored(join.Seat) {
		return false
	}
	s.canForfeit = false
	s.forfeited = false
	return true
}

// hasLostSeatToSubstitute reports whether a join is a late one from an entrant who has forfeited.
func (r *roster) hasLostSeatToSubstitute(join *wire.Join) bool {
	return r.terms.Backfill && r.game.world.Absence().Forfeits &&
		r.terms.IsEntrant(join.Player) && !r.seats[join.Seat].canForfeit && !r.escrow.hasSettled(join.Player)
}

// substitutes lists the players who hold a seat by backfill at the end.
func (p participants) substitutes(byKey recordIndex) []economy.Participant {
	all := slices.DeleteFunc(p.seatedPlayers(byKey), func(one economy.Participant) bool {
		return !p.isSubstitute(one.Player)
	})
	for i := range all {
		all[i].Substitute = true
	}
	return all
}
