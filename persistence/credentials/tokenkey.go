package credentials

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/streams"
)

// The token key is stored as a format byte followed by the key.
const (
	tokenKeySubject = "fogline.keys.token"
	tokenKeyFormat  = 1
	tokenKeySize    = sha256.Size
)

// TokenKey returns the key that signs players' tokens, and creates it if there is none. If several
// nodes race to create it, they all get the first that was stored.
func (s *Store) TokenKey(ctx context.Context) ([]byte, error) {
	// Each text has 130 random bits, so the key needs two.
	runtime := platform.Of(ctx)
	key := sha256.Sum256([]byte(runtime.Text() + runtime.Text()))
	candidate := append([]byte{tokenKeyFormat}, key[:]...)

	var stored []byte
	err := streams.Await(ctx, func(ctx context.Context) (err error) {
		stored, err = s.readOrStoreTokenKey(ctx, candidate)
		return err
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("store the token key: %w", err)
	case len(stored) > 0 && stored[0] > tokenKeyFormat:
		return nil, fmt.Errorf("the token key has format %d, and this build reads up to %d", stored[0], tokenKeyFormat)
	case len(stored) != 1+tokenKeySize:
		return nil, errors.New("the stored token key is damaged")
	}
	return stored[1:], nil
}

func (s *Store) readOrStoreTokenKey(ctx context.Context, candidate []byte) ([]byte, error) {
	message, err := s.keys.Last(ctx, tokenKeySubject)
	if err != nil {
		return nil, err
	}
	if message != nil {
		return message.Data, nil
	}
	_, err = s.keys.Append(ctx, tokenKeySubject, candidate, streams.After(0))
	if errors.Is(err, streams.ErrConflict) {
		return nil, streams.TransientError("another node is storing the key")
	}
	return candidate, err
}
