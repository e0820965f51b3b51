package sim

import (
	"maps"
	"math/bits"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Finish ends the battle. winner is a team or protocol.Draw. If several teams share the highest
// score in a draw, only they draw and the others lose. Finish does nothing if the battle has
// already ended or is persistent.
func (w *World) Finish(winner int) {
	if w.Conceded(winner) {
		winner = protocol.Draw
	}
	w.finish(winner, 0)
}

// FinishAmong ends the battle in favour of its leading teams. A single leader wins. Several share a draw, and the
// others lose.
func (w *World) FinishAmong(leaders visibility.Teams) {
	leaders &^= w.state.conceded
	if bits.OnesCount64(uint64(leaders)) == 1 {
		w.finish(bits.TrailingZeros64(uint64(leaders)), 0)
	} else {
		w.finish(protocol.Draw, leaders)
	}
}

func (w *World) finish(winner int, tied visibility.Teams) {
	if w.state.finished || w.Persistent() {
		return
	}
	w.state.finished = true
	w.state.winner = int16(winner)
	w.state.tied = tied
}

// Finished reports whether the battle has ended.
func (w *World) Finished() bool { return w.state.finished }

// OnResult registers a function that adds a component's scores and statistics to the result. The
// engine also calls it during the battle, to read the statistics when a seat changes hands, so it
// must change nothing but the result. Call it in Install.
func (w *World) OnResult(do func(*protocol.Result)) { w.onResult = append(w.onResult, do) }

// Result returns the battle's result, or false if the battle has not ended.
func (w *World) Result() (protocol.Result, bool) {
	if !w.state.finished {
		return protocol.Result{}, false
	}
	result := w.Standing()
	if result.Winner == protocol.Draw {
		result.Tied = w.tiedTeams(result.Scores)
	}
	return result, true
}

// Standing returns the scores and statistics so far, in the form of a result. Each seat has the
// statistics of its current holder, or of its bot if nobody holds it.
func (w *World) Standing() protocol.Result {
	own := w.holderStatistics()
	result := w.blankResult()
	for seat, s := range w.seats {
		if s.forfeited {
			result.Seats[seat][protocol.Forfeited] = 1
		}
	}
	for _, do := range w.onResult {
		do(&result)
		// A later component, such as one that awards titles, must see the holder's statistics and
		// not the seat's totals.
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

// OnProgress registers a measure of how near the battle is to its end, from 0 to space.One. Quick
// play adds no players to a battle that any measure reports as nearly over. Call it in Install.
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
		if w.state.tied.Has(team) {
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
