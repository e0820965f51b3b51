package backup

import (
	"context"
	"fmt"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/streams"
)

// This file is a starting node's side of a restore.

const (
	errRestoring = streams.TransientError(
		"a restore is under way; if it was interrupted, run fogline restore --replace")
	errAwaitingRestore = streams.TransientError(
		"it is empty, and a node was started with --await-restore; run fogline restore")
)

// PrepareToServe waits until no restore is running or awaited, and cleans up after one that was
// killed. From then on, no restore can begin while the client's connection is open.
func PrepareToServe(ctx context.Context, client *streams.Client) error {
	s := storage{client}
	if err := s.Await(ctx, s.announceServing); err != nil {
		return err
	}
	// A killed restore has left either a committed backup to switch to, or staged streams to delete.
	// Each step gives up as soon as a tool would, but a node keeps trying.
	whileTransient := retry.Policy{Retryable: streams.IsTransient}
	for _, step := range []func(context.Context) error{s.switchToCommitted, s.deleteStaged} {
		if err := whileTransient.Do(ctx, step); err != nil {
			return fmt.Errorf("clean up after a restore: %w", err)
		}
	}
	return nil
}

// announceServing announces the node and then checks for a restore. Restore announces itself and then
// checks for nodes, so if they start together, at least one of them sees the other.
func (s storage) announceServing(ctx context.Context) error {
	// These checks also come first, so that a node that can only wait does not block a restore.
	if err := s.checkNoRestoreAwaited(ctx); err != nil {
		return err
	}
	if err := s.checkNoRestore(ctx); err != nil {
		return err
	}
	withdraw, err := s.Announce(ctx, streams.ServingSubject)
	if err != nil {
		return err
	}
	if err := s.checkNoRestore(ctx); err != nil {
		withdraw()
		return err
	}
	return nil
}

// checkNoRestore fails while a restore runs, and after one that has left nothing whole to serve.
func (s storage) checkNoRestore(ctx context.Context) error {
	if err := s.FailIfAnnounced(ctx, streams.RestoringSubject, errRestoring); err != nil {
		return err
	}
	marker, err := s.Info(ctx, markerStream)
	if marker != nil && len(committedStreams(marker)) == 0 {
		return errRestoring
	}
	return err
}

// checkNoRestoreAwaited fails while storage is empty and any node awaits a restore.
func (s storage) checkNoRestoreAwaited(ctx context.Context) error {
	for _, spec := range streams.All {
		info, err := s.LiveInfo(ctx, spec)
		if err != nil || info != nil {
			return err
		}
	}
	marker, err := s.Info(ctx, markerStream)
	if err != nil || len(committedStreams(marker)) > 0 {
		return err
	}
	return s.FailIfAnnounced(ctx, streams.AwaitingSubject, errAwaitingRestore)
}

// AwaitRestore keeps every node from creating the streams, and returns once a restore has brought
// some. PrepareToServe then waits for the rest of that restore.
func AwaitRestore(ctx context.Context, conn *nats.Conn) error {
	s, err := connect(conn)
	if err != nil {
		return err
	}
	var withdraw func()
	err = s.Await(ctx, func(ctx context.Context) (err error) {
		withdraw, err = s.Announce(ctx, streams.AwaitingSubject)
		return err
	})
	if err != nil {
		return err
	}
	defer withdraw()
	return s.Await(ctx, s.checkNoRestoreAwaited)
}
