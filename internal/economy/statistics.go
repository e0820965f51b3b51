package economy

import (
	"maps"
	"math"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// facts returns what describes a player's settlement besides their statistics.
func (b *FinishedBattle) facts(r *protocol.Reward, e *rules.Economy) map[string]int32 {
	facts := map[string]int32{
		rules.Battles:      1,
		rules.Seconds:      clampStatistic(int64(r.Seconds)),
		rules.Milliseconds: clampStatistic(int64(b.Length) * int64(e.TickMillis)),
	}
	switch r.Outcome {
	case protocol.OutcomeWin:
		facts[rules.Wins] = 1
	case protocol.OutcomeDraw:
		facts[rules.Draws] = 1
	case protocol.OutcomeLoss:
		facts[rules.Losses] = 1
	}
	return facts
}

// withDeclared returns a player's statistics together with those that the rule files declare.
func withDeclared(e *rules.Economy, statistics, facts map[string]int32) map[string]int32 {
	all := maps.Clone(statistics)
	for _, declared := range e.Statistics {
		var sum int64
		for _, term := range declared.Terms {
			sum += int64(term.Times) * int64(lookUp(term.Statistic, all, facts))
		}
		setInMap(&all, declared.Name, clampStatistic(sum/int64(max(lookUp(declared.Per, all, facts), 1))))
	}
	return all
}

// lookUp prefers a statistic to a fact, since a game's component may count something under a fact's name.
func lookUp(name string, statistics, facts map[string]int32) int32 {
	if value, counted := statistics[name]; counted {
		return value
	}
	return facts[name]
}

func clampStatistic(value int64) int32 { return int32(max(math.MinInt32, min(value, math.MaxInt32))) }
