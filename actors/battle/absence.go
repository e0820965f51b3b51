package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Who is away, since when, and who has forfeited are all part of the world. So they move with the battle
// to another node, and they are measured in ticks, which do not pass while the battle cannot run.

// initAbsence reads the mode's rules for absence. If leaving is a forfeit, it puts the entrants on the
// roster whether or not they ever join.
func (b *battle) initAbsence() {
	absence := b.world.Absence()
	b.absenceHold = time.Duration(absence.GraceMillis) * time.Millisecond
	b.linger = time.Duration(absence.LingerMillis) * time.Millisecond
	if b.absenceHold == 0 {
		b.absenceHold = b.SeatHold
	}
	for _, entrant := range b.terms.Entrants {
		if !absence.Forfeits || !b.hasSeat(entrant.Seat) {
			continue
		}
		s := &b.seats[entrant.Seat]
		s.canForfeit = true
		s.forfeited = b.world.Forfeited(entrant.Seat)
		if s.player == "" {
			s.player = entrant.Player
		}
	}
}

func (b *battle) timeAway(number int) time.Duration {
	return time.Duration(b.world.Away(number)) * b.tickLength
}

// isHeldForAbsentPlayer reports whether a seat is being kept for a player who is not connected. It asks
// the world too, which may know of a holder who came after the last checkpoint's roster.
func (b *battle) isHeldForAbsentPlayer(number int) bool {
	s := &b.seats[number]
	return !s.playerInControl && !s.forfeited && (s.player != "" || b.world.Held(number) && !b.world.Persistent())
}

// releaseSeat takes a seat from a player who has left, surrendered or been away too long. For some
// entrants that is a forfeit.
func (b *battle) releaseSeat(number int) {
	s := &b.seats[number]
	b.rosterChanged = true
	if s.canForfeit {
		b.forfeit(number)
		return
	}
	b.noteLeaver(s.player)
	s.player = ""
	s.name = ""
	if !b.world.Persistent() {
		b.commands = append(b.commands, sim.Command{Seat: number, Op: sim.Quit})
	}
}

// forfeit makes an entrant lose the battle. Their team concedes if it has no entrant left.
func (b *battle) forfeit(number int) {
	s := &b.seats[number]
	if s.forfeited {
		return
	}
	s.forfeited = true
	s.forfeitedAt = b.world.Tick() + 1
	b.commands = append(b.commands, sim.Command{Seat: number, Op: sim.Forfeit})

	team := number % len(b.teams)
	if b.hasActiveEntrant(b.teamOf(number)) {
		return
	}
	b.commands = append(b.commands, sim.Command{Seat: team, Op: sim.Concede})
	// With no entrant left, every team concedes. Otherwise bots would fight on until the battle was
	// stopped for having no players, and it would have no result.
	if !b.hasActiveEntrant(nil) && len(b.teams) > 2 {
		for other := range b.teams {
			b.commands = append(b.commands, sim.Command{Seat: other, Op: sim.Concede})
		}
	}
}

// hasActiveEntrant reports whether a team has an entrant who has not forfeited. nil means any team.
func (b *battle) hasActiveEntrant(t *team) bool {
	for number := range b.seats {
		if s := &b.seats[number]; s.canForfeit && !s.forfeited && (t == nil || b.teamOf(number) == t) {
			return true
		}
	}
	return false
}

// isForfeitStored reports whether a seat's forfeit is in the log. Nobody is told of a forfeit before
// that, because a failover could still undo it.
func (b *battle) isForfeitStored(number int) bool {
	s := &b.seats[number]
	return s.forfeited && space.Tick(b.storedTick.Load()) >= s.forfeitedAt
}

// onSurrender releases the player's seat. An entrant who forfeits stays connected until that is stored,
// so that they get the result if their forfeit ends the battle.
func (b *battle) onSurrender(ctx *actors.Context, m *wire.Surrender) {
	if !b.isConnected(m.Seat, m.Session) {
		return
	}
	if s := &b.seats[m.Seat]; !s.canForfeit {
		b.evict(ctx, s.player, s.session, protocol.EndedLeft)
		b.disconnect(m.Seat)
	}
	b.releaseSeat(m.Seat)
}

// isAbandoned reports whether the battle should stop because nobody is connected. That never happens
// while an entrant can still forfeit, or disconnecting would be a way to escape a loss.
func (b *battle) isAbandoned() bool {
	emptyTooLong := b.now()-b.lastConnectedAt >= b.EmptyTimeout
	return emptyTooLong && !b.world.Persistent() && !b.hasActiveEntrant(nil) && len(b.commands) == 0
}

// strandedAfter is three times the interval at which a player actor sends a battle keep-alives.
const strandedAfter = 3 * time.Second

// markStranded finds the players whom a failure of the cluster has kept out of a rated battle, so that
// it costs them no rating. A player cannot fake this: their player actor sends keep-alives whatever the
// client does, and a Disconnect when the client goes. So silence means that the gateway is dead or cut off.
func (b *battle) markStranded(ctx *actors.Context) {
	if !b.terms.Rated {
		return
	}
	marked := false
	for number := range b.seats {
		s := &b.seats[number]
		silent := s.playerInControl && b.now()-s.lastHeardAt >= strandedAfter
		// A mode with a short hold may make the player forfeit before strandedAfter has passed.
		lockedOut := s.closedByGateway && (s.forfeited || b.now()-s.lastHeardAt >= strandedAfter)
		if !s.stranded && (silent && !s.forfeited || lockedOut) {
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
