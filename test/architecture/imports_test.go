package architecture_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// layers lists the module's folders from the lowest layer to the highest. A package may import its
// own layer and the earlier ones, and its tests may import any. A package belongs to the most
// specific folder that contains it. docs/contributing/architecture.md has a summary.
var layers = [][]string{
	// The deterministic core, which purity_test.go checks.
	{"internal/binread", "internal/wordlist"},
	{"space"},
	{"protocol"},
	{"internal/codec"},
	{"visibility"},
	{"sim"},
	{"internal/clan", "internal/matchmaking"},
	{"internal/economy"},
	{"games"},

	// Storage and the actors.
	{"internal/panics"},
	{"internal/platform"},
	{"internal/retry"},
	{"persistence"},
	{"internal/replay"},
	{"actors"},

	// The clients.
	{"client"},
	{"web"},

	// The players' side. The services use the gateway's parts, and the gateway joins the two.
	{"internal/gateway/origin", "internal/gateway/ratelimit", "internal/gateway/socket"},
	{"internal/gateway/admission", "internal/gateway/site"},
	{"internal/services/router"},
	{"internal/services/auth"},
	{"internal/services"},
	{"internal/gateway"},

	// The operators' side, and the server that puts everything together.
	{"internal/server/broker", "internal/server/cputime", "internal/server/datadir", "internal/server/rulesdir"},
	{"internal/operator/control"},
	{"internal/operator"},
	{"internal/operator/httpapi", "internal/studio"},
	{"internal/server"},

	// The programs.
	{"internal/bench"},
	{"internal/cli"},
	{"host"},
	{"cmd", "bench", "internal/messagegen"},

	// Code for tests.
	{"internal/testutil"},
	{"test"},
}

// sdkImports is all that the Go SDK may import from this module, so that a client program stays small.
var sdkImports = []string{"protocol", "internal/codec"}

const actorLibrary = "github.com/asynkron/protoactor-go"

// layerOf returns the index of a folder's layer, or -1 if it has none.
func layerOf(folder string) int {
	for ; folder != "."; folder = path.Dir(folder) {
		for i, layer := range layers {
			if slices.Contains(layer, folder) {
				return i
			}
		}
	}
	return -1
}

func importProblems(p gosource.Package) (problems []string) {
	from, _ := folderOf(p.ImportPath)
	if layerOf(from) < 0 {
		return []string{from + " is missing from the list of layers"}
	}
	for _, imported := range p.Imports {
		if to, isOurs := folderOf(imported); isOurs {
			if rule := brokenRule(from, to); rule != "" {
				problems = append(problems, fmt.Sprintf("%s imports %s, but %s", from, to, rule))
			}
		}
	}
	for _, imported := range slices.Concat(p.Imports, p.TestImports, p.XTestImports) {
		if within(imported, actorLibrary) && from != "actors" {
			problems = append(problems, fmt.Sprintf("%s imports %s, but only the root of actors may", from, imported))
		}
	}
	return problems
}

// brokenRule returns the rule that forbids an import, or "" if it is allowed.
func brokenRule(from, to string) string {
	sameGame := gameOf(to) != "" && gameOf(to) == gameOf(from)
	switch {
	case within(from, "games") && !sameGame && !slices.Contains(publicPackages, to):
		return "stock games use only the public API"
	case within(from, "client") && !within(to, "client") && !slices.Contains(sdkImports, to):
		return "the SDK imports only protocol and the codec"
	case within(to, "games") && !sameGame && !within(from, "cmd"):
		return "only cmd and tests import games"
	case within(to, testLibrary) && !within(from, testLibrary):
		return "only tests import the test library"
	case to == "actors/witness" && !slices.Contains([]string{"actors/battle", "actors/node", "actors/vision"}, from):
		return "a witness has every team's commands, so nothing that serves clients may reach it"
	case layerOf(to) > layerOf(from):
		return "that is in a higher layer"
	}
	return ""
}

// gameOf returns the name of the stock game that a folder belongs to, or "".
func gameOf(folder string) string {
	if parts := strings.Split(folder, "/"); len(parts) > 1 && parts[0] == "games" {
		return parts[1]
	}
	return ""
}

func TestImportsGoOneWay(t *testing.T) {
	for _, p := range gosource.List(t, "./...") {
		for _, problem := range importProblems(p) {
			t.Error(problem)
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
		{"internal/gateway", "internal/services/auth", ""},
		{"internal/services/chat", "internal/gateway/ratelimit", ""},
		{"space", "sim", "higher layer"},
		{"actors/player", "internal/services/auth", "higher layer"},
		{"internal/services/chat", "internal/gateway", "higher layer"},
		{"internal/operator", "internal/cli/display", "higher layer"},
		{"internal/server", "internal/testutil", "higher layer"},
		{"simulation", "space", "missing from the list of layers"},
		{"internal/new", "space", "missing from the list of layers"},
		{"client", "space", "only protocol"},
		{"host", "games/tanks", "only cmd and tests"},
		{"games/cards", "games/tanks", "only cmd and tests"},
		{"games/tanks", "sim/internal/tables", "public API"},
		{"games/tanks", "sim/simtest", "test library"},
	} {
		imports := []string{"fmt", module + "/" + sample.to}
		p := gosource.Package{ImportPath: module + "/" + sample.from, Imports: imports}
		expectProblem(t, sample.from+" importing "+sample.to, importProblems(p), sample.want)
	}

	library := []string{actorLibrary + "/actor"}
	game := []string{module + "/games/tanks"}
	for _, sample := range []struct {
		p    gosource.Package
		want string
	}{
		{gosource.Package{ImportPath: module + "/actors", Imports: library}, ""},
		{gosource.Package{ImportPath: module + "/sim", XTestImports: game}, ""},
		{gosource.Package{ImportPath: module + "/actors/battle", Imports: library}, "root of actors"},
		{gosource.Package{ImportPath: module + "/host", TestImports: library}, "root of actors"},
	} {
		expectProblem(t, sample.p.ImportPath, importProblems(sample.p), sample.want)
	}
}
