package persistence

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A claim says what a process is doing with the store. It is a subscription,
// so it needs no storage and ends with the process.
const (
	servingSubject   = "fogline.storage.serving"
	copyingSubject   = "fogline.storage.copying"
	restoringSubject = "fogline.storage.restoring"
)

// AwaitingSubject is the claim of a node that awaits a restore. While it is held, no node creates the streams.
const AwaitingSubject = "fogline.storage.awaiting"

const claimTimeout = time.Second

// ErrBackupRunning refuses a purge, which should be tried again later.
var ErrBackupRunning = errors.New("nothing is purged while a backup runs")

func claim(ctx context.Context, conn *nats.Conn, subject string) (release func(), err error) {
	subscription, err := conn.Subscribe(subject, func(m *nats.Msg) { _ = m.Respond(nil) }) // Silence counts too.
	if err != nil {
		return nil, err
	}
	release = func() { _ = subscription.Unsubscribe() } // It fails only if the connection is closed.
	ctx, cancel := context.WithTimeout(ctx, toolPatience)
	defer cancel()
	if err := conn.FlushWithContext(ctx); err != nil {
		release()
		if !conn.IsClosed() { // nats.go calls a flush that a reconnect cut short "closed".
			err = notYet(err.Error())
		}
		return nil, err
	}
	return release, nil
}

// unclaimed returns taken if anybody holds a claim, even one who is frozen.
func unclaimed(ctx context.Context, conn *nats.Conn, subject string, taken error) error {
	bounded, cancel := context.WithTimeout(ctx, claimTimeout)
	defer cancel()
	_, err := conn.RequestWithContext(bounded, subject, nil)
	switch {
	case errors.Is(err, nats.ErrNoResponders):
		return nil
	case err == nil || bounded.Err() != nil && ctx.Err() == nil:
		return taken
	}
	return err
}

// heldForBackup is a stream that is not purged while it is copied. NATS reads a
// snapshot from the live stream, so a purge would take records out of it whose
// successors came too late to be in it.
type heldForBackup struct {
	jetstream.Stream
	conn *nats.Conn
}

func (h heldForBackup) Purge(ctx context.Context, options ...jetstream.StreamPurgeOpt) error {
	if err := unclaimed(ctx, h.conn, copyingSubject, ErrBackupRunning); err != nil {
		return err
	}
	return h.Stream.Purge(ctx, options...)
}

func (h heldForBackup) SecureDeleteMsg(ctx context.Context, seq uint64) error {
	if err := unclaimed(ctx, h.conn, copyingSubject, ErrBackupRunning); err != nil {
		return err
	}
	return h.Stream.SecureDeleteMsg(ctx, seq)
}
