// Package scheduler runs many simulated processes on one thread, in virtual time.
//
// A [Scheduler] is a queue of events, ordered by time. A [Process] is the platform.Runtime of one node.
// Its background tasks are coroutines, which run only when the scheduler resumes them. So nothing is
// concurrent, and the seed decides everything.
package scheduler

import (
	"math/rand/v2"
	"time"
)

// start is the time at which every simulation begins.
var start = time.Date(2030, time.January, 1, 12, 0, 0, 0, time.UTC)

// A Scheduler is one simulation's clock, events and randomness. Only one goroutine may use it, but
// several Schedulers may run in parallel.
type Scheduler struct {
	Rand *rand.Rand

	elapsed   time.Duration
	events    eventQueue
	processes []*Process
	running   *task // nil between tasks
}

// New returns a scheduler with no events.
func New(seed uint64) *Scheduler { return &Scheduler{Rand: rand.New(rand.NewPCG(seed, 0))} }

// Now returns the true time, from which each process's clock differs.
func (s *Scheduler) Now() time.Time { return start.Add(s.elapsed) }

// Elapsed returns the time since the simulation began.
func (s *Scheduler) Elapsed() time.Duration { return s.elapsed }

// After calls f after d, outside any process. Events of the same instant run in the order of their calls.
func (s *Scheduler) After(d time.Duration, f func()) { s.events.push(s.elapsed+max(d, 0), f) }

// Between returns a random duration from low up to high.
func (s *Scheduler) Between(low, high time.Duration) time.Duration {
	return low + time.Duration(s.Rand.Int64N(int64(high-low)+1))
}

// Chance returns true with a probability.
func (s *Scheduler) Chance(probability float64) bool {
	return probability > 0 && s.Rand.Float64() < probability
}

// RunFor runs the events of the next d.
func (s *Scheduler) RunFor(d time.Duration) { s.RunUntil(d, func() bool { return false }) }

// RunUntil runs events until done returns true, or limit has passed. It reports whether done did.
func (s *Scheduler) RunUntil(limit time.Duration, done func() bool) bool {
	end := s.elapsed + limit
	for !done() {
		next, found := s.events.popBy(end)
		if !found {
			s.elapsed = end
			return false
		}
		s.elapsed = next.at
		next.run()
	}
	return true
}

// Close crashes every process, which frees the goroutines of their tasks.
func (s *Scheduler) Close() {
	for _, p := range s.processes {
		p.Crash()
	}
}
