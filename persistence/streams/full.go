package streams

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/protocol"
)

// ErrFull means that a write was rejected for lack of disk space.
var ErrFull = errors.New("storage is full; make room on the storage nodes' disks")

// fullSubject is where a storage node that is short of space says so, several times a second.
const fullSubject = "fogline.storage.full"

const (
	// noticeLifetime is how long storage counts as full after a storage node's notice.
	noticeLifetime = time.Second
	// rejectionLifetime is how long storage counts as full after a rejected write, unless a later
	// write succeeds. This covers an external NATS, which sends no notices.
	rejectionLifetime = 10 * time.Second
)

// A FullError matches both ErrFull, whose text is for operators, and a protocol.Error for players.
type FullError struct {
	// Cause is JetStream's rejection, or nil if the write was never sent.
	Cause error
}

func (e FullError) Error() string {
	if e.Cause == nil {
		return ErrFull.Error()
	}
	return ErrFull.Error() + " (" + e.Cause.Error() + ")"
}

func (e FullError) Unwrap() []error {
	forPlayers := protocol.Error{
		Code:    protocol.ErrorUnavailable,
		Message: "the server's storage is full; try again later",
	}
	if e.Cause == nil {
		return []error{ErrFull, forPlayers}
	}
	return []error{ErrFull, forPlayers, e.Cause}
}

// ExplainFull makes JetStream's errors about space match ErrFull, and returns others unchanged.
func ExplainFull(err error) error {
	code := ErrorCode(err)
	if code == codeAccountFull || code == codeServerFull || code == codeNoRoom {
		return FullError{Cause: err}
	}
	return err
}

// diskState records when a client last had evidence of a full disk. Either time may be nil.
type diskState struct {
	lastNotice    atomic.Pointer[time.Time]
	lastRejection atomic.Pointer[time.Time]
}

func isRecent(when *atomic.Pointer[time.Time], lifetime time.Duration) bool {
	at := when.Load()
	return at != nil && time.Since(*at) < lifetime
}

// WatchDisks follows the storage nodes' notices of full disks for as long as the connection is open.
func (c *Client) WatchDisks() error {
	_, err := c.Conn().Subscribe(fullSubject, func(*nats.Msg) {
		c.disks.lastNotice.Store(new(time.Now()))
		// Notices stop as soon as there is room, so they are better evidence than a rejection.
		c.disks.lastRejection.Store(nil)
	})
	return err
}

// Full reports whether storage is rejecting writes for lack of space.
func (c *Client) Full() bool {
	return isRecent(&c.disks.lastNotice, noticeLifetime) || isRecent(&c.disks.lastRejection, rejectionLifetime)
}

// fullDiskGuard fails writes without sending them while a storage node reports a full disk, because
// NATS may not answer at all once it has run out of space.
type fullDiskGuard struct {
	jetstream.JetStream
	disks *diskState
}

func (g fullDiskGuard) Publish(
	ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt,
) (*jetstream.PubAck, error) {
	return g.PublishMsg(ctx, &nats.Msg{Subject: subject, Data: data}, options...)
}

func (g fullDiskGuard) PublishMsg(
	ctx context.Context, message *nats.Msg, options ...jetstream.PublishOpt,
) (*jetstream.PubAck, error) {
	if isRecent(&g.disks.lastNotice, noticeLifetime) {
		return nil, FullError{}
	}
	ack, err := g.JetStream.PublishMsg(ctx, message, options...)
	err = ExplainFull(err)
	switch {
	case err == nil:
		g.disks.lastRejection.Store(nil)
	case errors.Is(err, ErrFull) && !isRecent(&g.disks.lastNotice, rejectionLifetime):
		g.disks.lastRejection.Store(new(time.Now()))
	}
	return ack, err
}
