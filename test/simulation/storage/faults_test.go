package storage_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/scheduler"
	"github.com/fogline/fogline/test/simulation/storage"
)

func TestWhatEachFaultDoesToAnAppend(t *testing.T) {
	cutOffFor := func(w *world, d time.Duration) {
		w.storage.Reachable = func(*scheduler.Process) (request, reply bool) { return w.Elapsed() > d, true }
	}
	for name, test := range map[string]struct {
		cause  func(*world)
		err    error
		stored bool
	}{
		"a lost request": {func(w *world) { w.storage.Faults.LostRequests = 1 }, context.DeadlineExceeded, false},
		"a lost reply":   {func(w *world) { w.storage.Faults.LostReplies = 1 }, context.DeadlineExceeded, true},
		"a late request": {func(w *world) { w.storage.Faults.LateRequests = 1 }, context.DeadlineExceeded, true},
		"slow storage":   {func(w *world) { w.storage.Faults.Slow = time.Second }, context.DeadlineExceeded, true},
		"a full disk":    {func(w *world) { w.storage.Faults.Full = true }, streams.ErrFull, false},
		"a short cut":    {func(w *world) { cutOffFor(w, 100*time.Millisecond) }, context.DeadlineExceeded, true},
		"a long cut":     {func(w *world) { cutOffFor(w, 20*time.Second) }, context.DeadlineExceeded, false},
	} {
		w := newWorld(t, 1)
		stored := false
		w.storage.Watch(func(storage.Stored) { stored = true })
		test.cause(w)
		var err error
		w.run(func(ctx context.Context, p *scheduler.Process) {
			ctx, cancel := platform.WithTimeout(ctx, 100*time.Millisecond)
			defer cancel()
			_, err = w.storage.Stream(p, streams.Battles).Append(ctx, prefix+"a", nil, streams.After(0))
			w.After(0, p.Crash) // What has been sent does not depend on its sender.
		})
		w.RunFor(time.Minute)
		if !errors.Is(err, test.err) || stored != test.stored {
			t.Errorf("%s: got %v, and stored is %t", name, err, stored)
		}
	}
}

func TestAnElectionKeepsOrLosesAWriteAndNeverAnswersIt(t *testing.T) {
	outcomes := map[string]bool{}
	for seed := range uint64(10) {
		w := newWorld(t, seed)
		w.storage.Faults.Slow = time.Second
		w.After(100*time.Millisecond, func() { w.storage.Elect(streams.Battles, 4*time.Second) })
		w.run(func(ctx context.Context, p *scheduler.Process) {
			f := &fixture{t: t, ctx: ctx, stream: w.storage.Stream(p, streams.Battles)}
			if _, err := f.tryAppend("a", "1", streams.After(0)); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("seed %d: got %v", seed, err)
			}
			outcomes[describe(f.last("a"))] = true
		})
	}
	if !outcomes["a=1"] || !outcomes["nothing"] {
		t.Errorf("the outcomes were %v", outcomes)
	}
}
