package spectate

import (
	"context"
	"time"

	"github.com/fogline/fogline/internal/platform"
)

const (
	// All viewers together may use 1/coreDivisor of one core.
	coreDivisor = 4
	// maxAhead is how far they may run ahead of that share. It saves a sleep after each short piece of work.
	maxAhead = 8 * time.Millisecond
)

// A cpuBudget lets viewers work one at a time, in turn, with rests in proportion to the time that
// the work took. It measures wall-clock time, so viewers get less on a busy machine. It is not a
// token bucket, because the cost of the work is known only afterwards.
type cpuBudget struct {
	// turn is a lock that is taken by receiving. Its value is the time at which the rest for all
	// work so far ends.
	turn chan time.Time
}

func newCPUBudget() *cpuBudget {
	b := &cpuBudget{make(chan time.Time, 1)}
	b.turn <- time.Now()
	return b
}

// spend waits for its turn and runs work, which should take no more than one tick does.
func (b *cpuBudget) spend(ctx context.Context, work func() error) error {
	var restEnds time.Time
	select {
	case restEnds = <-b.turn:
		defer func() { b.turn <- restEnds }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if rest := time.Until(restEnds); rest > maxAhead {
		if err := platform.Sleep(ctx, rest); err != nil {
			return err
		}
	}
	began := time.Now()
	err := work()
	if restEnds.Before(began) {
		restEnds = began
	}
	restEnds = restEnds.Add(coreDivisor * time.Since(began))
	return err
}
