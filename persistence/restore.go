package persistence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// restoreMark is an empty stream that exists from before a restore's first
// change until after its last, so that no node serves half a backup.
const restoreMark = "FOGLINE_RESTORING"

const restoreTries, restorePause = 4, time.Second

const errRestoring = notYet("a restore is under way; if it was interrupted, run fogline restore --replace")

var (
	errServing  = errors.New("nodes are serving from this storage; stop them all, and start storage nodes with --await-restore on empty data folders")
	errHasData  = errors.New("this storage holds data; add --replace to lose it")
	errRestorer = errors.New("another restore is running; wait for it")
)

// Restore makes the store what a backup holds, with every record at its
// sequence number. It changes nothing while a node is serving, nor, unless
// told to replace them, if there are records.
func Restore(ctx context.Context, conn *nats.Conn, backup *BackupFile, replace bool) error {
	s, err := attach(conn)
	if err != nil {
		return err
	}
	if err := unclaimed(ctx, conn, restoringSubject, errRestorer); err != nil {
		return err
	}
	release, err := claim(ctx, conn, restoringSubject)
	if err != nil {
		return err
	}
	defer release()
	if err := s.beginRestore(ctx, replace); err != nil {
		return err
	}
	// NATS may refuse a stream, or drop the request, while its cluster is forming or electing.
	err = s.overwrite(ctx, backup)
	for tries := 1; tries < restoreTries && passes(err) && ctx.Err() == nil; tries++ {
		time.Sleep(restorePause)
		err = s.overwrite(ctx, backup)
	}
	if err != nil {
		return fmt.Errorf("%w; no node will serve until fogline restore --replace succeeds", err)
	}
	return nil
}

func (s *Store) beginRestore(ctx context.Context, replace bool) error {
	if err := s.checkVacant(ctx, replace); err != nil {
		return err
	}
	if mark, err := s.find(ctx, restoreMark); err != nil || mark != nil {
		return err
	}
	err := s.insist(ctx, func(ctx context.Context) error {
		return replicated(jetstream.StreamConfig{Name: restoreMark}, func(config jetstream.StreamConfig) error {
			_, err := s.js.CreateStream(ctx, config)
			return err
		})
	})
	if err == nil {
		err = s.checkVacant(ctx, replace) // A node may have started just before the mark.
		if err != nil {
			err = errors.Join(err, s.drop(context.WithoutCancel(ctx), restoreMark))
		}
	}
	return err
}

func (s *Store) checkVacant(ctx context.Context, replace bool) error {
	if err := unclaimed(ctx, s.js.Conn(), servingSubject, errServing); err != nil || replace {
		return err
	}
	for _, stream := range s.streams() {
		if info, err := s.find(ctx, stream.name); err != nil {
			return err
		} else if info != nil && info.State.Msgs > 0 {
			return errHasData
		}
	}
	return nil
}

func (s *Store) overwrite(ctx context.Context, backup *BackupFile) error {
	// A lone server would refuse three replicas only once it has been sent the stream.
	mark, err := s.find(ctx, restoreMark)
	if mark == nil {
		return cmp.Or(err, errRestorer)
	}
	for _, stream := range s.streams() {
		if err := s.drop(ctx, stream.name); err != nil {
			return err
		}
	}
	err = backup.each(func(copied Copy, stream stream, chunks io.Reader) error {
		config := stream.config()
		config.Replicas = mark.Config.Replicas
		return s.restoreStream(ctx, config, copied.State, chunks)
	})
	if err != nil {
		return err
	}
	for _, copied := range backup.Copies {
		if err := s.persist(ctx, func(ctx context.Context) error { return s.checkRestored(ctx, copied) }); err != nil {
			return err
		}
	}
	return s.drop(ctx, restoreMark)
}

func (s *Store) drop(ctx context.Context, name string) error {
	return s.insist(ctx, func(ctx context.Context) error {
		if err := s.js.DeleteStream(ctx, name); !errors.Is(err, jetstream.ErrStreamNotFound) {
			return err
		}
		return nil
	})
}

func (s *Store) restoreStream(ctx context.Context, config jetstream.StreamConfig, state jetstream.StreamState, chunks io.Reader) error {
	var target struct {
		Subject string `json:"deliver_subject"`
	}
	if err := s.callAPI(ctx, "STREAM.RESTORE."+config.Name, map[string]any{"config": config, "state": state}, &target); err != nil {
		return err
	}
	err := eachChunk(chunks, func(chunk []byte) error {
		return s.sendChunk(ctx, target.Subject, chunk)
	})
	if err != nil { // Left alone, NATS would wait 5 s for more, in the way of the next try.
		_, _ = s.js.Conn().Request(target.Subject, nil, claimTimeout)
	}
	return err
}

// sendChunk waits for word of a new subject to reach this server. It repeats only what nobody can have got.
func (s *Store) sendChunk(ctx context.Context, subject string, chunk []byte) error {
	for began := time.Now(); ; time.Sleep(attemptPause) {
		if _, err := s.askJetStream(ctx, subject, chunk); !errors.Is(err, nats.ErrNoResponders) || time.Since(began) > lastTimeout {
			return err
		}
	}
}

// checkRestored waits for the replicas, because a restore fills only the leader.
func (s *Store) checkRestored(ctx context.Context, copied Copy) error {
	info, err := s.lookUp(ctx, copied.Stream)
	switch {
	case err != nil:
		return err
	case info == nil || info.State.Msgs != copied.State.Msgs || info.State.LastSeq != copied.State.LastSeq:
		return fmt.Errorf("%s came out unlike the backup", copied.Stream)
	case s.statusOf(info).Current < info.Config.Replicas:
		return notYet("the replicas of " + copied.Stream + " are catching up")
	}
	return nil
}

func (s *Store) checkNoRestore(ctx context.Context) error {
	mark, err := s.lookUp(ctx, restoreMark)
	if mark != nil {
		return errRestoring
	}
	return err
}

// AwaitRestore returns once the store has streams, which it does not create.
// Open then waits for the rest of the restore.
func AwaitRestore(ctx context.Context, conn *nats.Conn) error {
	s, err := attach(conn)
	if err != nil {
		return err
	}
	return s.persist(ctx, func(ctx context.Context) error {
		info, err := s.lookUp(ctx, s.streams()[0].name)
		if err == nil && info == nil {
			return notYet("it is empty, and --await-restore was given; run fogline restore")
		}
		return err
	})
}
