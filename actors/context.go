package actors

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	proto "github.com/asynkron/protoactor-go/actor"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
)

// A Context is an actor's view of the runtime, for use inside Receive. The
// subscriptions, tickers and children made through it end with the actor.
type Context struct {
	engine *Engine
	actor  Actor
	self   *PID
	parent *PID
	log    zerolog.Logger
	raw    proto.Context // the actor library's own context

	// The message that is being handled.
	message any
	replyTo string

	// What must end with the actor.
	subscriptions map[string]func() // cancel functions by subject
	tickers       []*Ticker
	lifetime      context.Context
	endLifetime   context.CancelFunc

	stopping bool
	failure  error // the first error given to Fail
}

// A request wraps a message whose sender waits for a reply.
type request struct {
	message any
	replyTo string
}

// Message returns the message being handled.
func (c *Context) Message() any { return c.message }

// ReplyTo returns the subject on which the message's sender awaits an answer,
// or "" if it awaits none.
func (c *Context) ReplyTo() string { return c.replyTo }

// Self returns the actor's own address.
func (c *Context) Self() *PID { return c.self }

// Engine returns the engine that runs the actor.
func (c *Context) Engine() *Engine { return c.engine }

// Bus returns the node's link to the cluster.
func (c *Context) Bus() *Bus { return c.engine.bus }

// Metrics returns what the node counts.
func (c *Context) Metrics() *Metrics { return c.engine.metrics }

// Runtime returns the node's clock, timers, randomness and ids.
func (c *Context) Runtime() platform.Runtime { return c.engine.runtime }

// Now returns the time on the node's clock.
func (c *Context) Now() time.Time { return c.engine.runtime.Now() }

// Lifetime returns a context that carries the node's runtime and ends with the actor, for work that
// the actor gives to Go.
func (c *Context) Lifetime() context.Context {
	if c.lifetime == nil {
		c.lifetime, c.endLifetime = context.WithCancel(platform.With(context.Background(), c.Runtime()))
	}
	return c.lifetime
}

// Go runs work on a new goroutine, for anything that the actor must not wait for. If work panics,
// the actor fails as if it had panicked itself. work must not use the Context.
func (c *Context) Go(work func()) {
	self := c.self
	c.Runtime().Go(func() {
		if err := panics.Guard(work); err != nil {
			self.Send(err)
		}
	})
}

// Log returns a logger whose lines name the actor.
func (c *Context) Log() *zerolog.Logger { return &c.log }

// Spawn starts a child. The actor gets ChildStopped when the child stops.
func (c *Context) Spawn(actor Actor, options Options) *PID {
	return c.engine.spawn(c.raw, c.self, actor, options)
}

// Stop makes Stopped the actor's next message, ahead of any that are waiting.
func (c *Context) Stop() {
	c.stopping = true
	c.raw.Stop(c.raw.Self())
}

// Fail stops the actor as a panic would, with err as the cause.
func (c *Context) Fail(err error) {
	if c.failure == nil {
		c.failure = err
	}
	c.Stop()
}

// Publish sends a message to whoever subscribes to subject, on any node. It
// does nothing if subject is "". Delivery is at most once in any case, so a
// failure is only logged.
func (c *Context) Publish(subject string, message any) {
	if subject == "" {
		return
	}
	if err := c.Bus().Publish(subject, message); err != nil {
		c.Bus().log.Warn().Err(err).Str("subject", subject).Msg("could not publish")
	}
}

// ReplyDone answers the message being handled with a wire.Done that carries err, which may be nil.
// It does nothing if the sender waits for no reply.
func (c *Context) ReplyDone(err error) { c.Publish(c.replyTo, wire.DoneWith(err)) }

// Subscribe delivers the messages of a subject to the actor's mailbox. An actor cannot work without
// its subjects, so it fails if NATS refuses the subscription.
func (c *Context) Subscribe(subject string) {
	self := c.self
	c.listen(subject, func(message any, replyTo string) {
		droppable := wire.Droppable(message)
		if replyTo != "" {
			message = request{message, replyTo}
		}
		if droppable {
			self.TrySend(message)
		} else {
			self.Send(message)
		}
	})
}

// Acknowledge answers every request on a subject with a wire.Done, for as long as the actor lives. The
// answers bypass the mailbox, so they show that the process works even while the actor is busy.
func (c *Context) Acknowledge(subject string) {
	bus := c.Bus()
	c.listen(subject, func(_ any, replyTo string) {
		if replyTo != "" {
			_ = bus.Publish(replyTo, &wire.Done{}) // The requester takes a failure for silence.
		}
	})
}

