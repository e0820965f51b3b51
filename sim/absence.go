package sim

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Attendance is who looks after a seat's units.
type Attendance uint8

const (
	// ByBot seats are played by the rules, as is all that has no seat.
	ByBot Attendance = iota
	// ByPlayer seats have a connected player.
	ByPlayer
	// Idle seats keep their units, which do nothing.
	Idle
	// Withdrawn seats have no units on the map, and earn nothing.
	Withdrawn
)

// Attendance returns who looks after a seat now, by the mode's rules for absence.
func (w *World) Attendance(seat int) Attendance {
	if seat == Nobody {
		return ByBot
	}
	switch s, absence := &w.seats[seat], &w.mode.Absence; {
	case w.Conceded(seat % w.setup.Teams):
		return Withdrawn
	case s.occupied:
		return ByPlayer
	case s.holder == 0 && w.botless:
		return Withdrawn
	case s.holder == 0:
		return ByBot
	case absence.Units == book.LeftIdle || w.Away(seat) < absence.Linger:
		return Idle
	case absence.Units == book.TakenAway:
		return Withdrawn
	}
	return ByBot
}

// Away returns how long a seat has had no connected player, in the battle's own time.
func (w *World) Away(seat int) space.Ticks {
	if s := &w.seats[seat]; !s.occupied {
		return space.Ticks(w.clock.tick - s.leftAt)
	}
	return 0
}

// Held reports whether a seat has a holder, connected or not.
func (w *World) Held(seat int) bool { return w.seats[seat].holder != 0 }

// Holder returns the Command.Holder of whoever holds a seat, or 0.
func (w *World) Holder(seat int) uint64 { return w.seats[seat].holder }

// Forfeited reports whether a seat's player has given up.
func (w *World) Forfeited(seat int) bool { return w.seats[seat].forfeited }

// Conceded reports whether a team has given up. It cannot win any more.
func (w *World) Conceded(team int) bool { return w.clock.conceded.Has(team) }

// Absence returns the mode's rules for absence.
func (w *World) Absence() protocol.Absence { return describeAbsence(w.mode, w.rules.book.TickMillis) }

// Absence returns a mode's rules for absence, even a hidden one's.
func (r *Rules) Absence(mode string) protocol.Absence {
	return describeAbsence(r.mode(mode), r.book.TickMillis)
}

func describeAbsence(mode *book.Mode, tickMillis int) protocol.Absence {
	return protocol.Absence{
		GraceMillis:  int64(mode.Absence.Grace) * int64(tickMillis),
		LingerMillis: int64(mode.Absence.Linger) * int64(tickMillis),
		Units:        mode.Absence.Units.String(),
		Forfeits:     mode.Absence.Leaving == book.Forfeits && !mode.Endless(),
		LapseDays:    mode.Persistent.LapseDays,
	}
}

// OnHolder registers what to do when a seat passes to another player, or to none. Its kit is empty by then. Call it in Install.
func (w *World) OnHolder(do func(seat int)) { w.onHolder = append(w.onHolder, do) }

func (w *World) hand(seat int, holder uint64) {
	s := &w.seats[seat]
	if holder == s.holder {
		return
	}
	s.holder = holder
	w.kits[seat] = nil
	if w.Persistent() {
		w.startAfresh(seat)
	}
	for _, do := range w.onHolder {
		do(seat)
	}
}

// startAfresh replaces all of a seat's objects at once, so that the commands that follow meet the new ones.
func (w *World) startAfresh(seat int) {
	for _, o := range oldestFirst(w.objects[:w.used]) {
		if (o.live || o.withdrawn) && int(o.party.Seat) == seat {
			w.Remove(o.id)
		}
	}
	w.sweep()
	w.Spawn(w.mode.Seat, Origin{Party: w.PartyOfSeat(seat)})
}

// endIfConceded waits for all of a tick's commands, so that teams that give up together draw.
func (w *World) endIfConceded() {
	if w.clock.conceded != 0 {
		w.FinishWithout(0)
	}
}

// FinishWithout ends the battle if at most one team is left beside those that are out or have conceded. That one wins.
func (w *World) FinishWithout(out visibility.Teams) {
	winner, left := protocol.Draw, 0
	for team := range w.Teams() {
		if !(out | w.clock.conceded).Has(team) {
			winner, left = team, left+1
		}
	}
	if left <= 1 {
		w.Finish(winner)
	}
}
