package scheduler

import "time"

type event struct {
	at     time.Duration
	number uint64 // breaks ties
	run    func()
}

func (e *event) before(other *event) bool {
	return e.at < other.at || e.at == other.at && e.number < other.number
}

// An eventQueue is a binary heap. container/heap would allocate for each of a run's million events.
type eventQueue struct {
	heap   []event
	pushed uint64
}

func (q *eventQueue) push(at time.Duration, run func()) {
	q.pushed++
	q.heap = append(q.heap, event{at: at, number: q.pushed, run: run})
	for child := len(q.heap) - 1; child > 0; {
		parent := (child - 1) / 2
		if q.heap[parent].before(&q.heap[child]) {
			return
		}
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
		child = parent
	}
}

// popBy removes the earliest event, unless that is later than end.
func (q *eventQueue) popBy(end time.Duration) (earliest event, found bool) {
	if len(q.heap) == 0 || q.heap[0].at > end {
		return event{}, false
	}
	earliest = q.heap[0]
	last := len(q.heap) - 1
	q.heap[0] = q.heap[last]
	q.heap[last] = event{}
	q.heap = q.heap[:last]
	for parent := 0; ; {
		child := 2*parent + 1
		if child+1 < last && q.heap[child+1].before(&q.heap[child]) {
			child++
		}
		if child >= last || q.heap[parent].before(&q.heap[child]) {
			return earliest, true
		}
		q.heap[parent], q.heap[child] = q.heap[child], q.heap[parent]
		parent = child
	}
}
