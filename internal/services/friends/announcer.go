package friends

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
)

const (
	// announceDelay turns a burst of changes to one player, as in a reconnection, into one announcement.
	announceDelay = 100 * time.Millisecond
	// maxUnannounced bounds the players who wait to be announced while storage is down.
	maxUnannounced = 1 << 16
	// parallelAnnouncements bounds the lists of contacts that are being read.
	parallelAnnouncements = 8
)

// An announcer tells a player's friends that the player's presence has changed. It reads who they are
// each time, so that a gateway keeps nothing for a player who does nothing.
type announcer struct {
	lifetime context.Context
	bus      *actors.Bus
	store    *persistence.Store

	mu      sync.Mutex
	changed map[string]bool
	running bool
}

// note takes the id of a player whose presence has changed. It does not block.
func (a *announcer) note(id string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.changed == nil {
		a.changed = map[string]bool{}
	}
	if len(a.changed) < maxUnannounced {
		a.changed[id] = true
	}
	if !a.running {
		a.running = true
		platform.Go(a.lifetime, a.run)
	}
}

func (a *announcer) run() {
	for platform.Sleep(a.lifetime, announceDelay) == nil {
		ids := a.takeOrStop()
		if len(ids) == 0 {
			return
		}
		// A read waits until storage is back, so it fails only for a damaged list or at shutdown.
		_ = platform.ForEach(a.lifetime, ids, parallelAnnouncements, func(_ int, id string) error {
			return a.announce(id)
		})
	}
}

// takeOrStop returns the players to announce. If there are none, the next note starts another run.
func (a *announcer) takeOrStop() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	ids := slices.Sorted(maps.Keys(a.changed))
	a.changed = nil
	a.running = len(ids) > 0
	return ids
}

func (a *announcer) announce(id string) error {
	contacts, err := a.store.Accounts.Contacts(id).Read(a.lifetime)
	for _, contact := range contacts {
		if contact.IsFriend() {
			player.FriendChanged(a.bus, contact.ID, id)
		}
	}
	return err
}
