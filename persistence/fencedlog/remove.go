package fencedlog

import (
	"context"

	"github.com/fogline/fogline/persistence/streams"
)

// To purge a record is to make it unreadable. To erase it is to overwrite its bytes on disk too,
// which is far slower, and is done only for personal data.

// PurgeBefore purges the messages before a Seq on every subject that starts with the log's name.
func (l *Log) PurgeBefore(ctx context.Context, seq uint64) error {
	return l.purgeBefore(ctx, seq, streams.Retry)
}

// TryPurgeBefore is like PurgeBefore, but makes one attempt. For the Seq 0 it purges all the messages.
func (l *Log) TryPurgeBefore(ctx context.Context, seq uint64) error {
	return l.purgeBefore(ctx, seq, tryOnce)
}

func (l *Log) purgeBefore(ctx context.Context, seq uint64, retry retrier) error {
	return retry(ctx, func(ctx context.Context) error {
		return l.stream.Purge(ctx, streams.Selection{Subjects: l.prefix + ".>", Before: seq})
	})
}

// EraseBefore erases the log's records and chunks before a Seq, oldest first.
func (l *Log) EraseBefore(ctx context.Context, seq uint64) error {
	return l.eraseBefore(ctx, seq, streams.Retry)
}

func (l *Log) eraseBefore(ctx context.Context, seq uint64, retry retrier) error {
	defer l.stream.NotifyErased()
	for _, subject := range []string{l.recordSubject(), l.chunkSubject()} {
		for more := true; more; {
			err := retry(ctx, func(ctx context.Context) (err error) {
				more, err = l.eraseOldest(ctx, subject, seq)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// eraseOldest erases a subject's oldest message if that is before a Seq, and reports whether it was.
func (l *Log) eraseOldest(ctx context.Context, subject string, before uint64) (bool, error) {
	oldest, err := l.stream.First(ctx, subject, 1)
	if err != nil || oldest == nil || oldest.Seq >= before {
		return false, err
	}
	return true, l.stream.Erase(ctx, oldest.Seq)
}

// PurgeAllButLast makes one attempt to purge all but the last record, which keeps the fence in place.
func (l *Log) PurgeAllButLast(ctx context.Context) error {
	if err := l.purgeShortcut(ctx); err != nil {
		return err
	}
	err := l.stream.Purge(ctx, streams.Selection{Subjects: l.recordSubject(), Keep: 1})
	if err != nil {
		return err
	}
	message, err := l.stream.Last(ctx, l.recordSubject())
	if err != nil || message == nil {
		return err
	}
	last, err := ParseMessage(message)
	if err != nil {
		return err
	}
	if last.packing == chunked {
		return nil // This is rare, so all the chunks simply stay until PurgeAll.
	}
	return l.stream.Purge(ctx, streams.Selection{Subjects: l.chunkSubject()})
}

// Trim makes one attempt to purge all but some of the newest records. None of them may have chunks.
func (l *Log) Trim(ctx context.Context, keep int) error {
	return tryOnce(ctx, func(ctx context.Context) error {
		return l.stream.Purge(ctx, streams.Selection{Subjects: l.recordSubject(), Keep: uint64(keep)})
	})
}

// PurgeAll makes one attempt to purge the whole log. Anyone can then claim it as a new one.
func (l *Log) PurgeAll(ctx context.Context) error {
	return l.stream.Purge(ctx, streams.Selection{Subjects: l.prefix + ".*"})
}
