package actors

import (
	"errors"
	"sync"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
)

// maxOutboxBytes bounds the bytes that may wait for a stalled connection.
const maxOutboxBytes = 4 * wire.MaxMessage

var errOutboxFull = errors.New("too many messages are waiting for NATS")

type outgoing struct {
	subject, replyTo string
	data             *[]byte
}

var encodeBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Publish queues a message for a subject. It never blocks: the NATS client can block on a stalled
// connection, and a tick must not wait for that.
func (b *Bus) Publish(subject string, message any) error {
	return b.publish(subject, "", message)
}

func (b *Bus) publish(subject, replyTo string, message any) (err error) {
	data := encodeBuffers.Get().(*[]byte)
	// Players' input is published from a timer's goroutine, where a panic would end the process.
	err = panics.Catch(func() (err error) {
		*data, err = wire.Append((*data)[:0], message)
		return err
	})
	if _, panicked := errors.AsType[*panics.Error](err); panicked {
		b.log.Error().Err(err).Str("subject", subject).Msg("could not encode a message")
	}
	if err != nil {
		return err
	}
	size := int64(len(*data))
	if b.outboxBytes.Add(size) <= maxOutboxBytes {
		select {
		case b.outbox <- outgoing{subject: subject, replyTo: replyTo, data: data}:
			return nil
		default:
		}
	}
	b.outboxBytes.Add(-size)
	b.countDrop()
	return errOutboxFull
}

func (b *Bus) sendLoop() {
	for {
		select {
		case out := <-b.outbox:
			// A failure means that the connection is down, which its handlers log. Counting the
			// loss is enough, because senders repeat the messages that matter.
			if b.write(out) != nil {
				b.countDrop()
			}
			b.outboxBytes.Add(-int64(len(*out.data)))
			encodeBuffers.Put(out.data)
		case <-b.quit:
			return
		}
	}
}

// write gives a message to NATS, in chunks if it exceeds the server's payload limit.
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
