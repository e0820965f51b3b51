package ruleset

import (
	"fmt"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

const (
	maxErrors = 100
	// maxWork limits the work of reading, in units of about one setting. With YAML aliases and
	// inheritance, a short file can expand to billions of settings.
	maxWork = 400_000
)

// An errorList collects the mistakes in rule files. It lists each once, however many kinds inherit
// it.
type errorList struct {
	found rules.Faults
	seen  map[rules.Fault]bool
	// errorCount includes repeats. Callers compare it before and after a step, to learn whether the
	// step failed.
	errorCount int
	work       int
	// stopped is set once a limit is reached. The rest of the files is then not read.
	stopped bool
}

func (l *errorList) report(at location, format string, args ...any) {
	fault := rules.Fault{File: at.file, Line: at.line, Cause: fmt.Sprintf(format, args...)}
	l.errorCount++
	if l.stopped || l.seen[fault] {
		return
	}
	l.stopped = len(l.found) == maxErrors
	if l.stopped {
		fault.Cause = fmt.Sprintf("there are over %d faults; mend these to see the rest", maxErrors)
	}
	l.seen[fault] = true
	l.found = append(l.found, fault)
}

// reportAndStop reports an error after which reading cannot continue.
func (l *errorList) reportAndStop(at location, format string, args ...any) {
	l.report(at, format, args...)
	l.stopped = true
}

// formatCycle lists the steps of a cycle, or the first few of a long one.
func formatCycle(steps []string) string {
	const maxShown = 8
	if len(steps) > maxShown {
		steps = append(steps[:maxShown:maxShown], "…")
	}
	return strings.Join(steps, " → ") + " → " + steps[0]
}

// spendWork counts work against maxWork, and reports whether reading may continue.
func (l *errorList) spendWork(at location, work int64) bool {
	if work > int64(maxWork-l.work) {
		l.reportAndStop(at,
			"with all that is inherited and aliased, the rules are too large; use fewer kinds or shorter lists")
	} else {
		l.work += int(work)
	}
	return !l.stopped
}
