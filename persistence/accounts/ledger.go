package accounts

import (
	"context"
	"errors"
	"iter"
	"time"
	"unicode/utf8"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// An Operation describes one change to an account.
type Operation struct {
	// Key is the idempotency key: an account never applies two operations with the same key. It may
	// be any UTF-8 text.
	Key    string `json:"key"`
	Kind   string `json:"kind"`
	Detail string `json:"detail,omitempty"`
	// Reason says why, in words that the player sees.
	Reason string `json:"reason,omitempty"`
	// Digest is a hash of the request. It tells a repeat from another request with the same key.
	Digest string `json:"digest,omitempty"`
	// By names the operator or the API key that asked for the change, if the player did not.
	By string `json:"by,omitempty"`
	// Reward is set for the payout of a battle. A ledger's rewards are the player's battle history.
	Reward *protocol.Reward `json:"reward,omitempty"`
}

// A Posting is one record of a ledger: an operation, and the whole account as that left it.
type Posting struct {
	Operation
	// Amount is the change of the balance.
	Amount int64 `json:"amount"`
	// Changes has the change of each currency and item.
	Changes economy.Changes `json:"changes,omitzero"`
	Account Account         `json:"account"`
	// Repeat is set if Change found that the operation was applied already. That may have been by the
	// same call, in an attempt whose acknowledgement was lost.
	Repeat bool `json:"-"`

	// previous is the Seq of the posting before.
	previous uint64
	// delta is set if the inventories are stored as a difference from an earlier posting's.
	delta    *inventoryDelta
	storedAt time.Time
}

// IsListed reports whether the posting is one of the lines that players and operators see of a ledger.
func (p *Posting) IsListed() bool { return !p.Changes.IsZero() || p.Reason != "" }

// Transaction returns the posting as a player or an operator sees it.
func (p *Posting) Transaction() protocol.Transaction {
	transaction := protocol.Transaction{
		Cursor:     p.Account.seq,
		Time:       p.storedAt.Unix(),
		Kind:       p.Kind,
		Detail:     p.Detail,
		Reason:     p.Reason,
		Game:       p.Changes.Game,
		Amount:     p.Amount,
		Balance:    p.Account.Balance,
		Currencies: p.Changes.OtherCurrencies(),
		Items:      p.Changes.Items,
	}
	if p.Reward != nil {
		transaction.Game = p.Reward.Game
		transaction.Mode = p.Reward.Mode
		transaction.Quest = p.Reward.Quest
	}
	return transaction
}

// A Ledger is one account's fenced log of postings. Any number of nodes may change it at once.
type Ledger struct {
	id     string
	stream streams.Stream
	log    *fencedlog.Log
}

// Ledger returns the ledger of a player, whose id must be a UUID.
func (s *Store) Ledger(id string) Ledger {
	return Ledger{id: id, stream: s.stream, log: fencedlog.New(s.stream, id)}
}

// parsePosting takes the results of a read of the log. It never returns nil: without a record, it
// returns an unstored posting with an empty account.
func (l Ledger) parsePosting(record *fencedlog.Record, err error) (*Posting, error) {
	if record == nil || err != nil {
		return &Posting{Account: Account{ID: l.id}}, err
	}
	posting, err := decodePosting(record.Body)
	posting.Account.Version = record.Index
	posting.Account.seq = record.Seq
	posting.previous = record.Base
	posting.storedAt = record.Time
	return &posting, err
}

func (l Ledger) lastPosting(ctx context.Context) (*Posting, error) {
	record, err := l.log.Last(ctx)
	return l.readWhole(ctx, record, err)
}

// postingAt returns the posting with a Seq, or an unstored one if there is none.
func (l Ledger) postingAt(ctx context.Context, seq uint64) (*Posting, error) {
	if seq == 0 {
		return l.parsePosting(nil, nil)
	}
	record, err := l.log.From(ctx, seq)
	if record != nil && record.Seq != seq {
		record = nil
	}
	return l.parsePosting(record, err)
}

// postingBefore returns the posting before the one at a cursor, or the last posting for cursor 0.
func (l Ledger) postingBefore(ctx context.Context, cursor uint64) (*Posting, error) {
	if cursor == 0 {
		return l.parsePosting(l.log.Last(ctx))
	}
	posting, err := l.postingAt(ctx, cursor)
	if err != nil {
		return posting, err
	}
	return l.postingAt(ctx, posting.previous)
}

// Account returns the account as it is now.
func (l Ledger) Account(ctx context.Context) (*Account, error) {
	last, err := l.lastPosting(ctx)
	return &last.Account, err
}

// accountSince is like Account, but never returns what the account was before the posting with a Seq.
func (l Ledger) accountSince(ctx context.Context, seq uint64) (*Account, error) {
	if seq == 0 {
		return l.Account(ctx)
	}
	record, err := l.log.LastSince(ctx, seq)
	last, err := l.readWhole(ctx, record, err)
	return &last.Account, err
}

// Postings yields the postings before a cursor, or all of them for 0, newest first. It leaves out
// their accounts' inventories, which may be stored in other postings.
func (l Ledger) Postings(ctx context.Context, before uint64) iter.Seq2[*Posting, error] {
	return func(yield func(*Posting, error) bool) {
		posting, err := l.postingBefore(ctx, before)
		for err == nil && posting.Account.seq != 0 {
			posting.Account.Inventories = nil
			if !yield(posting, nil) {
				return
			}
			posting, err = l.postingAt(ctx, posting.previous)
		}
		if err != nil {
			yield(posting, err)
		}
	}
}

// Change applies an operation exactly once, however often and however late it is repeated. A repeat
// returns the first posting.
//
// change modifies the account, and nothing is stored if it fails. After a conflict it is called again,
// with the account as the other writer left it. If ctx ends first, the operation may or may not have
// been applied.
func (l Ledger) Change(ctx context.Context, op Operation, change func(*Account) error) (*Posting, error) {
	// JSON would replace the invalid bytes, and a repeat would then not match the stored key.
	if !utf8.ValidString(op.Key) {
		return nil, protocol.Error{Code: protocol.ErrorBadRequest, Message: "an operation's key must be UTF-8"}
	}
	if err := CheckReason(op.Reason); err != nil {
		return nil, err
	}
	intent := l.intentFor(op.Key)
	for {
		last, err := l.lastPosting(ctx)
		if err != nil {
			return nil, err
		}
		if err := intent.read(ctx); err != nil {
			return nil, err
		}
		if last.Account.Deleted {
			return nil, ErrDeleted
		}
		if intent.follows > last.Account.seq {
			continue // The ledger has grown since it was read.
		}
		if intent.seq != 0 && intent.follows < last.Account.seq {
			// An earlier attempt was made, and the posting that came next shows whether it succeeded.
			next, err := l.parsePosting(l.log.From(ctx, intent.follows+1))
			next.Repeat = true
			if err != nil {
				return next, err
			}
			if next.Key == op.Key {
				return l.repeatOf(ctx, next)
			}
			if next.Account.seq == 0 {
				continue // The answer came from a stream leader that is behind.
			}
		}

		posting := &Posting{Operation: op, Account: last.Account}
		posting.Account.Holdings = last.Account.Clone()
		if err := change(&posting.Account); err != nil {
			return nil, err
		}
		posting.Amount = posting.Account.Balance - last.Account.Balance
		posting.Changes = posting.Account.ChangesSince(last.Account.Holdings)
		err = intent.declare(ctx, last.Account.seq)
		if err == nil {
			err = l.appendAfter(ctx, last, posting)
		}
		if !errors.Is(err, fencedlog.ErrFenced) {
			return posting, err
		}
	}
}

// repeatOf returns what Change gives for an operation that an earlier posting has applied.
func (l Ledger) repeatOf(ctx context.Context, first *Posting) (*Posting, error) {
	whole, err := l.withInventories(ctx, first)
	if err == nil && whole.Account.Deleted {
		return nil, ErrDeleted
	}
	return whole, err
}

// appendAfter stores a posting if last is still the ledger's last one, or fails with ErrFenced.
func (l Ledger) appendAfter(ctx context.Context, last, posting *Posting) (err error) {
	posting.Account.Version = last.Account.Version + 1
	posting.previous = last.Account.seq
	posting.storedAt = platform.Now(ctx)
	posting.delta = deltaAfter(last, posting.Account.Inventories)
	log := *l.log
	var body []byte
	body, log.Format = encodePosting(posting)
	posting.Account.seq, err = log.AppendAfter(ctx, last.Account.seq, fencedlog.Record{
		Kind: fencedlog.Checkpoint,
		// A random owner tells this write from a racing one that has the same content.
		Owner: platform.Of(ctx).Text()[:8],
		Index: posting.Account.Version,
		Base:  last.Account.seq,
		Body:  body,
	})
	return err
}
