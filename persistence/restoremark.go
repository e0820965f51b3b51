package persistence

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// restoreMark is an empty stream that keeps nodes from serving half a backup. If its metadata lists streams under
// committedKey, those are a whole backup and only have to be put in use. Otherwise storage has nothing whole to serve.
const (
	restoreMark  = "FOGLINE_RESTORING"
	committedKey = "fogline.committed"
)

const (
	errRestoring = notYet("a restore is under way; if it was interrupted, run fogline restore --replace")
	errAwaiting  = notYet("it is empty, and a node was started with --await-restore; run fogline restore")
)

func committedStreams(mark *jetstream.StreamInfo) []string {
	if mark == nil {
		return nil
	}
	return strings.Fields(mark.Config.Metadata[committedKey])
}

func (s *Store) commitRestore(ctx context.Context, staged []string) error {
	return s.writeMark(ctx, map[string]string{committedKey: strings.Join(staged, " ")})
}

func (s *Store) writeMark(ctx context.Context, metadata map[string]string) error {
	return s.insist(ctx, func(ctx context.Context) error {
		mark, err := s.lookUp(ctx, restoreMark)
		if err != nil {
			return err
		}
		if mark != nil {
			mark.Config.Metadata = metadata
			_, err = s.js.UpdateStream(ctx, mark.Config)
			return err
		}
		config := jetstream.StreamConfig{Name: restoreMark, Metadata: metadata}
		return replicated(config, func(config jetstream.StreamConfig) error {
			_, err := s.js.CreateStream(ctx, config)
			return err
		})
	})
}

// finishRestore puts a committed backup in use, if there is one. It may be cut short and repeated, and
// several nodes may run it at once.
func (s *Store) finishRestore(ctx context.Context) error {
	mark, err := s.find(ctx, restoreMark)
	committed := committedStreams(mark)
	if err != nil || len(committed) == 0 {
		return err
	}
	configs := map[string]jetstream.StreamConfig{}
	for _, name := range committed {
		info, err := s.find(ctx, name)
		if err != nil {
			return err
		}
		if info == nil {
			return fmt.Errorf("the restored stream %s is missing; delete the stream %s and restore again", name, restoreMark)
		}
		configs[name] = info.Config
	}
	// All old streams go first, so that no tool ever opens a mix of old and new.
	for _, stream := range s.streams() {
		for _, name := range stream.natsNames() {
			if slices.Contains(committed, name) {
				continue
			}
			if err := s.drop(ctx, name); err != nil {
				return err
			}
		}
	}
	for _, stream := range s.streams() {
		for _, name := range stream.natsNames() {
			config, restored := configs[name]
			if !restored {
				continue
			}
			config.Subjects = []string{stream.subjects}
			err := s.insist(ctx, func(ctx context.Context) error {
				_, err := s.js.UpdateStream(ctx, config)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return s.drop(ctx, restoreMark)
}

// dropStaged frees the space that an uncommitted restore has taken.
func (s *Store) dropStaged(ctx context.Context) error {
	return s.insist(ctx, func(ctx context.Context) error {
		// Listing needs only the cluster's leader. A stream that was cut off halfway may have none of its own.
		all, err := s.streamNames(ctx, "fogline.staged.*")
		if err != nil {
			return err
		}
		for _, name := range all {
			if err := s.js.DeleteStream(ctx, name); err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
				return err
			}
		}
		return nil
	})
}

func (s *Store) streamNames(ctx context.Context, subject string) ([]string, error) {
	var names []string
	lister := s.js.StreamNames(ctx, jetstream.WithStreamListSubject(subject))
	for name := range lister.Name() {
		names = append(names, name)
	}
	return names, lister.Err()
}

func (s *Store) drop(ctx context.Context, name string) error {
	return s.insist(ctx, func(ctx context.Context) error {
		if err := s.js.DeleteStream(ctx, name); !errors.Is(err, jetstream.ErrStreamNotFound) {
			return err
		}
		return nil
	})
}

// checkNoRestore fails while a restore runs, and after one that has left nothing whole to serve.
func (s *Store) checkNoRestore(ctx context.Context) error {
	if err := unclaimed(ctx, s.js.Conn(), restoringSubject, errRestoring); err != nil {
		return err
	}
	mark, err := s.lookUp(ctx, restoreMark)
	if mark != nil && len(committedStreams(mark)) == 0 {
		return errRestoring
	}
	return err
}

// checkNotAwaited fails while storage is empty and any node awaits a restore.
func (s *Store) checkNotAwaited(ctx context.Context) error {
	for _, stream := range s.streams() {
		info, err := s.lookUpLive(ctx, stream)
		if err != nil || info != nil {
			return err
		}
	}
	mark, err := s.lookUp(ctx, restoreMark)
	if err != nil || len(committedStreams(mark)) > 0 {
		return err
	}
	return unclaimed(ctx, s.js.Conn(), AwaitingSubject, errAwaiting)
}

// AwaitRestore keeps every node from creating streams, and returns once a restore has brought some.
// Open then waits for the rest of the restore.
func AwaitRestore(ctx context.Context, conn *nats.Conn) error {
	s, err := attach(conn)
	if err != nil {
		return err
	}
	var release func()
	err = s.persist(ctx, func(ctx context.Context) (err error) {
		release, err = claim(ctx, conn, AwaitingSubject)
		return err
	})
	if err != nil {
		return err
	}
	defer release()
	return s.persist(ctx, s.checkNotAwaited)
}
