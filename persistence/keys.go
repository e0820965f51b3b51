package persistence

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	tokenSubject = "fogline.keys.token"
	keyVersion   = 1
	keyBytes     = 32
)

// TokenKey returns the key that signs players' tokens. A node that finds none
// offers one, only the first offer is ever stored, and all use that.
func (s *Store) TokenKey(ctx context.Context) ([]byte, error) {
	offer := make([]byte, 1+keyBytes)
	offer[0] = keyVersion
	_, _ = rand.Read(offer[1:]) // It is documented never to fail.

	var stored *jetstream.RawStreamMsg
	err := s.persist(ctx, func(ctx context.Context) (err error) {
		stored, err = s.keys.GetLastMsgForSubject(ctx, tokenSubject)
		if apiCode(err) == jetstream.JSErrCodeStreamNotFound {
			// At a cluster's first start, a server can lead a new stream a moment before it has opened it.
			return notYet("the stream of keys is being created")
		}
		if !errors.Is(err, jetstream.ErrMsgNotFound) {
			return err
		}
		_, err = s.js.Publish(ctx, tokenSubject, offer, jetstream.WithExpectLastSequencePerSubject(0))
		if isConflict(err) {
			return notYet("another node is storing the key")
		}
		stored = &jetstream.RawStreamMsg{Data: offer}
		return err
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("store the token key: %w", err)
	case len(stored.Data) > 0 && stored.Data[0] > keyVersion:
		return nil, fmt.Errorf("the token key has format %d, and this build reads up to %d", stored.Data[0], keyVersion)
	case len(stored.Data) != len(offer):
		return nil, errors.New("the stored token key is damaged")
	}
	return stored.Data[1:], nil
}
