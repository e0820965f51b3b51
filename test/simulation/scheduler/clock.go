package scheduler

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/internal/platform"
)

// Now implements platform.Runtime.
func (p *Process) Now() time.Time { return p.scheduler.Now().Add(p.clockOffset) }

// AfterFunc implements platform.Runtime.
func (p *Process) AfterFunc(d time.Duration, f func()) platform.Timer {
	t := &timer{process: p, f: f}
	t.Reset(d)
	return t
}

type timer struct {
	process *Process
	f       func()
	pending bool
	// setting counts the calls of Reset, so that the events of earlier ones do nothing.
	setting uint64
}

func (t *timer) Stop() bool {
	wasPending := t.pending
	t.pending = false
	return wasPending
}

func (t *timer) Reset(d time.Duration) bool {
	wasPending := t.pending
	t.pending = true
	t.setting++
	setting := t.setting
	fire := func() {
		if t.pending && t.setting == setting {
			t.pending = false
			t.f()
		}
	}
	p := t.process
	// Like a real timer it fires a little late, so timers of the same instant fire in any order.
	p.scheduler.After(max(d, 0)+p.wakeDelay(), func() {
		if p.Frozen() {
			p.overdueTimers = append(p.overdueTimers, fire)
		} else {
			p.Call(fire)
		}
	})
	return wasPending
}

// WithTimeout implements platform.Runtime.
func (p *Process) WithTimeout(parent context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	inner, cancel := context.WithCancelCause(parent)
	ctx := &timeoutContext{Context: inner, deadline: p.Now().Add(d)}
	if earlier, has := parent.Deadline(); has && earlier.Before(ctx.deadline) {
		ctx.deadline = earlier
	}
	timer := p.AfterFunc(d, func() { cancel(context.DeadlineExceeded) })
	return ctx, func() {
		timer.Stop()
		cancel(context.Canceled)
	}
}

// A timeoutContext wraps a context of the standard library, so that its children end with it at once,
// and not on a goroutine.
type timeoutContext struct {
	context.Context
	deadline time.Time
}

func (c *timeoutContext) Deadline() (time.Time, bool) { return c.deadline, true }

func (c *timeoutContext) Err() error {
	err := c.Context.Err()
	if err != nil && errors.Is(context.Cause(c.Context), context.DeadlineExceeded) {
		return context.DeadlineExceeded
	}
	return err
}
