package simulation

import (
	"slices"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/protocol"
)

// This file checks that players keep their seats, and lose them for good.

// shortestGrace is the least time for which any of the game's modes holds a seat.
const shortestGrace = 10 * time.Second

// A seatHistory is what one player has done with their seat in their present battle.
type seatHistory struct {
	number  int
	gaveUp  bool
	takenAt time.Duration
}

// A toldForfeit is a forfeit of which its player was told.
type toldForfeit struct {
	player, id, battle string
	seat               int
}

// checkSeatLoss is called when a player is told that they are out of their battle. Unless they asked for that
// or the battle is over, faults must have kept them away for about as long as the seat is held.
func (w *world) checkSeatLoss(c *client, ended protocol.Ended) {
	if ended.Reason == protocol.EndedForfeited {
		told := toldForfeit{player: c.name, id: c.id, battle: ended.Battle, seat: c.history.number}
		w.forfeits = append(w.forfeits, told)
	}
	isLoss := ended.Reason == protocol.EndedLeft || ended.Reason == protocol.EndedForfeited
	if !isLoss || c.history.gaveUp || w.logs.isSettled(ended.Battle) {
		return
	}
	if w.units != nil && w.units.retiredAt[c.history.number] > c.history.takenAt {
		return // Their unit had gone on to another zone before they heard of it, and that zone was ended.
	}
	var disturbed time.Duration
	for _, f := range w.faults.since(c.history.takenAt - aftermath) {
		if f.kind == newBattle {
			return // The operator's battle takes its players from wherever they are.
		}
		disturbed += f.lasted(w.Elapsed()) + aftermath
	}
	if disturbed < shortestGrace {
		w.violate(seatIsKept, "%s lost their seat in %s for no reason: %s", c.name, ended.Battle, ended.Message)
	}
}

func (f *fault) lasted(now time.Duration) time.Duration {
	if f.active {
		return now - f.began
	}
	return f.ended - f.began
}

// checkForfeits requires each result to include the forfeits of which players were told.
func (w *world) checkForfeits() {
	for _, told := range w.forfeits {
		outcome := w.logs.battles[told.battle].result
		if outcome == nil || outcome.Result == nil {
			continue
		}
		isIncluded := outcome.Result.Seats[told.seat][protocol.Forfeited] == 1
		if w.parties.battles[told.battle].Terms.Backfill {
			// The seat's own figures may be a substitute's.
			isIncluded = slices.ContainsFunc(outcome.Players, func(p economy.Participant) bool {
				return p.Player == told.id && p.Forfeited && !p.Left
			})
		}
		if !isIncluded {
			w.violate(oneResult, "%s was told of a forfeit that the result of %s lacks", told.player, told.battle)
		}
	}
}

// checkNothingIsLeft disconnects everybody, once all battles have ended. Each node must then be down to its
// node actor, and the cluster to one lobby.
func (w *world) checkNothingIsLeft() {
	for _, c := range w.clients {
		c.retryAt = w.Elapsed() + time.Hour
		if c.socket != nil {
			c.disconnect("the test is over")
		}
	}
	w.await("the actors of players and battles to stop, and one lobby to remain", recoveryTime, func() bool {
		var kinds []string
		for _, m := range w.machines {
			if m.process.engine != nil {
				for _, actor := range m.process.engine.Actors() {
					kinds = append(kinds, actor.Kind())
				}
			}
		}
		kinds = slices.DeleteFunc(kinds, func(kind string) bool { return kind == "node" })
		return slices.Equal(kinds, []string{"lobby"})
	})
}
