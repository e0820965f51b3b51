package replay

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// compareResult passes over a battle that was stopped or is not over, which has no result.
func (v *verifier) compareResult(ending *protocol.Ended) (err error) {
	if ending == nil || ending.Result == nil && ending.Reason != protocol.EndedFinished {
		return nil
	}
	tick := v.player.Tick()
	defer survive(&err, tick)
	reached, over := v.player.world.Result()
	how := "the run does not finish"
	if over {
		how = resultsDiffer(ending.Result, &reached)
	}
	v.Result = how == ""
	if !v.Result {
		v.Difference = &Difference{From: tick, Tick: tick, Components: []string{}, Others: []string{}, Result: how}
	}
	return nil
}

// resultsDiffer names the first difference, or returns "". A later release may keep more statistics, which is none.
func resultsDiffer(recorded, reached *protocol.Result) string {
	differ := func(what string, recorded, reached any) string {
		return fmt.Sprintf("%s: recorded %.200q, reached %.200q", what, fmt.Sprint(recorded), fmt.Sprint(reached))
	}
	switch {
	case recorded == nil:
		return "none is recorded"
	case recorded.Winner != reached.Winner:
		return differ("the winner", recorded.Winner, reached.Winner)
	case recorded.Tied != nil && !slices.Equal(recorded.Tied, reached.Tied):
		return differ("the teams that tie", recorded.Tied, reached.Tied)
	case !slices.Equal(recorded.Scores, reached.Scores):
		return differ("the scores", recorded.Scores, reached.Scores)
	case !slices.Equal(recorded.Titles, reached.Titles):
		return differ("the titles", recorded.Titles, reached.Titles)
	case len(recorded.Seats) != len(reached.Seats):
		return differ("the seats", len(recorded.Seats), len(reached.Seats))
	}
	for seat, statistics := range recorded.Seats {
		for _, name := range append(slices.Sorted(maps.Keys(statistics)), protocol.Forfeited) {
			if other := reached.Seats[seat][name]; other != statistics[name] {
				return differ(fmt.Sprintf("%.70q of seat %d", name, seat), statistics[name], other)
			}
		}
	}
	return ""
}
