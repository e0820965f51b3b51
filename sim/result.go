package sim

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Finish ends the battle, once, unless it is persistent. winner is a team or protocol.Draw.
// If several teams share the highest score, a draw is theirs alone, and the others lose.
func (w *World) Finish(winner int) {
	if w.Conceded(winner) {
		winner = protocol.Draw
	}
	w.finish(winner, 0)
}

// FinishAmong ends the battle in favour of its leading teams. A single leader wins. Several share a draw, and the
// others lose.
func (w *World) FinishAmong(leaders visibility.Teams) {
	leaders &^= w.clock.conceded
	if bits.OnesCount64(uint64(leaders)) == 1 {
		w.finish(bits.TrailingZeros64(uint64(leaders)), 0)
	} else {
		w.finish(protocol.Draw, leaders)
	}
}

func (w *World) finish(winner int, tied visibility.Teams) {
	if w.clock.finished || w.Persistent() {
		return
	}
	w.clock.finished = true
	w.clock.winner = int16(winner)
	w.clock.tied = tied
}

// Finished reports whether the battle has ended.
func (w *World) Finished() bool { return w.clock.finished }

// OnResult registers a component's part in the result. It is also called during the battle, to read the statistics when
// a seat changes hands, so it must change nothing but the result. Call it in Install.
func (w *World) OnResult(do func(*protocol.Result)) { w.onResult = append(w.onResult, do) }

// Result returns how the battle came out, if it has ended.
func (w *World) Result() (protocol.Result, bool) {
	if !w.clock.finished {
		return protocol.Result{}, false
	}
	result := w.Standing()
	if result.Winner == protocol.Draw {
		result.Tied = w.tiedTeams(result.Scores)
	}
	return result, true
}

// Standing returns the scores and statistics so far, as a result would have them.
// Each seat has the statistics of whoever holds it, or else of its bot.
func (w *World) Standing() protocol.Result {
	own := w.ownStatistics()
	result := w.blankResult()
	for seat, s := range w.seats {
		if s.forfeited {
			result.Seats[seat][protocol.Forfeited] = 1
		}
	}
	for _, do := range w.onResult {
		do(&result)
		// A later component, such as one that gives titles, must read the person's statistics and not the seat's.
		for seat, statistics := range result.Seats {
			for _, name := range slices.Sorted(maps.Keys(statistics)) {
				if value, counted := own[seat][name]; counted {
					statistics[name] = value
				}
			}
		}
	}
	return result
}

// OnProgress registers a measure of how near the battle is to its end, from 0 to space.One.
// Quick play seats nobody in a battle that is nearly over by any such measure. Call it in Install.
func (w *World) OnProgress(measure func() space.Ratio) { w.onProgress = append(w.onProgress, measure) }

// Progress returns how near the battle is to its end, by the highest of its measures.
func (w *World) Progress() space.Ratio {
	var progress space.Ratio
	for _, measure := range w.onProgress {
		progress = max(progress, measure())
	}
	return min(progress, space.One)
}

// tiedTeams lists the teams that share a draw, or returns nil if all do.
func (w *World) tiedTeams(scores []int32) []int {
	var tied []int
	for team := range w.Teams() {
		if w.clock.tied.Has(team) {
			tied = append(tied, team)
		}
	}
	if tied == nil {
		tied = w.topScorers(scores)
	}
	if len(tied) < 2 || len(tied) == w.Teams() {
		return nil
	}
	return tied
}

// topScorers lists the teams with the highest score among those that have not conceded.
func (w *World) topScorers(scores []int32) []int {
	var top []int
	for team, score := range scores {
		switch {
		case w.Conceded(team):
		case top == nil || score > scores[top[0]]:
			top = []int{team}
		case score == scores[top[0]]:
			top = append(top, team)
		}
	}
	return top
}
