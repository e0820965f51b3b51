package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// The world keeps who is away, since when, and who has forfeited. So all of that moves with
// the battle, and counts in ticks, which do not pass while the battle cannot run.

// A stake is an entrant's part in a battle that they forfeit by going.
type stake struct {
	atStake, forfeited bool
	// forfeitedAt is the tick that has the forfeit. Nobody is told before that is stored, for seats never rewind.
	forfeitedAt space.Tick
}

// openStakes puts the entrants on the roster, whether they turn up or not.
func (b *battle) openStakes() {
	absence := b.world.Absence()
	b.hold = time.Duration(absence.GraceMillis) * time.Millisecond
	b.linger = time.Duration(absence.LingerMillis) * time.Millisecond
	if b.hold == 0 {
		b.hold = b.SeatHold
	}
	for _, entrant := range b.terms.Entrants {
		if !absence.Forfeits || !b.hasSeat(entrant.Seat) {
			continue
		}
		s := &b.seats[entrant.Seat]
		s.atStake, s.forfeited = true, b.world.Forfeited(entrant.Seat)
		if s.player == "" {
			s.player = entrant.Player
		}
	}
}

func (b *battle) away(number int) time.Duration {
	return time.Duration(b.world.Away(number)) * b.tickTime
}

// awaits reports whether a seat is being held for somebody who is not connected.
// The world may know of a holder who came after the last checkpoint's roster.
func (b *battle) awaits(number int) bool {
	s := &b.seats[number]
	return !s.occupied && !s.forfeited && (s.player != "" || b.world.Held(number) && !b.world.Persistent())
}

// release ends the stay of somebody who has left, surrendered or outstayed the hold.
func (b *battle) release(number int) {
	s := &b.seats[number]
	b.changed = true
	if s.atStake {
		b.forfeit(number)
		return
	}
	b.noteLeaver(s.player)
	s.player, s.name = "", ""
	if !b.world.Persistent() {
		b.commands = append(b.commands, sim.Command{Seat: number, Op: sim.Quit})
	}
}

func (b *battle) forfeit(number int) {
	s := &b.seats[number]
	if s.forfeited {
		return
	}
	s.forfeited, s.forfeitedAt = true, b.world.Tick()+1
	b.commands = append(b.commands, sim.Command{Seat: number, Op: sim.Forfeit})

	team := number % len(b.teams)
	if b.contends(b.teamOf(number)) {
		return
	}
	b.commands = append(b.commands, sim.Command{Seat: team, Op: sim.Concede})
	// Bots would fight on among themselves, and the battle be stopped for want of players, with no result.
	if !b.contends(nil) && len(b.teams) > 2 {
		for other := range b.teams {
			b.commands = append(b.commands, sim.Command{Seat: other, Op: sim.Concede})
		}
	}
}

// contends reports whether a team, or with nil any, has an entrant who has not forfeited.
func (b *battle) contends(t *team) bool {
	for number := range b.seats {
		if s := &b.seats[number]; s.atStake && !s.forfeited && (t == nil || b.teamOf(number) == t) {
			return true
		}
	}
	return false
}

// out reports whether a seat's forfeit is stored.
func (b *battle) out(number int) bool {
	s := &b.seats[number]
	return s.forfeited && space.Tick(b.stored.Load()) >= s.forfeitedAt
}

// onSurrender keeps an entrant connected, so that they get the result if the forfeit ends the battle.
func (b *battle) onSurrender(ctx *actors.Context, m *wire.Surrender) {
	if !b.isIn(m.Seat, m.Session) {
		return
	}
	if s := &b.seats[m.Seat]; !s.atStake {
		b.dismiss(ctx, s.player, s.session, protocol.EndedLeft)
		b.vacate(m.Seat)
	}
	b.release(m.Seat)
}

func (b *battle) dismiss(ctx *actors.Context, player, session, reason string) {
	ctx.Publish(wire.PlayerSubject(player), &wire.Evicted{Battle: b.id, Session: session, Epoch: b.epoch, Reason: reason})
}

// abandoned reports whether the battle should stop for want of players. An entrant's hold runs
// out in a forfeit instead, or dropping out would be a way to escape a loss.
func (b *battle) abandoned() bool {
	return b.now()-b.occupiedAt >= b.EmptyTimeout && !b.world.Persistent() && !b.contends(nil) && len(b.commands) == 0
}
