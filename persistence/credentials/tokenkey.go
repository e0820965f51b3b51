package credentials

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// The token key is stored as a format byte followed by the key.
const (
	tokenKeySubject = "fogline.keys.token"
	tokenKeyFormat  = 1
	tokenKeySize    = 32
)

// TokenKey returns the key that signs players' tokens, and creates it if there is none. If several
// nodes race to create it, they all get the first that was stored.
func (s *Store) TokenKey(ctx context.Context) ([]byte, error) {
	candidate := make([]byte, 1+tokenKeySize)
	candidate[0] = tokenKeyFormat
	_, _ = rand.Read(candidate[1:]) // It is documented never to fail.

	var stored []byte
	err := s.keys.Client.Await(ctx, func(ctx context.Context) (err error) {
		stored, err = s.readOrStoreTokenKey(ctx, candidate)
		return err
	})
	switch {
	case err != nil:
		return nil, fmt.Errorf("store the token key: %w", err)
	case len(stored) > 0 && stored[0] > tokenKeyFormat:
		return nil, fmt.Errorf("the token key has format %d, and this build reads up to %d", stored[0], tokenKeyFormat)
	case len(stored) != len(candidate):
		return nil, errors.New("the stored token key is damaged")
	}
	return stored[1:], nil
}

func (s *Store) readOrStoreTokenKey(ctx context.Context, candidate []byte) ([]byte, error) {
	message, err := s.keys.Last(ctx, tokenKeySubject)
	switch {
	case streams.ErrorCode(err) == jetstream.JSErrCodeStreamNotFound:
		// At a cluster's first start, a server can lead a new stream a moment before it has opened it.
		return nil, streams.TransientError("the stream of keys is being created")
	case err != nil:
		return nil, err
	case message != nil:
		return message.Data, nil
	}
	onlyFirst := jetstream.WithExpectLastSequencePerSubject(0)
	_, err = s.keys.Client.JetStream.Publish(ctx, tokenKeySubject, candidate, onlyFirst)
	if streams.IsConflict(err) {
		return nil, streams.TransientError("another node is storing the key")
	}
	return candidate, err
}
