package accounts

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// ledgerEraseTimeout limits how long one call of Erase spends on a ledger. Erasing is slow, because
// each posting costs the rewrite of a block on disk.
const ledgerEraseTimeout = 3 * time.Second

// deletion is the operation that deletes an account.
var deletion = Operation{Key: "deleted", Kind: "deleted"}

// erasingSubject is an account's subject in the list of those that are being erased.
func erasingSubject(id string) string { return streams.Accounts.Prefix() + "erasing." + id }

// EraseLater lists an account for UnfinishedErasure, so that the lobby erases it.
func (s *Store) EraseLater(ctx context.Context, id string) error {
	return streams.Retry(ctx, func(ctx context.Context) error {
		return streams.AppendIfAbsent(ctx, s.stream, erasingSubject(id), []byte{fencedlog.SharedFormat})
	})
}

// Erase deletes an account and all that is stored about its player. Only a tombstone with the id
// stays, which rejects the account's tokens and late payouts.
//
// If Erase is interrupted, or runs out of time for a long ledger, UnfinishedErasure returns the
// account until further calls have finished the work.
func (s *Store) Erase(ctx context.Context, id string) error {
	// The account is listed before it is marked, or a crash between the two would leave it deleted but
	// never erased. It is emptied last, because it says what else there is to erase.
	if err := s.EraseLater(ctx, id); err != nil {
		return err
	}
	ledger := s.Ledger(id)
	_, err := ledger.Change(ctx, deletion, func(account *Account) error {
		account.Deleted = true
		return nil
	})
	if err != nil && !errors.Is(err, ErrDeleted) {
		return err
	}
	last, err := ledger.lastPosting(ctx)
	if err != nil {
		return err
	}
	for _, item := range s.data {
		if err := item.erase(s, ctx, &last.Account); err != nil {
			return err
		}
	}
	// The secret goes after the documents that it seals, which may have to be read to be erased.
	if err := s.secret(id).Remove(ctx); err != nil {
		return err
	}
	finished, err := ledger.erase(ctx, last)
	if err != nil || !finished {
		return err
	}
	return streams.Retry(ctx, func(ctx context.Context) error {
		return s.stream.Purge(ctx, streams.Selection{Subjects: erasingSubject(id)})
	})
}

// erase ends the ledger with a tombstone, and erases the postings before it. It reports whether it
// got through all of them within ledgerEraseTimeout.
func (l Ledger) erase(ctx context.Context, last *Posting) (finished bool, err error) {
	tombstone := &Posting{Operation: deletion, Account: Account{ID: l.id, Access: Access{Deleted: true}}}
	if bytes.Equal(fencedlog.EncodeJSON(last), fencedlog.EncodeJSON(tombstone)) {
		tombstone = last
	} else if err := l.appendAfter(ctx, last, tombstone); err != nil {
		return false, err
	}

	limited, cancel := platform.WithTimeout(ctx, ledgerEraseTimeout)
	defer cancel()
	if err := l.log.EraseBefore(limited, tombstone.Account.seq); err != nil {
		if ctx.Err() == nil && limited.Err() != nil {
			return false, nil
		}
		return false, err
	}
	// What is left are the intents, which hold nothing personal.
	return true, l.log.PurgeBefore(ctx, tombstone.Account.seq)
}

// UnfinishedErasure returns the id of an account whose Erase began at least minAge ago and has not
// finished, or "" if there is none.
func (s *Store) UnfinishedErasure(ctx context.Context, minAge time.Duration) (string, error) {
	oldest, err := s.stream.First(ctx, erasingSubject("*"), 1)
	if err != nil || oldest == nil || platform.Since(ctx, oldest.Time) < minAge {
		return "", err
	}
	return strings.TrimPrefix(oldest.Subject, erasingSubject("")), nil
}
