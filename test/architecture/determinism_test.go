package architecture_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// simulatedPackages are those that the cluster simulator runs. They must take time, tasks and randomness
// from internal/platform, or a seed would not decide a run.
var simulatedPackages = []string{
	"./actors/...",
	"./internal/operator/control",
	"./internal/retry",
	"./internal/services/lobby",
	"./internal/services/router",
	"./internal/services/shop",
	"./persistence/accounts",
	"./persistence/audit",
	"./persistence/battles",
	"./persistence/documents",
	"./persistence/chatlog",
	"./persistence/clans",
	"./persistence/fencedlog",
	"./persistence/leaderboards",
	"./persistence/ranking",
	"./persistence/rulestore",
}

// unsimulatedFiles are the files in those packages that the simulator replaces or never runs.
var unsimulatedFiles = []string{
	"actors/executor.go",
	"actors/nats.go",
	"actors/wire/chunks.go", // Only nats.go splits messages.
	"actors/spectator/",
}

// unseededNames lists, by package, the names that depend on the real clock, scheduler or randomness.
// "*" stands for all of a package's names.
var unseededNames = map[string][]string{
	"time": {
		"Now", "Since", "Until", "Sleep", "After", "AfterFunc", "Tick", "NewTimer", "NewTicker",
	},
	"context": {"WithTimeout", "WithTimeoutCause", "WithDeadline", "WithDeadlineCause", "AfterFunc"},

	"sync":                           {"WaitGroup", "Cond", "NewCond"},
	"math/rand":                      {"*"},
	"crypto/rand":                    {"*"},
	"github.com/google/uuid":         {"New", "NewString", "NewRandom", "NewUUID", "NewV6", "NewV7"},
	"golang.org/x/sync/errgroup":     {"*"},
	"golang.org/x/sync/singleflight": {"*"},
	"golang.org/x/time/rate":         {"Sometimes", "Allow", "Reserve", "Wait", "WaitN", "Tokens"},
	module + "/internal/panics":      {"Group"},
}

func isUnseeded(object types.Object) bool {
	if object == nil || object.Pkg() == nil {
		return false
	}
	from := object.Pkg().Path()
	topLevel := object.Parent() == object.Pkg().Scope()
	if from == "math/rand/v2" {
		_, isFunc := object.(*types.Func)
		return topLevel && isFunc && !strings.HasPrefix(object.Name(), "New")
	}
	names := unseededNames[from]
	listed := slices.Contains(names, "*") || slices.Contains(names, object.Name())
	return listed && (topLevel || from == "golang.org/x/time/rate")
}

// unseededNode says why a node of syntax would escape the simulator, if it would.
func unseededNode(info *types.Info, node ast.Node, ancestors []ast.Node) string {
	switch node := node.(type) {
	case *ast.GoStmt:
		return "a goroutine"
	case *ast.SelectStmt:
		isDefault := func(clause ast.Stmt) bool { return clause.(*ast.CommClause).Comm == nil }
		if len(node.Body.List) != 2 || !slices.ContainsFunc(node.Body.List, isDefault) {
			return "a select that blocks or chooses"
		}
	case *ast.UnaryExpr:
		if node.Op == token.ARROW && !isSelectCase(ancestors) {
			return "a blocking receive"
		}
	case *ast.RangeStmt:
		if _, isChannel := info.TypeOf(node.X).Underlying().(*types.Chan); isChannel {
			return "a blocking receive"
		}
	case *ast.Ident:
		if object := info.Uses[node]; isUnseeded(object) {
			return path.Base(strings.TrimSuffix(object.Pkg().Path(), "/v2")) + "." + object.Name()
		}
	}
	return ""
}

// isSelectCase reports whether an expression's statement is the head of a case in a select.
func isSelectCase(ancestors []ast.Node) bool {
	clause, inSelect := ancestors[len(ancestors)-2].(*ast.CommClause)
	return inSelect && clause.Comm == ancestors[len(ancestors)-1]
}

func unseededUses(fset *token.FileSet, info *types.Info, file *ast.File) (problems []string) {
	ast.PreorderStack(file, []ast.Node{nil, nil}, func(node ast.Node, ancestors []ast.Node) bool {
		if use := unseededNode(info, node, ancestors); use != "" {
			problem := fmt.Sprintf("%s: use internal/platform instead of %s", fset.Position(node.Pos()), use)
			problems = append(problems, problem)
		}
		return true
	})
	return problems
}

func TestSimulatedCodeUsesThePlatform(t *testing.T) {
	fset := token.NewFileSet()
	imports := gosource.Importer(t, fset, simulatedPackages...)
	for _, p := range gosource.List(t, simulatedPackages...) {
		files := p.Parse(t, fset)
		info := gosource.Check(t, "checked", fset, imports, files...)
		for _, file := range files {
			name := filepath.ToSlash(fset.Position(file.Pos()).Filename)
			isInName := func(part string) bool { return strings.Contains(name, "/"+part) }
			if slices.ContainsFunc(unsimulatedFiles, isInName) {
				continue
			}
			for _, problem := range unseededUses(fset, info, file) {
				t.Error(problem)
			}
		}
	}
}

func TestPlatformCheckOnSamples(t *testing.T) {
	fset := token.NewFileSet()
	imports := importer.ForCompiler(fset, "gc", nil)
	for source, want := range map[string]string{
		`import "time"; func f(a, b time.Time) bool { return a.After(b) }`: "",
		`func f(c chan int) { select { case <-c: default: } }`:             "",
		`import "math/rand/v2"; var _ = rand.New(nil).IntN(6)`:             "",

		`import "time"; var _ = time.Now()`:                         "time.Now",
		`import "context"; var _ = context.WithTimeout`:             "context.WithTimeout",
		`import "math/rand/v2"; var _ = rand.IntN(6)`:               "rand.IntN",
		`import "crypto/rand"; var _ = rand.Text()`:                 "rand.Text",
		`import "sync"; var _ sync.WaitGroup`:                       "sync.WaitGroup",
		`func f() { go f() }`:                                       "a goroutine",
		`func f(c chan int) { <-c }`:                                "a blocking receive",
		`func f(c chan int) { for range c {} }`:                     "a blocking receive",
		`func f(c chan int) { select { case <-c: <-c; default: } }`: "a blocking receive",
		`func f(c, d chan int) { select { case <-c: case <-d: } }`:  "a select that blocks",
	} {
		file, err := parser.ParseFile(fset, "sample.go", "package sample; "+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		info := gosource.Check(t, "checked", fset, imports, file)
		expectProblem(t, source, unseededUses(fset, info, file), want)
	}
}
