package architecture_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/gosource"
)

// publicPackages is the whole Go API. A program that uses only these compiles with every later
// release, so adding one is a lasting promise. docs/reference/formats.md has the same list.
var publicPackages = []string{
	"client", "host", "protocol", "visibility",
	"sim", "sim/ai", "sim/components", "sim/rules", "sim/simtest",
	"space", "space/nav",
	"games/cards", "games/goblins", "games/tanks",
}

// notAPI lists the folders that Go lets another module import, but that may change in any release.
var notAPI = []string{"actors", "persistence", "web"}

// programsAndTests lists the folders that hold no library.
var programsAndTests = []string{"bench", "cmd", "test"}

func TestEveryPackageIsEitherPublicOrPlainlyNot(t *testing.T) {
	for _, p := range gosource.List(t, "./...") {
		folder, _ := folderOf(p.ImportPath)
		isWithin := func(top string) bool { return within(folder, top) }
		isKnown := isInternal(folder) || slices.Contains(publicPackages, folder) ||
			slices.ContainsFunc(notAPI, isWithin) || slices.ContainsFunc(programsAndTests, isWithin)
		if !isKnown {
			t.Errorf("other modules can import %s; move it under internal/, or add it to publicPackages", folder)
		}
	}
}

func TestPackageCommentsSayWhatIsAPI(t *testing.T) {
	for want, folders := range map[string][]string{"is public API": publicPackages, "not API": notAPI} {
		for _, folder := range folders {
			if !strings.Contains(packageComment(t, folder), want) {
				t.Errorf("the package comment of %s does not say %q", folder, want)
			}
		}
	}
}

// packageComment returns a package's comment on one line.
func packageComment(t *testing.T, folder string) string {
	var words []string
	for _, path := range testutil.Must(filepath.Glob(filepath.Join(gosource.Root, folder, "*.go"))) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly|parser.ParseComments)
		testutil.Check(t, err)
		words = append(words, strings.Fields(file.Doc.Text())...)
	}
	return strings.Join(words, " ")
}

// A type that a public signature mentions is API too, wherever it is declared.
func TestPublicSignaturesUseOnlyPublicTypes(t *testing.T) {
	var paths []string
	for _, folder := range publicPackages {
		paths = append(paths, module+"/"+folder)
	}
	imports := gosource.Importer(t, token.NewFileSet(), paths...)
	for _, path := range paths {
		p, err := imports.Import(path)
		testutil.Check(t, err)
		for _, problem := range leakedTypes(p) {
			t.Error(problem)
		}
	}
}

// leakedTypes reports each type of a non-public package that a program can reach from p's exports.
func leakedTypes(p *types.Package) (problems []string) {
	for _, name := range p.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		walker := apiWalker{from: p, visited: map[types.Type]bool{}}
		walker.walk(p.Scope().Lookup(name).Type())
		for _, leaked := range walker.leaked {
			problems = append(problems, fmt.Sprintf("%s.%s exposes %s, which is not public", p.Name(), name, leaked))
		}
	}
	return problems
}

// An apiWalker follows a type through everything that another package can use of it.
type apiWalker struct {
	from    *types.Package
	visited map[types.Type]bool
	leaked  []types.Type
}

func (w *apiWalker) walk(t types.Type) {
	t = types.Unalias(t)
	if w.visited[t] {
		return
	}
	w.visited[t] = true
	switch t := t.(type) {
	case *types.Named:
		w.walkNamed(t)
	case *types.Struct:
		for field := range t.Fields() {
			// An embedded field lends its own fields and methods, even if it is unexported.
			if field.Exported() || field.Embedded() {
				w.walk(field.Type())
			}
		}
	case *types.Interface:
		for method := range t.Methods() {
			if method.Exported() {
				w.walk(method.Type())
			}
		}
	case *types.Signature:
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			w.walk(v.Type())
		}
	case *types.TypeParam:
		w.walk(t.Constraint())
	case *types.Map:
		w.walk(t.Key())
		w.walk(t.Elem())
	case interface{ Elem() types.Type }:
		w.walk(t.Elem())
	}
}

func (w *apiWalker) walkNamed(t *types.Named) {
	for argument := range t.TypeArgs().Types() {
		w.walk(argument)
	}
	switch home := t.Obj().Pkg(); {
	case home == w.from:
		w.walk(t.Origin().Underlying())
		for method := range t.Origin().Methods() {
			if method.Exported() {
				w.walk(method.Type())
			}
		}
	case home != nil:
		// Another public package is checked by its own walk, and another module makes its own promises.
		if folder, isOurs := folderOf(home.Path()); isOurs && !slices.Contains(publicPackages, folder) {
			w.leaked = append(w.leaked, t)
		}
	}
}

func TestLeakCheckOnSamples(t *testing.T) {
	fset := token.NewFileSet()
	check := func(folder, source string, imports types.Importer) *types.Package {
		file := testutil.Must(parser.ParseFile(fset, "sample.go", source, 0))
		config := types.Config{Importer: imports}
		return testutil.Must(config.Check(module+"/"+folder, fset, []*ast.File{file}, nil))
	}
	hidden := check("internal/hidden", "package hidden; type T struct{}", importer.Default())
	imports := importerFunc(func(string) (*types.Package, error) { return hidden, nil })
	for source, want := range map[string]string{
		"type S struct{ t hidden.T }":                        "",
		"func f(hidden.T) {}":                                "",
		"type S int; func (S) m(hidden.T) {}":                "",
		"type A = hidden.T":                                  "A exposes",
		"func F() map[int][]*hidden.T { return nil }":        "F exposes",
		"type S int; func (*S) M(hidden.T) {}":               "S exposes",
		"type I interface{ M() hidden.T }":                   "I exposes",
		"type S struct{ e }; type e struct{ T hidden.T }":    "S exposes",
		"var V box[hidden.T]; type box[T any] struct{ t T }": "V exposes",
	} {
		p := check("host", `package host; import "hidden"; `+source, imports)
		expectProblem(t, source, leakedTypes(p), want)
	}
}
