// Package fencedlog stores records in JetStream so that two writers can never both succeed.
// Like all of persistence, it is not API.
//
// A [Log] is a sequence of records on one subject. Every append names the record that it must
// follow, and JetStream rejects it if another record has come first. That is the fence: it holds
// whatever any node believes about who is alive. There are three ways to write:
//
//   - [Log.Claim] makes the caller the log's one owner and returns a [Writer], which appends in the
//     background. Battles and the lobby use this.
//   - [Log.AppendAfter] is a compare-and-swap that any node may try. Accounts use this.
//   - A [Document] wraps that compare-and-swap for a value of which only the latest counts.
package fencedlog

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/streams"
)

// A Log is a handle on a sequence of records, and holds no state of its own. Reads are answered by
// the stream's leader and wait for storage until their context ends. A leader that has just been
// replaced may give a stale answer, which is safe because the fence rejects any write based on it.
type Log struct {
	// Format is the format version that new records carry.
	Format byte
	// TrimAt is the size in bytes from which a Writer drops all that precedes its second-to-last
	// checkpoint. At 0 it does so at every checkpoint.
	TrimAt uint64
	// MayTrim, if not nil, can put off the trimming of a log of some size until its next checkpoint.
	MayTrim func(ctx context.Context, size uint64) bool
	// BeforeSettled, if not nil, must succeed before a Writer appends a Settled record. It is retried.
	BeforeSettled func(context.Context) error

	stream streams.Stream
	// prefix is what all of the log's subjects start with.
	prefix string
	// variant tells the subjects of the log's shortcut from its own.
	variant string
}

// New returns the log with a name in a stream. The name becomes part of a subject, so it must not
// contain text that a player chose. With "*" as one of its parts, reads cover all matching logs.
func New(stream streams.Stream, name string) *Log {
	return &Log{Format: SharedFormat, stream: stream, prefix: stream.Spec().Prefix() + name}
}

func (l *Log) recordSubject() string { return l.prefix + ".log" + l.variant }
func (l *Log) chunkSubject() string  { return l.prefix + ".chunk" + l.variant }

// Last returns the log's last record, or nil if it has none.
func (l *Log) Last(ctx context.Context) (*Record, error) {
	var last *streams.Message
	err := streams.Retry(ctx, func(ctx context.Context) (err error) {
		last, err = l.stream.Last(ctx, l.recordSubject())
		return err
	})
	if err != nil {
		return nil, err
	}
	return l.decode(ctx, last)
}

// From returns the first record at or after a Seq, or nil. It creates no JetStream consumer, since
// that would have to wait for the leader of the whole cluster.
func (l *Log) From(ctx context.Context, seq uint64) (*Record, error) {
	message, err := l.firstMessage(ctx, l.recordSubject(), max(seq, 1))
	if err != nil {
		return nil, err
	}
	return l.decode(ctx, message)
}

// firstMessage returns a subject's first message at or after seq, or nil.
func (l *Log) firstMessage(ctx context.Context, subject string, seq uint64) (*streams.Message, error) {
	var message *streams.Message
	err := streams.Retry(ctx, func(ctx context.Context) (err error) {
		message, err = l.stream.First(ctx, subject, seq)
		return err
	})
	return message, err
}

// decode returns a message's record with its body unpacked, or nil for a nil message.
func (l *Log) decode(ctx context.Context, message *streams.Message) (*Record, error) {
	if message == nil {
		return nil, nil
	}
	record, err := ParseMessage(message)
	if err != nil {
		return nil, err
	}
	return record, l.unpack(ctx, record)
}

// Records yields the records at or after a Seq, and stops after an error.
func (l *Log) Records(ctx context.Context, from uint64) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		seq := from
		for {
			record, err := l.From(ctx, seq)
			if err != nil {
				yield(record, err)
				return
			}
			if record == nil || !yield(record, nil) {
				return
			}
			seq = record.Seq + 1
		}
	}
}

// ErrNoCheckpoint means that a log does not go back as far as the checkpoint that was asked for.
var ErrNoCheckpoint = errors.New("the log has no checkpoint that far back")

