package battle

import (
	"context"
	"slices"

	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// recoverTail completes the history with the ticks that a lost owner ran but did not store, as package
// witness explains. It stores them first, so that the machine need not tell them from the rest. After a
// panic it recovers nothing, because those ticks may have led to it.
func (l *loader) recoverTail(ctx context.Context, loaded *loadResult) error {
	if loaded.state == nil || l.Panicked {
		return nil
	}
	if closesEpoch(loaded.previous) || slices.ContainsFunc(loaded.history, closesEpoch) {
		return nil
	}
	tail := l.Witnesses.Recover(ctx, witness.Takeover{
		Battle:    l.Run.Battle,
		Epoch:     loaded.writer.Claim.Epoch,
		LastEpoch: loaded.history[0].Epoch,
		Witnesses: loaded.state.Witnesses,
		View:      l.View,
	})
	if len(tail.Steps) == 0 {
		return nil
	}
	last, err := battles.LastTick(loaded.state.Tick, loaded.history)
	if err != nil {
		return err
	}
	alreadyStored := int(last) + 1 - int(tail.First)
	if alreadyStored < 0 || alreadyStored >= len(tail.Steps) {
		return nil
	}
	steps := tail.Steps[alreadyStored:]
	entry := &fencedlog.Record{Kind: fencedlog.Entry, Body: battles.JoinSteps(last+1, steps)}
	loaded.history = append(loaded.history, entry)
	loaded.recoveredTicks = len(steps)
	return appendAndWait(ctx, loaded.writer, entry)
}

// closesEpoch reports whether a record shows that its owner left no tick to recover.
func closesEpoch(record *fencedlog.Record) bool {
	return record.Kind == fencedlog.Released || record.Kind == fencedlog.Result || record.Kind == fencedlog.Quarantined
}

func appendAndWait(ctx context.Context, writer *fencedlog.Writer, record *fencedlog.Record) error {
	done := make(chan error, 1)
	writer.Append(record.Kind, record.Body, func(err error) { done <- err })
	failure, err := platform.Receive(ctx, done)
	if err != nil {
		return err
	}
	return failure
}
