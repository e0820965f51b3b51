package actors

import (
	"sync"
	"time"
)

// A crew is the goroutines of an engine that have run a lane and wait for another. Starting one
// afresh, and moving its stack each time it is outgrown, costs a twentieth of a small battle's tick.
type crew chan *lane

// idleFor is how long one waits, which is longer than the gap between two ticks.
const idleFor = 50 * time.Millisecond

func (c crew) run(l *lane) {
	select {
	case c <- l:
	default:
		go c.work(l)
	}
}

func (c crew) work(l *lane) {
	for timer := time.NewTimer(idleFor); ; {
		l.drain()
		timer.Reset(idleFor)
		select {
		case l = <-c:
		case <-timer.C:
			return
		}
	}
}

// A lane runs mailboxes in turn on one goroutine, which it has only while they have messages.
// A batch for a hundred players thus wakes one thread, and not one for each.
type lane struct {
	crew           crew
	mu             sync.Mutex
	waiting, spare []func()
	running        bool
}

// Throughput is how many messages a mailbox handles before it yields.
func (*lane) Throughput() int { return 300 }

func (l *lane) Schedule(run func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting = append(l.waiting, run)
	if !l.running {
		l.running = true
		l.crew.run(l)
	}
}

func (l *lane) drain() {
	for {
		l.mu.Lock()
		turn := l.waiting
		l.waiting = l.spare[:0]
		l.spare = turn
		l.running = len(turn) > 0
		l.mu.Unlock()
		if len(turn) == 0 {
			return
		}
		for i, run := range turn {
			turn[i] = nil
			run()
		}
	}
}
