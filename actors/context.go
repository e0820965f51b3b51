package actors

import (
	"context"
	"encoding/json"
	"fmt"

	proto "github.com/asynkron/protoactor-go/actor"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
)

// A Context is an actor's view of the runtime, for use inside Receive. The
// subscriptions, tickers and children made through it end with the actor.
type Context struct {
	engine *Engine
	actor  Actor
	self   *PID
	parent *PID
	log    zerolog.Logger
	raw    proto.Context

	message any
	replyTo string

	subscriptions map[string]func()
	tickers       []*Ticker
	lifetime      context.Context
	endLifetime   context.CancelFunc
	stopping      bool
	failure       error
}

// request is a message whose sender awaits an answer.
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

// Lifetime returns a context that ends with the actor, for work that it gives to a goroutine.
func (c *Context) Lifetime() context.Context {
	if c.lifetime == nil {
		c.lifetime, c.endLifetime = context.WithCancel(context.Background())
	}
	return c.lifetime
}

// Go calls work on a goroutine of its own, for what an actor must not wait for. If it panics, the actor
// fails as if it had panicked itself. work must not use the Context.
func (c *Context) Go(work func()) {
	self := c.self
	go func() {
		if err := panics.Guard(work); err != nil {
			self.Send(err)
		}
	}()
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
		c.Bus().trouble.Warn().Err(err).Str("subject", subject).Msg("could not publish")
	}
}

// ReplyDone tells the sender of the message being handled, if it awaits that, how its request came out.
func (c *Context) ReplyDone(err error) { c.Publish(c.replyTo, wire.DoneWith(err)) }

// Subscribe has the messages of a subject put in the actor's mailbox. An actor
// cannot work without its subjects, so it fails if NATS refuses.
func (c *Context) Subscribe(subject string) {
	if c.subscriptions[subject] != nil {
		return
	}
	self := c.self
	cancel, err := c.Bus().subscribe(subject, func(message any, replyTo string) {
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
	case *proto.Terminated: // ChildStopped says it better.
	case *proto.Stopped:
		c.deliver(Stopped{Err: c.failure})
		c.release()
	default:
		c.self.waiting.Add(-1)
		if !c.stopping {
			c.self.received.Add(1)
			c.deliver(message)
		}
	}
}

func (c *Context) deliver(message any) {
	defer func() {
		c.message = nil
		c.replyTo = ""
		if cause := recover(); cause != nil {
			c.failWith(panics.From(cause))
		}
	}()
	switch m := message.(type) {
	case inspection:
		m <- c.inspect()
		return
	case *panics.Error:
		c.failWith(m)
		return
	case *Ticker:
		defer m.rearm()
		c.message = m.message
	case request:
		c.message = m.message
		c.replyTo = m.replyTo
	default:
		c.message = message
	}
	c.actor.Receive(c)
}

func (c *Context) failWith(caught *panics.Error) {
	failure := &Panic{Cause: caught.Cause, Stack: caught.Stack}
	c.log.Error().Str("stack", failure.Stack).Msg(failure.Error())
	c.Fail(failure)
}

// inspect survives a panic, because an operator's look must not stop the actor.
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

func (c *Context) release() {
	if c.endLifetime != nil {
		c.endLifetime()
	}
	for _, cancel := range c.subscriptions {
		cancel()
	}
	for _, ticker := range c.tickers {
		ticker.timer.Stop()
	}
	c.actor = nil // The runtime's list of children keeps stale entries beyond its end, and each would keep a whole battle.
	c.engine.forget(c.self)
	if c.parent != nil {
		c.parent.Send(ChildStopped{Child: c.self, Err: c.failure})
	}
	close(c.self.done)
}
