package fencedlog

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/persistence/streams"
)

// A log may have a shortcut: one record that is kept beside it, and that spares a reader some work. It is not
// fenced and may be missing, so the reader must check it against the log. It counts for nothing in the log's
// size, and goes when the log is purged.

func (l *Log) shortcut() *Log {
	return &Log{Format: l.Format, stream: l.stream, prefix: l.prefix, variant: "-shortcut"}
}

// Shortcut returns the log's shortcut, or nil if it has none.
func (l *Log) Shortcut(ctx context.Context) (*Record, error) { return l.shortcut().Last(ctx) }

// SetShortcut makes one attempt to replace the log's shortcut.
func (l *Log) SetShortcut(ctx context.Context, record Record) error {
	side := l.shortcut()
	firstChunk, _, err := side.pack(ctx, &record, tryOnce)
	if err != nil {
		return err
	}
	return tryOnce(ctx, func(ctx context.Context) error {
		seq, err := l.stream.Append(ctx, side.recordSubject(), record.Marshal(l.Format), streams.Condition{})
		if err != nil {
			return err
		}
		if err := l.stream.Purge(ctx, streams.Selection{Subjects: side.recordSubject(), Before: seq}); err != nil {
			return err
		}
		return l.stream.Purge(ctx, streams.Selection{Subjects: side.chunkSubject(), Before: cmp.Or(firstChunk, seq)})
	})
}

// purgeShortcut also removes the chunks of a shortcut that was never completed. Most logs have neither, and a
// read costs storage less than a purge.
func (l *Log) purgeShortcut(ctx context.Context) error {
	side := l.shortcut()
	for _, subject := range []string{side.recordSubject(), side.chunkSubject()} {
		last, err := l.stream.Last(ctx, subject)
		if err == nil && last != nil {
			err = l.stream.Purge(ctx, streams.Selection{Subjects: subject})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
