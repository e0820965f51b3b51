package actors

import "sync"

// A dispatcher runs a mailbox on a new goroutine whenever it has messages.
type dispatcher struct{}

// Throughput is how many messages a mailbox handles before it yields.
func (dispatcher) Throughput() int { return 300 }

// Schedule first grows the goroutine's stack. Every actor outgrows the initial
// one, and moving a stack costs far more once it is a dozen calls deep.
func (dispatcher) Schedule(run func()) {
	go func() {
		growStack(0)
		run()
	}()
}

//go:noinline
func growStack(i int) byte {
	var room [2 << 10]byte
	return room[i]
}

// A lane runs many mailboxes in turn on one goroutine, so that a batch for a
// hundred players wakes one thread, and not one for each.
type lane struct {
	dispatcher
	mu             sync.Mutex
	waiting, spare []func()
	running        bool
}

func (l *lane) Schedule(run func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.waiting = append(l.waiting, run); !l.running {
		l.running = true
		l.dispatcher.Schedule(l.drain)
	}
}

func (l *lane) drain() {
	for {
		l.mu.Lock()
		turn := l.waiting
		l.waiting, l.spare, l.running = l.spare[:0], turn, len(turn) > 0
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
