//go:build linux && long

package cluster

import (
	"flag"
	"fmt"
	"sync"
	"time"
)

var tellStory = flag.Bool("story", false, "with -v, print what happened in drills that pass too")

// A journal is what the drill did, and what nodes and players said, in order. A failure prints it.
type journal struct {
	began time.Time
	mu    sync.Mutex
	lines []line
}

type line struct {
	at         time.Duration
	from, text string
}

func (j *journal) add(from, text string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lines = append(j.lines, line{time.Since(j.began), from, text})
}

func (j *journal) all() []line {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.lines
}

func (c *cluster) note(format string, args ...any) {
	c.journal.add("drill", fmt.Sprintf(format, args...))
}

// measured logs a figure, which depends on the machine and so is never asserted.
func (c *cluster) measured(what string, took time.Duration) {
	c.t.Helper()
	c.t.Logf("measured: %s: %d ms", what, took.Milliseconds())
}
