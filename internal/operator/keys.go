package operator

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/persistence/credentials"
	"github.com/fogline/fogline/protocol"
)

// The scopes of API keys.
const (
	ScopeReadAccounts  = "accounts:read"
	ScopeCredit        = "accounts:credit"
	ScopeCreateBattles = "battles:create"
	ScopeReadResults   = "results:read"
)

// Scopes lists them all.
var Scopes = []string{ScopeReadAccounts, ScopeCredit, ScopeCreateBattles, ScopeReadResults}

// ErrorUnauthorized is the code for an API key that is missing, wrong or revoked.
const ErrorUnauthorized = "unauthorized"

const (
	// keyPrefix lets a scanner find a key that has leaked.
	keyPrefix  = "fogline_"
	maxKeyName = 60
)

// CreateKey returns a new API key's record and its text, which is not stored.
func (o Office) CreateKey(ctx context.Context, name string, scopes []string) (key credentials.APIKey, text string, err error) {
	switch {
	case strings.TrimSpace(name) == "" || len(name) > maxKeyName:
		return key, "", refuse(protocol.ErrorBadRequest, "a key's name takes 1 to %d bytes", maxKeyName)
	case len(scopes) == 0 || slices.ContainsFunc(scopes, func(scope string) bool { return !slices.Contains(Scopes, scope) }):
		return key, "", refuse(protocol.ErrorBadRequest, "a key's scopes are some of %s", strings.Join(Scopes, ", "))
	}
	id := strings.ToLower(rand.Text()[:10])
	text = keyPrefix + id + "_" + rand.Text()
	hash := sha256.Sum256([]byte(text)) // The key is random, so a fast hash will do.
	key = credentials.APIKey{ID: id, Name: name, Scopes: slices.Compact(slices.Sorted(slices.Values(scopes))), Created: now()}
	err = o.audited(ctx, "key create", "", fmt.Sprintf("id=%s name=%q scopes=%s", id, name, strings.Join(key.Scopes, ",")), func() error {
		_, err := o.Store.Credentials.APIKeys().Change(ctx, func(keys *[]credentials.APIKey) error {
			if indexOf(*keys, id) < 0 {
				*keys = append(*keys, key)
				(*keys)[len(*keys)-1].Hash = hash[:]
			}
			return nil
		})
		return err
	})
	return key, text, err
}

func now() time.Time { return time.Now().UTC().Truncate(time.Second) }

func indexOf(keys []credentials.APIKey, id string) int {
	return slices.IndexFunc(keys, func(k credentials.APIKey) bool { return k.ID == id })
}

// Keys lists the API keys, without their hashes.
func (o Office) Keys(ctx context.Context) ([]credentials.APIKey, error) {
	keys, err := o.Store.Credentials.APIKeys().Read(ctx)
	for i := range keys {
		keys[i].Hash = nil
	}
	return append([]credentials.APIKey{}, keys...), err
}

// RevokeKey holds from the next request on, on every node.
func (o Office) RevokeKey(ctx context.Context, id string) error {
	// An id is checked before it is logged, in case the whole key was given for it.
	if keys, err := o.Keys(ctx); err != nil {
		return err
	} else if indexOf(keys, id) < 0 {
		return refuse(protocol.ErrorNotFound, "no key has the id %.18q; list them with fogline admin key list", id)
	}
	return o.audited(ctx, "key revoke", "", "id="+id, func() error {
		_, err := o.Store.Credentials.APIKeys().Change(ctx, func(keys *[]credentials.APIKey) error {
			if i := indexOf(*keys, id); i >= 0 && (*keys)[i].Revoked.IsZero() {
				(*keys)[i].Revoked = now()
			}
			return nil
		})
		return err
	})
}

// Authenticate returns the record of an API key that is in force.
func (o Office) Authenticate(ctx context.Context, text string) (credentials.APIKey, error) {
	wrong := refuse(ErrorUnauthorized, "the API key is missing, wrong or revoked; send Authorization: Bearer KEY")
	if !strings.HasPrefix(text, keyPrefix) {
		return credentials.APIKey{}, wrong
	}
	keys, err := o.Store.Credentials.APIKeys().Read(ctx)
	if err != nil {
		return credentials.APIKey{}, err
	}
	hash := sha256.Sum256([]byte(text))
	for _, key := range keys {
		if subtle.ConstantTimeCompare(key.Hash, hash[:]) == 1 && key.Revoked.IsZero() {
			return key, nil
		}
	}
	return credentials.APIKey{}, wrong
}
