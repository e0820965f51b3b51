package router_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

// A malformedRequest is any request, by name. Its arguments are a JSON string where an object
// belongs, so the router rejects it after finding its handler and before running that.
type malformedRequest string

func (r malformedRequest) Op() (string, protocol.Done) { return string(r), protocol.Done{} }

// A server with two handlers for one request would panic as it starts.
func TestEveryRequestInTheProtocolHasExactlyOneHandler(t *testing.T) {
	server, err := host.StartLocal(t.Context(), host.LocalOptions{Data: t.TempDir()}, tanks.Game())
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	errorCodeOf := func(name string) string {
		// Each request gets its own connection, to stay within the limit on messages.
		c, err := server.Dial(t.Context(), client.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer c.Close()
		_, err = client.Do(t.Context(), c, malformedRequest(name))
		rejection, _ := errors.AsType[protocol.Error](err)
		return rejection.Code
	}

	if code := errorCodeOf("undeclared"); code != protocol.ErrorUnknownMessage {
		t.Fatalf("a request with no handler got %q", code)
	}
	for _, name := range declaredRequests(t) {
		if code := errorCodeOf(name); code != protocol.ErrorBadRequest {
			t.Errorf("the request %q got %q; add its handler to a service with router.Handle", name, code)
		}
	}
}

// declaredRequests reads the name that each Op method in package protocol returns.
func declaredRequests(t *testing.T) (names []string) {
	paths, _ := filepath.Glob("../../../protocol/*.go") // Only a malformed pattern fails.
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "Op" {
				names = append(names, firstString(method.Body))
			}
		}
	}
	if len(names) < 25 {
		t.Fatalf("found only the requests %q, so this test has lost track of how they are declared", names)
	}
	return names
}

func firstString(body *ast.BlockStmt) string {
	for node := range ast.Preorder(body) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value) // The parser has checked it.
			return text
		}
	}
	return ""
}
