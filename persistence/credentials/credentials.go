// Package credentials stores what the cluster checks callers against: the key that signs players'
// tokens, the keys of the HTTP API, and the generation of operators' links to battles. Players'
// logins are in package accounts. Like all of persistence, it is not API.
package credentials

import (
	"context"
	"time"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// A Store holds the cluster's credentials.
type Store struct {
	keys      streams.Stream
	documents streams.Stream
}

// NewStore returns a store that keeps the token key in one stream and the rest in another.
func NewStore(keys, documents streams.Stream) *Store {
	return &Store{keys: keys, documents: documents}
}

// An APIKey lets a studio's backend use part of the HTTP API.
type APIKey struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Scopes []string `json:"scopes"`
	// Hash is the SHA-256 of the whole key. The key itself is not stored.
	Hash    []byte    `json:"hash,omitempty"`
	Created time.Time `json:"created"`
	Revoked time.Time `json:"revoked,omitzero"`
}

// APIKeys returns the list of API keys. Revoked keys stay in it, because the audit log names them.
func (s *Store) APIKeys() fencedlog.Document[[]APIKey] {
	return fencedlog.NewDocument[[]APIKey](s.documents, "api", "keys")
}

// LinkGeneration returns the lowest generation with which an operator's link to a battle is valid.
func (s *Store) LinkGeneration() fencedlog.Document[int64] {
	return fencedlog.NewDocument[int64](s.documents, "links", "generation")
}

// RevokeLinks invalidates every operator's link made so far. The generation follows the clock, so
// that after a restore it also passes those of the links that were made since the backup.
func (s *Store) RevokeLinks(ctx context.Context, now time.Time) error {
	previous, err := s.LinkGeneration().Read(ctx)
	if err != nil {
		return err
	}
	_, err = s.LinkGeneration().Change(ctx, func(generation *int64) error {
		*generation = max(*generation, previous+1, now.UnixMilli())
		return nil
	})
	return err
}
