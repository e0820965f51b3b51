package cards

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

// explainTieBreak adds a sentence to the result when time runs out with the points level, saying
// how health decided it.
func explainTieBreak(w *sim.World) {
	timeUp := components.TimeUp(w)
	healthOf := prizeHealth(w)
	w.OnResult(func(result *protocol.Result) {
		if !timeUp() {
			return
		}
		best := slices.Max(result.Scores)
		var left []int64
		for team, points := range result.Scores {
			if points == best && !w.Conceded(team) {
				left = append(left, healthOf(team))
			}
		}
		if len(left) < 2 {
			return
		}
		slices.Sort(left)
		slices.Reverse(left)
		const level = "Time ran out with the points level"
		if left[0] == left[1] {
			result.Explanation = level + ", and the same health left in each side's bunker and towers."
		} else {
			const decided = ", so the health left in bunker and towers decided: %d to %d."
			result.Explanation = fmt.Sprintf(level+decided, left[0], left[1])
		}
	})
}

// prizeHealth returns a function that sums the health left in a team's prizes. Call it in Install.
func prizeHealth(w *sim.World) func(team int) int64 {
	prizes := sim.TableOf[prizeSpec, stateless](w)
	healths := sim.TableOf[components.HealthSpec, components.Health](w)
	return func(team int) (sum int64) {
		for p := range prizes.All() {
			if int(w.Party(p.ID).Team) == team {
				sum += int64(healths.Get(p.ID).State.Points)
			}
		}
		return sum
	}
}
