package persistence

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/panics"
)

// A Writer appends to a log for its owner, in order, without making it wait.
// It retries for as long as storage is out of reach, so the owner bounds what it queues.
type Writer struct {
	// Claim is the record that made this the owner.
	Claim *Record

	log     *Log
	retry   retrier
	trouble atomic.Pointer[error]
	short   atomic.Bool
	erasing atomic.Bool
	stop    context.CancelFunc
	wake    chan struct{}

	mu    sync.Mutex
	queue []pending

	// The rest belongs to the writer's goroutine.
	last *Record
	size uint64
	// floor is where the last checkpoint starts, its chunks included.
	floor uint64
}

type pending struct {
	kind Kind
	body []byte
	done func(error)
}

// Claim starts a new epoch for owner, unless admit refuses the log's last
// record, which is nil for a new log. The writer runs until ctx ends or it is closed.
func (l *Log) Claim(ctx context.Context, owner, engine string, admit func(last *Record) error) (*Writer, error) {
	w := &Writer{log: l, wake: make(chan struct{}, 1)}
	w.retry = retrying(func(err error) { w.trouble.Store(&err) })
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
		w.Claim = &Record{Kind: Claimed, Owner: owner, Epoch: w.last.Epoch + 1}
		if err := w.write(ctx, w.Claim, []byte(engine)); err == nil {
			break
		} else if !errors.Is(err, ErrFenced) {
			return nil, err
		}
	}
	ctx, w.stop = context.WithCancel(ctx)
	go w.run(ctx)
	return w, nil
}

// Append queues a record, and keeps body. done, if not nil, is called on the
// writer's goroutine: with nil once the record is stored, or with ErrFenced. If the write or that
// call panics, done is given the *panics.Error, as is that of every later record.
func (w *Writer) Append(kind Kind, body []byte, done func(error)) {
	w.mu.Lock()
	w.queue = append(w.queue, pending{kind, body, done})
	w.mu.Unlock()
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// LastError returns why the last attempt to store a record failed, or nil if it did not.
func (w *Writer) LastError() error { return *w.trouble.Load() }

// shortLog holds the last dozen or so checkpoints of a large battle, for a revival to go back to.
const shortLog = 1 << 20

// TrimEarly has the log trimmed early. It is for one that will never be a replay.
func (w *Writer) TrimEarly() { w.short.Store(true) }

// Close drops what is queued. An append that is under way may still be stored.
func (w *Writer) Close() { w.stop() }

func (w *Writer) run(ctx context.Context) {
	var failure error
	for {
		select {
		case <-ctx.Done():
			return
		case <-w.wake:
		}
		w.mu.Lock()
		queue := w.queue
		w.queue = nil
		w.mu.Unlock()
		for _, p := range queue {
			if failure == nil {
				failure = panics.Catch(func() error { return w.store(ctx, p) })
			}
			if ctx.Err() != nil {
				return
			}
			if failure != nil && p.done != nil {
				p.done(failure)
			}
		}
	}
}

// store writes a queued record, and tells its owner if that succeeds.
func (w *Writer) store(ctx context.Context, p pending) error {
	record := &Record{Kind: p.kind, Owner: w.last.Owner, Epoch: w.last.Epoch, Index: w.last.Index + 1}
	err := w.write(ctx, record, p.body)
	if err == nil && ctx.Err() == nil && p.done != nil {
		p.done(nil)
	}
	return err
}

// recordOverhead is roughly what a record takes beyond its body.
const recordOverhead = 160

func (w *Writer) write(ctx context.Context, r *Record, body []byte) error {
	erasing := r.Kind == Checkpoint && w.erasing.Swap(false)
	if erasing {
		if err := w.pad(ctx); err != nil {
			return err
		}
	}
	firstChunk, size, err := w.log.pack(ctx, r, body, w.retry)
	if err != nil {
		return err
	}
	// The index comes first: a log that is settled and not listed would never expire.
	if r.Kind == Settled {
		if err := w.retry(ctx, w.log.listSettled); err != nil {
			return err
		}
	}
	r.Base = w.last.latestCheckpoint()
	r.Size = w.size
	if r.Seq, err = w.log.appendAfter(ctx, w.last.Seq, r, w.retry); err != nil {
		return err
	}
	w.last = r
	w.size = w.size + uint64(size) + recordOverhead
	if r.Kind == Checkpoint {
		w.trim(ctx)
		w.floor = cmp.Or(firstChunk, r.Seq)
	}
	if erasing {
		w.eraseHistory(ctx)
	}
	return nil
}

// trim never takes the last record, whose removal would let any writer start the log again.
func (w *Writer) trim(ctx context.Context) {
	if w.floor == 0 || w.size < w.log.trimAt && (w.size < shortLog || !w.short.Load()) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	// After a failure the next checkpoint tries again.
	if w.log.stream.Purge(ctx, jetstream.WithPurgeSubject(w.log.prefix+".*"), jetstream.WithPurgeSequence(w.floor)) == nil {
		w.size = 0
	}
}

// patienceWithLoss is how often a log may turn out shorter than its owner
// left it before that is taken for lost writes, and not for a leader that is behind.
const patienceWithLoss = 20

// appendAfter stores r if the log's last record is at seq. An attempt that
// times out may yet be stored, so after a conflict the log itself must say whose record came next.
func (l *Log) appendAfter(ctx context.Context, seq uint64, r *Record, retry retrier) (stored uint64, err error) {
	data := r.marshalAs(l.format())
	fenced := false
	shorter := 0
	err = retry(ctx, func(ctx context.Context) (err error) {
		stored, err = l.store.publish(ctx, l.subject(), data, jetstream.WithExpectLastSequencePerSubject(seq))
		if !isConflict(err) {
			return err
		}
		last, readErr := l.stream.GetLastMsgForSubject(ctx, l.subject())
		switch {
		case unlessMissing(readErr) != nil:
			return readErr
		case last != nil && last.Sequence == seq:
			return err // An earlier attempt is still being replicated.
		case last == nil || last.Sequence < seq:
			shorter++
			if shorter < patienceWithLoss {
				return err
			}
			fenced = true
		default:
			stored = last.Sequence
			fenced = string(last.Data) != string(data)
		}
		return nil
	})
	if fenced {
		return 0, ErrFenced
	}
	return stored, err
}
