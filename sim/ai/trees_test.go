package ai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// takeMarks returns the marks that were made since the last call.
func (r *rig) takeMarks() string {
	var names []string
	for _, m := range r.marks {
		names = append(names, m.as)
	}
	r.marks = nil
	return strings.Join(names, " ")
}

func TestATreeGoesOnByItsPassAndFailBranches(t *testing.T) {
	r := newRig(t, `
    mark: {as: root}
    then:
      chance: {odds: 0}
      pass: {mark: {as: never}}
      fail: {chance: {odds: 100%}, pass: other, fail: {mark: {as: never}}}
  other: {mark: {as: other}, then: {mark: {as: leaf}}}`)
	r.place("bot", friend, 500, 500)
	r.run(2 * second)
	if r.takeMarks() != "root other leaf root other leaf" {
		t.Error("want the same way through the tree once a second")
	}
}

func TestBotsDecideAtTheirDifficultysPaceAndSpreadOverTheTicks(t *testing.T) {
	for difficulty, want := range map[string]int{"easy": 2, "normal": 4, "hard": 8} {
		r := newRigAt(t, difficulty, "{mark: {}}")
		for i := range space.Dist(10) {
			r.place("bot", friend, 100+100*i, 500)
		}
		r.run(4 * second)
		// Two bots may share a tick. Keeping them all apart would make each one's timing reveal the
		// others.
		if ticks := slices.Compact(slices.Clone(r.marks)); len(r.marks) != 10*want || len(ticks) < 6*want {
			t.Errorf("%s: 10 bots made %d decisions in 4 s, in %d ticks; want %d each",
				difficulty, len(r.marks), len(ticks), want)
		}
	}
}

func TestSkilledPassesFromItsDifficultyUp(t *testing.T) {
	for difficulty, want := range map[string]string{
		"easy":      "fail",
		"normal":    "pass",
		"hard":      "pass pass",
		"easy,hard": "fail",
	} {
		r := newRigAt(t, difficulty, outcomeTree("skilled: {at_least: normal}"))
		r.place("bot", friend, 500, 500)
		r.run(2 * second)
		if !strings.HasPrefix(r.takeMarks(), want) {
			t.Errorf("%s: want %s", difficulty, want)
		}
	}
}

func TestChancePassesAsOftenAsItsOdds(t *testing.T) {
	r := newRig(t, outcomeTree("chance: {odds: 25%}"))
	for i := range space.Dist(16) {
		r.place("bot", friend, 100+100*i, 500)
	}
	r.run(50 * second)
	// Of 800 tries, 200 pass, with a standard deviation of √(800 × ¼ × ¾) ≈ 12.
	if passes := strings.Count(r.takeMarks(), "pass"); passes < 200-36 || passes > 200+36 {
		t.Errorf("%d of 800 passed", passes)
	}
}

func TestOneInPicksTheSameSeatsOfATeam(t *testing.T) {
	// Seats 4 and 10 are the third and the sixth of team 0.
	for seat, want := range map[int16]string{2: "fail", 4: "pass", 6: "fail", 10: "pass", sim.Nobody: "fail"} {
		r := newRig(t, outcomeTree("one_in: {seats: 3}"))
		r.place("bot", sim.Party{Seat: seat}, 500, 500)
		r.wantOutcome("for one seat", want)
	}
}

func TestHurtPassesBelowItsShareOfHealth(t *testing.T) {
	r := newRig(t, outcomeTree("hurt: {below: 25%}"))
	bot := r.place("bot", friend, 500, 500)
	r.hurt(bot, 750)
	r.wantOutcome("with 250 of 1000", "fail")
	r.hurt(bot, 1)
	r.wantOutcome("with 249", "pass")
}

func TestEachBotRemembersItsOwnNotesForATime(t *testing.T) {
	r := newRig(t, `{recall: {note: 2}, pass: {mark: {as: held}}, `+
		`fail: {remember: {note: 2, for: 2.5s}, then: {mark: {as: made}}}}`)
	r.place("bot", friend, 500, 500)
	r.run(5 * second)
	if got := r.takeMarks(); got != "made held held made held" {
		t.Errorf("got %s", got)
	}
	r.place("bot", friend, 600, 500)
	r.run(second)
	if got := r.takeMarks(); got != "held made" && got != "made held" {
		t.Errorf("with a second bot, got %s", got)
	}
}

func TestErrorsInTrees(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	for _, c := range []struct{ tree, want string }{
		{"a: {scuot: {}}", `more.yaml:2: there is no rule "scuot"; did you mean "scout"?`},
		{"a: {scout: {witin: 50}}", `more.yaml:2: scout has no setting "witin"; did you mean "within"?`},
		{"a: {mark: {az: b}}", `more.yaml:2: mark has no setting "az"; did you mean "as"?`},
		{"a: {remember: {note: 5, for: 1s}}", `more.yaml:2: note: "5" is outside 1 to 4`},
		{"a: {stop: {}, scout: {}}", `more.yaml:2: a step has one rule, so put scout under pass, fail or then`},
		{"a: {pass: tree}", `more.yaml:2: a step needs a rule, as in {scout: {}}`},
		{"a: {stop: {}, fail: scout}", `more.yaml:2: fail: scout is a rule, so write {scout: {}}`},
		{"a: {stop: {}, fail: tre}", `more.yaml:2: fail: "tre" is not a behaviour; did you mean "tree"?`},
		{
			"a: {stop: {}, then: b}\n  b: {stop: {}, pass: {stop: {}, fail: a}}",
			`more.yaml:3: a leads back to itself: a → b → a; ` +
				`a tree starts afresh at each decision, so leave this branch out`,
		},
	} {
		more := rules.File{Name: "more.yaml", Data: []byte("behaviours:\n  " + c.tree)}
		_, err := r.rules.With(append(slices.Clone(r.rules.Files()), more))
		if err == nil || err.Error() != c.want {
			t.Errorf("\n got %v\nwant %s", err, c.want)
		}
	}
}
