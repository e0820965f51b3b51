package persistence

import "time"

// An APIKey lets a studio's backend use part of the HTTP API.
type APIKey struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Scopes []string `json:"scopes"`
	// Hash is the SHA-256 of the whole key, which is not stored.
	Hash    []byte    `json:"hash,omitempty"`
	Created time.Time `json:"created"`
	Revoked time.Time `json:"revoked,omitzero"`
}

// APIKeys lists all that were ever made, since the audit log names them.
func (s *Store) APIKeys() Document[[]APIKey] { return document[[]APIKey](s, "api", "keys") }

// An Order is a backend's request for a battle.
type Order struct {
	Battle string `json:"battle"`
	// Digest tells a repeat from another request under the same key.
	Digest  []byte    `json:"digest"`
	Made    time.Time `json:"made"`
	Started bool      `json:"started,omitempty"`
}

// Order returns the one that has a key, which may be any text.
func (s *Store) Order(key string) Document[Order] { return document[Order](s, "order", key) }
