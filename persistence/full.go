package persistence

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/protocol"
)

// ErrFull means that an append was refused for lack of space.
var ErrFull = errors.New("storage is full; make room on the storage nodes' disks")

// fullSubject carries the name of a storage node that is short of space, several times a second.
const fullSubject = "fogline.storage.full"

const (
	// noticeLasts is how long a storage node's notice counts.
	noticeLasts = time.Second
	// refusalLasts is how long a refused write counts, unless a later one is stored. An outside NATS sends no notices.
	refusalLasts = 10 * time.Second
)

// fullError is ErrFull to an operator, and a refusal that names the cause to a player.
type fullError struct{ cause error }

func (e fullError) Error() string {
	if e.cause == nil {
		return ErrFull.Error()
	}
	return ErrFull.Error() + " (" + e.cause.Error() + ")"
}

func (e fullError) Unwrap() []error {
	refusal := protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server's storage is full; try again later"}
	if e.cause == nil {
		return []error{ErrFull, refusal}
	}
	return []error{ErrFull, refusal, e.cause}
}

func explainFull(err error) error {
	if code := apiCode(err); code == codeAccountFull || code == codeServerFull || code == codeNoRoom {
		return fullError{err}
	}
	return err
}

// shortage is when a store last learnt that there is none left. Either time may be nil.
type shortage struct {
	noticed, refused atomic.Pointer[time.Time]
}

func within(when *time.Time, span time.Duration) bool { return when != nil && time.Since(*when) < span }

// watch follows the storage nodes' notices for as long as conn is open.
func (s *shortage) watch(conn *nats.Conn) error {
	_, err := conn.Subscribe(fullSubject, func(*nats.Msg) {
		s.noticed.Store(new(time.Now()))
		s.refused.Store(nil) // The notices say more exactly when there is room again.
	})
	return err
}

// Full reports whether storage refuses writes for lack of space.
func (s *Store) Full() bool {
	return within(s.shortage.noticed.Load(), noticeLasts) || within(s.shortage.refused.Load(), refusalLasts)
}

// spaceAware refuses appends while a disk is full. NATS may not answer at all once one has run out.
type spaceAware struct {
	jetstream.JetStream
	shortage *shortage
}

func (j spaceAware) Publish(
	ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt,
) (*jetstream.PubAck, error) {
	return j.PublishMsg(ctx, &nats.Msg{Subject: subject, Data: data}, options...)
}

func (j spaceAware) PublishMsg(
	ctx context.Context, message *nats.Msg, options ...jetstream.PublishOpt,
) (*jetstream.PubAck, error) {
	if within(j.shortage.noticed.Load(), noticeLasts) {
		return nil, fullError{}
	}
	ack, err := j.JetStream.PublishMsg(ctx, message, options...)
	err = explainFull(err)
	switch {
	case err == nil:
		j.shortage.refused.Store(nil)
	case errors.Is(err, ErrFull) && !within(j.shortage.noticed.Load(), refusalLasts):
		j.shortage.refused.Store(new(time.Now()))
	}
	return ack, err
}