// CheckpointBefore returns a checkpoint that precedes a record: the latest if skip is 0, the one
// before that if skip is 1, and so on.
func (l *Log) CheckpointBefore(ctx context.Context, record *Record, skip int) (*Record, error) {
	for range skip + 1 {
		earlier, err := l.From(ctx, record.Base)
		if err != nil {
			return nil, err
		}
		if earlier == nil || earlier.Seq != record.Base {
			return nil, ErrNoCheckpoint
		}
		record = earlier
	}
	return record, nil
}

// History returns what a new owner needs to rebuild its state: the latest checkpoint before its
// claim, and the records between the two. If the log has no checkpoint, it starts at the beginning.
// It fails with ErrFenced if a later owner has trimmed the log meanwhile.
func (l *Log) History(ctx context.Context, claim *Record) ([]*Record, error) {
	history, next, err := l.readSpan(ctx, claim, span{from: claim.Base, to: claim.Seq}, shortHistory)
	if err != nil {
		return nil, err
	}
	if claim.Base != 0 && (len(history) == 0 || history[0].Seq != claim.Base) {
		return nil, fmt.Errorf("%w: the log's checkpoint is missing", ErrDamaged)
	}
	// Players wait for this, and each record takes a round trip, so the rest is read in parallel.
	spans := span{from: next, to: claim.Seq}.split(historyReaders)
	parts := make([][]*Record, len(spans))
	err = platform.ForEach(ctx, spans, historyReaders, func(i int, part span) (err error) {
		parts[i], _, err = l.readSpan(ctx, claim, part, math.MaxInt)
		return err
	})
	if err != nil {
		return nil, err
	}
	return append(history, slices.Concat(parts...)...), nil
}

const (
	// shortHistory is as many records as a new log has, or one that was released.
	shortHistory   = 3
	historyReaders = 8
)

// A span is the Seqs from one up to, but not including, another.
type span struct{ from, to uint64 }

// split divides a span into at most count spans, none of them empty.
func (s span) split(count uint64) (parts []span) {
	for from := s.from; from < s.to; {
		to := min(from+(s.to-s.from)/count+1, s.to)
		parts = append(parts, span{from: from, to: to})
		from = to
	}
	return parts
}

// readSpan reads up to limit records from a span that precedes a claim. It also returns where the unread rest
// of the span begins.
func (l *Log) readSpan(ctx context.Context, claim *Record, s span, limit int) ([]*Record, uint64, error) {
	var records []*Record
	seq := s.from
	for seq < s.to && len(records) < limit {
		record, err := l.FromKnown(ctx, seq)
		if err != nil {
			return nil, 0, err
		}
		if record.Seq > claim.Seq {
			return nil, 0, ErrFenced
		}
		if record.Seq < s.to {
			records = append(records, record)
		}
		seq = record.Seq + 1
	}
	return records, seq, nil
}

// LastSince is Last for a caller who knows that the log has a record at a Seq. Its answer is never
// older than that record.
func (l *Log) LastSince(ctx context.Context, seq uint64) (*Record, error) {
	return awaitRecord(ctx, seq, func() (*Record, error) { return l.Last(ctx) })
}

// FromKnown is From for a caller who knows that the log has a record at or after the Seq. It is never nil.
func (l *Log) FromKnown(ctx context.Context, seq uint64) (*Record, error) {
	return awaitRecord(ctx, seq, func() (*Record, error) { return l.From(ctx, seq) })
}

var errShortLog = errors.New("the log lacks a record that was stored")

// awaitRecord repeats a read until it returns a record at or after a Seq. The caller knows that there is
// one, so any other answer comes from a former leader of the stream, unless writes were lost.
func awaitRecord(ctx context.Context, seq uint64, read func() (*Record, error)) (record *Record, err error) {
	policy := retry.Policy{
		Pause:       streams.RetryPause,
		MaxAttempts: maxShortReads,
		Retryable:   func(err error) bool { return errors.Is(err, errShortLog) },
	}
	err = policy.Do(ctx, func(context.Context) (err error) {
		record, err = read()
		if err == nil && (record == nil || record.Seq < seq) {
			return errShortLog
		}
		return err
	})
	return record, err
}
