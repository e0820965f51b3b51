package fencedlog

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/persistence/streams"
)

// A log may have a shortcut: one record that is kept beside it, and that spares a reader some work. It is not
// fenced and may be missing, so the reader must check it against the log. It counts for nothing in the log's
// size, and Log.PurgeAll removes it.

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
