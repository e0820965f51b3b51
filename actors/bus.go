package actors

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
)

// ErrNoResponder means that nobody subscribes to a request's subject.
var ErrNoResponder = errors.New("nobody is listening")

var encodeBuffers = sync.Pool{New: func() any { return new([]byte) }}

// A Bus carries messages between actors over a Transport, of any size up to wire.MaxMessage.
//
// A subject has one subscription however many local actors listen, and a message is decoded once for
// all of them, so they must not change it. The messages of one sender arrive in order, even across
// subjects. Players rely on that to get a keyframe between the right two batches.
type Bus struct {
	Link
	transport Transport
	log       zerolog.Logger
	dropped   atomic.Pointer[prometheus.Counter]
	decoder   wire.Decoder // only deliver uses it

	mu     sync.Mutex
	topics map[string]*topic // by subject
}

// A topic is one subscription and the local listeners that share it.
type topic struct {
	subscription Subscription
	listeners    []*listener // copied on write, because deliver reads it without the lock
}

// A listener runs on the transport's goroutine, so it must not block.
type listener func(message any, replyTo string)

// NewBus starts a bus on NATS, which then owns conn.
func NewBus(conn *nats.Conn, log zerolog.Logger) *Bus {
	log = log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Second}) // Errors on the bus come in floods.
	return NewBusOn(newNATSTransport(conn, log), log)
}

// NewBusOn starts a bus on any transport, which it then owns.
func NewBusOn(transport Transport, log zerolog.Logger) *Bus {
	b := &Bus{Link: transport, transport: transport, log: log, topics: map[string]*topic{}}
	transport.Start(Receiver{Deliver: b.deliverSafely, Dropped: b.countDrop})
	return b
}

// Close closes the bus and its connection.
func (b *Bus) Close() { b.transport.Close() }

// SetDropCounter sets the counter of messages that are lost to a full queue or a broken connection.
func (b *Bus) SetDropCounter(counter prometheus.Counter) { b.dropped.Store(&counter) }

func (b *Bus) countDrop() {
	if counter := b.dropped.Load(); counter != nil {
		(*counter).Inc()
	}
}

// Publish queues a message for a subject. It never blocks.
func (b *Bus) Publish(subject string, message any) error {
	return b.publish(subject, "", message)
}

func (b *Bus) publish(subject, replyTo string, message any) error {
	encoded, err := b.Encode(subject, message)
	if err != nil {
		return err
	}
	return b.transport.Send(subject, replyTo, encoded.data)
}

// An Encoded is a message that is ready to be sent, once.
type Encoded struct {
	subject string
	data    *[]byte
}

// Size returns the bytes of the encoded message.
func (e Encoded) Size() int { return len(*e.data) }

// Encode is the first half of Publish, for a message that must wait. The caller may then change the message.
func (b *Bus) Encode(subject string, message any) (Encoded, error) {
	data := encodeBuffers.Get().(*[]byte)
	// Players' input is published from a timer's goroutine, where a panic would end the process.
	err := panics.Catch(func() (err error) {
		*data, err = wire.Append((*data)[:0], message)
		return err
	})
	if _, panicked := errors.AsType[*panics.Error](err); panicked {
		b.log.Error().Err(err).Str("subject", subject).Msg("could not encode a message")
	}
	return Encoded{subject, data}, err
}

// Send is the second half of Publish.
func (b *Bus) Send(encoded Encoded) error { return b.transport.Send(encoded.subject, "", encoded.data) }

// Listen calls handle with each message on a subject until cancel is called. handle must not block.
func (b *Bus) Listen(subject string, handle func(message any)) (cancel func(), err error) {
	return b.subscribe(subject, func(message any, _ string) { handle(message) })
}

// Serve is Listen for a subject that takes requests. handle is called for one message at a time.
func (b *Bus) Serve(subject string, handle func(message any, replyTo string)) (cancel func(), err error) {
	return b.subscribe(subject, handle)
}

func (b *Bus) subscribe(subject string, listen listener) (cancel func(), err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	t := b.topics[subject]
	if t == nil {
		t = &topic{}
		if t.subscription, err = b.transport.Subscribe(subject); err != nil {
			return nil, err
		}
		b.topics[subject] = t
	}
	t.listeners = append(slices.Clip(t.listeners), &listen)
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		t.listeners = slices.DeleteFunc(slices.Clone(t.listeners), func(l *listener) bool { return l == &listen })
		if len(t.listeners) == 0 {
			delete(b.topics, subject)
			b.transport.Unsubscribe(t.subscription)
		}
	}, nil
}

func (b *Bus) deliverSafely(d Delivery) {
	if err := panics.Guard(func() { b.deliver(&d) }); err != nil {
		b.log.Error().Err(err).Str("subject", d.Subject).Msg("dropped a message")
	}
}

// deliver decodes one message and hands it to the listeners of its subject.
func (b *Bus) deliver(d *Delivery) {
	var listeners []*listener
	b.mu.Lock()
	if t := b.topics[d.Subject]; t != nil && t.subscription == d.Subscription {
		listeners = t.listeners
	}
	b.mu.Unlock()

	var message any = ErrNoResponder
	if !d.NoResponder {
		var err error
		if message, err = b.decoder.Decode(d.Data); err != nil {
			b.log.Warn().Err(err).Str("subject", d.Subject).Msg("dropped a message")
		}
	}
	if message == nil { // It was malformed, or a chunk of a message that is not complete yet.
		return
	}
	for _, listen := range listeners {
		(*listen)(message, d.ReplyTo)
	}
}

// Sync returns once everything published through this bus has reached the
// mailboxes of this node.
func (b *Bus) Sync(ctx context.Context) error {
	inbox := b.transport.NewInbox()
	arrived := make(chan struct{})
	arrive := sync.OnceFunc(func() { close(arrived) })
	cancel, err := b.subscribe(inbox, func(any, string) { arrive() })
	if err != nil {
		return err
	}
	defer cancel()
	if err := b.Publish(inbox, &wire.Done{}); err != nil {
		return err
	}
	_, err = platform.Receive(ctx, arrived)
	return err
}
