package actors

import "sync"

// A runQueue runs the mailboxes of one or more actors in turn on one worker, which it holds only
// while they have messages. A batch for a hundred players thus wakes one thread, not a hundred.
// It implements the actor library's Dispatcher.
type runQueue struct {
	executor Executor
	work     func() // runAll, bound once so that starting it allocates nothing

	mu      sync.Mutex
	waiting []func()
	spare   []func() // swapped with waiting on each round, so that neither is allocated again
	running bool     // whether a worker has the queue
}

func newRunQueue(executor Executor) *runQueue {
	q := &runQueue{executor: executor}
	q.work = q.runAll
	return q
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
		q.executor.Run(q.work)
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
