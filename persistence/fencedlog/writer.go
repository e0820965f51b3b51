package fencedlog

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/streams"
)

const (
	// recordOverhead is roughly the bytes that a record takes in the stream beyond its body.
	recordOverhead = 160
	// earlyTrimSize holds the last dozen or so checkpoints of a large battle, so that an operator can
	// still resume it from an earlier one.
	earlyTrimSize = 1 << 20
)

// A Writer appends records for a log's owner, in order, without making the owner wait. It retries
// for as long as storage is unreachable, so the owner must limit how much it queues.
type Writer struct {
	// Claim is the record that started this writer's epoch.
	Claim *Record

	log            *Log
	stop           context.CancelFunc
	wake           chan struct{}
	lastError      atomic.Pointer[error]
	trimEarly      atomic.Bool
	eraseRequested atomic.Bool

	mu    sync.Mutex
	queue []queuedRecord

	// Once Log.Claim has returned, only the writer's goroutine uses the fields below.

	last *Record
	// size is about how many bytes the log has grown since it was last trimmed.
	size uint64
	// checkpointStart is the Seq at which this writer's last checkpoint begins, including its chunks.
	checkpointStart uint64
}

type queuedRecord struct {
	kind Kind
	body []byte
	done func(error)
}

// Claim makes owner the log's owner by starting a new epoch, which fences the previous owner. First
// it shows admit the log's last record, or nil for a new log, and gives up if admit returns an error.
// The writer runs until ctx ends or it is closed.
func (l *Log) Claim(ctx context.Context, owner, engine string, admit func(last *Record) error) (*Writer, error) {
	w := &Writer{log: l, wake: make(chan struct{}, 1)}
	for {
		last, err := l.Last(ctx)
		if err != nil {
			return nil, err
		}
		if err := admit(last); err != nil {
			return nil, err
		}
		w.last = cmp.Or(last, &Record{})
		w.size = w.last.Size
		w.Claim = &Record{Kind: Claimed, Owner: owner, Epoch: w.last.Epoch + 1, Body: []byte(engine)}
		err = w.write(ctx, w.Claim)
		if err == nil {
			break
		}
		if !errors.Is(err, ErrFenced) {
			return nil, err
		}
	}
	ctx, w.stop = context.WithCancel(ctx)
	platform.Go(ctx, func() { w.run(ctx) })
	return w, nil
}

