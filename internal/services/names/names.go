// Package names turns players' ids into their current names and clan tags, and finds the player whom a
// request names. Lists of players are stored by id alone, because a name can pass to another player, and
// must be erased with its account. The package handles no request itself. Start with [Cache].
package names

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

const (
	// cacheLife bounds how long an old name is shown if the news of a rename was lost.
	cacheLife = time.Minute
	maxNames  = 1 << 16
	// parallelReads bounds the players whom one call looks up at a time.
	parallelReads = 16
)

// A Cache remembers players' names and clan tags, so that a list does not read each of its players' accounts.
type Cache struct {
	store *persistence.Store

	mu        sync.Mutex
	players   map[string]protocol.Player
	clearedAt time.Time
	// renames counts the calls of Forget. A name that was read while it changed may be stale, and
	// is not cached.
	renames int
}

// NewCache returns an empty cache. Pass its Forget to player.OnRename.
func NewCache(store *persistence.Store) *Cache { return &Cache{store: store} }

// Player returns the player with an id. A deleted player has no name.
func (c *Cache) Player(ctx context.Context, id string) (protocol.Player, error) {
	return c.lookUp(ctx, id, nil)
}

func (c *Cache) lookUp(ctx context.Context, id string, likely *clan.Clan) (protocol.Player, error) {
	c.mu.Lock()
	if c.players == nil || platform.Since(ctx, c.clearedAt) > cacheLife || len(c.players) >= maxNames {
		c.players = map[string]protocol.Player{}
		c.clearedAt = platform.Now(ctx)
	}
	player, known := c.players[id]
	renames := c.renames
	c.mu.Unlock()
	if known {
		return player, nil
	}

	player, err := c.read(ctx, id, likely)
	if err != nil {
		return player, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.renames == renames {
		c.players[id] = player
	}
	return player, nil
}

func (c *Cache) read(ctx context.Context, id string, likely *clan.Clan) (player protocol.Player, err error) {
	player.ID = id
	player.Name, err = c.store.Accounts.NameOf(ctx, id)
	if err != nil {
		return player, err
	}
	if likely != nil && likely.Has(id) {
		player.ClanTag = likely.Tag
		return player, nil
	}
	player.ClanTag, err = c.store.Clans.TagOf(ctx, id)
	return player, err
}

// Players returns the players with some ids, by id. It leaves out those who are deleted.
func (c *Cache) Players(ctx context.Context, ids []string) (map[string]protocol.Player, error) {
	return c.PlayersAround(ctx, nil, ids)
}

// PlayersAround is Players for a caller who has just read the clan that most of them are in. That saves
// reading the clan again for each.
func (c *Cache) PlayersAround(
	ctx context.Context, likely *clan.Clan, ids []string,
) (map[string]protocol.Player, error) {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	found := make([]protocol.Player, len(ids))
	err := platform.ForEach(ctx, ids, parallelReads, func(i int, id string) (err error) {
		found[i], err = c.lookUp(ctx, id, likely)
		return err
	})
	players := map[string]protocol.Player{}
	for _, player := range found {
		if player.Name != "" {
			players[player.ID] = player
		}
	}
	return players, err
}

// Forget drops a player whose name or tag has changed.
func (c *Cache) Forget(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.players, id)
	c.renames++
}

// Find returns the id of the player who has an id or, failing that, a registered name.
func Find(ctx context.Context, store *persistence.Store, id, name string) (found string, err error) {
	var account *accounts.Account
	if parsed, parseErr := uuid.Parse(id); parseErr == nil {
		account, err = store.Accounts.Ledger(parsed.String()).Account(ctx)
	} else if name != "" {
		account, err = store.Accounts.ByName(ctx, name)
	}
	switch {
	case err != nil:
		return "", err
	case account == nil || account.Version == 0 || account.Deleted:
		return "", protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such player"}
	}
	return account.ID, nil
}
