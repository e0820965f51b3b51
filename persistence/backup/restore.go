package backup

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/streams"
)

// errHasData rejects a restore that would replace records without having been told to.
var errHasData = errors.New("this storage holds data; add --replace to lose it")

var (
	errServing = errors.New("nodes are serving from this storage; " +
		"stop them all, and start storage nodes with --await-restore on empty data folders")
	errOtherRestore = errors.New("another restore is running; wait for it")
)

// retryStaging allows for NATS rejecting a stream, or dropping the request, while its cluster is
// forming or holding an election.
var retryStaging = retry.Policy{
	MaxAttempts: 4,
	Pause:       time.Second,
	Retryable: func(err error) bool {
		return errors.Is(err, errStagedStreamLost) || streams.IsTransient(err) && !errors.Is(err, streams.ErrFull)
	},
}

// Restore replaces the contents of storage with a backup, in which every record keeps its sequence
// number. It changes nothing while a node is serving, or if storage has records and replace is false.
//
// It has three steps: stage the new streams beside the old ones, commit to them with one write to the
// marker stream, and switch over. If it fails or is killed before the commit, the old data stays in
// use. After the commit, the next node or restore to start finishes the switch.
func Restore(ctx context.Context, conn *nats.Conn, file *File, replace bool) error {
	s, err := connect(conn)
	if err != nil {
		return err
	}
	if err := s.FailIfAnnounced(ctx, streams.RestoringSubject, errOtherRestore); err != nil {
		return err
	}
	withdraw, err := s.Announce(ctx, streams.RestoringSubject)
	if err != nil {
		return err
	}
	defer withdraw()
	if err := s.beginRestore(ctx, replace); err != nil {
		return err
	}

	var staged []string
	err = retryStaging.Do(ctx, func(ctx context.Context) (err error) {
		staged, err = s.stage(ctx, file)
		return err
	})
	if err == nil {
		err = s.checkRestorable(ctx, replace) // A node may have started while this connection was down.
	}
	if err != nil {
		// If this fails too, the next node or restore frees the space.
		_ = s.deleteStaged(context.WithoutCancel(ctx))
		return fmt.Errorf("%w; nothing was replaced", err)
	}

	if err := s.commit(ctx, staged); err != nil {
		return fmt.Errorf("%w; storage holds either the old data or the backup, "+
			"so run fogline restore --replace again", err)
	}
	if err := s.switchToCommitted(ctx); err != nil {
		return fmt.Errorf("%w; the backup is stored, and the first node to start will put it in use", err)
	}
	return nil
}

// CheckEmpty fails if storage holds any record, or while a node is serving.
func CheckEmpty(ctx context.Context, conn *nats.Conn) error {
	s, err := connect(conn)
	if err != nil {
		return err
	}
	return s.checkRestorable(ctx, false)
}

func (s storage) beginRestore(ctx context.Context, replace bool) error {
	if err := s.FailIfAnnounced(ctx, streams.ServingSubject, errServing); err != nil {
		return err
	}
	if err := s.switchToCommitted(ctx); err != nil {
		return err
	}
	if err := s.checkRestorable(ctx, replace); err != nil {
		return err
	}
	old, err := s.awaitLiveInfo(ctx, streams.Lobby)
	if err != nil || old != nil {
		return err
	}
	// There is no old data to fall back to, so nodes must keep waiting even if this restore fails.
	return s.writeMarker(ctx, nil)
}

// checkRestorable fails if a node is serving, or if storage has records and replace is false.
func (s storage) checkRestorable(ctx context.Context, replace bool) error {
	if err := s.FailIfAnnounced(ctx, streams.ServingSubject, errServing); err != nil || replace {
		return err
	}
	for _, spec := range streams.All {
		info, err := s.awaitLiveInfo(ctx, spec)
		if err != nil {
			return err
		}
		if info != nil && info.State.Msgs > 0 {
			return errHasData
		}
	}
	return nil
}
