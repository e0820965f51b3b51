package architecture_test

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// The core is every layer up to highestPureLayer, except the library for testing games.
const (
	highestPureLayer = "games"
	testLibrary      = "sim/simtest"
)

// purePackages are all that the core may import from outside the module. The
// list names what is allowed so that a new import gets a moment's thought.
// impureUse bars the impure parts of some of them.
var purePackages = []string{
	"bufio", "bytes", "cmp", "compress/...", "container/...", "crypto/sha256", "embed", "encoding/...",
	"errors", "fmt", "hash", "hash/crc32", "hash/fnv", "io", "io/fs", "iter", "maps", "math", "math/big",
	"math/bits", "math/rand/v2", "path", "reflect", "regexp", "slices", "sort", "strconv", "strings",
	"testing/fstest", "time", "unicode/...", "unsafe",
	"github.com/cespare/xxhash/v2", "go.yaml.in/yaml/v4/...", "golang.org/x/text/...", module + "/...",
}

func isPure(path string) bool {
	return slices.ContainsFunc(purePackages, func(pattern string) bool {
		tree, isTree := strings.CutSuffix(pattern, "/...")
		return path == pattern || isTree && within(path, tree)
	})
}

// impureUse says what is wrong with using a name from a package, if anything.
func impureUse(object types.Object) string {
	if _, ok := object.(*types.Builtin); ok && strings.HasPrefix(object.Name(), "print") {
		return "I/O"
	}
	if object.Pkg() == nil {
		return ""
	}
	name := object.Name()
	topLevel := object.Parent() == object.Pkg().Scope()
	_, isFunc := object.(*types.Func)
	value, isConst := object.(*types.Const)
	is := func(names ...string) bool { return slices.Contains(names, name) }

	switch path := object.Pkg().Path(); {
	case path == "reflect" && is("MapKeys", "MapRange"):
		return "map iteration"
	case !topLevel:
	case path == "maps" && is("All", "Keys", "Values", "DeleteFunc", "EqualFunc"):
		return "map iteration"
	case path == "time" && !isConst && !is("Duration", "ParseDuration"):
		return "the clock"
	case path == "math" && (!isConst || value.Val().Kind() != constant.Int):
		return "a float"
	case path == "math/rand/v2" && isFunc && !strings.HasPrefix(name, "New"):
		return "global randomness"
	case path == "fmt" && is("Print", "Printf", "Println", "Scan", "Scanf", "Scanln"), path == "io" && is("Pipe"):
		return "I/O"
	case path == "iter" && is("Pull", "Pull2"):
		return "a goroutine"
	}
	return ""
}

func impureType(t types.Type) string {
	switch t := t.Underlying().(type) {
	case *types.Chan:
		return "a channel"
	case *types.Basic:
		if t.Info()&(types.IsFloat|types.IsComplex) != 0 {
			return "a float"
		}
	}
	return ""
}

// impureNode says what is wrong with a node of syntax, if anything.
func impureNode(info *types.Info, node, parent, grandparent ast.Node) string {
	switch node := node.(type) {
	case *ast.ImportSpec:
		if path, _ := strconv.Unquote(node.Path.Value); !isPure(path) {
			return "package " + path
		}
	case *ast.GoStmt:
		return "a goroutine"
	case *ast.SelectStmt:
		return "a channel"
	case *ast.RangeStmt:
		if isMap(info.TypeOf(node.X)) {
			return "map iteration"
		}
	case *ast.SelectorExpr:
		// slices.Sorted(maps.Keys(m)) is how to walk a map in one order.
		if outer, ok := grandparent.(*ast.CallExpr); ok && types.ExprString(outer.Fun) == "slices.Sorted" &&
			outer.Args[0] == parent && types.ExprString(node.X) == "maps" {
			return ""
		}
		if problem := impureUse(info.Uses[node.Sel]); problem != "" {
			return problem
		}
	case *ast.Ident:
		if _, qualified := parent.(*ast.SelectorExpr); !qualified && info.Uses[node] != nil {
			if problem := impureUse(info.Uses[node]); problem != "" {
				return problem
			}
		}
		if variable, ok := info.Defs[node].(*types.Var); ok {
			return impureType(variable.Type())
		}
	}
	// The compiler works out constants exactly, so 1e6 and 1.5 * 2 are harmless.
	if expr, ok := node.(ast.Expr); ok && info.Types[expr].Type != nil && info.Types[expr].Value == nil {
		return impureType(info.Types[expr].Type)
	}
	return ""
}

