package book

import (
	"fmt"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

const (
	maxFaults = 100
	// maxWork is counted in settings read. Aliases and inheritance let a short file stand for billions.
	maxWork = 400_000
)

// faults collects what is wrong, each fault once however many kinds inherit it.
type faults struct {
	found rules.Faults
	known map[rules.Fault]bool
	// count includes the repeats.
	count int
	work  int
	// stopped means that a limit was reached, and the rest is not read.
	stopped bool
}

func (f *faults) add(at place, format string, args ...any) {
	fault := rules.Fault{File: at.file, Line: at.line, Cause: fmt.Sprintf(format, args...)}
	f.count++
	if f.stopped || f.known[fault] {
		return
	}
	f.stopped = len(f.found) == maxFaults
	if f.stopped {
		fault.Cause = fmt.Sprintf("there are over %d faults; mend these to see the rest", maxFaults)
	}
	f.known[fault] = true
	f.found = append(f.found, fault)
}

// stop adds the last fault.
func (f *faults) stop(at place, format string, args ...any) {
	f.add(at, format, args...)
	f.stopped = true
}

// spellLoop names the steps of a loop, or the first of a long one.
func spellLoop(steps []string) string {
	const most = 8
	if len(steps) > most {
		steps = append(steps[:most:most], "…")
	}
	return strings.Join(steps, " → ") + " → " + steps[0]
}

// afford reports whether reading may go on with that much more work.
func (f *faults) afford(at place, work int64) bool {
	if work > int64(maxWork-f.work) {
		f.stop(at, "with all that is inherited and aliased, the rules are too large; use fewer kinds or shorter lists")
	} else {
		f.work += int(work)
	}
	return !f.stopped
}
