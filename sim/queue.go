package sim

import "fmt"

// A Route names a type of message and says when it is delivered.
type Route struct {
	// Name is the queue's identity in snapshots. To change it, declare the old one with World.Formerly.
	Name string
	// Phase is the phase at whose start the posted messages are delivered.
	Phase Phase
}

// Message is the constraint on the types that components send each other: M is a struct of
// integers, and *M has the methods Route and Fields.
type Message[M any] interface {
	*M
	Route() Route
	Fields(*Fields)
}

// A Queue carries one type of message from any component to all that read it. It has room for as
// many messages as the battle has slots.
type Queue[M any] struct {
	posted, delivered []M
}

// anyQueue is a Queue without its type parameter.
type anyQueue interface {
	deliver()
	discard()
	pending() int
	message(i int) rawValue
	// postZero posts a zero message for the snapshot loader to fill in.
	postZero() (rawValue, bool)
}

type routedQueue struct {
	anyQueue
	Route
	layout *layout
}

// QueueOf returns the queue for a type of message. Call it in Install.
func QueueOf[M any, P Message[M]](w *World) *Queue[M] {
	route := P(new(M)).Route()
	for _, r := range w.queues {
		if typed, ok := r.anyQueue.(*Queue[M]); ok {
			return typed
		}
		if r.Name == route.Name {
			w.failInstall(fmt.Errorf("two types of message are named %s", route.Name))
		}
	}
	layout := layoutOf(listFields[M])
	if layout.err != nil {
		w.failInstall(fmt.Errorf("message %s: %w", route.Name, layout.err))
	}
	q := &Queue[M]{make([]M, 0, len(w.objects)), make([]M, 0, len(w.objects))}
	w.queues = append(w.queues, routedQueue{anyQueue: q, Route: route, layout: layout})
	return q
}

// Post queues a message for delivery at the start of its route's phase. If that phase has already
// begun, the message arrives in the next tick. If the queue is full, Post drops the message and
// returns false.
func (q *Queue[M]) Post(message M) bool {
	if len(q.posted) == cap(q.posted) {
		return false
	}
	q.posted = append(q.posted, message)
	return true
}

// Delivered returns the messages that were delivered in this tick. They stay readable until the
// tick ends. A component may modify them, and later readers see the change.
func (q *Queue[M]) Delivered() []M { return q.delivered }

func (q *Queue[M]) deliver()               { q.posted, q.delivered = q.delivered[:0], q.posted }
func (q *Queue[M]) discard()               { q.delivered = q.delivered[:0] }
func (q *Queue[M]) pending() int           { return len(q.posted) }
func (q *Queue[M]) message(i int) rawValue { return rawValueOf(&q.posted[i]) }

func (q *Queue[M]) postZero() (rawValue, bool) {
	var zero M
	if !q.Post(zero) {
		return rawValue{}, false
	}
	return q.message(len(q.posted) - 1), true
}
