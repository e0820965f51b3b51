package fencedlog

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/fogline/fogline/persistence/streams"
)

// consumerThreshold is how many records Scan fetches one by one before it creates a JetStream
// consumer. A consumer is far faster, but creating one costs a write to the whole cluster's Raft log.
const consumerThreshold = 64

// Scan is like Records, but faster for a very long log. It may miss records that are appended while
// it runs.
func (l *Log) Scan(ctx context.Context, from uint64) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		count := 0
		for record, err := range l.Records(ctx, from) {
			if !yield(record, err) || err != nil {
				return
			}
			count++
			if count < consumerThreshold {
				continue
			}
			if err := l.scanWithConsumer(ctx, record.Seq+1, yield); err != nil {
				yield(nil, err)
			}
			return
		}
	}
}

func (l *Log) scanWithConsumer(ctx context.Context, from uint64, yield func(*Record, error) bool) error {
	last, err := l.Last(ctx)
	if err != nil || last == nil || last.Seq < from {
		return err
	}
	return l.consume(ctx, streams.Start{Seq: from}, func(record *Record, _ uint64) bool {
		return yield(record, nil) && record.Seq < last.Seq
	})
}

// ScanSince is like Scan, but starts at the first record that was stored at or after a time.
func (l *Log) ScanSince(ctx context.Context, start time.Time) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		from, err := l.seqAt(ctx, start)
		if err != nil {
			yield(nil, err)
			return
		}
		l.Scan(ctx, from)(yield)
	}
}

// seqAt finds, by binary search, the Seq from which no record is older than a time.
func (l *Log) seqAt(ctx context.Context, start time.Time) (uint64, error) {
	last, err := l.Last(ctx)
	if err != nil || last == nil {
		return 0, err
	}
	low := uint64(0)
	high := last.Seq + 1
	for low < high {
		middle := low + (high-low)/2
		record, err := l.From(ctx, middle)
		if err != nil {
			return 0, err
		}
		if record != nil && record.Time.Before(start) {
			low = record.Seq + 1
		} else {
			high = middle
		}
	}
	return low, nil
}

// LastOfEach is for a log with "*" in its name. It yields the last record of each log that matches,
// followed by any that are appended meanwhile. It ends once it has caught up and has reached the Seq
// atLeast, so some matching log must have a record there or later.
func (l *Log) LastOfEach(ctx context.Context, atLeast uint64) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		err := l.consume(ctx, streams.Start{LastOfEach: true}, func(record *Record, pending uint64) bool {
			return yield(record, nil) && (pending > 0 || record.Seq < atLeast)
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// consume passes visit each record that a consumer delivers, and how many more are pending, until
// visit returns false.
func (l *Log) consume(ctx context.Context, start streams.Start, visit func(record *Record, pending uint64) bool) error {
	var decodeErr error
	err := l.stream.Consume(ctx, l.recordSubject(), start, func(message *streams.Message, pending uint64) bool {
		var record *Record
		record, decodeErr = l.decode(ctx, message)
		return decodeErr == nil && visit(record, pending)
	})
	return cmp.Or(err, decodeErr)
}
