package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/protocol"
)

// maxOverdue bounds the calls of one request or hook that still run although nobody waits for them. Go cannot
// stop such a call, so without a bound a deadlock in the studio's code would use up the node's memory.
const maxOverdue = 1024

// A guard stands between the node and one request or hook.
type guard struct {
	name    string
	timeout time.Duration
	overdue atomic.Int64
	metrics *metrics
}

var errExited = errors.New("it called runtime.Goexit")

// run calls the studio's code, and returns by the guard's timeout even if that ignores its context. The error
// is either the studio's protocol.Error or, for any other failure, one that is meant for the log.
func run[T any](ctx context.Context, g *guard, code func(context.Context) (T, error)) (T, error) {
	began := time.Now()
	value, err := await(ctx, g, code)
	outcome := "ok"
	if _, rejected := errors.AsType[protocol.Error](err); rejected {
		outcome = "refused"
	} else if err != nil {
		outcome = "failed"
		err = fmt.Errorf("the studio's %s failed: %w", g.name, err)
	}
	g.metrics.calls.WithLabelValues(g.name, outcome).Inc()
	g.metrics.seconds.WithLabelValues(g.name).Observe(time.Since(began).Seconds())
	return value, err
}

func await[T any](ctx context.Context, g *guard, code func(context.Context) (T, error)) (none T, _ error) {
	if g.overdue.Load() >= maxOverdue {
		return none, fmt.Errorf("%d earlier calls have not returned", maxOverdue)
	}
	ctx, cancel := context.WithTimeout(ctx, g.timeout)
	defer cancel()

	var value T
	err := errExited
	finished := make(chan struct{})
	// Whichever of the call and its caller ends first sets settled. If that is the caller, the call is overdue.
	var settled atomic.Bool
	go func() {
		defer func() {
			close(finished)
			if settled.Swap(true) {
				g.overdue.Add(-1)
			}
		}()
		err = panics.Catch(func() (err error) {
			value, err = code(ctx)
			return plainError(err)
		})
	}()
	select {
	case <-finished:
		return value, err
	case <-ctx.Done():
		if !settled.Swap(true) {
			g.overdue.Add(1)
		}
		return none, fmt.Errorf("it had not returned, and may take %s at most: %w", g.timeout, ctx.Err())
	}
}

// plainError returns the refusal in a studio's error, or else its text. The error's methods are the studio's
// code too, so none may be left to run outside the guard.
func plainError(err error) error {
	if err == nil {
		return nil
	}
	rejection, rejected := errors.AsType[protocol.Error](err)
	if pointer, isPointer := errors.AsType[*protocol.Error](err); isPointer {
		rejection = *pointer
	} else if !rejected {
		return errors.New(err.Error())
	}
	rejection.Code = cmp.Or(rejection.Code, protocol.ErrorForbidden)
	return rejection
}

type metrics struct {
	calls          *prometheus.CounterVec
	seconds        *prometheus.HistogramVec
	failingResults prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) *metrics {
	m := &metrics{
		calls: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "fogline_studio_calls_total",
			Help: "Calls of the studio's requests and hooks, by outcome: ok, refused or failed.",
		}, []string{"name", "outcome"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "fogline_studio_call_seconds",
			Help:    "How long the studio's requests and hooks take.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"name"}),
		failingResults: prometheus.NewGauge(prometheus.GaugeOpts{
			Name: "fogline_studio_failing_results",
			Help: "Results for which the studio's AfterResult has failed, and will be called again.",
		}),
	}
	registry.MustRegister(m.calls, m.seconds, m.failingResults)
	return m
}

func (m *metrics) newGuard(name string, timeout time.Duration) *guard {
	return &guard{name: name, timeout: timeout, metrics: m}
}
