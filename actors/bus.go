package actors

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/internal/wire"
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
	inbox   chan *nats.Msg
	quit    chan struct{}
	done    chan struct{}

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
		done:    make(chan struct{}),
		topics:  map[string]*topic{},
	}
	conn.SetErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		b.trouble.Warn().Err(err).Msg("NATS reports an error")
	})
	go b.dispatch()
	return b
}

// Close closes the bus and its connection.
func (b *Bus) Close() {
	b.conn.Close()
	close(b.quit)
	<-b.done
}

// Subscriptions counts the subjects that the bus listens to.
func (b *Bus) Subscriptions() int { return b.conn.NumSubscriptions() }

var encodeBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Publish sends a message to a subject, without waiting for anyone.
func (b *Bus) Publish(subject string, message any) error {
	return b.publish(subject, "", message)
}

func (b *Bus) publish(subject, replyTo string, message any) (err error) {
	buffer := encodeBuffers.Get().(*[]byte)
	defer encodeBuffers.Put(buffer)
	if *buffer, err = wire.Append((*buffer)[:0], message); err != nil {
		return err
	}
	limit := int(b.conn.MaxPayload())
	if len(*buffer) <= limit {
		return b.conn.PublishMsg(&nats.Msg{Subject: subject, Reply: replyTo, Data: *buffer})
	}
	for chunk := range wire.Split(*buffer, limit) {
		if err := b.conn.PublishMsg(&nats.Msg{Subject: subject, Reply: replyTo, Data: chunk}); err != nil {
			return err
		}
	}
	return nil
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
			_ = t.subscription.Unsubscribe() // It fails only once the connection is closed.
		}
	}, nil
}

func (b *Bus) dispatch() {
	defer close(b.done)
	var decoder wire.Decoder
	for {
		select {
		case msg := <-b.inbox:
			b.deliver(&decoder, msg)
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
	inbox, arrived := b.conn.NewInbox(), make(chan struct{})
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

// Request sends a message and waits for one answer, of type *T. It blocks, so
// an actor calls it from a goroutine and sends itself the outcome.
func Request[T any](ctx context.Context, b *Bus, subject string, message any) (*T, error) {
	answers, err := Gather[T](ctx, b, subject, message, 0)
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}

// maxAnswers bounds the answers that may wait for one Gather.
const maxAnswers = 1024

// Gather sends a message, waits for the first answer, and then collects more
// until none has come for the time linger.
func Gather[T any](ctx context.Context, b *Bus, subject string, message any, linger time.Duration) ([]*T, error) {
	inbox, arrivals := b.conn.NewInbox(), make(chan any, maxAnswers)
	cancel, err := b.subscribe(inbox, func(answer any, _ string) {
		select {
		case arrivals <- answer:
		default:
		}
	})
	if err != nil {
		return nil, err
	}
	defer cancel()
	if err := b.publish(subject, inbox, message); err != nil {
		return nil, err
	}
	var answers []*T
	var quiet <-chan time.Time
	for {
		select {
		case arrival := <-arrivals:
			switch answer := arrival.(type) {
			case *T:
				answers, quiet = append(answers, answer), time.After(linger)
			case error:
				return nil, answer
			default:
				return nil, fmt.Errorf("unexpected answer %T on %s", answer, subject)
			}
		case <-quiet:
			return answers, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
