package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
)

// maxCatchUp is how many overdue ticks a late battle runs back to back. It skips any beyond that, so
// an overloaded node slows its battles down instead of falling ever further behind.
const maxCatchUp = 8

// lostTickDelay is the delay that is counted for a tick that players miss, or that follows skipped
// ticks. A battle is never more than maxCatchUp ticks late, so its lateness alone would understate
// an overload.
const lostTickDelay = time.Second

// A tickMeter measures a battle's ticks, for metrics and for operators.
type tickMeter struct {
	total, longest time.Duration
	// lostAtLastTick is how many ticks had been skipped or not sent when the last tick ran.
	lostAtLastTick uint64
	// These are the parts of the ticker's counts that have been added to the metrics.
	lateReported    uint64
	skippedReported uint64
}

// delay returns how late a tick counts as. lost is how many ticks have been skipped or not sent so far.
func (t *tickMeter) delay(late time.Duration, lost uint64) time.Duration {
	if lost != t.lostAtLastTick {
		late = max(late, lostTickDelay)
	}
	t.lostAtLastTick = lost
	return late
}

func (t *tickMeter) addTime(took time.Duration, metrics *actors.Metrics) {
	t.total += took
	t.longest = max(t.longest, took)
	metrics.TickSeconds.Observe(took.Seconds())
}

func (t *tickMeter) report(ticker *actors.Ticker, metrics *actors.Metrics) {
	metrics.TicksLate.Add(float64(ticker.Late - t.lateReported))
	metrics.TicksSkipped.Add(float64(ticker.Skipped - t.skippedReported))
	t.lateReported = ticker.Late
	t.skippedReported = ticker.Skipped
}
