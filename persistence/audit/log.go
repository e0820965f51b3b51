// Package audit stores who has changed what through the admin commands and the HTTP API. Start with
// [Log.Begin]. Like all of persistence, it is not API.
package audit

import (
	"context"
	"iter"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// An Entry is a change that an operator or an API key asked for. It names a player by id alone,
// because it is kept after the account is deleted.
type Entry struct {
	Time   time.Time `json:"time"`
	By     string    `json:"by"`
	Action string    `json:"action"`
	Player string    `json:"player,omitempty"`
	Detail string    `json:"detail,omitempty"`
	// Outcome is "done", "failed", or "unknown" if the caller was cut off before it could say.
	// A change that failed by timing out may still have taken effect.
	Outcome string `json:"outcome"`
}

const (
	outcomeDone    = "done"
	outcomeFailed  = "failed"
	outcomeUnknown = "unknown"
)

// outcomeTimeout is how long an outcome waits for storage, even if the caller's context has ended.
const outcomeTimeout = 2 * time.Second

// A Log is the audit log. An Entry is stored as a record of the kind Entry, and its outcome later as
// a record of the kind Result, whose Base is the Seq of the first. Appends are not fenced, so writers
// never wait for each other.
type Log struct {
	stream  streams.Stream
	records *fencedlog.Log
}

// NewLog returns the audit log that is kept in a stream.
func NewLog(stream streams.Stream) *Log {
	return &Log{stream: stream, records: fencedlog.New(stream, "audit")}
}

// Begin logs a change before it is made, so that no change can go unlogged. The caller then makes
// the change, and calls finish with its error or nil.
func (l *Log) Begin(ctx context.Context, entry Entry) (finish func(error), err error) {
	entry.Outcome = outcomeUnknown
	seq, err := l.appendOnce(ctx, fencedlog.Record{Kind: fencedlog.Entry, Body: fencedlog.EncodeJSON(entry)})
	if err != nil {
		return nil, err
	}
	return func(failure error) { l.finish(ctx, seq, failure) }, nil
}

func (l *Log) finish(ctx context.Context, entrySeq uint64, failure error) {
	outcome := outcomeDone
	if failure != nil {
		outcome = outcomeFailed
	}
	ctx, cancel := platform.WithTimeout(context.WithoutCancel(ctx), outcomeTimeout)
	defer cancel()
	record := fencedlog.Record{Kind: fencedlog.Result, Base: entrySeq, Body: []byte(outcome)}
	_, _ = l.appendOnce(ctx, record) // If this fails, the outcome stays unknown.
}

// appendOnce gives the record a message id, by which JetStream ignores a retry of a stored record.
func (l *Log) appendOnce(ctx context.Context, record fencedlog.Record) (seq uint64, err error) {
	return l.records.AppendUnfenced(ctx, record, platform.Of(ctx).NewID())
}

// Since returns the wanted entries from a time on, oldest first. Times are by storage's clock.
func (l *Log) Since(ctx context.Context, start time.Time, wanted func(Entry) bool) ([]Entry, error) {
	return collect(l.records.ScanSince(ctx, start), wanted)
}

// collect returns the wanted entries among some records, with their outcomes filled in.
func collect(records iter.Seq2[*fencedlog.Record, error], wanted func(Entry) bool) ([]Entry, error) {
	entries := []Entry{}
	positions := map[uint64]int{} // in entries, by Seq
	for record, err := range records {
		if err != nil {
			return nil, err
		}
		if i, collected := positions[record.Base]; collected {
			entries[i].Outcome = string(record.Body)
		}
		if record.Kind != fencedlog.Entry {
			continue
		}
		entry, err := fencedlog.DecodeJSON[Entry](record.Body)
		if err != nil {
			return nil, err
		}
		entry.Time = record.Time
		if wanted(entry) {
			positions[record.Seq] = len(entries)
			entries = append(entries, entry)
		}
	}
	return entries, nil
}
