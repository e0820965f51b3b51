package scheduler

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/platform"
)

// maxWakeDelay is the longest that a thread takes to wake. The random delays vary the order in which a
// process's actors and tasks run.
const maxWakeDelay = 100 * time.Microsecond

type processState uint8

const (
	running processState = iota
	frozen
	crashed
)

// A Process is one simulated operating-system process. It implements platform.Cooperative and actors.Executor.
type Process struct {
	Name string
	// Lag is the most that is added to the delay of each wake-up, as on a machine that is short of CPU.
	Lag time.Duration

	scheduler   *Scheduler
	clockOffset time.Duration
	state       processState
	// backlog and overdueTimers are what became due while the process was frozen.
	backlog, overdueTimers []func()
	parked                 []*task
	// lastTimeID is the time in the last id from NewTimeID, in 4096ths of a millisecond.
	lastTimeID uint64
}

// NewProcess starts a process whose clock is ahead by clockOffset.
func (s *Scheduler) NewProcess(name string, clockOffset time.Duration) *Process {
	p := &Process{Name: name, scheduler: s, clockOffset: clockOffset}
	s.processes = append(s.processes, p)
	return p
}

// ProcessOf returns the process whose runtime ctx carries. It panics if some code has lost that on the
// way, because such code would use the real clock.
func ProcessOf(ctx context.Context) *Process {
	p, ok := platform.Of(ctx).(*Process)
	if !ok {
		panic("the context does not come from a simulated process")
	}
	return p
}

// Context returns a context that carries the process as its runtime.
func (p *Process) Context() context.Context { return platform.With(context.Background(), p) }

// Post calls f in the process, after what was posted before. f waits while the process is frozen, and is
// dropped if it crashes. f must not block.
func (p *Process) Post(f func()) { p.postAfter(0, f) }

func (p *Process) postAfter(d time.Duration, f func()) { p.scheduler.After(d, func() { p.Call(f) }) }

// Call is Post without a new event: unless the process is frozen, f and the tasks that it wakes run at once.
// Use it only from outside any process.
func (p *Process) Call(f func()) {
	switch p.state {
	case running:
		f()
		p.resumeReadyTasks()
	case frozen:
		p.backlog = append(p.backlog, f)
	case crashed:
	}
}

// Run implements actors.Executor.
func (p *Process) Run(work func()) { p.postAfter(p.wakeDelay(), work) }

func (p *Process) wakeDelay() time.Duration { return p.scheduler.Between(1, maxWakeDelay+p.Lag) }

// Cores implements actors.Executor.
func (p *Process) Cores() int { return 4 }

// Frozen reports whether the process is frozen.
func (p *Process) Frozen() bool { return p.state == frozen }

// Crashed reports whether the process has ended.
func (p *Process) Crashed() bool { return p.state == crashed }

// Freeze stops the process as SIGSTOP does. Its clock runs on.
func (p *Process) Freeze() {
	if p.state == running {
		p.state = frozen
	}
}

// Thaw lets a frozen process go on. Call it from outside any process.
func (p *Process) Thaw() {
	if p.state != frozen {
		return
	}
	p.state = running
	// A real process may see its timeouts before the messages that arrived in time, or after them.
	backlog := slices.Concat(p.overdueTimers, p.backlog)
	if p.scheduler.Chance(0.5) {
		backlog = slices.Concat(p.backlog, p.overdueTimers)
	}
	p.backlog = nil
	p.overdueTimers = nil
	for _, f := range backlog {
		p.Call(f)
	}
}

// Crash ends the process. The deferred calls of its tasks still run, so whatever talks to the outside
// must check Crashed. Do not call it from one of the process's own tasks.
func (p *Process) Crash() {
	p.state = crashed
	p.backlog = nil
	p.overdueTimers = nil
	for _, t := range p.parked {
		t.kill()
	}
	p.parked = nil
}
