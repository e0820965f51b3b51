package operator

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/protocol"
)

// requiredScope calls a verb for a caller with no scopes, and returns the scope that it asks for.
// The service has no cluster, so a verb that does anything before its check panics or fails another way.
func requiredScope(t *testing.T, verb reflect.Method) (string, error) {
	args := []reflect.Value{reflect.ValueOf(New(Config{}, Caller{})), reflect.ValueOf(t.Context())}
	for i := len(args); i < verb.Type.NumIn(); i++ {
		args = append(args, reflect.Zero(verb.Type.In(i)))
	}
	err := panics.Catch(func() error {
		results := verb.Func.Call(args)
		err, _ := results[len(results)-1].Interface().(error)
		return err
	})
	if err == nil {
		return "", fmt.Errorf("%s must begin with s.caller.Require; it succeeds without any scope", verb.Name)
	}
	rejection, _ := errors.AsType[protocol.Error](err)
	if rejection.Code != ErrorForbidden {
		return "", fmt.Errorf("%s must begin with s.caller.Require; without any scope it returns: %w", verb.Name, err)
	}
	words := strings.Fields(rejection.Message)
	return words[len(words)-1], nil
}

func TestEveryVerbChecksTheCallersScope(t *testing.T) {
	for verb := range reflect.TypeFor[*Service]().Methods() {
		if _, err := requiredScope(t, verb); err != nil {
			t.Error(err)
		}
	}
}

func TestEveryVerbWithoutAReadScopeIsAudited(t *testing.T) {
	calls := parseCallGraph(t)
	for verb := range reflect.TypeFor[*Service]().Methods() {
		scope, err := requiredScope(t, verb)
		if err != nil {
			continue // TestEveryVerbChecksTheCallersScope reports it.
		}
		isAudited := calls.reaches(verb.Name, "audited", map[string]bool{})
		if isReadOnly := strings.HasSuffix(scope, ":read"); isAudited == isReadOnly {
			t.Errorf("%s needs the scope %s, and calls audited: %t; a verb must either only read, or be audited",
				verb.Name, scope, isAudited)
		}
	}
}

func TestACallerHasOnlyItsOwnScopes(t *testing.T) {
	shop := Caller{name: "key:shop", scopes: []string{ScopeCredit}}
	if err := shop.Require(ScopeCredit); err != nil {
		t.Errorf("a key is denied its own scope: %v", err)
	}
	if shop.Require(ScopeReadAccounts) == nil {
		t.Error("a key has a scope that it was not given")
	}
	if checkNewKey("shop", []string{scopeOperate}) == nil {
		t.Error("a key can be given an administrator's scope")
	}
}

// A callGraph maps each function and each method of Service to the names of those that it calls.
type callGraph map[string][]string

func parseCallGraph(t *testing.T) callGraph {
	paths, _ := filepath.Glob("*.go") // Only a malformed pattern fails.
	graph := callGraph{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok {
				graph[function.Name.Name] = append(graph[function.Name.Name], calleesOf(function)...)
			}
		}
	}
	return graph
}

// calleesOf returns the names that a function calls as name(...) or s.name(...).
func calleesOf(function *ast.FuncDecl) []string {
	var names []string
	for node := range ast.Preorder(function) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		switch callee := call.Fun.(type) {
		case *ast.Ident:
			names = append(names, callee.Name)
		case *ast.SelectorExpr:
			if receiver, ok := callee.X.(*ast.Ident); ok && receiver.Name == "s" {
				names = append(names, callee.Sel.Name)
			}
		}
	}
	return names
}

func (g callGraph) reaches(from, target string, visited map[string]bool) bool {
	if from == target {
		return true
	}
	if visited[from] {
		return false
	}
	visited[from] = true
	for _, callee := range g[from] {
		if g.reaches(callee, target, visited) {
			return true
		}
	}
	return false
}
