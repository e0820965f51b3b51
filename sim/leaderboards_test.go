package sim_test

import (
	"strings"
	"testing"
	"time"
)

// validLeaderboards starts at line 18 when it follows validRules.
const validLeaderboards = `economy:
  statistics:
    merit: {sum: {kills: 10, deaths: -5, wins: 50}}
    pace: {sum: {merit: 60}, per: seconds}
  leaderboards:
    merit: {statistic: merit, modes: duel, reset: weekly, start: 2028-02-29 18:30}
    prized: {reset: daily, prizes: [{up_to: 1, gives: {balance: 9}}, {up_to: 200, gives: {balance: 1}}]}
  rewards: {duel: {per: {pace: {pays: 1, cap: 5}}}}
`

func TestErrorsInLeaderboardsAndStatistics(t *testing.T) {
	for _, c := range [][3]string{
		{"kills: 10", "kils: 10", `game.yaml:20: there is no statistic "kils"; did you mean "kills"?`},
		{"kills: 10", "pace: 10", `game.yaml:20: there is no statistic "pace"`},
		{"kills: 10", "kills: 1.5", `game.yaml:20: "kills": "1.5" is not a whole number`},
		{"{merit: 60}", "{}", `game.yaml:21: sum needs at least one statistic`},
		{"per: seconds", "per: second", `game.yaml:21: there is no statistic "second"`},
		{"    pace:", "    wins: {sum: {kills: 1}}\n    pace:", `game.yaml:21: there is a statistic wins already`},
		{"statistic: merit", "statistic: merrit", `game.yaml:23: there is no statistic "merrit"`},
		{"modes: duel", "modes: dual", `game.yaml:23: there is no mode "dual"`},
		{"modes: duel", "quest: first", `game.yaml:23: there is no quest "first"`},
		{"weekly", "seasonal", `game.yaml:23: merit needs both reset: seasonal and days`},
		{"2028-02-29", "2027-02-29", `game.yaml:23: start: "2027-02-29 18:30" is not a UTC date`},
		{"reset: daily", "reset: never", `game.yaml:24: prized never resets`},
		{"reset: daily", "reset: daily, wins_only: true", `game.yaml:24: prized says which battles count`},
		{"reset: daily", "reset: daily, entrants: clans", `game.yaml:24: prized has prizes for 200 clans`},
		{"up_to: 200", "up_to: 1", `game.yaml:24: prized has a prize up to place 1 after one up to place 1`},
		{"balance: 9", "gold: 9", `game.yaml:24: there is no `},
	} {
		_, err := load(validRules + strings.Replace(validLeaderboards, c[0], c[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) || strings.Contains(err.Error(), "\n") {
			t.Errorf("\n got %v\nwant %s", err, c[2])
		}
	}
}

func TestALeaderboardsStartIsReadAsUTC(t *testing.T) {
	for text, want := range map[string]time.Time{
		"2028-02-29 18:30":     time.Date(2028, 2, 29, 18, 30, 0, 0, time.UTC),
		"2000-03-01":           time.Date(2000, 3, 1, 0, 0, 0, 0, time.UTC),
		"2100-12-31T23:59:58Z": time.Date(2100, 12, 31, 23, 59, 58, 0, time.UTC),
	} {
		rules, err := load(validRules + strings.Replace(validLeaderboards, "2028-02-29 18:30", text, 1))
		if err != nil {
			t.Fatal(err)
		}
		if got := rules.Economy().Leaderboard("merit").StartTime; got != want.Unix() {
			t.Errorf("%s is %s", text, time.Unix(got, 0).UTC())
		}
	}
}
