package actors

import (
	"runtime"
	"time"
)

// An Executor gives an Engine's actors the CPU. Production uses a pool of goroutines, and the cluster
// simulator has its own.
type Executor interface {
	// Run calls work soon, but not from within Run. Calls of work may overlap.
	Run(work func())
	// Cores returns how many cores the node may use.
	Cores() int
}

// workerIdleTimeout is how long an idle worker waits for more work before it exits. It is longer
// than the gap between two ticks.
const workerIdleTimeout = 50 * time.Millisecond

// A workerPool is an Executor that reuses goroutines: idle workers wait on the channel. Starting a new
// goroutine each time, and growing its stack again, would cost 5% of a small battle's tick.
type workerPool chan func()

func (workerPool) Cores() int { return runtime.GOMAXPROCS(0) }

// Run hands work to an idle worker, or to a new one if none is idle.
func (p workerPool) Run(work func()) {
	select {
	case p <- work:
	default:
		go p.serve(work)
	}
}

func (p workerPool) serve(work func()) {
	timer := time.NewTimer(workerIdleTimeout)
	for {
		work()
		timer.Reset(workerIdleTimeout)
		select {
		case work = <-p:
		case <-timer.C:
			return
		}
	}
}
