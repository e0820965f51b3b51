package accounts

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// Personal data that changes often is sealed: encrypted with a secret of the player's own. Erasing a
// record rewrites a block on disk, so only the secret is ever erased, and only with the account.

func (s *Store) secret(player string) fencedlog.Document[string] {
	return newDocument[string](s, "secret", player)
}

// SealedDocument returns a player's document of some kind, in order to change it. It fails with
// ErrDeleted if the account is gone, or never existed.
func SealedDocument[T any](ctx context.Context, s *Store, kind, player string) (fencedlog.Document[T], error) {
	document := fencedlog.NewDocument[T](s.stream, kind, player)
	var err error
	document.Cipher, err = s.CipherToWrite(ctx, player)
	return document, err
}

// ReadSealed returns the value of a SealedDocument, or the zero value. It never writes.
func ReadSealed[T any](ctx context.Context, s *Store, kind, player string) (value T, err error) {
	document := fencedlog.NewDocument[T](s.stream, kind, player)
	document.Cipher, err = s.CipherToRead(ctx, player)
	if err != nil || document.Cipher == nil {
		return value, err
	}
	return document.Read(ctx)
}

// RemoveSealed removes a SealedDocument. It does not need the secret.
func (s *Store) RemoveSealed(ctx context.Context, kind, player string) error {
	return fencedlog.NewDocument[any](s.stream, kind, player).Purge(ctx)
}

// CipherToRead returns the cipher of a player's secret, or nil if they have none, and so nothing that is sealed.
func (s *Store) CipherToRead(ctx context.Context, player string) (*fencedlog.Cipher, error) {
	secret, err := s.secret(player).Read(ctx)
	if err != nil || secret == "" {
		return nil, err
	}
	return fencedlog.NewCipher(secret), nil
}

// CipherToWrite is like CipherToRead, but makes the player's secret if they have none.
func (s *Store) CipherToWrite(ctx context.Context, player string) (*fencedlog.Cipher, error) {
	cipher, err := s.CipherToRead(ctx, player)
	if err != nil || cipher != nil {
		return cipher, err
	}
	if err := s.checkExists(ctx, player); err != nil {
		return nil, err
	}
	secret, err := s.secret(player).Change(ctx, func(secret *string) error {
		*secret = cmp.Or(*secret, platform.Of(ctx).Text())
		return nil
	})
	if err != nil {
		return nil, err
	}
	// An erasure that has run meanwhile would have missed the new secret.
	err = s.checkExists(ctx, player)
	if errors.Is(err, ErrDeleted) {
		return nil, cmp.Or(s.secret(player).Remove(ctx), err)
	}
	return fencedlog.NewCipher(secret), err
}

func (s *Store) checkExists(ctx context.Context, player string) error {
	if id, err := uuid.Parse(player); err != nil || id.String() != player {
		return ErrDeleted
	}
	account, err := s.Ledger(player).Account(ctx)
	if err == nil && (account.Version == 0 || account.Deleted) {
		return ErrDeleted
	}
	return err
}
