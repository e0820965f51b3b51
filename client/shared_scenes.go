package client

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"runtime"
	"sync"
	"weak"

	"github.com/fogline/fogline/protocol"
)

// sharedScenes holds a weak pointer to each scene in use, by the digest of its JSON.
var sharedScenes sync.Map

// parseSharing is protocol.ParseMessage, except that the clients of one battle get one scene
// between them. A thousand that each parsed and kept half a megabyte would stall their process.
func parseSharing(text []byte) (protocol.Message, error) {
	head, rest, found := bytes.Cut(text, []byte(`,"scene":`))
	var battle protocol.Battle
	if !found || !bytes.HasPrefix(head, []byte(`{"type":"battle",`)) || json.Unmarshal(append(bytes.Clone(head), '}'), &battle) != nil {
		return protocol.ParseMessage(text)
	}
	digest := sha256.Sum256(rest)
	if kept, found := sharedScenes.Load(digest); found {
		battle.Scene = kept.(weak.Pointer[protocol.Scene]).Value()
		if battle.Scene != nil {
			return battle, nil
		}
	}
	if json.Unmarshal(bytes.TrimSuffix(rest, []byte("}")), &battle.Scene) != nil || battle.Scene == nil {
		return protocol.ParseMessage(text)
	}
	pointer := weak.Make(battle.Scene)
	sharedScenes.Store(digest, pointer)
	runtime.AddCleanup(battle.Scene, func(digest [sha256.Size]byte) { sharedScenes.CompareAndDelete(digest, pointer) }, digest)
	return battle, nil
}
