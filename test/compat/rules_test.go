package compat

import (
	"regexp"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
)

var (
	// units extracts the units from a number's pattern. Each is a fact of its own, so more can be added.
	units = regexp.MustCompile(`^(.*) pattern \^\\s.*\\s\*\((.*)\)\?\\s\*\$$`)
	// implied matches the facts that a setting's other facts already imply.
	implied = regexp.MustCompile(` type (null|object)$`)
)

// Games share most components, so settings are listed once, and each game lists only the components that it has.
func TestRuleFileSettingsHold(t *testing.T) {
	t.Parallel()
	var all, facts factList
	for _, game := range games {
		text, err := game.Schema()
		testutil.Check(t, err)
		schema := decode[object](t, text)
		all.addSchema("", schema)
		for component := range lookUp(schema, "properties", "kinds", "additionalProperties", "properties").(object) {
			facts.add("%s takes %s", game.Name, component)
		}
	}
	for _, fact := range all.lines {
		if parts := units.FindStringSubmatch(fact); parts != nil {
			for unit := range strings.SplitSeq(parts[2], "|") {
				facts.add("%s unit %q", parts[1], unit)
			}
		} else if !implied.MatchString(fact) {
			facts.add("%s", fact)
		}
	}
	CheckFacts(t, "rules.txt", facts.lines)
}
