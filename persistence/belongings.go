package persistence

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// A belonging is something stored about a player outside the ledger.
type belonging struct {
	// key names what export returns in an Export. Without export, the account itself shows it.
	key    string
	export func(*Store, context.Context, *Account) (any, error)
	// erase gets the account as it last was. It may be called again.
	erase func(*Store, context.Context, *Account) error
}

// belongings is the one list that Export and Erase go by. Whatever stores something about a player adds to it.
var belongings = []belonging{
	{erase: func(s *Store, ctx context.Context, a *Account) error { return s.ReleaseName(ctx, a.Name, a.ID) }},
	{erase: (*Store).eraseLogins},
	{erase: (*Store).UpdateLeaderboards},
	{"contacts", (*Store).exportContacts, (*Store).eraseContacts},
}

func (s *Store) eraseLogins(ctx context.Context, a *Account) error {
	for _, login := range a.Logins {
		if err := s.Owner(login).RemoveIf(ctx, func(owner string) bool { return owner == a.ID }); err != nil {
			return err
		}
	}
	return s.Password(a.ID).Remove(ctx)
}

// Export returns all that is stored about a player, but for the hash of a password.
func (s *Store) Export(ctx context.Context, account *Account) (map[string]any, error) {
	type dated struct {
		Time time.Time `json:"time"`
		*Posting
	}
	ledger := []dated{}
	for p, err := range s.Ledger(account.ID).Postings(ctx, 0) {
		if err != nil {
			return nil, err
		}
		ledger = append(ledger, dated{p.record.Time, p})
	}
	slices.Reverse(ledger)
	all := map[string]any{"id": account.ID, "account": account, "ledger": ledger}
	for _, b := range belongings {
		if b.export == nil {
			continue
		}
		var err error
		if all[b.key], err = b.export(s, ctx, account); err != nil {
			return nil, fmt.Errorf("export the %s: %w", b.key, err)
		}
	}
	return all, nil
}

// eraseFor bounds how long Erase overwrites a ledger, which takes a block's rewrite for each posting.
const eraseFor = 3 * time.Second

// Erase deletes an account. One record stays, with only its id, which refuses its tokens and late payouts.
// If it is cut short, or has left part of a long ledger to overwrite, UnfinishedErasure
// lists the account until further calls have finished the work.
func (s *Store) Erase(ctx context.Context, id string) error {
	l := s.Ledger(id)
	op := Operation{Key: "deleted", Kind: "deleted"}
	// The account is closed first and emptied last, because it lists what else there is to erase.
	if _, err := l.Change(ctx, op, func(a *Account) error { a.Deleted = true; return nil }); err != nil && !errors.Is(err, ErrDeleted) {
		return err
	}
	if err := s.listErasure(ctx, id); err != nil {
		return err
	}
	last, err := l.parse(l.log.Last(ctx))
	if err != nil {
		return err
	}
	for _, b := range belongings {
		if err := b.erase(s, ctx, &last.Account); err != nil {
			return err
		}
	}
	tombstone := &Posting{Operation: op, Account: Account{ID: id, Access: Access{Deleted: true}}}
	if bytes.Equal(JSON(last), JSON(tombstone)) {
		tombstone = last
	} else if err := l.post(ctx, tombstone, last.record); err != nil {
		return err
	}

	bounded, cancel := context.WithTimeout(ctx, eraseFor)
	defer cancel()
	if err := l.log.eraseBefore(bounded, tombstone.record.Seq, retry); err != nil {
		if ctx.Err() == nil && bounded.Err() != nil {
			return nil
		}
		return err
	}
	if err := l.log.purgeBefore(ctx, tombstone.record.Seq, retry); err != nil {
		return err
	}
	return retry(ctx, func(ctx context.Context) error {
		return s.accounts.Purge(ctx, jetstream.WithPurgeSubject(erasingPrefix+id))
	})
}

// purgeBefore removes the messages of all the log's subjects that come before a Seq.
func (l *Log) purgeBefore(ctx context.Context, seq uint64, retry retrier) error {
	return retry(ctx, func(ctx context.Context) error {
		return l.stream.Purge(ctx, jetstream.WithPurgeSubject(l.prefix+".>"), jetstream.WithPurgeSequence(seq))
	})
}
