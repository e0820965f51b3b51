package player

import (
	"bytes"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// sceneLife outlasts the joining of a crowd.
const sceneLife = 10 * time.Second

// SceneCache lets the players of a node who join a battle together share one copy
// of its scene, which can be half a megabyte. The zero value is ready to use.
type SceneCache struct {
	mu     sync.Mutex
	recent map[string]*scene // by battle
}

type scene struct {
	id   string
	json []byte
}

// expect reports whether another player has lately asked for a battle's scene. If not, the caller does.
func (s *SceneCache) expect(battle string) (asked bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.recent[battle] != nil {
		return true
	}
	if s.recent == nil {
		s.recent = map[string]*scene{}
	}
	s.recent[battle] = new(scene)
	time.AfterFunc(sceneLife, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.recent, battle)
	})
	return false
}

// share keeps the scene that came with m, or else returns the kept one that m names, if there is one.
func (s *SceneCache) share(m *wire.Joined) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch kept := s.recent[m.Battle]; {
	case kept == nil:
	case kept.id == m.SceneID:
		return kept.json
	case len(m.Scene) > 0:
		*kept = scene{m.SceneID, m.Scene}
	}
	return m.Scene
}

// greet sends a protocol.Battle whose scene, its last field, is already encoded.
func (p *player) greet(ctx *actors.Context, battle protocol.Battle, scene []byte) {
	text, err := protocol.MarshalMessage(battle)
	if err != nil {
		ctx.Fail(err)
		return
	}
	p.Conn.SendTextParts(bytes.TrimSuffix(text, []byte("null}")), scene, []byte("}"))
}
