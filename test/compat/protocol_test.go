package compat

import (
	"crypto/sha256"
	"encoding/json"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/gosource"
)

// Error codes, limits and paths are on the wire, so clients in every language depend on their values.
func TestTheProtocolsConstantsHold(t *testing.T) {
	t.Parallel()
	p, err := gosource.Importer(t, token.NewFileSet(), "./protocol").Import(gosource.Module + "/protocol")
	testutil.Check(t, err)
	var n notes
	for _, name := range p.Scope().Names() {
		if c, isConstant := p.Scope().Lookup(name).(*types.Const); isConstant && c.Exported() {
			n.note("%s = %s", name, c.Val().ExactString())
		}
	}
	CheckFacts(t, "constants.txt", n.facts)
}

func TestTheWireProtocolHolds(t *testing.T) {
	t.Parallel()
	var n notes
	for _, f := range functionsOf(t, "./protocol") {
		method := f.Func.Name()
		signature := f.Signature()
		if method != "messageType" && method != "Op" {
			continue
		}
		switch name, constant := f.text(f.Body.List[0].(*ast.ReturnStmt).Results[0]); {
		case !constant:
		case method == "Op":
			n.noteShape("request "+name+" args", signature.Recv().Type(), "")
			n.noteShape("request "+name+" result", signature.Results().At(1).Type(), "")
		default:
			n.noteShape("message "+name, signature.Recv().Type(), "")
		}
	}

	// The protocol's own tests hold its code to the vectors, but can also rewrite them.
	text, err := os.ReadFile(gosource.Root + "/protocol/testdata/vectors.json")
	testutil.Check(t, err)
	vectors := decode[object](t, text)
	vectors["regions"] = vectors["regions"].(object)["batches"]
	for _, sort := range []string{"batches", "regions", "inputs", "cameras"} {
		for _, vector := range vectors[sort].([]any) {
			whole, err := json.Marshal(vector)
			testutil.Check(t, err)
			n.note("vector of %s that starts %.24s has the digest %.8x", sort, vector.(object)["hex"], sha256.Sum256(whole))
		}
	}
	CheckFacts(t, "protocol.txt", n.facts)
}
