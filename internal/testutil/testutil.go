// Package testutil holds the helpers that the module's tests share: Check and Must for errors, and
// Context, Until and Retry for waiting. Its subpackages hold the helpers that need more imports.
package testutil

import (
	"context"
	"errors"
	"testing"
	"time"
)

// Timeout is the usual limit on a test's waiting. A passing test never comes near it: it is there
// so that a hang becomes a failure that names the line.
const Timeout = slowdown * 30 * time.Second

const pollInterval = 10 * time.Millisecond

// Check ends the test as failed if any of the errors is not nil.
func Check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// Must returns the value of a call that is not expected to fail, and panics if it did.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Context returns a context that ends after the timeout, or when the test does.
func Context(t testing.TB, timeout time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	t.Cleanup(cancel)
	return ctx
}

// Until polls a condition until it holds, and fails the test if ctx ends first. The failure quotes
// what, which should complete the sentence "timed out waiting until ...".
func Until(ctx context.Context, t testing.TB, what string, holds func() bool) {
	t.Helper()
	for !holds() {
		if !pause(ctx) {
			t.Fatalf("timed out waiting until %s", what)
		}
	}
}

// Retry is like Until for an attempt that returns an error. The failure includes the last error.
func Retry(ctx context.Context, t testing.TB, what string, attempt func() error) {
	t.Helper()
	for err := attempt(); err != nil; err = attempt() {
		if !pause(ctx) {
			t.Fatalf("timed out waiting until %s: %v", what, err)
		}
	}
}

// pause waits for the next poll. It returns false if ctx ends first.
func pause(ctx context.Context) bool {
	select {
	case <-time.After(pollInterval):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
