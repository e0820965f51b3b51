package actors

import (
	"errors"
	"sync"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
)

// maxUnsent bounds the bytes that wait for a link that has stalled.
const maxUnsent = 4 * wire.MaxMessage

var errBacklog = errors.New("too many messages are waiting for NATS")

type outgoing struct {
	subject, replyTo string
	data             *[]byte
}

var encodeBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Publish sends a message to a subject. It only queues it, because the client
// library blocks on a link that has stalled, and a tick must never wait.
func (b *Bus) Publish(subject string, message any) error {
	return b.publish(subject, "", message)
}

func (b *Bus) publish(subject, replyTo string, message any) (err error) {
	data := encodeBuffers.Get().(*[]byte)
	// Players' input is published from a timer, which nothing else guards.
	err = panics.Catch(func() (err error) {
		*data, err = wire.Append((*data)[:0], message)
		return err
	})
	if _, panicked := errors.AsType[*panics.Error](err); panicked {
		b.trouble.Error().Err(err).Str("subject", subject).Msg("could not encode a message")
	}
	if err != nil {
		return err
	}
	size := int64(len(*data))
	if b.unsent.Add(size) <= maxUnsent {
		select {
		case b.outbox <- outgoing{subject, replyTo, data}:
			return nil
		default:
		}
	}
	b.unsent.Add(-size)
	b.countDrop()
	return errBacklog
}

func (b *Bus) send() {
	for {
		select {
		case out := <-b.outbox:
			// The link is down, which its own handlers report. Senders repeat what matters.
			if b.write(out) != nil {
				b.countDrop()
			}
			b.unsent.Add(-int64(len(*out.data)))
			encodeBuffers.Put(out.data)
		case <-b.quit:
			return
		}
	}
}

func (b *Bus) write(out outgoing) error {
	limit := int(b.conn.MaxPayload())
	if len(*out.data) <= limit {
		return b.conn.PublishMsg(&nats.Msg{Subject: out.subject, Reply: out.replyTo, Data: *out.data})
	}
	for chunk := range wire.Split(*out.data, limit) {
		if err := b.conn.PublishMsg(&nats.Msg{Subject: out.subject, Reply: out.replyTo, Data: chunk}); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bus) countDrop() {
	if counter := b.dropped.Load(); counter != nil {
		(*counter).Inc()
	}
}
