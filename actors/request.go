package actors

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// Request sends a message and waits for one answer, of type *T. It blocks, so
// an actor calls it from a goroutine and sends itself the outcome.
func Request[T any](ctx context.Context, b *Bus, subject string, message any) (*T, error) {
	answers, err := gather(ctx, b, subject, message, 1, func([]*T) bool { return true })
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}

// A Rejection is an actor's answer that it will not do what was asked.
type Rejection string

func (r Rejection) Error() string { return string(r) }

// coded is a Refusal that is also a protocol.Error, for a client.
type coded struct {
	Rejection
	code string
}

func (c coded) Unwrap() []error {
	return []error{c.Rejection, protocol.Error{Code: c.code, Message: c.Error()}}
}

// Ask sends a request that is answered by Context.Answer.
func Ask(ctx context.Context, b *Bus, subject string, request any) error {
	done, err := Request[wire.Done](ctx, b, subject, request)
	switch {
	case err != nil || done.Error == "":
		return err
	case done.Code != "":
		return coded{Rejection(done.Error), done.Code}
	}
	return Rejection(done.Error)
}

// AskWithRetry is Ask for a request that is safe to repeat. It repeats it until it
// is answered, since its actor may be moving and NATS may lose a message.
func AskWithRetry(ctx context.Context, b *Bus, subject string, request any) error {
	const every, pause = time.Second, 100 * time.Millisecond
	for {
		attempt, cancel := context.WithTimeout(ctx, every)
		err := Ask(attempt, b, subject, request)
		cancel()
		if _, refused := errors.AsType[Rejection](err); err == nil || refused {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(pause):
		}
	}
}

// maxAnswers bounds the answers that may wait for one Gather.
const maxAnswers = 1024

// Gather sends a message and collects answers until they are enough. If ctx
// ends first, it returns those that came, and fails only if there are none.
func Gather[T any](ctx context.Context, b *Bus, subject string, message any, enough func([]*T) bool) ([]*T, error) {
	return gather(ctx, b, subject, message, maxAnswers, enough)
}

func gather[T any](ctx context.Context, b *Bus, subject string, message any, room int, enough func([]*T) bool) ([]*T, error) {
	inbox := b.conn.NewInbox()
	arrivals := make(chan any, room)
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
		select {
		case arrival := <-arrivals:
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
		case <-ctx.Done():
			if len(answers) == 0 {
				return nil, ctx.Err()
			}
			return answers, nil
		}
	}
}
