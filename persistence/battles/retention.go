package battles

import (
	"context"
	"strings"
	"time"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// keepLastRecordFor is the least time that a log's last record is kept. A battle's id is accepted for creation
// for an hour, during which only that record stops a repeated request from starting the battle again.
const keepLastRecordFor = 2 * time.Hour

// A Retention removes settled logs, oldest first, when they are too old or all logs together are too
// large. It never touches a log that is not settled.
type Retention struct {
	Store    *Store
	MaxAge   time.Duration
	MaxBytes int64
	// Unsettled is called for a log that is due to expire but lacks its Settled record, because its
	// owner died while settling it. That battle needs a new owner to finish the job.
	Unsettled func(id string)

	// expiredUpTo is the Seq, in the index of settled logs, of the last log that has expired.
	expiredUpTo uint64
}

// Sweep removes what has expired. A log is first cut down to its last record, and removed altogether
// once it is older than keepLastRecordFor. Ages are by storage's own clock.
func (r *Retention) Sweep(ctx context.Context) error {
	return r.sweep(ctx, max(r.MaxAge, keepLastRecordFor))
}

func (r *Retention) sweep(ctx context.Context, removeAfter time.Duration) error {
	if err := r.expire(ctx); err != nil {
		return err
	}
	return r.removeExpired(ctx, removeAfter)
}

// expire cuts the oldest logs down to their last records, until the rest are within the limits.
func (r *Retention) expire(ctx context.Context) error {
	for {
		next, err := r.Store.nextSettled(ctx, r.expiredUpTo)
		if err != nil || next == nil {
			return err
		}
		if next.age < r.MaxAge && next.streamBytes <= uint64(r.MaxBytes) {
			return nil
		}
		log := r.Store.Log(next.id)
		// The index is written just before the Settled record, which may therefore be missing.
		last, err := log.Last(ctx)
		if err != nil {
			return err
		}
		if last != nil && last.Kind != fencedlog.Settled {
			r.Unsettled(next.id)
			return nil
		}
		if err := log.PurgeAllButLast(ctx); err != nil {
			return err
		}
		r.expiredUpTo = next.seq
	}
}

// removeExpired removes the last records of the expired logs that are at least minAge old.
func (r *Retention) removeExpired(ctx context.Context, minAge time.Duration) error {
	var after uint64
	for {
		next, err := r.Store.nextSettled(ctx, after)
		if err != nil || next == nil {
			return err
		}
		if next.age < minAge || next.seq > r.expiredUpTo {
			return nil
		}
		if err := r.Store.Log(next.id).PurgeAll(ctx); err != nil {
			return err
		}
		if err := r.Store.logs.Purge(ctx, streams.Selection{Subjects: settledSubject(next.id)}); err != nil {
			return err
		}
		after = next.seq
	}
}

// A settledLog is an item of the index of settled logs.
type settledLog struct {
	id  string
	seq uint64
	age time.Duration
	// streamBytes is the size of all battles' logs when the item was read.
	streamBytes uint64
}

// nextSettled returns the first item of the index after a Seq, or nil.
func (s *Store) nextSettled(ctx context.Context, after uint64) (*settledLog, error) {
	message, err := s.logs.First(ctx, settledSubject("*"), after+1)
	if err != nil || message == nil {
		return nil, err
	}
	info, err := s.logs.Info(ctx, "")
	if err != nil {
		return nil, err
	}
	return &settledLog{
		id:          strings.TrimPrefix(message.Subject, settledSubject("")),
		seq:         message.Seq,
		age:         info.Time.Sub(message.Time),
		streamBytes: info.Bytes,
	}, nil
}
