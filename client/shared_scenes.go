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

// parseSharingScenes is protocol.ParseMessage, except that the clients of one battle get one scene
// between them. In a load test, a thousand clients that each parsed half a megabyte would stall.
func parseSharingScenes(text []byte) (protocol.Message, error) {
	head, rest, found := bytes.Cut(text, []byte(`,"scene":`))
	var battle protocol.Battle
	isBattle := found && bytes.HasPrefix(head, []byte(`{"type":"battle",`))
	if !isBattle || json.Unmarshal(append(bytes.Clone(head), '}'), &battle) != nil {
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
	forget := func(digest [sha256.Size]byte) { sharedScenes.CompareAndDelete(digest, pointer) }
	runtime.AddCleanup(battle.Scene, forget, digest)
	return battle, nil
}
