package sim

import "fmt"

// Route names a type of message and says when it arrives.
type Route struct {
	// Name is the queue's identity in snapshots. To change it, declare the old one with World.Formerly.
	Name string
	// Phase is the one at whose start the messages posted so far are delivered.
	Phase Phase
}

// Message is a pointer to a struct of integers that components send each other.
type Message[M any] interface {
	*M
	Route() Route
	Fields(*Fields)
}

// Queue carries one type of message from any component to all that care.
// It holds one for each slot of the battle.
type Queue[M any] struct {
	posted, delivered []M
}

// queue is a Queue as the world handles it, whatever its type.
type queue interface {
	deliver()
	discard()
	waiting() int
	message(i int) record
	// blank posts a zero message for a snapshot to fill.
	blank() (record, bool)
}

type routed struct {
	queue
	Route
	layout *layout
}

// QueueOf returns the queue for a type of message. Call it in Install.
func QueueOf[M any, P Message[M]](w *World) *Queue[M] {
	route := P(new(M)).Route()
	for _, r := range w.queues {
		if typed, is := r.queue.(*Queue[M]); is {
			return typed
		} else if r.Name == route.Name {
			w.fail(fmt.Errorf("two types of message are named %s", route.Name))
		}
	}
	layout := layoutOf(listFields[M])
	if layout.err != nil {
		w.fail(fmt.Errorf("message %s: %w", route.Name, layout.err))
	}
	q := &Queue[M]{make([]M, 0, len(w.objects)), make([]M, 0, len(w.objects))}
	w.queues = append(w.queues, routed{q, route, layout})
	return q
}

// Post sends a message for the next delivery, which is in the next tick if its
// phase has begun. A full queue drops it, and returns false.
func (q *Queue[M]) Post(message M) bool {
	if len(q.posted) == cap(q.posted) {
		return false
	}
	q.posted = append(q.posted, message)
	return true
}

// Delivered returns this tick's messages, from their phase to the tick's end.
// A reader may change one for those that read it later.
func (q *Queue[M]) Delivered() []M { return q.delivered }

func (q *Queue[M]) deliver()             { q.posted, q.delivered = q.delivered[:0], q.posted }
func (q *Queue[M]) discard()             { q.delivered = q.delivered[:0] }
func (q *Queue[M]) waiting() int         { return len(q.posted) }
func (q *Queue[M]) message(i int) record { return recordOf(&q.posted[i]) }

func (q *Queue[M]) blank() (record, bool) {
	var zero M
	if !q.Post(zero) {
		return record{}, false
	}
	return q.message(len(q.posted) - 1), true
}
