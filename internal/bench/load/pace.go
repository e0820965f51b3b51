package load

import (
	"context"
	"time"

	"github.com/fogline/fogline/internal/platform"
)

const (
	inputInterval = 100 * time.Millisecond
	// minWakeInterval bounds how often the generator wakes to send.
	minWakeInterval = time.Millisecond
)

// pace calls turn for each of n players every inputInterval, spread evenly over the interval.
// One ticker serves them all, because a timer for each player would cost a wake-up for each input.
func pace(ctx context.Context, n int, turn func(player int)) {
	spacing := inputInterval / time.Duration(n)
	ticker := time.NewTicker(max(spacing, minWakeInterval))
	defer ticker.Stop()
	start := time.Now()
	given := int64(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		due := int64(time.Since(start) / spacing)
		// After a stall each player gets one turn, not a burst of all it missed.
		for given = max(given, due-int64(n)); given < due; given++ {
			turn(int(given % int64(n)))
		}
	}
}

// wait is platform.Sleep, but returns why the run was aborted.
func wait(ctx context.Context, span time.Duration) error {
	_ = platform.Sleep(ctx, span) // The cause says more.
	return context.Cause(ctx)
}
