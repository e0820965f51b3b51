package platform

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/fogline/fogline/internal/panics"
)

// Receive waits for a value from a channel, or for the channel to be closed. It returns ctx's error
// if ctx ends first. The sender must not block, so the channel needs a buffer unless it is only closed.
func Receive[T any](ctx context.Context, channel <-chan T) (T, error) {
	return ReceiveEither(ctx, channel, nil)
}

// ReceiveEither is Receive from whichever of two channels is ready first.
func ReceiveEither[T any](ctx context.Context, first, second <-chan T) (value T, err error) {
	if runtime, ok := Of(ctx).(Cooperative); ok {
		return parkToReceive(ctx, runtime, first, second)
	}
	select {
	case value = <-first:
	case value = <-second:
	case <-ctx.Done():
		err = ctx.Err()
	}
	return value, err
}

// parkToReceive tries its cases in a fixed order, because a select picks among them at random.
func parkToReceive[T any](ctx context.Context, runtime Cooperative, first, second <-chan T) (value T, err error) {
	runtime.Park(func() bool {
		if tryReceive(first, &value) || tryReceive(second, &value) {
			return true
		}
		err = ctx.Err()
		return err != nil
	})
	return value, err
}

func tryReceive[T any](channel <-chan T, value *T) bool {
	select {
	case *value = <-channel:
		return true
	default:
		return false
	}
}

// Sleep waits for d. It returns ctx's error if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	elapsed := make(chan struct{})
	timer := Of(ctx).AfterFunc(d, func() { close(elapsed) })
	defer timer.Stop()
	_, err := Receive(ctx, elapsed)
	return err
}

// Lock locks a mutex whose holder may block. It waits even if ctx ends.
func Lock(ctx context.Context, mutex *sync.Mutex) {
	if runtime, ok := Of(ctx).(Cooperative); ok {
		runtime.Park(mutex.TryLock)
		return
	}
	mutex.Lock()
}

// ForEach calls do for every item, up to limit calls at a time, and waits for all of them even if ctx
// ends. It returns the error of the earliest item that failed. If a call panics, so does ForEach.
func ForEach[T any](ctx context.Context, items []T, limit int, do func(index int, item T) error) error {
	ctx = context.WithoutCancel(ctx)
	failures := make([]error, len(items))
	crashes := make([]error, len(items))
	finished := make(chan struct{}, len(items))
	running := 0
	for i, item := range items {
		if running == limit {
			_, _ = Receive(ctx, finished) // Here and below, ctx never ends.
			running--
		}
		running++
		Go(ctx, func() {
			crashes[i] = panics.Guard(func() { failures[i] = do(i, item) })
			finished <- struct{}{}
		})
	}
	for range running {
		_, _ = Receive(ctx, finished)
	}
	if crash := cmp.Or(crashes...); crash != nil {
		panic(crash)
	}
	return cmp.Or(failures...)
}
