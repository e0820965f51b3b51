package chatlog

import (
	"context"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
)

const (
	// keyringKind is the kind of a player's sealed document of keys.
	keyringKind = "chatkeys"
	// whisperScope is the scope of the key for whispers. Any other scope is a clan's id.
	whisperScope = "whispers"
	// maxClanKeys bounds the clans in which a player's lines stay readable.
	maxClanKeys = 16
	// parallelReads bounds the keyrings that one reader fetches at a time.
	parallelReads = 8
)

// A keyring has a player's key for each scope in which they have spoken, oldest first. So it also lists
// where an export must look for their lines.
type keyring []key

type key struct {
	Scope  string `json:"scope"`
	Secret string `json:"secret"`
}

// cipher returns nil if there is no key for a scope.
func (k keyring) cipher(scope string) *fencedlog.Cipher {
	for _, key := range k {
		if key.Scope == scope {
			return fencedlog.NewCipher(key.Secret)
		}
	}
	return nil
}

func (k keyring) clans() (ids []string) {
	for _, key := range k {
		if key.Scope != whisperScope {
			ids = append(ids, key.Scope)
		}
	}
	return ids
}

func (k *keyring) add(next key) {
	if k.cipher(next.Scope) != nil {
		return
	}
	*k = append(*k, next)
	if clans := k.clans(); len(clans) > maxClanKeys {
		*k = slices.DeleteFunc(*k, func(old key) bool { return old.Scope == clans[0] })
	}
}

// cipherToWrite makes the author's key for a scope if they have none.
func (s *Store) cipherToWrite(ctx context.Context, author, scope string) (*fencedlog.Cipher, error) {
	document, err := accounts.SealedDocument[keyring](ctx, s.accounts, keyringKind, author)
	if err != nil {
		return nil, err
	}
	keys, err := document.Change(ctx, func(keys *keyring) error {
		keys.add(key{Scope: scope, Secret: platform.Of(ctx).Text()})
		return nil
	})
	return keys.cipher(scope), err
}

func (s *Store) keysOf(ctx context.Context, author string) (keyring, error) {
	return accounts.ReadSealed[keyring](ctx, s.accounts, keyringKind, author)
}

// ciphersOf returns the ciphers of some lines' authors, by id. That of a deleted author is nil.
func (s *Store) ciphersOf(ctx context.Context, lines []sealedLine, scope string) (map[string]*fencedlog.Cipher, error) {
	var authors []string
	for _, line := range lines {
		if !slices.Contains(authors, line.From) {
			authors = append(authors, line.From)
		}
	}
	keyrings := make([]keyring, len(authors))
	err := platform.ForEach(ctx, authors, parallelReads, func(i int, author string) (err error) {
		keyrings[i], err = s.keysOf(ctx, author)
		return err
	})
	ciphers := map[string]*fencedlog.Cipher{}
	for i, author := range authors {
		ciphers[author] = keyrings[i].cipher(scope)
	}
	return ciphers, err
}

// Erase removes a deleted player's whispers and keys.
func (s *Store) Erase(ctx context.Context, player string) error {
	if err := s.Whispers(player).Clear(ctx); err != nil {
		return err
	}
	return s.accounts.RemoveSealed(ctx, keyringKind, player)
}

type exported struct {
	Whispers []Line `json:"whispers"`
	// Clans has the player's own lines and message of the day, by the clan's id.
	Clans map[string][]Line `json:"clans"`
}

// Export returns the whispers from and to a player, and what they have written in clans.
func (s *Store) Export(ctx context.Context, player string) (any, error) {
	whispers, err := s.Whispers(player).Read(ctx, "")
	if err != nil {
		return nil, err
	}
	keys, err := s.keysOf(ctx, player)
	if err != nil {
		return nil, err
	}
	all := exported{Whispers: whispers, Clans: map[string][]Line{}}
	for _, id := range keys.clans() {
		for _, history := range []History{s.Clan(id), s.ClanMessage(id)} {
			lines, err := history.Read(ctx, "")
			if err != nil {
				return nil, err
			}
			own := slices.DeleteFunc(lines, func(line Line) bool { return line.From != player })
			if len(own) > 0 {
				all.Clans[id] = append(all.Clans[id], own...)
			}
		}
	}
	return all, nil
}
