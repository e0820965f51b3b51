package actors

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/protocol"
)

// Request sends a message and waits for one reply of type *T. It blocks, so an actor must call it
// through Context.Go and send itself the outcome.
func Request[T any](ctx context.Context, b *Bus, subject string, message any) (*T, error) {
	answers, err := gather(ctx, b, subject, message, 1, func([]*T) bool { return true })
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}

// A Rejection is an actor's reply that it will not do what was asked. Unlike a timeout, it
// shows that the request arrived, so AskWithRetry does not repeat it.
type Rejection string

func (r Rejection) Error() string { return string(r) }

// A codedRejection is a Rejection that also unwraps to a protocol.Error, for passing on to a client.
type codedRejection struct {
	Rejection
	code string
}

func (c codedRejection) Unwrap() []error {
	return []error{c.Rejection, protocol.Error{Code: c.code, Message: c.Error()}}
}

// Ask sends a request that is answered with a wire.Done, and returns its error as a Rejection.
func Ask(ctx context.Context, b *Bus, subject string, request any) error {
	done, err := Request[wire.Done](ctx, b, subject, request)
	switch {
	case err != nil || done.Error == "":
		return err
	case done.Code != "":
		return codedRejection{Rejection(done.Error), done.Code}
	}
	return Rejection(done.Error)
}

// AskWithRetry is Ask for a request that is safe to repeat. It retries until there is a reply or
// ctx ends, because the receiver may be moving between nodes and NATS may lose a message.
func AskWithRetry(ctx context.Context, b *Bus, subject string, request any) error {
	return untilAnswered.Do(ctx, func(ctx context.Context) error { return Ask(ctx, b, subject, request) })
}

// RequestWithRetry is to Request what AskWithRetry is to Ask.
func RequestWithRetry[T any](ctx context.Context, b *Bus, subject string, message any) (reply *T, err error) {
	err = untilAnswered.Do(ctx, func(ctx context.Context) (err error) {
		reply, err = Request[T](ctx, b, subject, message)
		return err
	})
	return reply, err
}

var untilAnswered = retry.Policy{
	AttemptTimeout: time.Second,
	Pause:          100 * time.Millisecond,
	Retryable: func(err error) bool {
		_, rejected := errors.AsType[Rejection](err)
		return !rejected
	},
}

// maxPendingReplies bounds the replies that may wait to be read by one call of Gather.
const maxPendingReplies = 1024

// Gather sends a message and collects replies until enough returns true. If ctx ends first, it
// returns the replies so far, and fails only if there are none.
func Gather[T any](ctx context.Context, b *Bus, subject string, message any, enough func([]*T) bool) ([]*T, error) {
	return gather(ctx, b, subject, message, maxPendingReplies, enough)
}

func gather[T any](
	ctx context.Context, b *Bus, subject string, message any, queueSize int, enough func([]*T) bool,
) ([]*T, error) {
	inbox := b.transport.NewInbox()
	arrivals := make(chan any, queueSize)
	cancel, err := b.Listen(inbox, func(answer any) {
		select {
		case arrivals <- answer:
		default:
		}
	})
	if err != nil {
		return nil, err
	}
	defer cancel()
	if err := b.publish(subject, inbox, message); err != nil {
		return nil, err
	}
	var answers []*T
	for {
		arrival, err := platform.Receive(ctx, arrivals)
		if err != nil {
			if len(answers) == 0 {
				return nil, err
			}
			return answers, nil
		}
		switch answer := arrival.(type) {
		case *T:
			answers = append(answers, answer)
			if enough(answers) {
				return answers, nil
			}
		case error:
			return nil, answer
		default:
			return nil, fmt.Errorf("unexpected answer %T on %s", answer, subject)
		}
	}
}
