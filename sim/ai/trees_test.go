package ai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// trail returns what has been marked since it was last asked.
func (y *yard) trail() string {
	var names []string
	for _, m := range y.marks {
		names = append(names, m.as)
	}
	y.marks = nil
	return strings.Join(names, " ")
}

func TestATreeGoesOnByItsPassAndFailBranches(t *testing.T) {
	y := newYard(t, `
    mark: {as: root}
    then:
      chance: {odds: 0}
      pass: {mark: {as: never}}
      fail: {chance: {odds: 100%}, pass: other, fail: {mark: {as: never}}}
  other: {mark: {as: other}, then: {mark: {as: leaf}}}`)
	y.place("bot", friend, 500, 500)
	y.run(2 * second)
	if y.trail() != "root other leaf root other leaf" {
		t.Error("want the same way through the tree once a second")
	}
}

func TestBotsDecideAtTheirDifficultysPaceAndSpreadOverTheTicks(t *testing.T) {
	for difficulty, want := range map[string]int{"easy": 2, "normal": 4, "hard": 8} {
		y := newYardAt(t, difficulty, "{mark: {}}")
		for i := range space.Dist(10) {
			y.place("bot", friend, 100+100*i, 500)
		}
		y.run(4 * second)
		// Two may share a tick. To keep them all apart, each one's timing would have to tell of the others.
		if ticks := slices.Compact(slices.Clone(y.marks)); len(y.marks) != 10*want || len(ticks) < 6*want {
			t.Errorf("%s: 10 bots made %d decisions in 4 s, in %d ticks; want %d each", difficulty, len(y.marks), len(ticks), want)
		}
	}
}

func TestSkilledPassesFromItsDifficultyUp(t *testing.T) {
	for difficulty, want := range map[string]string{"easy": "fail", "normal": "pass", "hard": "pass pass", "easy,hard": "fail"} {
		y := newYardAt(t, difficulty, verdict("skilled: {at_least: normal}"))
		y.place("bot", friend, 500, 500)
		y.run(2 * second)
		if !strings.HasPrefix(y.trail(), want) {
			t.Errorf("%s: want %s", difficulty, want)
		}
	}
}

func TestChancePassesAsOftenAsItsOdds(t *testing.T) {
	y := newYard(t, verdict("chance: {odds: 25%}"))
	for i := range space.Dist(16) {
		y.place("bot", friend, 100+100*i, 500)
	}
	y.run(50 * second)
	// Of 800 tries, 200 pass, with a standard deviation of √(800 × ¼ × ¾) ≈ 12.
	if passes := strings.Count(y.trail(), "pass"); passes < 200-36 || passes > 200+36 {
		t.Errorf("%d of 800 passed", passes)
	}
}

func TestOneInPicksTheSameSeatsOfATeam(t *testing.T) {
	// Seats 4 and 10 are the third and the sixth of team 0.
	for seat, want := range map[int16]string{2: "fail", 4: "pass", 6: "fail", 10: "pass", sim.Nobody: "fail"} {
		y := newYard(t, verdict("one_in: {seats: 3}"))
		y.place("bot", sim.Party{Seat: seat}, 500, 500)
		y.wantVerdict("for one seat", want)
	}
}

func TestHurtPassesBelowItsShareOfHealth(t *testing.T) {
	y := newYard(t, verdict("hurt: {below: 25%}"))
	bot := y.place("bot", friend, 500, 500)
	y.hurt(bot, 750)
	y.wantVerdict("with 250 of 1000", "fail")
	y.hurt(bot, 1)
	y.wantVerdict("with 249", "pass")
}

func TestEachBotRemembersItsOwnNotesForATime(t *testing.T) {
	y := newYard(t, `{recall: {note: 2}, pass: {mark: {as: held}}, fail: {remember: {note: 2, for: 2.5s}, then: {mark: {as: made}}}}`)
	y.place("bot", friend, 500, 500)
	y.run(5 * second)
	if got := y.trail(); got != "made held held made held" {
		t.Errorf("got %s", got)
	}
	y.place("bot", friend, 600, 500)
	y.run(second)
	if got := y.trail(); got != "held made" && got != "made held" {
		t.Errorf("with a second bot, got %s", got)
	}
}

func TestFaultsInTrees(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	for tree, want := range map[string]string{
		"a: {scuot: {}}":                    `more.yaml:2: there is no rule "scuot"; did you mean "scout"?`,
		"a: {scout: {witin: 50}}":           `more.yaml:2: scout has no setting "witin"; did you mean "within"?`,
		"a: {mark: {az: b}}":                `more.yaml:2: mark has no setting "az"; did you mean "as"?`,
		"a: {remember: {note: 5, for: 1s}}": `more.yaml:2: note: "5" is outside 1 to 4`,
		"a: {stop: {}, scout: {}}":          `more.yaml:2: a step has one rule, so put scout under pass, fail or then`,
		"a: {pass: tree}":                   `more.yaml:2: a step needs a rule, as in {scout: {}}`,
		"a: {stop: {}, fail: scout}":        `more.yaml:2: fail: scout is a rule, so write {scout: {}}`,
		"a: {stop: {}, fail: tre}":          `more.yaml:2: fail: "tre" is not a behaviour; did you mean "tree"?`,
		"a: {stop: {}, then: b}\n  b: {stop: {}, pass: {stop: {}, fail: a}}": `more.yaml:3: a leads back to itself: a → b → a; a tree starts afresh at each decision, so leave this branch out`,
	} {
		_, err := y.rules.With(append(slices.Clone(y.rules.Files()), rules.File{Name: "more.yaml", Data: []byte("behaviours:\n  " + tree)}))
		if err == nil || err.Error() != want {
			t.Errorf("\n got %v\nwant %s", err, want)
		}
	}
}
