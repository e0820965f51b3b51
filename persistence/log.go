package persistence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// ErrFenced means that somebody else has written to a log, so this writer no longer owns it.
var ErrFenced = errors.New("another owner has taken the log")

// A Log is a row of records with one owner at a time. Every append names the
// record that it must follow, so a second owner is impossible, whatever anyone
// believes about who is alive. Reads come from the stream's leader, and decide nothing.
type Log struct {
	store  *Store
	stream jetstream.Stream
	prefix string
	// name is a battle's id, for the index of settled logs.
	name string
	// trimAt is the size from which the log is cut back to its checkpoint before last.
	trimAt uint64
}

const battlePrefix = "fogline.store.battles."

// maxBattleLog is hours of an ordinary battle.
const maxBattleLog = 32 << 20

// Battle returns a battle's log. The id must be a UUID.
func (s *Store) Battle(id string) *Log {
	return &Log{store: s, stream: s.battles, prefix: battlePrefix + id, name: id, trimAt: maxBattleLog}
}

// Lobby returns the lobby's log.
func (s *Store) Lobby() *Log {
	return &Log{store: s, stream: s.lobby, prefix: "fogline.store.lobby.main"}
}

// format is the version of the records that are appended to the log.
func (l *Log) format() byte {
	if strings.HasPrefix(l.prefix, battlePrefix) {
		return Format
	}
	return sharedFormat
}

func (l *Log) subject() string { return l.prefix + ".log" }
func (l *Log) chunks() string  { return l.prefix + ".chunk" }

const (
	// attemptTimeout is short, because a request to a leader that has just died is never answered.
	attemptTimeout = time.Second
	retryAfter     = 100 * time.Millisecond
)

// A retrier repeats an attempt until it succeeds or ctx ends.
type retrier func(ctx context.Context, attempt func(context.Context) error) error

// retrying returns a retrier that tells trouble of each failure, and of the success after.
func retrying(trouble func(error)) retrier {
	return func(ctx context.Context, attempt func(context.Context) error) error {
		for {
			limited, cancel := context.WithTimeout(ctx, attemptTimeout)
			err := attempt(limited)
			cancel()
			trouble(err)
			if err == nil {
				return nil
			}
			select {
			case <-ctx.Done():
				return fmt.Errorf("storage cannot be reached: %w", err)
			case <-time.After(retryAfter):
			}
		}
	}
}

// retry is for work that somebody waits for. Unlike an election, a full disk does not pass by itself, so it ends the attempts.
func retry(ctx context.Context, attempt func(context.Context) error) error {
	var full error
	err := retrying(func(error) {})(ctx, func(ctx context.Context) error {
		err := attempt(ctx)
		if errors.Is(err, ErrFull) {
			full = err
			return nil
		}
		return err
	})
	return cmp.Or(full, err)
}

func (s *Store) publish(ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt) (uint64, error) {
	ack, err := s.js.Publish(ctx, subject, data, append(options, jetstream.WithRetryAttempts(0))...)
	if err != nil {
		return 0, err
	}
	return ack.Sequence, nil
}

// isConflict reports whether an append was refused for not following the subject's last message.
func isConflict(err error) bool {
	code := apiCode(err)
	return code == jetstream.JSErrCodeStreamWrongLastSequence || code == jetstream.JSErrCodeStreamWrongLastSequenceConstant
}

// message returns a subject's first message from seq on, or nil.
func (l *Log) message(ctx context.Context, subject string, seq uint64) (found *jetstream.RawStreamMsg, err error) {
	err = retry(ctx, func(ctx context.Context) (err error) {
		found, err = l.stream.GetMsg(ctx, seq, jetstream.WithGetMsgSubject(subject))
		return unlessMissing(err)
	})
	return found, err
}

func unlessMissing(err error) error {
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil
	}
	return err
}

func recordOf(message *jetstream.RawStreamMsg) (*Record, error) {
	if message == nil {
		return nil, nil
	}
	r, err := parseRecord(message.Data)
	if err != nil {
		return nil, err
	}
	// Whoever goes back from checkpoint to checkpoint must come to an end.
	if r.Base >= message.Sequence {
		return nil, ErrDamaged
	}
	r.Seq = message.Sequence
	r.Time = message.Time
	return r, nil
}

func (l *Log) whole(ctx context.Context, message *jetstream.RawStreamMsg) (*Record, error) {
	r, err := recordOf(message)
	if r == nil {
		return nil, err
	}
	return r, l.unpack(ctx, r)
}

// Last returns the log's last record, or nil if it has none. Like every read,
// it waits for storage until ctx ends.
func (l *Log) Last(ctx context.Context) (*Record, error) {
	var last *jetstream.RawStreamMsg
	err := retry(ctx, func(ctx context.Context) (err error) {
		last, err = l.stream.GetLastMsgForSubject(ctx, l.subject())
		return unlessMissing(err)
	})
	if err != nil {
		return nil, err
	}
	return l.whole(ctx, last)
}

// From returns the first record from a Seq on, or nil. It needs no consumer,
// whose creation would wait for the whole cluster's leader.
func (l *Log) From(ctx context.Context, seq uint64) (*Record, error) {
	message, err := l.message(ctx, l.subject(), max(seq, 1))
	if err != nil {
		return nil, err
	}
	return l.whole(ctx, message)
}

// Records goes through the log from a Seq on, and ends after an error.
func (l *Log) Records(ctx context.Context, from uint64) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		for seq := from; ; {
			r, err := l.From(ctx, seq)
			if r == nil && err == nil || !yield(r, err) || err != nil {
				return
			}
			seq = r.Seq + 1
		}
	}
}

// ErrNoCheckpoint means that a log does not go back that far.
var ErrNoCheckpoint = errors.New("the log has no checkpoint that far back")

// CheckpointBefore returns the latest checkpoint before a record or, with back above 0, an earlier one.
func (l *Log) CheckpointBefore(ctx context.Context, r *Record, back int) (*Record, error) {
	for range back + 1 {
		earlier, err := l.From(ctx, r.Base)
		if err != nil {
			return nil, err
		}
		if earlier == nil || earlier.Seq != r.Base {
			return nil, ErrNoCheckpoint
		}
		r = earlier
	}
	return r, nil
}

// History returns what a new owner goes on from: the latest checkpoint before
// its claim and the records between. It has no checkpoint if the log has none.
func (l *Log) History(ctx context.Context, claim *Record) (history []*Record, err error) {
	for r, err := range l.Records(ctx, claim.Base) {
		switch {
		case err != nil:
			return nil, err
		case claim.Base != 0 && len(history) == 0 && r.Seq != claim.Base:
			return nil, fmt.Errorf("%w: the log's checkpoint is missing", ErrDamaged)
		case r.Seq >= claim.Seq:
			return history, nil
		}
		history = append(history, r)
	}
	// A claim that was acknowledged is there, so a deposed leader must have answered.
	return nil, errors.New("the log ends before its claim")
}
