package spectate

import (
	"context"
	"time"
)

const (
	// share is the part of one core that all viewers together may have, as a divisor.
	share = 4
	// slack is how far they may run ahead of their share. It saves a sleep after each short piece of work.
	slack = 8 * time.Millisecond
)

// A budget lets viewers work one at a time, in turn, with rests between. It goes by the wall
// clock, so on a busy machine, where everything takes longer, they get less.
type budget struct {
	// turn holds, while nobody works, the time by which all work so far has been rested for.
	turn chan time.Time
}

func newBudget() *budget {
	b := &budget{make(chan time.Time, 1)}
	b.turn <- time.Now()
	return b
}

// spend runs work, which should be one tick's, once it is due.
func (b *budget) spend(ctx context.Context, work func() error) error {
	var restedAt time.Time
	select {
	case restedAt = <-b.turn:
		defer func() { b.turn <- restedAt }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if rest := time.Until(restedAt); rest > slack {
		if err := sleep(ctx, rest); err != nil {
			return err
		}
	}
	began := time.Now()
	err := work()
	if restedAt.Before(began) {
		restedAt = began
	}
	restedAt = restedAt.Add(share * time.Since(began))
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
