package cluster

import "testing"

func TestWhichBattleIsNamedARunaway(t *testing.T) {
	a := Step{Battle: "a", Number: 1}
	nextOfA := Step{Battle: "a", Number: 3}
	b := Step{Battle: "b", Number: 1}
	load := Step{Battle: "c", Number: 1, Loads: true}
	type sample struct {
		steps []Step
		mib   uint64
		want  string
	}
	for name, samples := range map[string][]sample{
		"one that takes memory, until its step ends": {
			{[]Step{a}, 10, ""}, {[]Step{a}, 50, ""}, {[]Step{a, b}, 80, "a"}, {[]Step{a, b}, 90, "a"},
			{[]Step{a}, 20, "a"}, {[]Step{nextOfA}, 200, ""},
		},
		"none for what was taken before its step was seen": {{nil, 10, ""}, {[]Step{a}, 500, ""}, {[]Step{a}, 510, ""}},
		"not one that loads": {{[]Step{load}, 10, ""}, {[]Step{load}, 900, ""}},
		"none while another loads": {
			{[]Step{a}, 10, ""}, {[]Step{a, load}, 400, ""}, {[]Step{a}, 900, ""}, {[]Step{a}, 910, ""},
		},
		"not one that the runaway holds up": {
			{[]Step{a, b}, 10, ""}, {[]Step{a, b}, 100, ""}, {[]Step{b}, 200, "b"},
		},
		"none for garbage": {{[]Step{a}, 100, ""}, {[]Step{a}, 150, ""}, {[]Step{a}, 90, ""}, {[]Step{a}, 140, ""}},
	} {
		var detector RunawayDetector
		for i, s := range samples {
			if got, _ := detector.Update(s.steps, s.mib<<20); got != s.want {
				t.Errorf("%s: sample %d names %q, want %q", name, i, got, s.want)
			}
		}
	}
}
