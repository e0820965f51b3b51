package operator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A Summary is an account as operators and backends see it.
type Summary struct {
	ID      string                     `json:"id"`
	Name    string                     `json:"name"`
	Balance int64                      `json:"balance"`
	Guest   bool                       `json:"guest"`
	Created time.Time                  `json:"created"`
	Logins  []accounts.Login           `json:"logins"`
	Ban     *accounts.Ban              `json:"ban,omitempty"`
	Careers map[string]*economy.Career `json:"careers,omitempty"`
}

// Summarize leaves out a ban that has ended.
func Summarize(a *accounts.Account) Summary {
	s := Summary{
		ID: a.ID, Name: a.Name, Balance: a.Balance, Guest: a.Guest(), Created: time.Unix(a.Created, 0).UTC(),
		Logins: append([]accounts.Login{}, a.Logins...), Careers: a.Careers,
	}
	if a.Banned(time.Now()) {
		s.Ban = a.Ban
	}
	return s
}

// Find returns the account with an id, a registered name or a login, written METHOD:SUBJECT.
func (o Office) Find(ctx context.Context, who string) (*accounts.Account, error) {
	account, err := o.lookUp(ctx, who)
	if err == nil && account.Deleted {
		return nil, accounts.ErrDeleted
	}
	return account, err
}

func (o Office) lookUp(ctx context.Context, who string) (account *accounts.Account, err error) {
	id := who
	if method, subject, isLogin := strings.Cut(who, ":"); isLogin {
		if id, err = o.Store.Accounts.LoginOwner(accounts.Login{Method: method, Subject: subject}).Read(ctx); err != nil {
			return nil, err
		}
	}
	if parsed, notID := uuid.Parse(id); notID == nil {
		account, err = o.Store.Accounts.Ledger(parsed.String()).Account(ctx)
	} else {
		account, err = o.Store.Accounts.ByName(ctx, who)
	}
	if err == nil && (account == nil || account.Version == 0) {
		return nil, refuse(protocol.ErrorNotFound, "no account has the id, registered name or login %.60q", who)
	}
	return account, err
}

// Create makes an account with a registered name, and with a password unless that is "".
func (o Office) Create(ctx context.Context, name, password string) (account *accounts.Account, err error) {
	id, hash := uuid.NewString(), ""
	if name, err = auth.CheckName(name); err == nil && password != "" {
		hash, err = auth.HashPassword(ctx, password)
	}
	if err != nil {
		return nil, err
	}
	err = o.audited(ctx, "account create", id, "", func() (err error) {
		account, err = auth.Accounts{Store: o.Store, By: o.By}.Register(ctx, id, name, hash)
		return err
	})
	return account, err
}

// SetPassword gives an account with a registered name a new password, and revokes its tokens.
func (o Office) SetPassword(ctx context.Context, who, password string) (*accounts.Account, error) {
	hash, err := auth.HashPassword(ctx, password)
	if err != nil {
		return nil, err
	}
	return o.edit(ctx, who, "account password", "", func(a *accounts.Account) (*accounts.Account, error) {
		if !a.Registered {
			return nil, refuse(protocol.ErrorBadRequest, "a guest has no registered name to sign in with")
		}
		return auth.Accounts{Store: o.Store, By: o.By}.SetPassword(ctx, a.ID, hash)
	})
}

// edit finds an account, logs its change, and tells the player's actor.
func (o Office) edit(ctx context.Context, who, action, detail string, change func(*accounts.Account) (*accounts.Account, error)) (*accounts.Account, error) {
	account, err := o.Find(ctx, who)
	if err != nil {
		return nil, err
	}
	id := account.ID
	err = o.audited(ctx, action, id, detail, func() (err error) {
		account, err = change(account)
		return err
	})
	o.tell(ctx, id)
	return account, err
}

// tell waits for the news to leave, since a command's process is about to end.
func (o Office) tell(ctx context.Context, id string) {
	player.AccountChanged(o.Bus, id)
	_ = o.Bus.Sync(ctx) // The actor also reads the account whenever it renews the tokens.
}

// A Receipt is a grant as it was first made.
type Receipt struct {
	ID      string `json:"id"`
	Amount  int64  `json:"amount"`
	Balance int64  `json:"balance"`
	Repeat  bool   `json:"repeat"`
}

