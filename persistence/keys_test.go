package persistence

import (
	"bytes"
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil/brokertest"
)

func TestNodesThatStartTogetherAgreeOnOneKey(t *testing.T) {
	connect := brokertest.Start(t)
	keys := make([][]byte, 8)
	var nodes sync.WaitGroup
	for i := range keys {
		conn := connect()
		nodes.Go(func() {
			store, err := Open(t.Context(), conn)
			if err == nil {
				keys[i], err = store.TokenKey(t.Context())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
	for _, key := range keys {
		if len(key) != keyBytes || !bytes.Equal(key, keys[0]) || bytes.Equal(key, make([]byte, keyBytes)) {
			t.Fatalf("keys: %x", keys)
		}
	}
}

func TestAKeyThatCannotBeReadIsNotReplaced(t *testing.T) {
	for want, record := range map[string][]byte{"format 2": {2, 1, 2, 3}, "damaged": {keyVersion, 1, 2, 3}} {
		store, err := Open(t.Context(), brokertest.Start(t)())
		if err != nil {
			t.Fatal(err)
		}
		if _, err := store.js.Publish(t.Context(), tokenSubject, record); err != nil {
			t.Fatal(err)
		}
		if _, err := store.TokenKey(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// A youngStream answers its first read as a server does that leads a stream but has not opened it yet.
type youngStream struct {
	jetstream.Stream
	asked bool
}

func (s *youngStream) GetLastMsgForSubject(ctx context.Context, subject string) (*jetstream.RawStreamMsg, error) {
	if !s.asked {
		s.asked = true
		return nil, jetstream.ErrStreamNotFound
	}
	return s.Stream.GetLastMsgForSubject(ctx, subject)
}

func TestAFirstStartWaitsForTheStreamOfKeys(t *testing.T) {
	store, err := Open(t.Context(), brokertest.Start(t)())
	if err != nil {
		t.Fatal(err)
	}
	store.keys = &youngStream{Stream: store.keys}
	if key, err := store.TokenKey(t.Context()); len(key) != keyBytes {
		t.Errorf("got the key %x: %v", key, err)
	}
}
