package architecture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// table lists the module's folders. A package may import its own row and the
// rows above. Its tests may import any row.
var table = []string{
	"internal/binread",
	"space",
	"protocol",
	"internal/codec",
	"visibility",
	"sim",
	"internal/matchmaking",
	"internal/economy",
	"games",
	"internal/panics",
	"internal/platform",
	"internal/retry",
	"persistence",
	"actors",
	"client",
	"web",
	"internal",
	"host",
	"cmd",
	"bench",
	"test",
}

const actorRuntime = "github.com/asynkron/protoactor-go"

func row(folder string) int {
	return slices.IndexFunc(table, func(top string) bool { return within(folder, top) })
}

func importFaults(p pkg) (faults []string) {
	from, _ := folderOf(p.ImportPath)
	if row(from) < 0 {
		return []string{from + " is missing from the import table"}
	}
	for _, path := range p.Imports {
		if to, ours := folderOf(path); ours {
			if rule := brokenRule(from, to); rule != "" {
				faults = append(faults, fmt.Sprintf("%s imports %s, but %s", from, to, rule))
			}
		}
	}
	for _, path := range slices.Concat(p.Imports, p.TestImports, p.XTestImports) {
		if within(path, actorRuntime) && from != "actors" {
			faults = append(faults, fmt.Sprintf("%s imports %s, but only the root of actors may", from, path))
		}
	}
	return faults
}

func brokenRule(from, to string) string {
	sameGame := gameOf(to) != "" && gameOf(to) == gameOf(from)
	switch {
	case within(from, "games") && !sameGame && slices.Contains(strings.Split(to, "/"), "internal"):
		return "stock games use only the public API"
	case within(from, "client") && !within(to, "client") && !slices.Contains([]string{"protocol", "internal/codec", "internal/retry"}, to):
		return "the SDK imports only protocol"
	case within(to, "games") && !sameGame && !within(from, "cmd"):
		return "only cmd and tests import games"
	case within(to, testLibrary) && !within(from, testLibrary):
		return "only tests import the test library"
	case row(to) > row(from):
		return "imports point up the table"
	}
	return ""
}

func gameOf(folder string) string {
	if parts := strings.Split(folder, "/"); len(parts) > 1 && parts[0] == "games" {
		return parts[1]
	}
	return ""
}

func TestImportsFollowTheTable(t *testing.T) {
	for _, p := range gosource.List(t, "./...") {
		for _, fault := range importFaults(p) {
			t.Error(fault)
		}
	}
}

func TestImportCheckOnSamples(t *testing.T) {
	for _, sample := range []struct{ from, to, want string }{
		{"sim/ai", "space", ""},
		{"sim", "sim/rules", ""},
		{"cmd/fogline", "games/tanks", ""},
		{"games/tanks", "games/tanks/internal/maps", ""},
		{"client", "protocol", ""},
		{"space", "sim", "point up"},
		{"actors/player", "internal/services/auth", "point up"},
		{"simulation", "space", "missing from the import table"},
		{"client", "space", "only protocol"},
		{"host", "games/tanks", "only cmd and tests"},
		{"games/cards", "games/tanks", "only cmd and tests"},
		{"games/tanks", "sim/internal/tables", "public API"},
		{"games/tanks", "sim/simtest", "test library"},
	} {
		p := pkg{ImportPath: module + "/" + sample.from, Imports: []string{"fmt", module + "/" + sample.to}}
		expectFault(t, sample.from+" importing "+sample.to, importFaults(p), sample.want)
	}

	runtime := []string{actorRuntime + "/actor"}
	game := []string{module + "/games/tanks"}
	for _, sample := range []struct {
		pkg
		want string
	}{
		{pkg{ImportPath: module + "/actors", Imports: runtime}, ""},
		{pkg{ImportPath: module + "/sim", XTestImports: game}, ""},
		{pkg{ImportPath: module + "/actors/battle", Imports: runtime}, "root of actors"},
		{pkg{ImportPath: module + "/host", TestImports: runtime}, "root of actors"},
	} {
		expectFault(t, sample.ImportPath, importFaults(sample.pkg), sample.want)
	}
}
