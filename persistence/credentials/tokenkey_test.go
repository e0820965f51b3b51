package credentials

import (
	"bytes"
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence/streams"
)

// openStore returns a store that can hold only the token key.
func openStore(ctx context.Context, conn *nats.Conn) (*Store, error) {
	keys, err := testutil.Must(streams.NewClient(conn)).OpenOrCreate(ctx, streams.Keys)
	return NewStore(keys, nil), err
}

func TestNodesThatStartTogetherAgreeOnOneKey(t *testing.T) {
	connect := brokertest.Start(t)
	keys := make([][]byte, 8)
	var nodes sync.WaitGroup
	for i := range keys {
		conn := connect()
		nodes.Go(func() {
			store, err := openStore(t.Context(), conn)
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
		if len(key) != tokenKeySize || !bytes.Equal(key, keys[0]) || bytes.Equal(key, make([]byte, tokenKeySize)) {
			t.Fatalf("keys: %x", keys)
		}
	}
}

func TestAKeyThatCannotBeReadIsNotReplaced(t *testing.T) {
	for want, stored := range map[string][]byte{"format 2": {2, 1, 2, 3}, "damaged": {tokenKeyFormat, 1, 2, 3}} {
		store, err := openStore(t.Context(), brokertest.Start(t)())
		testutil.Check(t, err)
		_, err = store.keys.Append(t.Context(), tokenKeySubject, stored, streams.Condition{})
		testutil.Check(t, err)
		if _, err := store.TokenKey(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// An unopenedStream answers its first read as a server does that leads a stream but has not opened it.
type unopenedStream struct {
	jetstream.Stream
	asked bool
}

func (s *unopenedStream) GetLastMsgForSubject(ctx context.Context, subject string) (*jetstream.RawStreamMsg, error) {
	if !s.asked {
		s.asked = true
		return nil, jetstream.ErrStreamNotFound
	}
	return s.Stream.GetLastMsgForSubject(ctx, subject)
}

// A startingServer creates unopened streams.
type startingServer struct{ jetstream.JetStream }

func (s startingServer) CreateStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	stream, err := s.JetStream.CreateStream(ctx, config)
	return &unopenedStream{Stream: stream}, err
}

func TestAFirstStartWaitsForTheStreamOfKeys(t *testing.T) {
	client := testutil.Must(streams.NewClient(brokertest.Start(t)()))
	client.JetStream = startingServer{client.JetStream}
	keys, err := client.OpenOrCreate(t.Context(), streams.Keys)
	testutil.Check(t, err)
	if key, err := NewStore(keys, nil).TokenKey(t.Context()); len(key) != tokenKeySize {
		t.Errorf("got the key %x: %v", key, err)
	}
}
