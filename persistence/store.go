// Package persistence is all that a cluster stores, on JetStream. Every record
// starts with a version byte.
package persistence

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Store is the cluster's storage.
type Store struct {
	js                                    jetstream.JetStream
	lobby, battles, accounts, rules, keys jetstream.Stream
	// rebuilding is held while a leaderboard is made anew.
	rebuilding sync.Mutex
	shortage   shortage
}

// Open creates the streams that do not exist yet. Until ctx ends it waits out
// late peers, an election or a restore, and says so in the logger of ctx. No
// restore begins while conn stays open.
func Open(ctx context.Context, conn *nats.Conn) (*Store, error) {
	s, err := attach(conn)
	if err != nil {
		return nil, err
	}
	if err := s.shortage.watch(conn); err != nil {
		return nil, err
	}
	if err := s.persist(ctx, s.enter); err != nil {
		return nil, err
	}
	// A restore that was killed has left either a backup to put in use or streams to drop.
	for _, step := range []func(context.Context) error{s.finishRestore, s.dropStaged} {
		err := step(ctx)
		for passes(err) && ctx.Err() == nil {
			err = step(ctx)
		}
		if err != nil {
			return nil, fmt.Errorf("clean up after a restore: %w", err)
		}
	}
	for _, stream := range s.streams() {
		if err := s.persist(ctx, func(ctx context.Context) error { return s.open(ctx, stream) }); err != nil {
			return nil, fmt.Errorf("open the stream %s: %w", stream.name, explainFull(err))
		}
	}
	return s, nil
}

// OpenExisting is Open for a command-line tool: it creates no stream, and stands in no restore's way.
func OpenExisting(ctx context.Context, conn *nats.Conn) (*Store, error) {
	s, err := attach(conn)
	if err != nil {
		return nil, err
	}
	for _, stream := range s.streams() {
		if err := s.persist(ctx, func(ctx context.Context) error {
			handle, err := s.live(ctx, stream)
			*stream.handle = heldForBackup{handle, conn}
			return err
		}); err != nil {
			return nil, fmt.Errorf("open the stream %s: %w", stream.name, err)
		}
	}
	return s, nil
}

// attach returns a store none of whose streams is open.
func attach(conn *nats.Conn) (*Store, error) {
	js, err := jetstream.New(conn)
	s := &Store{}
	s.js = spaceAware{js, &s.shortage}
	return s, err
}

// enter claims the store before it looks for a restore. Restore does the
// opposite, so at least one of them sees the other.
func (s *Store) enter(ctx context.Context) error {
	// A node that only waits must not get in a restore's way.
	if err := s.checkNotAwaited(ctx); err != nil {
		return err
	}
	if err := s.checkNoRestore(ctx); err != nil {
		return err
	}
	release, err := claim(ctx, s.js.Conn(), servingSubject)
	if err != nil {
		return err
	}
	if err = s.checkNoRestore(ctx); err != nil {
		release()
	}
	return err
}

func (s *Store) open(ctx context.Context, stream stream) error {
	handle, err := s.live(ctx, stream)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		err = replicated(stream.config(), func(config jetstream.StreamConfig) (err error) {
			handle, err = s.js.CreateStream(ctx, config)
			return err
		})
	}
	*stream.handle = heldForBackup{handle, s.js.Conn()}
	return err
}

// replicated asks for three replicas, and settles for one only if JetStream is not clustered.
func replicated(config jetstream.StreamConfig, create func(jetstream.StreamConfig) error) error {
	config.Replicas = 3
	err := create(config)
	if apiCode(err) == codeNotClustered {
		config.Replicas = 1
		err = create(config)
	}
	return err
}
