package battle

import (
	"slices"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A queue or an invitation may match a player who has just gone offline, and who must not lose a battle
// that they never saw. So a player is committed to a matched battle only by joining it. That cannot be
// abused to pick opponents, because joining is the only way to learn anything about the battle.

// arrivalTimeout is how long a matched battle waits for an entrant, unless the mode's hold is shorter.
const arrivalTimeout = 10 * time.Second

// reserveSeats gives the entrants of a new battle their seats, so that the
// mode's rules for absence apply to those who have not joined yet.
func (b *battle) reserveSeats() {
	if b.world.Tick() > 0 {
		return
	}
	for _, entrant := range b.terms.Entrants {
		reserve := sim.Command{Seat: entrant.Seat, Op: sim.Reserve, Holder: battles.HolderID(entrant.Player)}
		b.commands = append(b.commands, reserve)
	}
}

// hasArrived reports whether anybody has ever joined a seat.
func (b *battle) hasArrived(seat int) bool { return b.seats[seat].generation > 0 }

// isNoShow reports whether the time for an entrant to arrive has run out, and their seat is still being held.
func (b *battle) isNoShow(entrant matchmaking.Entrant) bool {
	seat := entrant.Seat
	return b.terms.Matched && !b.hasArrived(seat) &&
		b.isHeldForAbsentPlayer(seat) && b.timeAway(seat) >= min(arrivalTimeout, b.absenceHold)
}

// dropNoShows releases the seats of entrants who did not arrive in time. It reports whether the battle
// must be called off instead, because a team would play short-handed or fewer than two teams have a person.
//
// The alternative, to play on and spare the short team's rating, could be abused: a second account that
// never arrives would give its teammates a battle in which they cannot lose rating.
func (b *battle) dropNoShows() (callOff bool) {
	for _, entrant := range b.terms.Entrants {
		if !b.isNoShow(entrant) {
			continue
		}
		arrived := b.arrivedTeams()
		if len(arrived) < 2 || arrived[b.teamOf(entrant.Seat)] {
			return true
		}
		b.releaseSeat(entrant.Seat)
	}
	return false
}

func (b *battle) arrivedTeams() map[*team]bool {
	teams := map[*team]bool{}
	for _, entrant := range b.terms.Entrants {
		if b.hasArrived(entrant.Seat) {
			teams[b.teamOf(entrant.Seat)] = true
		}
	}
	return teams
}

// withoutNoShows removes the entrants who never joined a matched battle. One who has won meanwhile is
// kept, or a player could escape a loss by surrendering before the opponent has joined.
func (b *battle) withoutNoShows(players []economy.Participant, result *protocol.Result) []economy.Participant {
	return slices.DeleteFunc(players, func(p economy.Participant) bool {
		won := result != nil && result.Winner == p.Team && !p.Forfeited
		return b.terms.Matched && !b.hasArrived(p.Seat) && !won
	})
}
