package fencedlog

import (
	"bytes"
	"context"
	"errors"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/streams"
)

// ErrFenced means that an append was rejected because somebody else has written to the log first.
var ErrFenced = errors.New("another owner has taken the log")

// A retrier says how a request to storage is repeated, as streams.Retry does.
type retrier func(ctx context.Context, attempt func(context.Context) error) error

// tryOnce is the retrier for work that a later occasion will catch up on. A lost reply must not keep
// its caller waiting, whose own work is done.
func tryOnce(ctx context.Context, attempt func(context.Context) error) error {
	ctx, cancel := platform.WithTimeout(ctx, streams.AttemptTimeout)
	defer cancel()
	return attempt(ctx)
}

// AppendAfter stores a record if the log's last record is still the one at seq, or for seq 0 if the
// log is empty. Otherwise it fails with ErrFenced. It returns the new record's Seq.
func (l *Log) AppendAfter(ctx context.Context, seq uint64, record Record) (uint64, error) {
	if _, _, err := l.pack(ctx, &record, streams.Retry); err != nil {
		return 0, err
	}
	return l.appendPacked(ctx, seq, &record, streams.Retry)
}

// AppendUnfenced stores a small record whatever the log's last record is, and returns its Seq.
// A retry may store it twice, unless it has an id that no other record has.
func (l *Log) AppendUnfenced(ctx context.Context, record Record, id string) (uint64, error) {
	data := record.Marshal(l.Format)
	var seq uint64
	err := streams.Retry(ctx, func(ctx context.Context) (err error) {
		seq, err = l.stream.Append(ctx, l.recordSubject(), data, streams.Condition{ID: id})
		return err
	})
	return seq, err
}

// maxShortReads is how often a log may turn out shorter than it is known to be before the reader
// concludes that writes were lost, and not that the answers came from a leader that is behind.
const maxShortReads = 20

// appendPacked is the fenced write itself. An attempt that times out may still have been stored, in
// which case the next attempt conflicts with it. So after a conflict, it reads the log to see whose
// record came next.
func (l *Log) appendPacked(ctx context.Context, after uint64, record *Record, retry retrier) (uint64, error) {
	data := record.Marshal(l.Format)
	var stored uint64
	fenced := false
	shortReads := 0
	err := retry(ctx, func(ctx context.Context) (err error) {
		stored, err = l.stream.Append(ctx, l.recordSubject(), data, streams.After(after))
		if !errors.Is(err, streams.ErrConflict) {
			return err
		}
		last, readErr := l.stream.Last(ctx, l.recordSubject())
		switch {
		case readErr != nil:
			return readErr
		case last != nil && last.Seq == after:
			return err // An earlier attempt is still being replicated.
		case last == nil || last.Seq < after:
			shortReads++
			if shortReads < maxShortReads {
				return err
			}
			fenced = true
		default:
			stored = last.Seq
			fenced = !bytes.Equal(last.Data, data)
		}
		return nil
	})
	if fenced {
		return 0, ErrFenced
	}
	return stored, err
}
