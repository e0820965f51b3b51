package compat

import (
	"regexp"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
)

var (
	// units finds them in the pattern of a number, so that one more is no change.
	units = regexp.MustCompile(`^(.*) pattern \^\\s.*\\s\*\((.*)\)\?\\s\*\$$`)
	// implied is what a setting's other facts say already.
	implied = regexp.MustCompile(` type (null|object)$`)
)

// Games share most components, so settings are listed once, and each game lists only the components that it has.
func TestRuleFileSettingsHold(t *testing.T) {
	t.Parallel()
	var all, n notes
	for _, game := range games {
		text, err := game.Schema()
		testutil.Check(t, err)
		schema := decode[object](t, text)
		all.noteSchema("", schema)
		for component := range at(schema, "properties", "kinds", "additionalProperties", "properties").(object) {
			n.note("%s takes %s", game.Name, component)
		}
	}
	for _, fact := range all.facts {
		if parts := units.FindStringSubmatch(fact); parts != nil {
			for unit := range strings.SplitSeq(parts[2], "|") {
				n.note("%s unit %q", parts[1], unit)
			}
		} else if !implied.MatchString(fact) {
			n.note("%s", fact)
		}
	}
	CheckFacts(t, "rules.txt", n.facts)
}

// at returns what some keys lead to, or nil.
func at(value any, keys ...string) any {
	for _, key := range keys {
		inner, _ := value.(object)
		value = inner[key]
	}
	return value
}
