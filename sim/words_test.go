package sim_test

import (
	"strings"
	"testing"
)

func TestErrorsInTheWordList(t *testing.T) {
	for words, want := range map[string]string{
		`{banned: [ok, "b*d"]}`:    `banned: "b*d" may have a star only at its start and at its end`,
		`{reserved: ["*"]}`:        `reserved: "*" has nothing to match`,
		`{allowed: [two words]}`:   `allowed: "two words" is not one word`,
		`{baned: [a]}`:             `words has no setting "baned"; did you mean "banned"?`,
		`{banned: [[a, b]]}`:       `banned takes one value`,
		`{banned: a, refuse: few}`: `refuse: "few"`,

		`{banned: [` + strings.Repeat("a,", 20_001) + `]}`: `banned has 20001 items; the most is 20000`,
	} {
		_, err := load(validRules + "words: " + words)
		if err == nil || !strings.HasPrefix(err.Error(), "game.yaml:18: "+want) {
			t.Errorf("\n got %v\nwant %s", err, want)
		}
	}
}

func TestAWordListMayBeLong(t *testing.T) {
	list := "[" + strings.Repeat("word,", 20_000) + "]"
	rules, err := load(validRules + "words: {banned: " + list + ", reserved: " + list + ", allowed: " + list + "}")
	if err != nil || len(rules.Words().Banned) != 20_000 {
		t.Fatal(err)
	}
}
