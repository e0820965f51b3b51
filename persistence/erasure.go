package persistence

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
)

// A purge leaves a record's bytes in NATS's files, so personal data is removed in other ways:
//
//   - An account's records are deleted securely, one by one, which rewrites their block on each replica.
//   - The lobby's log is cut back in a way that makes NATS drop all that came before.
//   - A notice on ErasedSubject has each storage node compact its Raft logs, which hold copies of recent writes.
//   - A storage node scrubs what it missed while it was away, or what an earlier release only purged.

// ErasedSubject is where storage nodes hear that personal data was erased.
const ErasedSubject = "fogline.storage.erased"

// PersonalStreams returns the names in NATS of the streams whose removed records must not stay on disk.
func PersonalStreams() (names []string) {
	s := new(Store)
	for _, stream := range s.streams() {
		if stream.handle == &s.accounts || stream.handle == &s.lobby {
			names = append(names, stream.natsNames()...)
		}
	}
	return names
}

// IsPersonal reports whether a subject's records are always erased, and never just purged.
func IsPersonal(subject string) bool {
	rest, inAccounts := strings.CutPrefix(subject, accountPrefix)
	kind, rest, _ := strings.Cut(rest, ".")
	if uuid.Validate(kind) == nil { // It is a ledger, whose intents hold only numbers.
		return inAccounts && !strings.HasPrefix(rest, "op.")
	}
	return inAccounts && slices.Contains([]string{"name", "login", "password"}, kind)
}

// eraseBefore overwrites and removes the log's records that come before a Seq.
func (l *Log) eraseBefore(ctx context.Context, before uint64, retry retrier) error {
	defer l.store.announceErasure()
	for _, subject := range []string{l.subject(), l.chunks()} {
		for done := false; !done; {
			err := retry(ctx, func(ctx context.Context) error {
				oldest, err := l.stream.GetMsg(ctx, 1, jetstream.WithGetMsgSubject(subject))
				if err != nil || oldest.Sequence >= before {
					done = unlessMissing(err) == nil
					return unlessMissing(err)
				}
				return l.stream.SecureDeleteMsg(ctx, oldest.Sequence)
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// once is the retrier of work that is tried again on a later occasion.
func once(ctx context.Context, attempt func(context.Context) error) error { return attempt(ctx) }

// announceErasure may go unheard. NATS then compacts its Raft logs within three minutes by itself.
func (s *Store) announceErasure() { _ = s.js.Conn().Publish(ErasedSubject, nil) }

// OnOutsideNATS reports whether storage is a NATS server that no node runs.
func (s *Store) OnOutsideNATS(ctx context.Context) bool {
	return unclaimed(ctx, s.js.Conn(), ErasedSubject, errors.New("a storage node answers")) == nil
}

// erasingPrefix leads the list of accounts that are closed and not yet erased.
const erasingPrefix = accountPrefix + "erasing."

func (s *Store) listErasure(ctx context.Context, id string) error {
	return retry(ctx, func(ctx context.Context) error {
		_, err := s.publish(ctx, erasingPrefix+id, []byte{sharedFormat}, jetstream.WithExpectLastSequencePerSubject(0))
		if isConflict(err) {
			return nil
		}
		return err
	})
}

// UnfinishedErasure returns the id of an account whose Erase began at least age ago and has not finished, or "".
func (s *Store) UnfinishedErasure(ctx context.Context, age time.Duration) (string, error) {
	oldest, err := s.accounts.GetMsg(ctx, 1, jetstream.WithGetMsgSubject(erasingPrefix+"*"))
	if err != nil || time.Since(oldest.Time) < age {
		return "", unlessMissing(err)
	}
	return strings.TrimPrefix(oldest.Subject, erasingPrefix), nil
}

// paddingChunks make up more than 2 MiB. NATS keeps the removed start of a smaller block on disk.
const paddingChunks = 2<<20/chunkSize + 1

// pad fills the stream's last block, so that the purge after the next checkpoint rewrites it.
func (w *Writer) pad(ctx context.Context) error {
	padding := make([]byte, chunkSize)
	padding[0] = sharedFormat
	for range paddingChunks {
		err := w.retry(ctx, func(ctx context.Context) error {
			_, err := w.log.store.publish(ctx, w.log.chunks(), padding)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// EraseHistory has all that comes before the next checkpoint removed from disk. It is only for the lobby's log,
// which has its stream to itself.
func (w *Writer) EraseHistory() { w.erasing.Store(true) }

// eraseHistory purges by sequence alone, because a purge by subject leaves the bytes in place.
func (w *Writer) eraseHistory(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	if w.log.stream.Purge(ctx, jetstream.WithPurgeSequence(w.floor)) != nil {
		w.erasing.Store(true) // The next checkpoint tries again.
		return
	}
	w.size = 0
	w.log.store.announceErasure()
}
