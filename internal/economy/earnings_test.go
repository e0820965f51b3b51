package economy

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

func TestAWinIsPaidOrSaysWhyNot(t *testing.T) {
	// The mode asks for 100 ticks of play, and 50 ticks may be missed.
	lasting := func(length, played space.Ticks) func(*FinishedBattle) {
		return func(b *FinishedBattle) {
			b.Length = length
			b.Players[0].Played = played
		}
	}
	alone := func(leavers ...Participant) func(*FinishedBattle) {
		return func(b *FinishedBattle) {
			b.NoBots = true
			b.Players = b.Players[:1]
			b.Leavers = leavers
		}
	}
	for name, c := range map[string]struct {
		change func(*FinishedBattle)
		want   string
	}{
		"a whole battle":             {lasting(1000, 1000), "win 100 "},
		"a moment late, if short":    {lasting(100, 90), "win 100 "},
		"a battle that is too short": {lasting(99, 99), "win 0 short_battle"},
		"most of a short battle":     {lasting(150, 90), "win 0 short_stay"},
		"just long enough":           {lasting(1000, 100), "win 100 "},
		"only the end":               {lasting(1000, 99), "late 0 short_stay"},
		"no key":                     {func(b *FinishedBattle) { b.Players[0].Idle = true }, "win 0 idle"},
		"a forfeit":                  {func(b *FinishedBattle) { b.Players[0].Forfeited = true }, "forfeit 0 forfeit"},
		"a mode without rewards":     {func(b *FinishedBattle) { b.Mode = "practice" }, "win 0 no_reward"},
		"nobody to beat":             {alone(), "win 0 no_opponent"},
		"an opponent who looked in":  {alone(Participant{Team: 1, Left: true, Played: 20}), "win 0 no_opponent"},
		"an opponent who played":     {alone(Participant{Team: 1, Left: true, Played: 900}), "win 100 "},
	} {
		b := battle(0, []int32{1, 0}, 1500, 1500)
		b.Open = true
		c.change(b)
		r := b.Awards(sampleEconomy())[0].Reward
		if got := fmt.Sprintf("%s %d %s", r.Outcome, r.Amount, r.Unpaid); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}

	full := &Holdings{Balance: protocol.MaxAmount}
	award := battle(0, []int32{1, 0}, 1500, 1500).Awards(sampleEconomy())[0]
	if r := full.Collect(award); r.Unpaid != protocol.UnpaidWalletFull {
		t.Errorf("with a full wallet the reward is %+v", r)
	}
}

func TestLeavingWithoutPenaltyChangesNoRating(t *testing.T) {
	b := battle(0, []int32{1, 0}, 1500, 1500)
	b.Players[1].Left = true
	awards := b.Awards(sampleEconomy())
	stayed := awards[0].Reward
	left := awards[1].Reward
	if stayed.Rated || stayed.Amount != 100 || left.Rated || left.Amount != 0 || left.Outcome != protocol.OutcomeLeft {
		t.Errorf("the rewards are %+v and %+v", stayed, left)
	}
}

func TestAStandInCanFailAQuestButNotCompleteIt(t *testing.T) {
	type counts = map[string]int32
	for _, c := range []struct {
		own, standIn counts
		want         bool
	}{
		{counts{"kills": 2}, counts{"kills": 5}, true},
		{counts{"kills": 1}, counts{"kills": 5}, false},
		{counts{"kills": 2}, counts{"deaths": 1}, false},
	} {
		b := battle(0, []int32{1, 0}, 1500, 0)
		b.Quest = "first"
		b.Players[0].Statistics = c.own
		b.Players[0].StandIn = c.standIn
		if got := b.Awards(sampleEconomy())[0].Reward.Completed; got != c.want {
			t.Errorf("with %v and a stand-in's %v the quest is completed: %v", c.own, c.standIn, got)
		}
	}
}