// Append queues a record. The caller must not change body afterwards.
//
// done, if not nil, is called on the writer's goroutine: with nil once the record is stored, or with
// ErrFenced. If the write or a call of done panics, that record and every later one fail with the
// *panics.Error.
func (w *Writer) Append(kind Kind, body []byte, done func(error)) {
	w.mu.Lock()
	w.queue = append(w.queue, queuedRecord{kind: kind, body: body, done: done})
	w.mu.Unlock()
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// LastError returns the error of the latest attempt to store something, or nil if that succeeded.
func (w *Writer) LastError() error { return *w.lastError.Load() }

// TrimEarly keeps the log to about a megabyte. It is for a log that will never be a replay.
func (w *Writer) TrimEarly() { w.trimEarly.Store(true) }

// EraseHistory asks for everything before the next checkpoint to be removed from disk. It affects
// the whole stream, so it is only for the lobby's log, which has a stream to itself.
func (w *Writer) EraseHistory() { w.eraseRequested.Store(true) }

// Close stops the writer and drops what is queued. An append that is under way may still be stored.
func (w *Writer) Close() { w.stop() }

func (w *Writer) run(ctx context.Context) {
	var failure error
	for {
		if _, err := platform.Receive(ctx, w.wake); err != nil {
			return
		}
		for _, queued := range w.takeQueue() {
			if failure == nil {
				failure = panics.Catch(func() error { return w.writeQueued(ctx, queued) })
			}
			if ctx.Err() != nil {
				return
			}
			if failure != nil && queued.done != nil {
				queued.done(failure)
			}
		}
	}
}

func (w *Writer) takeQueue() []queuedRecord {
	w.mu.Lock()
	defer w.mu.Unlock()
	queue := w.queue
	w.queue = nil
	return queue
}

// writeQueued stores a queued record, and calls its done if that succeeds.
func (w *Writer) writeQueued(ctx context.Context, queued queuedRecord) error {
	err := w.write(ctx, &Record{
		Kind:  queued.kind,
		Owner: w.last.Owner,
		Epoch: w.last.Epoch,
		Index: w.last.Index + 1,
		Body:  queued.body,
	})
	if err == nil && ctx.Err() == nil && queued.done != nil {
		queued.done(nil)
	}
	return err
}

// retry is the writer's retrier. It never gives up, and keeps LastError up to date.
func (w *Writer) retry(ctx context.Context, attempt func(context.Context) error) error {
	return streams.RetryEvenIfFull(ctx, func(ctx context.Context) error {
		err := attempt(ctx)
		w.lastError.Store(&err)
		return err
	})
}

func (w *Writer) write(ctx context.Context, record *Record) error {
	erase := record.Kind == Checkpoint && w.eraseRequested.Swap(false)
	if erase {
		if err := w.padLastBlock(ctx); err != nil {
			return err
		}
	}
	firstChunk, size, err := w.log.pack(ctx, record, w.retry)
	if err != nil {
		return err
	}
	if record.Kind == Settled && w.log.BeforeSettled != nil {
		if err := w.retry(ctx, w.log.BeforeSettled); err != nil {
			return err
		}
	}
	record.Base = w.last.latestCheckpoint()
	record.Size = w.size
	record.Seq, err = w.log.appendPacked(ctx, w.last.Seq, record, w.retry)
	if err != nil {
		return err
	}
	w.last = record
	w.size += uint64(size) + recordOverhead
	if record.Kind == Checkpoint {
		w.trim(ctx)
		w.checkpointStart = cmp.Or(firstChunk, record.Seq)
	}
	if erase {
		w.eraseBeforeCheckpoint(ctx)
	}
	return nil
}

// trim drops all that precedes checkpointStart, if the log has grown too large. It never empties the
// log, because that would reset the fence and let any writer start the log again.
func (w *Writer) trim(ctx context.Context) {
	tooLarge := w.size >= w.log.TrimAt || w.trimEarly.Load() && w.size >= earlyTrimSize
	if w.checkpointStart == 0 || !tooLarge {
		return
	}
	ctx, cancel := platform.WithTimeout(ctx, streams.AttemptTimeout)
	defer cancel()
	if w.log.MayTrim != nil && !w.log.MayTrim(ctx, w.size) {
		return
	}
	old := streams.Selection{Subjects: w.log.prefix + ".*", Before: w.checkpointStart}
	if err := w.log.stream.Purge(ctx, old); err != nil {
		return // The next checkpoint tries again.
	}
	w.size = 0
}

// paddingChunks add up to more than 2 MiB. When the start of a smaller block is purged, NATS leaves
// the purged bytes on disk.
const paddingChunks = 2<<20/chunkSize + 1

// padLastBlock fills the stream's last block, so that the purge after the next checkpoint makes NATS
// rewrite it.
func (w *Writer) padLastBlock(ctx context.Context) error {
	padding := make([]byte, chunkSize)
	padding[0] = SharedFormat
	for range paddingChunks {
		if _, err := w.log.storeChunk(ctx, padding, w.retry); err != nil {
			return err
		}
	}
	return nil
}

// eraseBeforeCheckpoint purges by Seq alone, because a purge by subject leaves the bytes on disk.
func (w *Writer) eraseBeforeCheckpoint(ctx context.Context) {
	ctx, cancel := platform.WithTimeout(ctx, streams.AttemptTimeout)
	defer cancel()
	if err := w.log.stream.Purge(ctx, streams.Selection{Before: w.checkpointStart}); err != nil {
		w.eraseRequested.Store(true) // The next checkpoint tries again.
		return
	}
	w.size = 0
	w.log.stream.NotifyErased()
}
