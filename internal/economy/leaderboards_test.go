package economy

import (
	"fmt"
	"testing"
	"time"

	"github.com/fogline/fogline/sim/rules"
)

func TestSeasonsFollowTheirStartBothWays(t *testing.T) {
	at := func(day, hour int) int64 { return time.Date(2030, 5, day, hour, 0, 0, 0, time.UTC).Unix() }
	board := &rules.Leaderboard{Reset: rules.ResetWeekly, StartTime: at(13, 18), Keep: 1}
	for now, want := range map[int64]int64{
		at(13, 18): at(13, 18), at(13, 18) - 1: at(6, 18), at(20, 18) - 1: at(13, 18), at(30, 0): at(27, 18),
	} {
		season := SeasonAt("game", board, now)
		if season.Start != want || season.HasEnded(now) || !season.HasEnded(season.End()) {
			t.Errorf("the season at %d is %+v, want a start at %d", now, season, want)
		}
	}
	season := SeasonAt("game", board, at(13, 18))
	if season.HasExpired(at(27, 18)-1) || !season.HasExpired(at(27, 18)) {
		t.Error("the season is not kept for exactly one more")
	}
	if endless := SeasonAt("game", &rules.Leaderboard{Keep: 4}, at(1, 0)); endless.HasExpired(at(31, 0)) {
		t.Errorf("%+v expires", endless)
	}
}

func TestWhatABattleScores(t *testing.T) {
	e := &rules.Economy{
		Game: "game", TickMillis: 32,
		Quests: []rules.Quest{{Name: "trial", Win: true}},
		Statistics: []rules.Statistic{
			{Name: "merit", Terms: []rules.Term{{Statistic: "kills", Times: 10}, {Statistic: rules.Wins, Times: 5}}},
			{Name: "ratio", Terms: []rules.Term{{Statistic: "merit", Times: 1}}, Per: "deaths"},
		},
		Leaderboards: []rules.Leaderboard{
			{Name: "ratio", Statistic: "ratio"},
			{Name: "time", Statistic: rules.Milliseconds, WinsOnly: true, Modes: []string{"duel"}},
			{Name: "deaths", Statistic: "deaths", CountZero: true},
			{Name: "trial", Statistic: rules.Seconds, Quest: "trial"},
			{Name: "submitted"},
		},
	}
	for want, change := range map[string]func(*FinishedBattle){
		"[ratio=35 time=32000 deaths=0] [ratio=3 deaths=3]": func(*FinishedBattle) {},
		"[ratio=35 deaths=0] [ratio=3 deaths=3]":            func(b *FinishedBattle) { b.Mode = "other" },
		"[ratio=35 time=32000 deaths=0] []":                 func(b *FinishedBattle) { b.Players[1].Forfeited = true },
		"[trial=32] []":                                     func(b *FinishedBattle) { b.Quest = "trial" },
		"[] []":                                             func(b *FinishedBattle) { b.Private = true },
	} {
		b := battle(0, []int32{1, 0}, 1500, 1500)
		b.Players[0].Statistics = map[string]int32{"kills": 3, "deaths": 0}
		b.Players[1].Statistics = map[string]int32{"kills": 1, "deaths": 3}
		change(b)
		scores := make([][]string, 2)
		for i, award := range b.Awards(e) {
			for _, score := range award.Scores {
				scores[i] = append(scores[i], fmt.Sprint(score.Board, "=", score.Value))
			}
		}
		if got := fmt.Sprint(scores[0], scores[1]); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
		if len(b.Players[0].Statistics) != 2 {
			t.Errorf("the participant's statistics became %v", b.Players[0].Statistics)
		}
	}
}
