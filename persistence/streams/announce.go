package streams

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
)

// A process announces what it is doing with storage by subscribing to one of these subjects, and
// others find out by sending a request there. An announcement therefore needs no storage, and ends
// when its process does.
const (
	// ServingSubject is for nodes that use storage. It keeps a restore from starting.
	ServingSubject = "fogline.storage.serving"
	// BackingUpSubject is for a running backup. It keeps anything from being purged.
	BackingUpSubject = "fogline.storage.copying"
	// RestoringSubject is for a running restore. It keeps nodes and other restores from starting.
	RestoringSubject = "fogline.storage.restoring"
	// AwaitingSubject is for nodes that wait for a restore. It keeps nodes from creating the streams.
	AwaitingSubject = "fogline.storage.awaiting"
)

// announcerTimeout is how long to wait for an announcer's reply. NATS reports at once if a subject
// has no subscriber, so silence means that there is one and that it is frozen.
const announcerTimeout = time.Second

// Announce subscribes to one of the subjects above, and returns once the server knows of it.
func (c *Client) Announce(ctx context.Context, subject string) (withdraw func(), err error) {
	conn := c.Conn()
	subscription, err := conn.Subscribe(subject, func(m *nats.Msg) {
		_ = m.Respond(nil) // The asker takes a lost reply as a yes too.
	})
	if err != nil {
		return nil, err
	}
	withdraw = func() { _ = subscription.Unsubscribe() } // It fails only if the connection is closed.

	ctx, cancel := context.WithTimeout(ctx, ToolTimeout)
	defer cancel()
	if err := conn.FlushWithContext(ctx); err != nil {
		withdraw()
		// nats.go says "connection closed" also for a flush that a reconnection interrupted.
		if !conn.IsClosed() {
			err = TransientError(err.Error())
		}
		return nil, err
	}
	return withdraw, nil
}

// FailIfAnnounced returns failure if any process subscribes to the subject, even a frozen one.
func (c *Client) FailIfAnnounced(ctx context.Context, subject string, failure error) error {
	request, cancel := context.WithTimeout(ctx, announcerTimeout)
	defer cancel()
	_, err := c.Conn().RequestWithContext(request, subject, nil)
	timedOut := request.Err() != nil && ctx.Err() == nil
	switch {
	case errors.Is(err, nats.ErrNoResponders):
		return nil
	case err == nil || timedOut:
		return failure
	}
	return err
}
