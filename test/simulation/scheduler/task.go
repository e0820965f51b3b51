package scheduler

import (
	"iter"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/fogline/fogline/internal/panics"
)

// A task is a coroutine that stands in for a goroutine.
type task struct {
	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
	ready  func() bool // what it waits for while parked
	killed bool
}

// Go implements platform.Runtime. If the task panics, so does the scheduler's caller.
func (p *Process) Go(work func()) {
	p.Run(func() {
		t := &task{}
		t.resume, t.stop = iter.Pull(func(yield func(struct{}) bool) {
			defer t.keepPanicStack()
			t.yield = yield
			work()
		})
		p.resume(t)
	})
}

// keepPanicStack adds the task's stack to a panic, which iter.Pull raises again without it.
func (t *task) keepPanicStack() {
	if cause := recover(); cause != nil && !t.killed {
		panic(panics.From(cause))
	}
}

// Park implements platform.Cooperative.
func (p *Process) Park(ready func() bool) {
	if p.Crashed() {
		runtime.Goexit() // A deferred call of a killed task wants to wait.
	}
	t := p.scheduler.running
	if t == nil {
		panic("an actor or a timer has blocked, which only a background task may:\n" + string(debug.Stack()))
	}
	if ready() {
		return
	}
	t.ready = ready
	p.parked = append(p.parked, t)
	if !t.yield(struct{}{}) {
		runtime.Goexit() // Unlike a panic, the code under test cannot catch this.
	}
}

func (p *Process) resume(t *task) {
	p.scheduler.running = t
	t.resume()
	p.scheduler.running = nil
}

// resumeReadyTasks runs parked tasks until none is ready.
func (p *Process) resumeReadyTasks() {
	for {
		i := slices.IndexFunc(p.parked, func(t *task) bool { return t.ready() })
		if i < 0 {
			return
		}
		t := p.parked[i]
		p.parked = slices.Delete(p.parked, i, i+1)
		p.resume(t)
	}
}

// kill unwinds a parked task. iter.Pull passes a Goexit on to its caller, so that gets a goroutine to lose.
func (t *task) kill() {
	t.killed = true
	unwound := make(chan struct{})
	go func() {
		defer close(unwound)
		t.stop()
	}()
	<-unwound
}
