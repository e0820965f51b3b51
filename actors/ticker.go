package actors

import (
	"time"

	"github.com/fogline/fogline/internal/platform"
)

// PhaseGap separates the phases in which a node's battles tick. There are enough phases to spread
// the work over a tick, and few enough that many battles share each wake-up.
const PhaseGap = 8 * time.Millisecond

// A Schedule is a series of instants: every multiple of Every, plus Phase. Timers with the same
// schedule fire together, so they share one wake-up.
type Schedule struct {
	Every time.Duration
	Phase time.Duration
	// MaxCatchUp is how many overdue ticks a Ticker delivers. It skips any beyond that.
	MaxCatchUp int
}

// Next returns the first instant after now. The wall clock only picks the instant: the result keeps
// now's monotonic reading, so a later change of the wall clock does not move it.
func (s Schedule) Next(now time.Time) time.Time {
	past := (time.Duration(now.UnixNano()) - s.Phase) % s.Every
	return now.Add(s.Every - past)
}

// A Ticker sends its actor a message at each instant of a Schedule. The instants are absolute, so
// slow handling causes no drift. Overdue ticks follow at once, one at a time, taking turns with the
// actor's other messages.
type Ticker struct {
	schedule  Schedule
	message   any
	runtime   platform.Runtime
	timer     platform.Timer
	due       time.Time
	suspended bool

	Late    uint64 // ticks that were due before the previous one had been handled
	Skipped uint64 // ticks dropped because of MaxCatchUp
}

// StartTicker starts a ticker that lasts as long as the actor.
func (c *Context) StartTicker(schedule Schedule, message any) *Ticker {
	self := c.self
	now := c.Now()
	t := &Ticker{schedule: schedule, message: message, runtime: c.Runtime(), due: schedule.Next(now)}
	t.timer = t.runtime.AfterFunc(t.due.Sub(now), func() { self.Send(t) })
	c.tickers = append(c.tickers, t)
	return t
}

// Due returns when the tick that is being handled was due.
func (t *Ticker) Due() time.Time { return t.due }

// Suspend stops the ticker. Call it only while handling the ticker's own message, because only then
// is no other tick on its way.
func (t *Ticker) Suspend() { t.suspended = true }

// Suspended reports whether the ticker is stopped until Resume.
func (t *Ticker) Suspended() bool { return t.suspended }

// Resume restarts a suspended ticker at its next instant, with no overdue ticks. Do not call it
// while handling the ticker's own message.
func (t *Ticker) Resume() {
	t.suspended = false
	now := t.runtime.Now()
	t.due = t.schedule.Next(now)
	t.timer.Reset(t.due.Sub(now))
}

// scheduleNext sets the timer for the next tick, once the actor has handled the last.
func (t *Ticker) scheduleNext() {
	if t.suspended {
		return
	}
	now := t.runtime.Now()
	t.due = t.due.Add(t.schedule.Every)
	if behind := now.Sub(t.due); behind > 0 {
		overdue := int64(behind/t.schedule.Every) + 1
		if excess := overdue - int64(t.schedule.MaxCatchUp); excess > 0 {
			t.Skipped += uint64(excess)
			t.due = t.due.Add(time.Duration(excess) * t.schedule.Every)
		}
	}
	if t.due.Before(now) {
		t.Late++
	}
	t.timer.Reset(t.due.Sub(now))
}
