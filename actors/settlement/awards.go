package settlement

import (
	"slices"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A Battle is what decides the awards of a battle that has ended.
type Battle struct {
	ID string
	// Settlement says who played, and on what terms.
	Settlement battles.Settlement
	// Result is nil if the battle was stopped.
	Result *protocol.Result
	Length space.Ticks
	Setup  sim.Setup
	// Settling and Part are set for the award of one seat. See economy.FinishedBattle.
	Settling string
	Part     uint64
}

// Awards returns what a battle owes its players. It belongs in the battle's stored result, so that any
// node pays the same, whatever rules are active by then.
func Awards(b Battle, rewards *rules.Economy) []economy.Award {
	s := b.Settlement
	if b.Result == nil || s.Trial {
		return nil
	}
	finished := economy.FinishedBattle{
		ID: b.ID, Mode: s.Mode, Time: s.Time, Length: b.Length, Result: b.Result, Seed: b.Setup.Seed,
		Rated: s.Rated, Quest: s.Quest, Players: slices.Concat(s.Players, s.Settled), Leavers: s.Leavers,
		Open: !s.Awaited, Private: s.Private, NoBots: b.hasNoBots(),
		Settling: b.Settling, Part: b.Part,
	}
	return finished.Awards(rewards)
}

// hasNoBots reports whether bots control nothing: they are turned off, and every team has seats.
func (b Battle) hasNoBots() bool {
	return b.Setup.Parameters["bots"] == "off" && len(b.Result.Scores) == b.Setup.Teams
}
