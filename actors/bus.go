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

// busQueueSize is the capacity of a Bus's inbox and of its outbox. Further messages are dropped.
const busQueueSize = 1 << 15

// A Bus carries messages between actors over NATS, of any size up to wire.MaxMessage.
//
// A subject has one NATS subscription however many local actors listen, and a message is decoded
// once for all of them, so they must not change it. One goroutine dispatches every subject, so the
// messages of one sender arrive in order even across subjects. Players rely on that to get a
// keyframe between the right two batches.
type Bus struct {
	conn    *nats.Conn
	log     zerolog.Logger // sampled, because errors on the bus come in floods
	dropped atomic.Pointer[prometheus.Counter]

	inbox       chan *nats.Msg
	outbox      chan outgoing
	outboxBytes atomic.Int64

	reconnecting atomic.Bool
	quit         chan struct{}
	goroutines   sync.WaitGroup

	mu     sync.Mutex
	topics map[string]*topic // by subject
}

// A topic is one NATS subscription and the local listeners that share it.
type topic struct {
	subscription *nats.Subscription
	listeners    []*listener // copied on write, because the dispatcher reads it without the lock
}

// A listener runs on the dispatcher, so it must not block.
type listener func(message any, replyTo string)

// NewBus starts a bus, which then owns conn.
func NewBus(conn *nats.Conn, log zerolog.Logger) *Bus {
	b := &Bus{
		conn:   conn,
		log:    log.Sample(&zerolog.BurstSampler{Burst: 5, Period: time.Second}),
		inbox:  make(chan *nats.Msg, busQueueSize),
		quit:   make(chan struct{}),
		outbox: make(chan outgoing, busQueueSize),
		topics: map[string]*topic{},
	}
	conn.SetErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		if errors.Is(err, nats.ErrSlowConsumer) {
			b.countDrop() // NATS reports a whole series of drops only once.
		}
		b.log.Warn().Err(err).Msg("NATS reports an error")
	})
	b.goroutines.Go(b.dispatchLoop)
	b.goroutines.Go(b.sendLoop)
	changes := conn.StatusChanged(nats.CONNECTED, nats.RECONNECTING)
	b.goroutines.Go(func() { b.trackConnectionState(changes) })
	return b
}

// Close closes the bus and its connection.
func (b *Bus) Close() {
	b.conn.Close()
	close(b.quit)
	b.goroutines.Wait()
}

// Subscriptions counts the subjects that the bus listens to.
func (b *Bus) Subscriptions() int { return b.conn.NumSubscriptions() }

// SetDropCounter sets the counter of messages that are lost to a full queue or a broken connection.
func (b *Bus) SetDropCounter(counter prometheus.Counter) { b.dropped.Store(&counter) }

// ServerName names the NATS server that the bus is connected to.
func (b *Bus) ServerName() string { return b.conn.ConnectedServerName() }

// Reconnects counts the times that the connection to NATS has been made again.
func (b *Bus) Reconnects() uint64 { return b.conn.Stats().Reconnects }

// Reconnecting reports whether the connection to NATS is down. It never blocks, whereas
// Subscriptions, ServerName and Reconnects wait while the NATS client dials.
func (b *Bus) Reconnecting() bool { return b.reconnecting.Load() }

// Listen calls handle with each message on a subject until cancel is called. handle must not block.
func (b *Bus) Listen(subject string, handle func(message any)) (cancel func(), err error) {
	return b.subscribe(subject, func(message any, _ string) { handle(message) })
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

// unsubscribe works in the background while the connection is down. The NATS client blocks the call
// for as long as it dials, which would hold up all the player actors that share the caller's goroutine.
func (b *Bus) unsubscribe(subscription *nats.Subscription) {
	end := func() { _ = subscription.Unsubscribe() } // It fails only once the connection is closed.
	if b.Reconnecting() {
		go end()
	} else {
		end()
	}
}

func (b *Bus) trackConnectionState(changes <-chan nats.Status) {
	for {
		select {
		case status := <-changes:
			b.reconnecting.Store(status == nats.RECONNECTING)
		case <-b.quit:
			return
		}
	}
}

func (b *Bus) dispatchLoop() {
	var decoder wire.Decoder
	for {
		select {
		case msg := <-b.inbox:
			if err := panics.Guard(func() { b.deliver(&decoder, msg) }); err != nil {
				b.log.Error().Err(err).Str("subject", msg.Subject).Msg("dropped a message")
			}
		case <-b.quit:
			return
		}
	}
}

// deliver decodes one NATS message and hands it to the listeners of its subject.
func (b *Bus) deliver(decoder *wire.Decoder, msg *nats.Msg) {
	var listeners []*listener
	b.mu.Lock()
	if t := b.topics[msg.Subject]; t != nil && t.subscription == msg.Sub {
		listeners = t.listeners
	}
	b.mu.Unlock()

	// NATS itself answers with the status 503 if nobody subscribes to a request's subject.
	var message any = ErrNoResponder
	if msg.Header.Get("Status") != "503" {
		var err error
		if message, err = decoder.Decode(msg.Data); err != nil {
			b.log.Warn().Err(err).Str("subject", msg.Subject).Msg("dropped a message")
		}
	}
	if message == nil { // It was malformed, or a chunk of a message that is not complete yet.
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
