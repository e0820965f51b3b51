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
	var facts factList
	for _, name := range p.Scope().Names() {
		if c, isConstant := p.Scope().Lookup(name).(*types.Const); isConstant && c.Exported() {
			facts.add("%s = %s", name, c.Val().ExactString())
		}
	}
	CheckFacts(t, "constants.txt", facts.lines)
}

func TestTheWireProtocolHolds(t *testing.T) {
	t.Parallel()
	var facts factList
	for _, f := range functionsOf(t, "./protocol") {
		method := f.Func.Name()
		signature := f.Signature()
		if method != "messageType" && method != "Op" {
			continue
		}
		name, isConstant := f.constantString(f.Body.List[0].(*ast.ReturnStmt).Results[0])
		switch {
		case !isConstant:
		case method == "Op":
			facts.addShape("request "+name+" args", signature.Recv().Type(), "")
			facts.addShape("request "+name+" result", signature.Results().At(1).Type(), "")
		default:
			facts.addShape("message "+name, signature.Recv().Type(), "")
		}
	}

	// The codec's tests check it against the vectors, but their -update flag can rewrite them.
	text, err := os.ReadFile(gosource.Root + "/protocol/testdata/vectors.json")
	testutil.Check(t, err)
	vectors := decode[object](t, text)
	vectors["regions"] = vectors["regions"].(object)["batches"]
	for _, group := range []string{"batches", "regions", "inputs", "cameras"} {
		for _, vector := range vectors[group].([]any) {
			whole, err := json.Marshal(vector)
			testutil.Check(t, err)
			facts.add("vector of %s that starts %.24s has the digest %.8x",
				group, vector.(object)["hex"], sha256.Sum256(whole))
		}
	}
	CheckFacts(t, "protocol.txt", facts.lines)
}