func isMap(t types.Type) bool {
	if _, generic := t.(*types.TypeParam); generic {
		return strings.Contains(t.Underlying().String(), "map[")
	}
	_, ok := t.Underlying().(*types.Map)
	return ok
}

// purityProblems checks one package, and reports each problem once a line.
func purityProblems(t *testing.T, fset *token.FileSet, imports types.Importer, files ...*ast.File) (problems []string) {
	t.Helper()
	info := gosource.Check(t, "checked", fset, imports, files...)
	for _, file := range files {
		ast.PreorderStack(file, []ast.Node{nil, nil}, func(node ast.Node, stack []ast.Node) bool {
			if problem := impureNode(info, node, stack[len(stack)-1], stack[len(stack)-2]); problem != "" {
				at := fset.Position(node.Pos())
				problems = append(problems,
					fmt.Sprintf("%s:%d: the core may not use %s", at.Filename, at.Line, problem))
			}
			return true
		})
	}
	return slices.Compact(problems)
}

func TestCoreIsPure(t *testing.T) {
	var core []string
	for _, p := range gosource.List(t, "./...") {
		folder, _ := folderOf(p.ImportPath)
		layer := layerOf(folder)
		if layer >= 0 && layer <= layerOf(highestPureLayer) && !within(folder, testLibrary) {
			core = append(core, p.ImportPath)
		}
	}
	fset := token.NewFileSet()
	imports := gosource.Importer(t, fset, core...)
	for _, p := range gosource.List(t, core...) {
		for _, name := range p.IgnoredGoFiles {
			if !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s: the core must be the same code on every platform", filepath.Join(p.Dir, name))
			}
		}
		for _, problem := range purityProblems(t, fset, imports, p.Parse(t, fset)...) {
			t.Error(problem)
		}
	}
}

func TestPurityCheckOnSamples(t *testing.T) {
	fset := token.NewFileSet()
	imports := importer.ForCompiler(fset, "gc", nil)
	for source, want := range map[string]string{
		`import "time"; var d time.Duration = 32 * time.Millisecond; var _ = d.Milliseconds()`: "",
		`import ("maps"; "slices"); var _ = slices.Sorted(maps.Keys(map[int]int{}))`:           "",
		`import "math"; var _ int32 = math.MaxInt32 - 1e6*1.5`:                                 "",
		`import "math/rand/v2"; var _ = rand.New(rand.NewPCG(1, 2)).IntN(6)`:                   "",
		`import "fmt"; func f(m map[int]int) string { return fmt.Sprint(m[1]) }`:               "",

		`import "time"; var _ = time.Now()`:                    "the clock",
		`import clock "time"; var _ = clock.Sleep`:             "the clock",
		`import . "time"; var _ = Now`:                         "the clock",
		`func f() { go f() }`:                                  "a goroutine",
		`import "iter"; var _ = iter.Pull[int]`:                "a goroutine",
		`type t struct{ c chan int }`:                          "a channel",
		`func f() { select {} }`:                               "a channel",
		`import "sync"; var _ sync.Mutex`:                      "package sync",
		`import "sync/atomic"; var _ atomic.Int32`:             "package sync/atomic",
		`import "os"; var _ = os.ReadFile`:                     "package os",
		`import "fmt"; var _, _ = fmt.Println()`:               "I/O",
		`func f() { println() }`:                               "I/O",
		`import "math/rand/v2"; var _ = rand.IntN(6)`:          "global randomness",
		`import "crypto/rand"; var _ = rand.Text()`:            "package crypto/rand",
		`var half = 0.5`:                                       "a float",
		`func f(n int) int { return int(float32(n) / 3) }`:     "a float",
		`import "math"; var _ = math.Float64bits(1)`:           "a float",
		`import "time"; var _ = int(time.Second.Seconds())`:    "a float",
		`type m map[int]int; func f(v m) { for range v {} }`:   "map iteration",
		`func f[M ~map[int]int](v M) { for range v {} }`:       "map iteration",
		`import "maps"; var _ = maps.Keys(map[int]int{})`:      "map iteration",
		`import "reflect"; var _ = reflect.Value{}.MapRange()`: "map iteration",
	} {
		file, err := parser.ParseFile(fset, "sample.go", "package sample; "+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		expectProblem(t, source, purityProblems(t, fset, imports, file), want)
	}
}
