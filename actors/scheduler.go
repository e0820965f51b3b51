package actors

import (
	"sync"
	"time"
)

// workerIdleTimeout is how long an idle worker waits for more work before it exits. It is longer
// than the gap between two ticks.
const workerIdleTimeout = 50 * time.Millisecond

// A workerPool reuses goroutines to run queues: idle workers wait on the channel. Starting a new
// goroutine each time, and growing its stack again, would cost 5% of a small battle's tick.
type workerPool chan *runQueue

// run hands a queue to an idle worker, or to a new one if none is idle.
func (p workerPool) run(queue *runQueue) {
	select {
	case p <- queue:
	default:
		go p.work(queue)
	}
}

func (p workerPool) work(queue *runQueue) {
	timer := time.NewTimer(workerIdleTimeout)
	for {
		queue.runAll()
		timer.Reset(workerIdleTimeout)
		select {
		case queue = <-p:
		case <-timer.C:
			return
		}
	}
}

// A runQueue runs the mailboxes of one or more actors in turn on one worker, which it holds only
// while they have messages. A batch for a hundred players thus wakes one thread, not a hundred.
// It implements the actor library's Dispatcher.
type runQueue struct {
	pool workerPool

	mu      sync.Mutex
	waiting []func()
	spare   []func() // swapped with waiting on each round, so that neither is allocated again
	running bool     // whether a worker has the queue
}

// Throughput is how many messages a mailbox handles before it yields.
func (*runQueue) Throughput() int { return 300 }

// Schedule queues one turn of a mailbox.
func (q *runQueue) Schedule(run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, run)
	if !q.running {
		q.running = true
		q.pool.run(q)
	}
}

// runAll runs turns until the queue is empty.
func (q *runQueue) runAll() {
	for {
		q.mu.Lock()
		round := q.waiting
		q.waiting = q.spare[:0]
		q.spare = round
		q.running = len(round) > 0
		q.mu.Unlock()
		if len(round) == 0 {
			return
		}
		for i, run := range round {
			round[i] = nil
			run()
		}
	}
}
