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
)

// ErrNoResponder means that nobody subscribes to a request's subject.
var ErrNoResponder = errors.New("nobody is listening")

// busBacklog is how many messages may wait for the dispatcher before NATS
// drops further ones.
const busBacklog = 1 << 15

// A Bus carries messages between actors over NATS, of any size up to
// wire.MaxMessage.
//
// A subject has one NATS subscription however many local actors listen, and a
// message is decoded once for all of them, so they must not change it. One
// goroutine dispatches every subject. What one sender publishes therefore
// arrives in order even across subjects, which is how a keyframe falls between
// the right two batches.
type Bus struct {
	conn    *nats.Conn
	trouble zerolog.Logger
	dropped atomic.Pointer[prometheus.Counter]
	inbox   chan *nats.Msg
	outbox  chan outgoing
	unsent  atomic.Int64 // bytes in outbox
	quit    chan struct{}
	running sync.WaitGroup

	reconnecting atomic.Bool

	mu     sync.Mutex
	topics map[string]*topic
}

type topic struct {
	subscription *nats.Subscription
	listeners    []*listener // never changed in place: the dispatcher reads it unlocked
}

// A listener runs on the dispatcher, so it must not block.
type listener func(message any, replyTo string)

// NewBus starts a bus, which then owns conn.
func NewBus(conn *nats.Conn, log zerolog.Logger) *Bus {
	b := &Bus{
		conn:    conn,
		trouble: log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Second}),
		inbox:   make(chan *nats.Msg, busBacklog),
		quit:    make(chan struct{}),
		outbox:  make(chan outgoing, busBacklog),
		topics:  map[string]*topic{},
	}
	conn.SetErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		if errors.Is(err, nats.ErrSlowConsumer) {
			b.countDrop() // NATS calls once for a run of drops.
		}
		b.trouble.Warn().Err(err).Msg("NATS reports an error")
	})
	b.running.Go(b.dispatch)
	b.running.Go(b.send)
	changes := conn.StatusChanged(nats.CONNECTED, nats.RECONNECTING)
	b.running.Go(func() { b.followLink(changes) })
	return b
}

// Close closes the bus and its connection.
func (b *Bus) Close() {
	b.conn.Close()
	close(b.quit)
	b.running.Wait()
}

// Subscriptions counts the subjects that the bus listens to.
func (b *Bus) Subscriptions() int { return b.conn.NumSubscriptions() }

// SetDropCounter has the messages that are lost at a limit or to a broken link counted.
func (b *Bus) SetDropCounter(counter prometheus.Counter) { b.dropped.Store(&counter) }

// ServerName names the NATS server that the bus is connected to.
func (b *Bus) ServerName() string { return b.conn.ConnectedServerName() }

// Reconnects counts the times that the link to NATS has been made again.
func (b *Bus) Reconnects() uint64 { return b.conn.Stats().Reconnects }

// Reconnecting reports whether the link to NATS is down. Unlike the calls above, it does not wait for a dial to end.
func (b *Bus) Reconnecting() bool { return b.reconnecting.Load() }

// Listen calls hear with each message of a subject until cancel. hear must not block.
func (b *Bus) Listen(subject string, hear func(message any)) (cancel func(), err error) {
	return b.subscribe(subject, func(message any, _ string) { hear(message) })
}

func (b *Bus) subscribe(subject string, listen listener) (cancel func(), err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	t := b.topics[subject]
	if t == nil {
		t = &topic{}
		if t.subscription, err = b.conn.ChanSubscribe(subject, b.inbox); err != nil {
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
			b.unsubscribe(t.subscription)
		}
	}, nil
}

// unsubscribe does not wait while the link is down. The client blocks the call for as long as it dials a
// server that does not answer, which would hold up every player actor in turn.
func (b *Bus) unsubscribe(subscription *nats.Subscription) {
	end := func() { _ = subscription.Unsubscribe() } // It fails only once the connection is closed.
	if b.Reconnecting() {
		go end()
	} else {
		end()
	}
}

func (b *Bus) followLink(changes <-chan nats.Status) {
	for {
		select {
		case status := <-changes:
			b.reconnecting.Store(status == nats.RECONNECTING)
		case <-b.quit:
			return
		}
	}
}

func (b *Bus) dispatch() {
	var decoder wire.Decoder
	for {
		select {
		case msg := <-b.inbox:
			if err := panics.Guard(func() { b.deliver(&decoder, msg) }); err != nil {
				b.trouble.Error().Err(err).Str("subject", msg.Subject).Msg("dropped a message")
			}
		case <-b.quit:
			return
		}
	}
}

func (b *Bus) deliver(decoder *wire.Decoder, msg *nats.Msg) {
	var listeners []*listener
	b.mu.Lock()
	if t := b.topics[msg.Subject]; t != nil && t.subscription == msg.Sub {
		listeners = t.listeners
	}
	b.mu.Unlock()

	var message any = ErrNoResponder
	if msg.Header.Get("Status") != "503" {
		var err error
		if message, err = decoder.Decode(msg.Data); err != nil {
			b.trouble.Warn().Err(err).Str("subject", msg.Subject).Msg("dropped a message")
		}
	}
	if message == nil {
		return
	}
	for _, listen := range listeners {
		(*listen)(message, msg.Reply)
	}
}

// Sync returns once everything published through this bus has reached the
// mailboxes of this node.
func (b *Bus) Sync(ctx context.Context) error {
	inbox := b.conn.NewInbox()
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
	select {
	case <-arrived:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
