// Package retry repeats an operation that may fail for a while. It is the server's one retry
// loop: describe the timing in a [Policy], and call its Do method.
package retry

import (
	"context"
	"time"

	"github.com/fogline/fogline/internal/platform"
)

// A Policy says how often and for how long an operation is attempted. The zero Policy repeats it
// without a pause until it succeeds or the context ends.
type Policy struct {
	// Pause is the time between the end of one attempt and the start of the next.
	Pause time.Duration
	// AttemptTimeout, if not zero, limits the context of each attempt.
	AttemptTimeout time.Duration
	// GrowTimeout, if not nil, returns an attempt's timeout from that of the attempt before.
	GrowTimeout func(previous time.Duration) time.Duration

	// MaxAttempts, if not zero, limits the number of attempts, including the first.
	MaxAttempts uint
	// MaxElapsed, if not zero, is the time after which no further attempt starts.
	MaxElapsed time.Duration
	// Retryable reports whether an error is worth another attempt. If it is nil, every error is.
	Retryable func(error) bool

	// OnRetry, if not nil, is called with a failed attempt's error before the pause that follows it.
	OnRetry func(error)
}

// Do calls attempt until it succeeds, the policy gives up, or ctx ends. It always makes at least
// one attempt, and returns the error of the last one, even if it stopped because ctx ended.
func (p Policy) Do(ctx context.Context, attempt func(context.Context) error) error {
	timeout := p.AttemptTimeout
	began := platform.Now(ctx)
	for attempts := uint(1); ; attempts++ {
		err := withTimeout(ctx, timeout, attempt)
		if err == nil || p.Retryable != nil && !p.Retryable(err) {
			return err
		}
		outOfTime := p.MaxElapsed > 0 && platform.Since(ctx, began)+p.Pause > p.MaxElapsed
		if attempts == p.MaxAttempts || outOfTime || ctx.Err() != nil {
			return err
		}
		if p.GrowTimeout != nil {
			timeout = p.GrowTimeout(timeout)
		}
		if p.OnRetry != nil {
			p.OnRetry(err)
		}
		if platform.Sleep(ctx, p.Pause) != nil {
			return err
		}
	}
}

func withTimeout(ctx context.Context, timeout time.Duration, attempt func(context.Context) error) error {
	if timeout == 0 {
		return attempt(ctx)
	}
	ctx, cancel := platform.WithTimeout(ctx, timeout)
	defer cancel()
	return attempt(ctx)
}
