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

	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/credentials"
	"github.com/fogline/fogline/protocol"
)

const (
	// keyPrefix starts every API key, so that a secret scanner can recognise one that has leaked.
	keyPrefix       = "fogline_"
	maxKeyNameBytes = 60
)

// ErrBadKey rejects an API key that is missing, wrong or revoked.
var ErrBadKey = protocol.Error{Code: ErrorUnauthorized, Message: "the API key is missing, wrong or revoked"}

// Authenticate returns the caller that an API key stands for, or [ErrBadKey].
func Authenticate(ctx context.Context, store *persistence.Store, secret string) (Caller, error) {
	if !strings.HasPrefix(secret, keyPrefix) {
		return Caller{}, ErrBadKey
	}
	keys, err := store.Credentials.APIKeys().Read(ctx)
	if err != nil {
		return Caller{}, err
	}
	hash := hashKey(secret)
	for _, key := range keys {
		if subtle.ConstantTimeCompare(key.Hash, hash) == 1 && key.Revoked.IsZero() {
			return Caller{name: "key:" + key.ID, scopes: key.Scopes}, nil
		}
	}
	return Caller{}, ErrBadKey
}

// hashKey can use a fast hash, unlike for a password, because a key is long and random.
func hashKey(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// A CreatedKey is a new API key.
type CreatedKey struct {
	credentials.APIKey
	// Secret is what a backend sends. Only its hash is stored, so it cannot be shown again.
	Secret string `json:"key"`
}

// CreateKey makes an API key with some of [KeyScopes].
func (s *Service) CreateKey(ctx context.Context, name string, scopes []string) (CreatedKey, error) {
	if err := s.caller.Require(scopeManageKeys); err != nil {
		return CreatedKey{}, err
	}
	if err := checkNewKey(name, scopes); err != nil {
		return CreatedKey{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return CreatedKey{}, err
	}
	key := credentials.APIKey{
		ID:      strings.ToLower(rand.Text()[:10]),
		Name:    name,
		Scopes:  slices.Compact(slices.Sorted(slices.Values(scopes))),
		Created: nowToTheSecond(),
	}
	secret := keyPrefix + key.ID + "_" + rand.Text()
	detail := fmt.Sprintf("id=%s name=%q scopes=%s", key.ID, name, strings.Join(key.Scopes, ","))
	return audited(ctx, s, change{action: "key create", detail: detail}, func() (CreatedKey, error) {
		return CreatedKey{key, secret}, storeKey(ctx, store, key, secret)
	})
}

func checkNewKey(name string, scopes []string) error {
	if strings.TrimSpace(name) == "" || len(name) > maxKeyNameBytes {
		return reject(protocol.ErrorBadRequest, "a key's name takes 1 to %d bytes", maxKeyNameBytes)
	}
	isUnknown := func(scope string) bool { return !slices.Contains(KeyScopes, scope) }
	if len(scopes) == 0 || slices.ContainsFunc(scopes, isUnknown) {
		return reject(protocol.ErrorBadRequest, "a key's scopes are some of %s", strings.Join(KeyScopes, ", "))
	}
	return nil
}

func storeKey(ctx context.Context, store *persistence.Store, key credentials.APIKey, secret string) error {
	key.Hash = hashKey(secret)
	_, err := store.Credentials.APIKeys().Change(ctx, func(keys *[]credentials.APIKey) error {
		if indexOfKey(*keys, key.ID) < 0 { // An earlier attempt at this write may have succeeded.
			*keys = append(*keys, key)
		}
		return nil
	})
	return err
}

func nowToTheSecond() time.Time { return time.Now().UTC().Truncate(time.Second) }

func indexOfKey(keys []credentials.APIKey, id string) int {
	return slices.IndexFunc(keys, func(key credentials.APIKey) bool { return key.ID == id })
}

// Keys lists the API keys, including revoked ones, without their hashes.
func (s *Service) Keys(ctx context.Context) ([]credentials.APIKey, error) {
	if err := s.caller.Require(scopeReadKeys); err != nil {
		return nil, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	keys, err := store.Credentials.APIKeys().Read(ctx)
	for i := range keys {
		keys[i].Hash = nil
	}
	return append([]credentials.APIKey{}, keys...), err
}

// A RevokedKey is the result of RevokeKey.
type RevokedKey struct {
	ID string `json:"id"`
}

// RevokeKey revokes an API key. Every node rejects it from the next request on.
func (s *Service) RevokeKey(ctx context.Context, id string) (RevokedKey, error) {
	if err := s.caller.Require(scopeManageKeys); err != nil {
		return RevokedKey{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return RevokedKey{}, err
	}
	// The id is checked before it goes into the audit log, in case the caller gave the secret by mistake.
	keys, err := store.Credentials.APIKeys().Read(ctx)
	if err != nil {
		return RevokedKey{}, err
	}
	if indexOfKey(keys, id) < 0 {
		return RevokedKey{}, reject(protocol.ErrorNotFound,
			"no key has the id %.18q; list them with fogline admin key list", id)
	}
	return audited(ctx, s, change{action: "key revoke", detail: "id=" + id}, func() (RevokedKey, error) {
		return RevokedKey{id}, markRevoked(ctx, store, id)
	})
}

func markRevoked(ctx context.Context, store *persistence.Store, id string) error {
	_, err := store.Credentials.APIKeys().Change(ctx, func(keys *[]credentials.APIKey) error {
		if i := indexOfKey(*keys, id); i >= 0 && (*keys)[i].Revoked.IsZero() {
			(*keys)[i].Revoked = nowToTheSecond()
		}
		return nil
	})
	return err
}