// OpenInbox returns a new subject for the replies to Post, which lasts until it is unsubscribed from.
// wrap turns each reply, or ErrNoResponder, into a message for the actor. It runs on another goroutine.
func (c *Context) OpenInbox(wrap func(reply any) any) (inbox string) {
	self := c.self
	inbox = c.Bus().transport.NewInbox()
	c.listen(inbox, func(reply any, _ string) { self.Send(wrap(reply)) })
	return inbox
}

// Post sends a request whose reply goes to an inbox, and does not wait. A failure shows as silence.
func (c *Context) Post(subject, inbox string, request any) {
	_ = c.Bus().publish(subject, inbox, request)
}

func (c *Context) listen(subject string, handle listener) {
	if c.subscriptions[subject] != nil {
		return
	}
	cancel, err := c.Bus().subscribe(subject, handle)
	if err != nil {
		c.Fail(fmt.Errorf("subscribe to %s: %w", subject, err))
		return
	}
	if c.subscriptions == nil {
		c.subscriptions = map[string]func(){}
	}
	c.subscriptions[subject] = cancel
}

// Unsubscribe undoes Subscribe. Messages already on their way still arrive.
func (c *Context) Unsubscribe(subject string) {
	if cancel := c.subscriptions[subject]; cancel != nil {
		cancel()
		delete(c.subscriptions, subject)
	}
}

// receive translates the library's lifecycle into this package's.
func (c *Context) receive(raw proto.Context) {
	c.raw = raw
	switch message := raw.Message().(type) {
	case *proto.Started:
		c.deliver(Started{})
	case *proto.Stopping:
		c.stopping = true
	case *proto.Terminated: // The parent gets ChildStopped instead, which carries the error.
	case *proto.Stopped:
		c.deliver(Stopped{Err: c.failure})
		c.cleanUp()
	default:
		c.self.queued.Add(-1)
		if !c.stopping {
			c.self.received.Add(1)
			c.deliver(message)
		}
	}
}

// deliver hands one message to the actor, and turns a panic into a failure of the actor.
func (c *Context) deliver(message any) {
	defer func() {
		c.message = nil
		c.replyTo = ""
		if cause := recover(); cause != nil {
			c.failWithPanic(panics.From(cause))
		}
	}()
	switch m := message.(type) {
	case inspectRequest:
		*m.state = c.inspect()
		close(m.answered)
		return
	case *panics.Error: // A goroutine that works for this actor has panicked.
		c.failWithPanic(m)
		return
	case *Ticker:
		defer m.scheduleNext()
		c.message = m.message
	case request:
		c.message = m.message
		c.replyTo = m.replyTo
	default:
		c.message = message
	}
	c.actor.Receive(c)
}

func (c *Context) failWithPanic(caught *panics.Error) {
	failure := &Panic{Cause: caught.Cause, Stack: caught.Stack}
	c.log.Error().Str("stack", failure.Stack).Msg(failure.Error())
	c.Fail(failure)
}

// inspect returns the actor's state as JSON. It catches panics, because inspecting an actor must
// never stop it.
func (c *Context) inspect() json.RawMessage {
	var encoded json.RawMessage
	err := panics.Catch(func() (err error) {
		var state any
		if inspector, ok := c.actor.(Inspector); ok {
			state = inspector.Inspect()
		}
		encoded, err = json.Marshal(state)
		return err
	})
	if err != nil {
		c.log.Error().Err(err).Msg("could not describe the actor")
		return nil
	}
	return encoded
}

// cleanUp ends everything that the actor started, and tells its parent that it has stopped.
func (c *Context) cleanUp() {
	if c.endLifetime != nil {
		c.endLifetime()
	}
	for _, subject := range slices.Sorted(maps.Keys(c.subscriptions)) {
		c.Unsubscribe(subject)
	}
	for _, ticker := range c.tickers {
		ticker.timer.Stop()
	}
	// The library's slice of children keeps stale pointers past its length. Without this, each
	// of them would keep a whole battle in memory.
	c.actor = nil
	c.engine.unregister(c.self)
	if c.parent != nil {
		c.parent.Send(ChildStopped{Child: c.self, Err: c.failure})
	}
	close(c.self.done)
}
