// Package gosource reads this module's own source, for the tests that check its imports and its API.
package gosource

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const (
	// Module is the module's path.
	Module = "github.com/fogline/fogline"
	// Root is the module's folder, relative to a package two levels down, such as those in test/.
	Root = "../.."
)

// A Package is what go list says of one.
type Package struct {
	ImportPath, Name, Dir, Export      string
	GoFiles, IgnoredGoFiles            []string
	Imports, TestImports, XTestImports []string
	ImportMap                          map[string]string
}

// List runs go list in the module's root.
func List(t *testing.T, args ...string) []Package {
	t.Helper()
	watchSources(t)
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), "go", append([]string{"list", "-json"}, args...)...)
	command.Dir = Root
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	var packages []Package
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p Package
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	if len(packages) == 0 {
		t.Fatalf("go list %v found nothing", args)
	}
	return packages
}

// watchSources reads every folder of source. The test cache does not see what
// a child process reads, and would otherwise repeat a pass after an edit.
func watchSources(t *testing.T) {
	err := filepath.WalkDir(Root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// Importer compiles some packages, and imports them and all that they import.
func Importer(t *testing.T, fset *token.FileSet, patterns ...string) types.Importer {
	t.Helper()
	compiled := map[string]string{}
	for _, p := range List(t, append([]string{"-export", "-deps"}, patterns...)...) {
		compiled[p.ImportPath] = p.Export
	}
	return importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
}

// Parse returns the syntax of the package's files, less its tests.
func (p Package) Parse(t *testing.T, fset *token.FileSet) (files []*ast.File) {
	t.Helper()
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(fset, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

// Check returns the types in one package's files.
func Check(t *testing.T, path string, fset *token.FileSet, imports types.Importer, files ...*ast.File) *types.Info {
	t.Helper()
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Defs:  map[*ast.Ident]types.Object{},
		Uses:  map[*ast.Ident]types.Object{},
	}
	if _, err := (&types.Config{Importer: imports}).Check(path, fset, files, info); err != nil {
		t.Fatal(err)
	}
	return info
}
