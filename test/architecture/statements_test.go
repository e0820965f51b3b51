package architecture_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// maxAssignments allows a pair on one line, such as coordinates or a swap.
const maxAssignments = 2

// crowdedStatements lists the places where a file does several things in one statement.
func crowdedStatements(fset *token.FileSet, file *ast.File) (problems []string) {
	report := func(at ast.Node, problem string) {
		problems = append(problems, fmt.Sprintf("%s: %s", fset.Position(at.Pos()), problem))
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.IfStmt:
			if isSideEffect(node.Init) {
				report(node, "move the side effect out of the header")
			}
		case *ast.SwitchStmt:
			if isSideEffect(node.Init) {
				report(node, "move the side effect out of the header")
			}
		case *ast.AssignStmt:
			if len(node.Rhs) > maxAssignments {
				report(node, "assign one thing a line")
			}
		}
		return true
	})
	return problems
}

// isSideEffect reports whether the statement in a header does more than declare variables or set an error.
func isSideEffect(header ast.Stmt) bool {
	assignment, ok := header.(*ast.AssignStmt)
	if !ok {
		return header != nil
	}
	if assignment.Tok == token.DEFINE {
		return false
	}
	last, ok := assignment.Lhs[len(assignment.Lhs)-1].(*ast.Ident)
	setsError := ok && strings.HasSuffix(strings.ToLower(last.Name), "err")
	return !setsError || len(assignment.Rhs) > 1
}

func TestEachStatementDoesOneThing(t *testing.T) {
	fset := token.NewFileSet()
	err := filepath.WalkDir(gosource.Root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// A release's samples never change.
		if entry.Name() == "node_modules" || strings.HasSuffix(filepath.ToSlash(path), "compat/testdata") {
			return filepath.SkipDir
		}
		if filepath.Ext(path) != ".go" {
			return nil
		}
		file, err := parser.ParseFile(fset, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, problem := range crowdedStatements(fset, file) {
			t.Error(problem)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestStatementCheckOnSamples(t *testing.T) {
	for statement, want := range map[string]int{
		"if err := save(); err != nil {}":        0,
		"if n, err = read(); err != nil {}":      0,
		"x, y = y, x":                            0,
		"a, b, c := split()":                     0,
		"if publish(); done {}":                  1,
		"if count++; count > 3 {}":               1,
		"if seat.name = name; seat.idle {}":      1,
		"if n, err = 0, save(); err != nil {}":   1,
		"switch total += n; { case total > 0: }": 1,
		"a, b, c = 1, 2, 3":                      1,
	} {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "sample.go", "package p; func f() { "+statement+" }", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := crowdedStatements(fset, file); len(got) != want {
			t.Errorf("%s: got %q, want %d problems", statement, got, want)
		}
	}
}