// Grant adds to a balance, once for each key of that account.
func (o Office) Grant(ctx context.Context, who string, amount int64, key string) (receipt Receipt, err error) {
	if err := cmp.Or(checkKey(key), new(economy.Holdings).Grant(amount)); err != nil {
		return receipt, err
	}
	_, err = o.edit(ctx, who, "account grant", fmt.Sprintf("amount=%d key=%q", amount, key), func(a *accounts.Account) (*accounts.Account, error) {
		op := accounts.Operation{Key: "grant:" + key, Kind: "grant", By: o.By}
		posting, err := o.Store.Accounts.Ledger(a.ID).Change(ctx, op, func(a *accounts.Account) error { return a.Grant(amount) })
		switch {
		case err != nil:
			return nil, err
		case posting.Amount != amount:
			return nil, refuse(ErrorConflict, "the key %.60q was used to grant %d, not %d", key, posting.Amount, amount)
		}
		receipt = Receipt{ID: a.ID, Amount: amount, Balance: posting.Account.Balance, Repeat: posting.Repeat}
		return &posting.Account, nil
	})
	return receipt, err
}

// Ban closes the player's connection, frees the seat and takes them off the leaderboards. A nil ban lifts the last.
func (o Office) Ban(ctx context.Context, who string, ban *accounts.Ban) (*accounts.Account, error) {
	action := "account unban"
	kind := "unbanned"
	detail := ""
	if ban != nil {
		action, kind, detail = "account ban", "banned", fmt.Sprintf("reason=%q", ban.Reason)
		if !ban.Until.IsZero() {
			detail += " until=" + ban.Until.Format(time.RFC3339)
		}
	}
	account, err := o.edit(ctx, who, action, detail, func(a *accounts.Account) (*accounts.Account, error) {
		op := accounts.Operation{Key: kind + ":" + uuid.NewString(), Kind: kind, By: o.By}
		posting, err := o.Store.Accounts.Ledger(a.ID).Change(ctx, op, func(a *accounts.Account) error { a.Ban = ban; return nil })
		if err != nil {
			return nil, err
		}
		return &posting.Account, nil
	})
	if err != nil {
		return account, err
	}
	if err = o.Store.Accounts.UpdateLeaderboards(ctx, account); err != nil {
		err = fmt.Errorf("%s is %s, but the leaderboards are not updated (%w); repeat this", account.ID, kind, err)
	}
	if ban == nil {
		return account, err
	}
	return account, errors.Join(err, o.expel(ctx, account.ID, lobby.Expel))
}

// Delete erases an account, and returns its id. A repeat by id finishes one that was cut short.
func (o Office) Delete(ctx context.Context, who string) (string, error) {
	account, err := o.lookUp(ctx, who)
	if err != nil {
		return "", err
	}
	err = o.audited(ctx, "account delete", account.ID, "", func() error { return o.Store.Accounts.Erase(ctx, account.ID) })
	o.tell(ctx, account.ID)
	if err != nil {
		return "", fmt.Errorf("%w; to finish, delete %s again", err, account.ID)
	}
	return account.ID, o.expel(ctx, account.ID, lobby.ExpelDeleted)
}

// expelTimeout outlasts the lobby's move to another node.
const expelTimeout = 15 * time.Second

// expel is for a player who holds a seat with no connection, and so has no actor to give it up.
func (o Office) expel(ctx context.Context, id string, ask func(context.Context, *actors.Bus, string) error) error {
	ctx, cancel := context.WithTimeout(ctx, expelTimeout)
	defer cancel()
	if err := ask(ctx, o.Bus, id); err != nil {
		return fmt.Errorf("%s can no longer sign in, but may still hold a seat (%w); repeat this to free it", id, err)
	}
	return nil
}

// Export returns all that is stored about a player, with what operators and backends did to the account.
func (o Office) Export(ctx context.Context, who string) (map[string]any, error) {
	account, err := o.Find(ctx, who)
	if err != nil {
		return nil, err
	}
	all, err := o.Store.Accounts.Export(ctx, account)
	if err != nil {
		return nil, err
	}
	all["audit"], err = o.Store.Audit.OfPlayer(ctx, account.ID)
	return all, err
}
