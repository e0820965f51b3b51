//go:build linux && long

package cluster

import (
	"flag"
	"fmt"
	"sync"
	"time"
)

var printTimeline = flag.Bool("timeline", false, "with -v, print the timeline of tests that pass too")

// A timeline records in order what the test did, what the nodes logged and what the players
// received. A failing test prints it.
type timeline struct {
	began time.Time
	mu    sync.Mutex
	lines []timelineEntry
}

type timelineEntry struct {
	at         time.Duration
	from, text string
}

func (l *timeline) add(from, text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, timelineEntry{time.Since(l.began), from, text})
}

func (l *timeline) all() []timelineEntry {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines
}

// note adds one of the test's own actions to the timeline.
func (c *cluster) note(format string, args ...any) {
	c.timeline.add("test", fmt.Sprintf(format, args...))
}

// logMeasurement logs a time. It depends on the machine, and so is never asserted.
func (c *cluster) logMeasurement(what string, took time.Duration) {
	c.t.Helper()
	c.t.Logf("measured: %s: %d ms", what, took.Milliseconds())
}
