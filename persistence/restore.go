package persistence

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const restoreTries, restorePause = 4, time.Second

// ErrHasData refuses a restore that would replace records without having been told to.
var ErrHasData = errors.New("this storage holds data; add --replace to lose it")

var (
	errServing  = errors.New("nodes are serving from this storage; stop them all, and start storage nodes with --await-restore on empty data folders")
	errRestorer = errors.New("another restore is running; wait for it")
	errUnled    = errors.New("a storage node lost a stream that was being restored")
)

// Restore makes the store what a backup holds, with every record at its sequence number. It changes nothing
// while a node is serving, nor, unless told to replace them, if there are records.
//
// The new streams are staged beside the old ones, and one write then commits to them. A restore that fails or
// is killed before that write leaves the old data in use. After it, the next node or restore finishes the switch.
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
	staged, err := s.stage(ctx, backup)
	for tries := 1; tries < restoreTries && worthRestaging(err) && ctx.Err() == nil; tries++ {
		time.Sleep(restorePause)
		staged, err = s.stage(ctx, backup)
	}
	if err == nil {
		err = s.checkVacant(ctx, replace) // A node may have started while this connection was down.
	}
	if err != nil {
		// If this fails too, the next node or restore frees the space.
		_ = s.dropStaged(context.WithoutCancel(ctx))
		return fmt.Errorf("%w; nothing was replaced", err)
	}

	if err := s.commitRestore(ctx, staged); err != nil {
		return fmt.Errorf("%w; storage holds either the old data or the backup, so run fogline restore --replace again", err)
	}
	if err := s.finishRestore(ctx); err != nil {
		return fmt.Errorf("%w; the backup is stored, and the first node to start will put it in use", err)
	}
	return nil
}

func worthRestaging(err error) bool {
	return errors.Is(err, errUnled) || passes(err) && !errors.Is(err, ErrFull)
}

// CheckEmpty returns ErrHasData if the store holds any record.
func CheckEmpty(ctx context.Context, conn *nats.Conn) error {
	s, err := attach(conn)
	if err != nil {
		return err
	}
	return s.checkVacant(ctx, false)
}

func (s *Store) beginRestore(ctx context.Context, replace bool) error {
	if err := unclaimed(ctx, s.js.Conn(), servingSubject, errServing); err != nil {
		return err
	}
	if err := s.finishRestore(ctx); err != nil {
		return err
	}
	if err := s.checkVacant(ctx, replace); err != nil {
		return err
	}
	info, err := s.findLive(ctx, s.streams()[0])
	if err != nil || info != nil {
		return err
	}
	// There is no old data to go back to, so nodes must wait even if this restore fails.
	return s.writeMark(ctx, nil)
}

func (s *Store) checkVacant(ctx context.Context, replace bool) error {
	if err := unclaimed(ctx, s.js.Conn(), servingSubject, errServing); err != nil || replace {
		return err
	}
	for _, stream := range s.streams() {
		info, err := s.findLive(ctx, stream)
		if err != nil {
			return err
		}
		if info != nil && info.State.Msgs > 0 {
			return ErrHasData
		}
	}
	return nil
}

// stage stores a backup's streams where no node reads or writes, and returns their names in NATS.
func (s *Store) stage(ctx context.Context, backup *BackupFile) (names []string, err error) {
	if err := s.dropStaged(ctx); err != nil {
		return nil, err
	}
	replicas, err := s.replicaCount(ctx)
	if err != nil {
		return nil, err
	}
	err = backup.each(func(copied Copy, stream stream, chunks io.Reader) error {
		old, err := s.findLive(ctx, stream)
		if err != nil {
			return err
		}
		name := stream.name
		if old != nil && old.Config.Name == name {
			name = stream.natsNames()[1]
		}
		names = append(names, name)
		config := jetstream.StreamConfig{Name: name, Subjects: []string{"fogline.staged." + name}, Replicas: replicas}
		return explainFull(s.restoreStream(ctx, config, copied.State, chunks))
	})
	if err != nil {
		return nil, err
	}
	for i, copied := range backup.Streams {
		if err := s.awaitReplicas(ctx, names[i], copied.State); err != nil {
			return nil, err
		}
	}
	return names, nil
}

// replicaCount is that of the old streams, or else of the mark.
// A lone server would refuse three replicas only once it has been sent the stream.
func (s *Store) replicaCount(ctx context.Context) (int, error) {
	info, err := s.findLive(ctx, s.streams()[0])
	if err == nil && info == nil {
		info, err = s.find(ctx, restoreMark)
	}
	if err != nil {
		return 0, err
	}
	if info == nil {
		return 0, errRestorer
	}
	return info.Config.Replicas, nil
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

// awaitReplicas checks a staged stream and waits for its replicas, because a restore fills only the leader.
// If that node loses the stream before another has it, as when its disk fills, NATS never elects a leader again.
func (s *Store) awaitReplicas(ctx context.Context, name string, want jetstream.StreamState) error {
	ledAt := time.Now()
	return s.persist(ctx, func(ctx context.Context) error {
		info, err := s.lookUp(ctx, name)
		if err == nil {
			ledAt = time.Now()
		}
		switch {
		case passes(err) && time.Since(ledAt) > toolPatience:
			return fmt.Errorf("%w: %s has no leader", errUnled, name)
		case err != nil:
			return err
		case info == nil || info.State.Msgs != want.Msgs || info.State.LastSeq != want.LastSeq:
			return fmt.Errorf("%s came out unlike the backup", name)
		case s.statusOf(info).Current < info.Config.Replicas:
			return notYet("the replicas of " + name + " are catching up")
		}
		return nil
	})
}
