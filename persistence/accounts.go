package persistence

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"time"
	"unicode/utf8"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/protocol"
)

const accountPrefix = "fogline.store.accounts."

// An Account is all that is stored of one player, but for their friends.
type Account struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Version counts its changes. It is 0 for an account that is not stored.
	Version uint32 `json:"-"`
	Access
	economy.Holdings
}

// Profile returns what the account's owner sees of it.
func (a *Account) Profile() protocol.Profile {
	return protocol.Profile{Player: protocol.Player{ID: a.ID, Name: a.Name}, Guest: a.Guest(), Methods: a.Methods(), Balance: a.Balance}
}

// An Operation is one change to an account.
type Operation struct {
	// Key tells it from every other of that account, for ever. It may be any text.
	Key    string `json:"key"`
	Kind   string `json:"kind"`
	Detail string `json:"detail,omitempty"`
	// By names the operator or the API key that asked for it, if the player did not.
	By string `json:"by,omitempty"`
	// Reward is set for a battle. Those of a ledger are the player's history.
	Reward *protocol.Reward `json:"reward,omitempty"`
}

// A Posting is an operation, and the account as it left it. An account's log of them is its ledger.
type Posting struct {
	Operation
	// Amount is the change of the balance.
	Amount  int64   `json:"amount"`
	Account Account `json:"account"`
	// Repeat is set if Change found the operation done already, perhaps by an attempt of its own whose answer was lost.
	Repeat bool `json:"-"`

	record *Record
}

// Transaction returns the posting as a line of the ledger.
func (p *Posting) Transaction() protocol.Transaction {
	line := protocol.Transaction{
		Cursor: p.record.Seq, Time: p.record.Time.Unix(), Kind: p.Kind, Detail: p.Detail, Amount: p.Amount, Balance: p.Account.Balance,
	}
	if p.Reward != nil {
		line.Game = p.Reward.Game
		line.Mode = p.Reward.Mode
		line.Quest = p.Reward.Quest
	}
	return line
}

// A Ledger is one account's log. Any number of nodes may change it at once.
type Ledger struct {
	log *Log
}

// Ledger returns the ledger of a player, whose id must be a UUID.
func (s *Store) Ledger(id string) Ledger {
	return Ledger{&Log{store: s, stream: s.accounts, prefix: accountPrefix + id, name: id}}
}

func (l Ledger) parse(r *Record, err error) (*Posting, error) {
	if r == nil || err != nil {
		return &Posting{Account: Account{ID: l.log.name}, record: &Record{}}, err
	}
	p, err := Parse[Posting](r.Body)
	p.record = r
	p.Account.Version = r.Index
	return &p, err
}

// Account returns the account as it is now.
func (l Ledger) Account(ctx context.Context) (*Account, error) {
	last, err := l.parse(l.log.Last(ctx))
	return &last.Account, err
}

// Postings goes back through the ledger from before a cursor or, with 0, from its end.
func (l Ledger) Postings(ctx context.Context, before uint64) iter.Seq2[*Posting, error] {
	return func(yield func(*Posting, error) bool) {
		var p *Posting
		var err error
		if before == 0 {
			p, err = l.parse(l.log.Last(ctx))
		} else if p, err = l.at(ctx, before); err == nil {
			p, err = l.at(ctx, p.record.Base)
		}
		for (err != nil || p.record.Seq != 0) && yield(p, err) && err == nil {
			p, err = l.at(ctx, p.record.Base)
		}
	}
}

// at returns the posting with a Seq, or an empty one.
func (l Ledger) at(ctx context.Context, seq uint64) (*Posting, error) {
	if seq == 0 {
		return l.parse(nil, nil)
	}
	r, err := l.log.From(ctx, seq)
	if r != nil && r.Seq != seq {
		r = nil
	}
	return l.parse(r, err)
}

// Change applies an operation once, however often and however late it is
// repeated: a repeat returns the first posting. If change fails, nothing is
// stored. It may be called again, with the account as another node has left it.
// If ctx ends first, the operation may or may not have been applied.
func (l Ledger) Change(ctx context.Context, op Operation, change func(*Account) error) (*Posting, error) {
	if !utf8.ValidString(op.Key) { // It would be stored as other text, and never known again.
		return nil, protocol.Error{Code: protocol.ErrorBadRequest, Message: "an operation's key must be UTF-8"}
	}
	intent := &intent{log: l.log, subject: fmt.Sprintf("%s.op.%.16x", l.log.prefix, sha256.Sum256([]byte(op.Key)))}
	for {
		last, err := l.parse(l.log.Last(ctx))
		if err == nil {
			err = intent.read(ctx)
		}
		if err != nil {
			return nil, err
		}
		if last.Account.Deleted {
			return nil, ErrDeleted
		}
		if intent.seq != 0 && intent.after < last.record.Seq {
			next, err := l.parse(l.log.From(ctx, intent.after+1))
			next.Repeat = true
			if err != nil || next.Key == op.Key {
				return next, err
			} else if next.record.Seq == 0 {
				continue // A leader that is behind has answered.
			}
		} else if intent.after > last.record.Seq {
			continue
		}

		p := &Posting{Operation: op, Amount: -last.Account.Balance, Account: last.Account}
		if err := change(&p.Account); err != nil {
			return nil, err
		}
		p.Amount += p.Account.Balance
		if err = intent.declare(ctx, last.record.Seq); err == nil {
			err = l.post(ctx, p, last.record)
		}
		if !errors.Is(err, ErrFenced) {
			return p, err
		}
	}
}

func (l Ledger) post(ctx context.Context, p *Posting, last *Record) (err error) {
	// The owner tells this write from a racing one of the same bytes.
	p.record = &Record{Kind: Checkpoint, Owner: rand.Text()[:8], Index: last.Index + 1, Base: last.Seq, Time: time.Now()}
	p.Account.Version = p.record.Index
	if _, _, err = l.log.pack(ctx, p.record, JSON(p), retry); err == nil {
		p.record.Seq, err = l.log.appendAfter(ctx, last.Seq, p.record, retry)
	}
	return err
}

// An intent names the posting that an operation is about to follow. The posting
// after that one then shows for ever whether it did, without a search of the
// ledger. An intent is replaced only once it has failed, and by a fenced write,
// so a stale read cannot make an operation happen twice.
type intent struct {
	log        *Log
	subject    string
	seq, after uint64
}

func (i *intent) read(ctx context.Context) error {
	return retry(ctx, func(ctx context.Context) error {
		message, err := i.log.stream.GetLastMsgForSubject(ctx, i.subject)
		if err != nil {
			return unlessMissing(err)
		}
		r, err := recordOf(message)
		if err == nil {
			i.seq, i.after = r.Seq, r.Base
		}
		return err
	})
}

func (i *intent) declare(ctx context.Context, after uint64) error {
	if i.seq != 0 && i.after == after {
		return nil
	}
	var conflict error
	err := retry(ctx, func(ctx context.Context) error {
		record := Record{Kind: Claimed, Base: after}
		_, err := i.log.store.publish(ctx, i.subject, record.marshal(), jetstream.WithExpectLastSequencePerSubject(i.seq))
		if isConflict(err) {
			conflict = ErrFenced
			err = nil
		}
		return err
	})
	return errors.Join(err, conflict)
}
