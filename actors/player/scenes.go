package player

import (
	"sync"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

// sceneLife is how long a scene is cached: long enough for a crowd to join.
const sceneLife = 10 * time.Second

// A SceneCache lets the players of a node who join a battle together share one copy of its scene,
// which can be half a megabyte. The zero value is ready to use.
type SceneCache struct {
	mu     sync.Mutex
	recent map[string]*cachedScene // by battle
}

type cachedScene struct {
	id   string
	json []byte
}

// noteRequest reports whether another player has recently asked for a battle's scene. If not, the
// caller must ask for it, and later callers are told that it has.
func (c *SceneCache) noteRequest(runtime platform.Runtime, battle string) (alreadyRequested bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent[battle] != nil {
		return true
	}
	if c.recent == nil {
		c.recent = map[string]*cachedScene{}
	}
	c.recent[battle] = new(cachedScene)
	runtime.AfterFunc(sceneLife, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.recent, battle)
	})
	return false
}

// resolve returns the scene that m names: the cached copy, or else the one in m, which it caches.
// It returns nothing if neither has the scene.
func (c *SceneCache) resolve(m *wire.Joined) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	cached := c.recent[m.Battle]
	switch {
	case cached == nil:
		// The entry has expired.
	case cached.id == m.SceneID:
		return cached.json
	case len(m.Scene) > 0:
		*cached = cachedScene{m.SceneID, m.Scene}
	}
	return m.Scene
}
