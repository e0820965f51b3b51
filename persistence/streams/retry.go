package streams

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
)

// Storage is retried in two ways. Retry is for reading and writing records while serving. Await is
// for work on whole streams, at start-up and in tools, where a wrong set-up must fail at once.

const (
	// AttemptTimeout limits each attempt of Retry. It is short, because a request to a leader that
	// has just died is never answered.
	AttemptTimeout = time.Second
	// RetryPause is the pause between two attempts.
	RetryPause = 100 * time.Millisecond
	// ToolTimeout is how long a backup or a restore waits for one answer. It outlasts an election.
	ToolTimeout = 15 * time.Second

	// Await's first attempts are short for the same reason as Retry's. They grow longer in case
	// storage is only slow.
	firstAwaitTimeout   = 500 * time.Millisecond
	longestAwaitTimeout = 3 * time.Second
	awaitWarningEvery   = 3 * time.Second
)

// Retry repeats an attempt until it succeeds or ctx ends. It gives up at once on ErrFull, because
// somebody is waiting and a full disk, unlike an election, does not clear by itself.
func Retry(ctx context.Context, attempt func(context.Context) error) error {
	return retryWhile(ctx, func(err error) bool { return !errors.Is(err, ErrFull) }, attempt)
}

// RetryEvenIfFull is like Retry, but also waits for room on a full disk.
func RetryEvenIfFull(ctx context.Context, attempt func(context.Context) error) error {
	return retryWhile(ctx, func(error) bool { return true }, attempt)
}

func retryWhile(ctx context.Context, retryable func(error) bool, attempt func(context.Context) error) error {
	policy := retry.Policy{Pause: RetryPause, AttemptTimeout: AttemptTimeout, Retryable: retryable}
	err := policy.Do(ctx, attempt)
	if err != nil && retryable(err) {
		return fmt.Errorf("storage cannot be reached: %w", err)
	}
	return err
}

var errNoJetStream = errors.New("this NATS server has no JetStream; start it with --jetstream")

const errNoAnswer = TransientError(
	"storage does not answer; most of its nodes must be up, and all three the first time")

// Await repeats an attempt for as long as its error is transient and ctx has not ended. Every few
// seconds it warns, through the logger of ctx, that it is waiting.
func Await(ctx context.Context, attempt func(context.Context) error) error {
	lastWarning := platform.Now(ctx)
	policy := retry.Policy{
		Pause:          RetryPause,
		AttemptTimeout: firstAwaitTimeout,
		GrowTimeout:    func(previous time.Duration) time.Duration { return min(previous*5/4, longestAwaitTimeout) },
		Retryable:      IsTransient,
		OnRetry: func(err error) {
			if platform.Since(ctx, lastWarning) > awaitWarningEvery {
				lastWarning = platform.Now(ctx)
				zerolog.Ctx(ctx).Warn().Err(err).Msg("waiting for storage")
			}
		},
	}
	err := policy.Do(ctx, func(ctx context.Context) error {
		err := attempt(ctx)
		if errors.Is(err, context.DeadlineExceeded) && IsTransient(err) {
			return errNoAnswer
		}
		return err
	})
	if IsTransient(err) {
		return fmt.Errorf("%w (%w)", err, context.Cause(ctx))
	}
	return err
}

// Await is like the function Await, but fails at once if the server has no JetStream.
func (c *Client) Await(ctx context.Context, attempt func(context.Context) error) error {
	return Await(ctx, func(ctx context.Context) error { return c.diagnose(attempt(ctx)) })
}

// diagnose replaces NATS's vaguest errors with one that tells an operator what to do.
func (c *Client) diagnose(err error) error {
	code := ErrorCode(err)
	switch {
	case code == jetstream.JSErrCodeJetStreamNotEnabled, code == jetstream.JSErrCodeJetStreamNotEnabledForAccount:
		return errNoJetStream
	case errors.Is(err, nats.ErrNoResponders) && c.Conn().IsConnected() && c.Conn().ConnectedClusterName() == "":
		// A server without peers has no election to wait for.
		return errNoJetStream
	}
	return err
}
