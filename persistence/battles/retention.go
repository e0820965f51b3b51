package battles

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// keepLastRecordFor is the least time that a log's last record is kept. A battle's id is accepted for creation
// for an hour, during which only that record stops a repeated request from starting the battle again.
const keepLastRecordFor = 2 * time.Hour

// A Retention removes settled logs, oldest first, when they are too old or all logs together are too
// large. It never touches a log that is not settled, and keeps those that are held (holds.go).
type Retention struct {
	Store    *Store
	MaxAge   time.Duration
	MaxBytes int64
	// MaxHeldBytes bounds the logs that are kept only because they are held. They do not count towards MaxBytes.
	// A log that does not fit expires as usual, so that a flood of holds cannot push out earlier ones.
	MaxHeldBytes int64
	// Unsettled is called for a log that is due to expire but lacks its Settled record, because its
	// owner died while settling it. That battle needs a new owner to finish the job.
	Unsettled func(id string)

	// expiredUpTo is the Seq, in the index of settled logs, of the last log that has expired.
	expiredUpTo uint64
	// removedUpTo is that of the last log that has been removed altogether, or passed over because it is held.
	removedUpTo uint64
	// held has the logs that would have expired, starting with the next to be checked again.
	held      []heldLog
	heldBytes uint64
}

type heldLog struct {
	id         string
	seq, bytes uint64
}

// holdChecks bounds the held logs that one sweep checks again.
const holdChecks = 32

// Sweep removes what has expired. A log is first cut down to its last record, and removed altogether
// once it is older than keepLastRecordFor. Ages are by storage's own clock.
func (r *Retention) Sweep(ctx context.Context) error {
	return r.sweep(ctx, max(r.MaxAge, keepLastRecordFor))
}

func (r *Retention) sweep(ctx context.Context, removeAfter time.Duration) error {
	if err := r.release(ctx); err != nil {
		return err
	}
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
		if next.age < r.MaxAge && next.streamBytes <= uint64(r.MaxBytes)+r.heldBytes {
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
		kept, err := r.keepIfHeld(ctx, next, last)
		if err == nil && !kept {
			err = log.PurgeAllButLast(ctx)
		}
		if err != nil {
			return err
		}
		r.expiredUpTo = next.seq
	}
}

// keepIfHeld lists a log among the held ones, if it is held and there is room.
func (r *Retention) keepIfHeld(ctx context.Context, log *settledLog, last *fencedlog.Record) (kept bool, err error) {
	held, err := r.Store.isHeld(ctx, log.id)
	if err != nil || !held || last == nil {
		return false, err
	}
	first, err := r.Store.Log(log.id).From(ctx, 0)
	if err != nil || first == nil || first.Seq == last.Seq {
		return false, err // It had expired before it was held.
	}
	if r.heldBytes+last.Size > uint64(r.MaxHeldBytes) {
		zerolog.Ctx(ctx).Warn().Str("battle", log.id).
			Msg("dropping the replay of an open report; close some reports, or raise --report-replay-size")
		return false, nil
	}
	r.held = append(r.held, heldLog{id: log.id, seq: log.seq, bytes: last.Size})
	r.heldBytes += last.Size
	return true, nil
}

// release checks some of the held logs again, and expires those that are held no longer.
func (r *Retention) release(ctx context.Context) error {
	for range min(holdChecks, len(r.held)) {
		next := r.held[0]
		held, err := r.Store.isHeld(ctx, next.id)
		if err == nil && !held {
			err = r.Store.Log(next.id).PurgeAllButLast(ctx)
		}
		if err != nil {
			return err
		}
		r.held = r.held[1:]
		if held {
			r.held = append(r.held, next)
		} else {
			r.heldBytes -= next.bytes
			r.removedUpTo = min(r.removedUpTo, next.seq-1)
		}
	}
	return nil
}

// removeExpired removes the last records of the expired logs that are at least minAge old.
func (r *Retention) removeExpired(ctx context.Context, minAge time.Duration) error {
	for {
		next, err := r.Store.nextSettled(ctx, r.removedUpTo)
		if err != nil || next == nil {
			return err
		}
		if next.age < minAge || next.seq > r.expiredUpTo {
			return nil
		}
		if slices.ContainsFunc(r.held, func(log heldLog) bool { return log.seq == next.seq }) {
			r.removedUpTo = next.seq
			continue
		}
		if err := r.Store.Log(next.id).PurgeAll(ctx); err != nil {
			return err
		}
		if err := r.Store.logs.Purge(ctx, streams.Selection{Subjects: settledSubject(next.id)}); err != nil {
			return err
		}
		r.removedUpTo = next.seq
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
