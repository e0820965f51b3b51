// Package persistence is all that a cluster stores, on JetStream. Every record
// starts with a version byte.
package persistence

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Store is the cluster's storage.
type Store struct {
	js                          jetstream.JetStream
	lobby, battles, rules, keys jetstream.Stream
}

// A stream is one of the store's. They are plain streams, because a key-value
// bucket lets a stale replica answer reads.
type stream struct {
	name, subjects string
	handle         *jetstream.Stream
}

// streams are in the order in which a backup copies them: each before those that it refers to.
func (s *Store) streams() []stream {
	return []stream{
		{"FOGLINE_LOBBY", "fogline.store.lobby.>", &s.lobby},
		{"FOGLINE_BATTLES", "fogline.store.battles.>", &s.battles},
		{"FOGLINE_RULES", "fogline.store.rules.>", &s.rules},
		{"FOGLINE_KEYS", "fogline.keys.*", &s.keys},
	}
}

// Open creates the streams that do not exist yet.
func Open(ctx context.Context, conn *nats.Conn) (*Store, error) {
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	s := &Store{js: js}
	for _, stream := range s.streams() {
		*stream.handle, err = js.CreateStream(ctx, jetstream.StreamConfig{Name: stream.name, Subjects: []string{stream.subjects}})
		if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			*stream.handle, err = js.Stream(ctx, stream.name)
		}
		if err != nil {
			return nil, fmt.Errorf("open the stream %s: %w", stream.name, err)
		}
	}
	return s, nil
}
