// Package platform is where the server's code gets the time, timers, background tasks, randomness
// and ids. Production uses [Real]. The cluster simulator, in test/simulation, gives each node a
// [Runtime] of its own, so that one seed decides everything that happens.
//
// A Runtime travels in a context.Context, as a deadline does: blocking code calls [Now], [Sleep],
// [WithTimeout], [Receive] and the like with the context that it was given. An actor gets the Runtime
// from its actors.Context.
//
// Code that the simulator runs may block only in this package, on the bus and in the store. It may
// still cancel contexts, close channels, send without blocking, and hold a lock while it does not block.
package platform

import (
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"
)

// A Runtime is the source of everything that differs between two runs of the same code, except for
// the network and storage.
type Runtime interface {
	Now() time.Time
	// AfterFunc calls f after d, as time.AfterFunc does. f must not block.
	AfterFunc(d time.Duration, f func()) Timer
	// WithTimeout is context.WithTimeout on this runtime's clock.
	WithTimeout(parent context.Context, d time.Duration) (context.Context, context.CancelFunc)
	// Go starts a background task, which may block.
	Go(task func())

	// Uint64 returns a random number that need not be secret. It makes a Runtime a rand.Source.
	Uint64() uint64
	// Text returns 26 secret random characters, as crypto/rand.Text does.
	Text() string
	// NewID returns a random UUID.
	NewID() string
	// NewTimeID returns a UUID of version 7, which starts with the time.
	NewTimeID() string
}

// A Timer is a pending call of AfterFunc. Its methods are those of time.Timer.
type Timer interface {
	Stop() bool
	Reset(d time.Duration) bool
}

// A Cooperative is a Runtime that runs one task at a time, so a task must yield instead of blocking.
type Cooperative interface {
	Runtime
	// Park suspends the calling task until ready returns true. It does not call ready after that.
	Park(ready func() bool)
}

// Real is the Runtime of the operating system.
type Real struct{}

// Now returns time.Now.
func (Real) Now() time.Time { return time.Now() }

// AfterFunc calls time.AfterFunc.
func (Real) AfterFunc(d time.Duration, f func()) Timer { return time.AfterFunc(d, f) }

// WithTimeout calls context.WithTimeout.
func (Real) WithTimeout(parent context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(parent, d)
}

// Go starts a goroutine.
func (Real) Go(task func()) { go task() }

// Uint64 returns a number from math/rand.
func (Real) Uint64() uint64 { return rand.Uint64() }

// Text returns text from crypto/rand.
func (Real) Text() string { return cryptorand.Text() }

// NewID returns a UUID of version 4.
func (Real) NewID() string { return uuid.NewString() }

// NewTimeID returns a UUID of version 7.
func (Real) NewTimeID() string { return uuid.Must(uuid.NewV7()).String() }

type runtimeKey struct{}

// With returns a context that carries runtime.
func With(parent context.Context, runtime Runtime) context.Context {
	return context.WithValue(parent, runtimeKey{}, runtime)
}

// Of returns the Runtime that ctx carries, or Real if it carries none.
func Of(ctx context.Context) Runtime {
	if runtime, ok := ctx.Value(runtimeKey{}).(Runtime); ok {
		return runtime
	}
	return Real{}
}

// Now returns the time on the clock of ctx's runtime.
func Now(ctx context.Context) time.Time { return Of(ctx).Now() }

// Since returns the time that has passed since t on the clock of ctx's runtime.
func Since(ctx context.Context, t time.Time) time.Duration { return Now(ctx).Sub(t) }

// WithTimeout is context.WithTimeout on the clock of parent's runtime.
func WithTimeout(parent context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	return Of(parent).WithTimeout(parent, d)
}

// Go starts a background task on ctx's runtime.
func Go(ctx context.Context, task func()) { Of(ctx).Go(task) }
