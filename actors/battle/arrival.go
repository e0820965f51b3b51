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

// A queue or an invitation may match a player who has just gone, and who must not lose a battle that they
// never saw. Joining is the only way to learn anything about the battle, so joining is what commits a player.

// arrivalTime is how long such a battle waits for an entrant, unless the mode's grace is shorter.
const arrivalTime = 10 * time.Second

var endedByNoShow = protocol.Ended{Reason: protocol.EndedStopped, Message: "a player never arrived"}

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
	return b.terms.Matched && !b.hasArrived(seat) && b.awaits(seat) && b.away(seat) >= min(arrivalTime, b.hold)
}

// dropNoShows releases the seats of entrants who did not arrive in time. It reports whether the battle must be called
// off, because a team would play short-handed or no two teams have a person. Playing on and sparing the short team
// instead would let a second account buy its teammates a battle that they cannot lose rating in.
func (b *battle) dropNoShows() (callOff bool) {
	for _, entrant := range b.terms.Entrants {
		if !b.isNoShow(entrant) {
			continue
		}
		arrived := b.arrivedTeams()
		if len(arrived) < 2 || arrived[b.teamOf(entrant.Seat)] {
			return true
		}
		b.release(entrant.Seat)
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

// withoutNoShows leaves out the entrants who never joined. One who has won meanwhile
// stays, or a player could escape a loss by surrendering before the opponent is in.
func (b *battle) withoutNoShows(players []economy.Participant, result *protocol.Result) []economy.Participant {
	return slices.DeleteFunc(players, func(p economy.Participant) bool {
		won := result != nil && result.Winner == p.Team && !p.Forfeited
		return b.terms.Matched && !b.hasArrived(p.Seat) && !won
	})
}
