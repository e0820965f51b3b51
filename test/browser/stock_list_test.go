package browser_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// The client shows whatever is missing from its list of stock names in the generic skin. In a tank
// battle that would be a stray key, gauge or flash.
func TestTanksNeedsNothingOfTheGenericSkin(t *testing.T) {
	t.Parallel()
	list, err := os.ReadFile("../../web/client/generic/stock.ts")
	testutil.Check(t, err)
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(t, err)
	world, err := sim.New(rules, sim.Setup{})
	testutil.Check(t, err)
	schema := world.Scene().Schema
	used := map[string][]string{"controls": slices.Clone(schema.Keys)}
	for set, signals := range map[string][]protocol.Signal{"controls": schema.Commands, "events": schema.Events} {
		for _, signal := range signals {
			used[set] = append(used[set], signal.Name)
		}
	}
	for _, kind := range schema.Kinds {
		for _, field := range slices.Concat(kind.Fields, kind.Private) {
			component, _, _ := strings.Cut(field.Name, ".")
			used["components"] = append(used["components"], component)
		}
	}
	for set, names := range used {
		known := strings.Fields(regexp.MustCompile(set + ": setOf\\(`([^`]*)").FindStringSubmatch(string(list))[1])
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			// Tanks leaves two to the generic skin: nothing in it teleports, and a landing zone is only its look.
			if !slices.Contains(known, name) && name != "teleported" && name != "extraction" {
				t.Errorf("the stock %s lack %s", set, name)
			}
		}
	}
}
