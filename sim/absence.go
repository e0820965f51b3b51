package sim

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Attendance says who controls a seat's units. It follows from the mode's absence settings.
type Attendance uint8

const (
	// ByBot means that bots control the units. It also applies to objects that have no seat.
	ByBot Attendance = iota
	// ByPlayer means that a connected player controls the units.
	ByPlayer
	// Idle means that the units stay on the map and do nothing.
	Idle
	// Withdrawn means that the seat has no units on the map and earns nothing.
	Withdrawn
)

// Attendance returns who controls a seat's units in this tick. The seat may be Nobody.
func (w *World) Attendance(seat int) Attendance {
	if seat == Nobody {
		return ByBot
	}
	s := &w.seats[seat]
	absence := &w.mode.Absence
	switch {
	case w.Conceded(w.TeamOf(seat)), w.Settled(seat), w.Elsewhere(seat):
		return Withdrawn
	case s.occupied:
		return ByPlayer
	case s.holder == 0 && w.botless:
		return Withdrawn
	case s.holder == 0:
		return ByBot
	case absence.Units == ruleset.UnitsIdle || w.Away(seat) < absence.Linger:
		return Idle
	case absence.Units == ruleset.UnitsWithdrawn:
		return Withdrawn
	}
	return ByBot
}

// Away returns how long a seat has had no connected player, or 0 if it has one.
func (w *World) Away(seat int) space.Ticks {
	if s := &w.seats[seat]; !s.occupied {
		return space.Ticks(w.state.tick - s.leftAt)
	}
	return 0
}

// Held reports whether a seat belongs to a player, its holder, who need not be connected.
func (w *World) Held(seat int) bool { return w.seats[seat].holder != 0 }

// Holder returns the id that a seat's player gave in Command.Holder, or 0 if nobody holds the seat.
func (w *World) Holder(seat int) uint64 { return w.seats[seat].holder }

// Forfeited reports whether a seat's player has given up.
func (w *World) Forfeited(seat int) bool { return w.seats[seat].forfeited }

// Conceded reports whether a team has given up. It cannot win any more.
func (w *World) Conceded(team int) bool { return w.state.conceded.Has(team) }

// Absence returns what the battle's mode does about players who disconnect or leave.
func (w *World) Absence() protocol.Absence { return describeAbsence(w.mode, w.rules.parsed.TickMillis) }

// Absence returns what a mode does about players who disconnect or leave. The mode may be hidden.
func (r *Rules) Absence(mode string) protocol.Absence {
	return describeAbsence(r.mode(mode), r.parsed.TickMillis)
}

func describeAbsence(mode *ruleset.Mode, tickMillis int) protocol.Absence {
	return protocol.Absence{
		GraceMillis:  int64(mode.Absence.Grace) * int64(tickMillis),
		LingerMillis: int64(mode.Absence.Linger) * int64(tickMillis),
		Units:        mode.Absence.Units.String(),
		Forfeits:     mode.Absence.Leaving == ruleset.LeavingForfeits && !mode.Endless(),
		LapseDays:    mode.Persistent.LapseDays,
	}
}

// OnHolder registers a function that is called when a seat passes to another player, or to nobody.
// The seat's kit has been cleared by then. Call it in Install.
func (w *World) OnHolder(do func(seat int)) { w.onHolder = append(w.onHolder, do) }

func (w *World) setHolder(seat int, holder uint64) { w.changeHolder(seat, holder, nil) }

// changeHolder gives a seat to a holder, with their private data.
func (w *World) changeHolder(seat int, holder uint64, data []byte) {
	s := &w.seats[seat]
	if holder == s.holder {
		return
	}
	w.abandonStake(seat)
	wasSettled := w.Settled(seat)
	s.holder = holder
	w.kits[seat] = nil
	w.stakes.Seats[seat] = seatStake{Data: data}
	if w.Persistent() || wasSettled {
		w.respawnSeat(seat)
	}
	for _, do := range w.onHolder {
		do(seat)
	}
}

// respawnSeat replaces all of a seat's objects immediately, so that later commands in the same tick
// act on the new ones.
func (w *World) respawnSeat(seat int) {
	if w.Zone() != "" {
		w.Return(w.seatObject(seat)) // If it has departed, its components must still clear up after it.
	}
	for _, o := range oldestFirst(w.objects[:w.slotsUsed]) {
		if (o.live || o.withdrawn) && int(o.party.Seat) == seat {
			w.Remove(o.id)
		}
	}
	w.flushRemovals()
	w.Spawn(w.mode.Seat, Origin{Party: w.PartyOfSeat(seat)})
}

// endIfConceded runs after all of a tick's commands, so that teams that concede together draw.
func (w *World) endIfConceded() {
	if w.state.conceded != 0 {
		w.FinishWithout(0)
	}
}

// FinishWithout ends the battle if at most one team remains, not counting the teams in out or those
// that have conceded. The remaining team wins. If none remains, the battle is a draw.
func (w *World) FinishWithout(out visibility.Teams) {
	winner := protocol.Draw
	remaining := 0
	for team := range w.Teams() {
		if !(out | w.state.conceded).Has(team) {
			winner = team
			remaining++
		}
	}
	if remaining <= 1 {
		w.Finish(winner)
	}
}
