package persistence

import (
	"context"
	"iter"

	"github.com/nats-io/nats.go/jetstream"
)

// scanSingly is how many records a scan asks for one by one. A consumer is far faster for
// more, but creating one takes a write to the whole cluster's log.
const scanSingly = 64

// scan is Records for a log that may be very long. It ends at about what was the last record when it began.
func (l *Log) scan(ctx context.Context, from uint64) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		count := 0
		for r, err := range l.Records(ctx, from) {
			if !yield(r, err) || err != nil {
				return
			}
			count++
			if count < scanSingly {
				continue
			}
			if err := l.consume(ctx, r.Seq+1, yield); err != nil {
				yield(nil, err)
			}
			return
		}
	}
}

// consume yields the records from a Seq on, through a consumer.
func (l *Log) consume(ctx context.Context, from uint64, yield func(*Record, error) bool) error {
	last, err := l.Last(ctx)
	if err != nil || last == nil || last.Seq < from {
		return err
	}
	consumer, err := l.stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{
		FilterSubjects:   []string{l.subject()},
		DeliverPolicy:    jetstream.DeliverByStartSequencePolicy,
		OptStartSeq:      from,
		MaxResetAttempts: 3,
	})
	if err != nil {
		return err
	}
	messages, err := consumer.Messages()
	if err != nil {
		return err
	}
	defer messages.Stop()
	for {
		message, err := messages.Next(jetstream.NextContext(ctx))
		if err != nil {
			return err
		}
		about, err := message.Metadata()
		if err != nil {
			return err
		}
		raw := &jetstream.RawStreamMsg{Data: message.Data(), Sequence: about.Sequence.Stream, Time: about.Timestamp.UTC()}
		r, err := l.whole(ctx, raw)
		if err != nil {
			return err
		}
		if !yield(r, nil) || r.Seq >= last.Seq {
			return nil
		}
	}
}
