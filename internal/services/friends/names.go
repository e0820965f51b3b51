package friends

import (
	"context"
	"sync"
	"time"

	"github.com/fogline/fogline/persistence"
)

const (
	// cacheLife bounds how long an old name is shown if the news of a rename was lost.
	cacheLife = time.Minute
	maxNames  = 1 << 16
)

// A nameCache remembers accounts' names. Clients ask for their lists every few
// seconds, which would otherwise read every offline friend's account each time.
type nameCache struct {
	store *persistence.Store

	mu        sync.Mutex
	names     map[string]string
	clearedAt time.Time
	// renames counts the calls of forget. A name that was read while it changed may be stale, and
	// is not cached.
	renames int
}

// name returns a player's current name, which is "" for a deleted account.
func (c *nameCache) name(ctx context.Context, id string) (string, error) {
	c.mu.Lock()
	if c.names == nil || time.Since(c.clearedAt) > cacheLife || len(c.names) >= maxNames {
		c.names = map[string]string{}
		c.clearedAt = time.Now()
	}
	name, known := c.names[id]
	renames := c.renames
	c.mu.Unlock()
	if known {
		return name, nil
	}

	name, err := c.store.Accounts.NameOf(ctx, id)
	if err != nil {
		return "", err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.renames == renames {
		c.names[id] = name
	}
	return name, nil
}

func (c *nameCache) forget(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.names, id)
	c.renames++
}
