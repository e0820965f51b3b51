package battle

import (
	"time"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/sim"
)

// A queue or an invitation may match a player who has just gone offline, and who must not lose a battle
// that they never saw. So a player is committed to a matched battle only by joining it. That cannot be
// abused to pick opponents, because joining is the only way to learn anything about the battle.

// arrivalTimeout is how long a matched battle waits for an entrant, unless the grace period is shorter.
const arrivalTimeout = 10 * time.Second

// reserveSeats gives the entrants of a new battle their seats, so that the
// mode's rules for absence apply to those who have not joined yet.
func (a *absence) reserveSeats() {
	if a.game.world.Tick() > 0 {
		return
	}
	for _, entrant := range a.roster.terms.Entrants {
		reserve := sim.Command{Seat: entrant.Seat, Op: sim.Reserve, Holder: battles.HolderID(entrant.Player)}
		reserve.Player = entrant.Player // A component may pay or settle them before they have joined.
		reserve.Data = entrant.Data
		a.game.queue(reserve)
	}
}

// isNoShow reports whether the time for an entrant to arrive has run out, and their seat is still being held.
func (a *absence) isNoShow(entrant matchmaking.Entrant) bool {
	seat := entrant.Seat
	return a.roster.terms.Matched && !a.roster.hasArrived(seat) &&
		a.isHeldForAbsentPlayer(seat) && a.game.timeAway(seat) >= min(arrivalTimeout, a.grace)
}

// dropNoShows releases the seats of entrants who did not arrive in time. It reports whether the battle
// must be called off instead, because a team would play short-handed or fewer than two teams have a person.
//
// The alternative, to play on and spare the short team's rating, could be abused: a second account that
// never arrives would give its teammates a battle in which they cannot lose rating.
func (a *absence) dropNoShows() (callOff bool) {
	for _, entrant := range a.roster.terms.Entrants {
		if !a.isNoShow(entrant) {
			continue
		}
		arrived := a.arrivedTeams()
		if len(arrived) < 2 || arrived[a.roster.audience.teamOf(entrant.Seat)] {
			return true
		}
		a.releaseSeat(entrant.Seat)
	}
	return false
}

func (a *absence) arrivedTeams() map[int]bool {
	teams := map[int]bool{}
	for _, entrant := range a.roster.terms.Entrants {
		if a.roster.hasArrived(entrant.Seat) {
			teams[a.roster.audience.teamOf(entrant.Seat)] = true
		}
	}
	return teams
}
