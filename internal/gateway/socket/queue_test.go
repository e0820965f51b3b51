package socket

import (
	"bytes"
	"flag"
	"slices"
	"testing"

	"github.com/gobwas/ws"
	"pgregory.net/rapid"
)

// Every run tries the same cases, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestSharedPartsGoOutAsIfTheyWereCopied(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sharing, plain queue
		part := func(t *rapid.T) []byte { return rapid.SliceOfN(rapid.Byte(), 0, 200).Draw(t, "part") }
		t.Repeat(map[string]func(*rapid.T){
			"batch": func(t *rapid.T) {
				batch := part(t)
				sharing.add(ws.OpBinary, batch)
				plain.add(ws.OpBinary, batch)
			},
			"shared part": func(t *rapid.T) {
				before := part(t)
				shared := part(t)
				after := part(t)
				sharing.addTextParts(before, shared, after)
				plain.add(ws.OpText, slices.Concat(before, shared, after))
			},
			"drop": func(*rapid.T) {
				sharing.dropBatches()
				plain.dropBatches()
			},
		})
		var out []byte
		for most := rapid.IntRange(1, 300).Draw(t, "most"); len(sharing.nextChunk(len(out))) > 0; {
			next := sharing.nextChunk(len(out))
			out = append(out, next[:min(len(next), most)]...)
		}
		if !bytes.Equal(out, plain.data.Bytes()) {
			t.Fatalf("wrote\n%x, not\n%x", out, plain.data.Bytes())
		}
	})
}
