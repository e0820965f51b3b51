package actors

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"

	proto "github.com/asynkron/protoactor-go/actor"

	"github.com/fogline/fogline/internal/platform"
)

// ErrStopped is returned when an actor stops before it can answer.
var ErrStopped = errors.New("the actor has stopped")

// A PID is the address of an actor on this node. Any goroutine may use it.
// Messages to an actor that has stopped are discarded.
type PID struct {
	options Options
	metrics *Metrics
	root    *proto.RootContext
	raw     *proto.PID
	queue   *runQueue
	done    chan struct{}

	queued   atomic.Int64 // messages in the mailbox
	received atomic.Uint64
	refused  atomic.Uint64
	// steps counts the starts and the ends of a traced actor's messages, so it is odd during one.
	steps atomic.Uint64
}

// Kind returns the kind that the actor was spawned with.
func (p *PID) Kind() string { return p.options.Kind }

// ID returns the id that the actor was spawned with.
func (p *PID) ID() string { return p.options.ID }

// Send queues a message even if the mailbox is full, so use it for what must not be lost. The
// caller must bound such messages in some other way, such as one for each seat, child or timer.
func (p *PID) Send(message any) {
	p.queued.Add(1)
	p.root.Send(p.raw, message)
}

// TrySend queues a message if the mailbox has room, and reports whether it did.
func (p *PID) TrySend(message any) bool {
	if p.queued.Add(1) > int64(p.options.MailboxSize) {
		p.queued.Add(-1)
		p.refused.Add(1)
		p.metrics.MailboxDrops.Inc()
		return false
	}
	p.root.Send(p.raw, message)
	return true
}

// Poison stops the actor once it has handled what is in its mailbox.
func (p *PID) Poison() { p.root.Poison(p.raw) }

// Done is closed when the actor has stopped and freed what it held.
func (p *PID) Done() <-chan struct{} { return p.done }

// Stats counts an actor's messages.
type Stats struct {
	Mailbox  int    // waiting now
	Received uint64 // handled so far
	Refused  uint64 // turned away by a full mailbox
}

// Stats reads the counters without waiting for the actor.
func (p *PID) Stats() Stats {
	return Stats{Mailbox: int(p.queued.Load()), Received: p.received.Load(), Refused: p.refused.Load()}
}

// An Inspector is an actor that can describe its state to an operator.
type Inspector interface {
	Inspect() any
}

// inspectRequest asks an actor to fill in its state, as JSON, and to close answered.
type inspectRequest struct {
	state    *json.RawMessage
	answered chan struct{}
}

// Inspect returns the actor's state as JSON. The actor takes it between two of its messages.
func (p *PID) Inspect(ctx context.Context) (json.RawMessage, error) {
	request := inspectRequest{new(json.RawMessage), make(chan struct{})}
	p.Send(request)
	if _, err := platform.ReceiveEither(ctx, request.answered, p.done); err != nil {
		return nil, err
	}
	select {
	case <-request.answered:
		return *request.state, nil
	default:
		return nil, ErrStopped
	}
}
