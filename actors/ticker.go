package actors

import "time"

// PhaseGap separates the few phases in which a node's battles tick: enough of
// them to spread the work, few enough that many battles share each wake-up.
const PhaseGap = 8 * time.Millisecond

// A Schedule is a row of instants: every multiple of Every, plus Phase. Timers
// with the same rhythm fire together, so they share one wake-up.
type Schedule struct {
	Every time.Duration
	Phase time.Duration
	// MaxCatchUp is how many ticks a Ticker may owe. It gives up any beyond that.
	MaxCatchUp int
}

// Next returns the first instant after now. The wall clock only picks the
// instant; the result counts on the monotonic clock.
func (r Schedule) Next(now time.Time) time.Time {
	past := (time.Duration(now.UnixNano()) - r.Phase) % r.Every
	return now.Add(r.Every - past)
}

// A Ticker sends its actor a message on each beat of a rhythm. Beats are
// absolute times, so slow handling does not make it drift: ticks that are owed
// follow at once, one at a time, in turn with the actor's other messages.
type Ticker struct {
	rhythm    Schedule
	message   any
	timer     *time.Timer
	due       time.Time
	suspended bool

	Late    uint64 // ticks that were due before the one ahead was handled
	Skipped uint64 // ticks given up
}

// StartTicker starts a ticker that lasts as long as the actor.
func (c *Context) StartTicker(rhythm Schedule, message any) *Ticker {
	self := c.self
	t := &Ticker{rhythm: rhythm, message: message, due: rhythm.Next(time.Now())}
	t.timer = time.AfterFunc(time.Until(t.due), func() { self.Send(t) })
	c.tickers = append(c.tickers, t)
	return t
}

// Due returns when the tick that is being handled was due.
func (t *Ticker) Due() time.Time { return t.due }

// Suspend stops the ticker. Call it only while handling its message, when no other is on the way.
func (t *Ticker) Suspend() { t.suspended = true }

// Resume starts a suspended ticker at its next beat, with no ticks owed. Call it while handling another message.
func (t *Ticker) Resume() {
	t.suspended, t.due = false, t.rhythm.Next(time.Now())
	t.timer.Reset(time.Until(t.due))
}

func (t *Ticker) rearm() {
	if t.suspended {
		return
	}
	now := time.Now()
	t.due = t.due.Add(t.rhythm.Every)
	if behind := now.Sub(t.due); behind > 0 {
		owed := int64(behind/t.rhythm.Every) + 1
		if excess := owed - int64(t.rhythm.MaxCatchUp); excess > 0 {
			t.Skipped += uint64(excess)
			t.due = t.due.Add(time.Duration(excess) * t.rhythm.Every)
		}
	}
	if t.due.Before(now) {
		t.Late++
	}
	t.timer.Reset(t.due.Sub(now))
}
