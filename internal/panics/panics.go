// Package panics keeps a panic in one request's goroutine from ending the process.
package panics

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// An Error is a panic that was caught. Its text holds the stack, so it is for the log and not for a client.
type Error struct{ Cause, Stack string }

func (e *Error) Error() string { return "panic: " + e.Cause + "\n" + e.Stack }

// From describes what recover returned. Call it in the deferred function, while the stack is still there.
func From(cause any) *Error {
	if passedOn, ok := cause.(*Error); ok {
		return passedOn
	}
	return &Error{Cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
}

// Catch calls work, and returns its error, or an *Error if it panics.
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = From(cause)
		}
	}()
	return work()
}

// Guard is Catch for work that has no error of its own.
func Guard(work func()) error {
	return Catch(func() error {
		work()
		return nil
	})
}

// A Group is a sync.WaitGroup that passes a panic on to the goroutine that waits, where it can be caught.
type Group struct {
	running sync.WaitGroup
	first   atomic.Pointer[Error]
}

// Go calls work on a new goroutine.
func (g *Group) Go(work func()) {
	g.running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				g.first.CompareAndSwap(nil, From(cause))
			}
		}()
		work()
	})
}

// Wait returns when all the work has, and panics if any did.
func (g *Group) Wait() {
	g.running.Wait()
	if caught := g.first.Load(); caught != nil {
		panic(caught)
	}
}
