package auth

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// Accounts makes the changes that decide who can reach an account. Whatever
// must be unique is claimed first, and the account takes it in one posting.
type Accounts struct {
	Store *persistence.Store
	// By names the operator who asks, if the player does not.
	By string
	// asker, if set, is the connection that asks. It changes nothing once it has been revoked, however narrowly.
	asker *player.Caller
}

// change applies an operation once for each key, and creates the account if need be.
func (as Accounts) change(ctx context.Context, id, kind, key string, change func(*accounts.Account)) (*accounts.Account, error) {
	op := accounts.Operation{Key: kind + ":" + key, Kind: kind, By: as.By}
	posting, err := as.Store.Accounts.Ledger(id).Change(ctx, op, func(a *accounts.Account) error {
		if err := as.checkAsker(a); err != nil {
			return err
		}
		a.Created = cmp.Or(a.Created, time.Now().Unix())
		change(a)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &posting.Account, nil
}

func (as Accounts) checkAsker(a *accounts.Account) error {
	if as.asker != nil && as.asker.ID == a.ID {
		if refusal := as.asker.Rejection(a); refusal != nil {
			return *refusal
		}
	}
	return nil
}

// checkFree refuses a guest a name that is registered.
func (as Accounts) checkFree(ctx context.Context, name string) error {
	holder, err := as.Store.Accounts.ByName(ctx, name)
	if holder != nil {
		return accounts.NameTaken(name)
	}
	return err
}

func (as Accounts) createGuest(ctx context.Context, id, name string) (*accounts.Account, error) {
	if name != "" {
		if err := as.checkFree(ctx, name); err != nil {
			return nil, err
		}
	}
	return as.change(ctx, id, "created", "", func(a *accounts.Account) { a.Name = cmp.Or(name, guestName(id)) })
}

// Register gives an account a checked name that is its alone, and the hash of a password unless that is "".
func (as Accounts) Register(ctx context.Context, id, name, hash string) (*accounts.Account, error) {
	return as.takeName(ctx, id, name, "registered", uuid.NewString(), func() error {
		if hash == "" {
			return nil
		}
		return as.storeHash(ctx, id, hash)
	}, func(a *accounts.Account) {
		if hash != "" {
			addPassword(a)
		}
	})
}

func addPassword(a *accounts.Account) {
	if !a.Has(protocol.MethodPassword) {
		a.Logins = append(a.Logins, accounts.Login{Method: protocol.MethodPassword})
	}
}

func (as Accounts) storeHash(ctx context.Context, id, hash string) error {
	_, err := as.Store.Accounts.PasswordHash(id).Change(ctx, func(stored *string) error { *stored = hash; return nil })
	return err
}

// SetPassword revokes every token.
func (as Accounts) SetPassword(ctx context.Context, id, hash string) (*accounts.Account, error) {
	if err := as.storeHash(ctx, id, hash); err != nil {
		return nil, err
	}
	return as.revokeForPassword(ctx, id, "")
}

// replacePassword is SetPassword for a player who has shown the password whose hash is old. It loses to a change made since.
func (as Accounts) replacePassword(ctx context.Context, id, old, hash string) (*accounts.Account, error) {
	if _, err := as.Store.Accounts.PasswordHash(id).Change(ctx, func(stored *string) error {
		if *stored != old && *stored != hash {
			return errWrongPassword
		}
		*stored = hash
		return nil
	}); err != nil {
		return nil, err
	}
	return as.revokeForPassword(ctx, id, as.asker.Session)
}

// revokeForPassword lets the connection keeper stay.
func (as Accounts) revokeForPassword(ctx context.Context, id, keeper string) (*accounts.Account, error) {
	return as.change(ctx, id, "password", uuid.NewString(), func(a *accounts.Account) {
		addPassword(a)
		a.Revoke(time.Now(), keeper)
	})
}

// takeName claims a name, prepares, has the account bear it and change, and frees its last name.
func (as Accounts) takeName(ctx context.Context, id, name, kind, key string, prepare func() error, change func(*accounts.Account)) (*accounts.Account, error) {
	if err := as.Store.Accounts.ReserveName(ctx, name, id, time.Now()); err != nil {
		return nil, err
	}
	if prepare != nil {
		if err := prepare(); err != nil {
			return nil, err
		}
	}
	former := name
	account, err := as.change(ctx, id, kind, key, func(a *accounts.Account) {
		if a.Registered {
			former = a.Name
		}
		a.Name = name
		a.Registered = true
		change(a)
	})
	if err == nil && !account.HasRegistered(former) {
		_ = as.Store.Accounts.ReleaseName(ctx, former, id) // Otherwise the claim lapses.
	}
	return account, err
}

func (as Accounts) rename(ctx context.Context, account *accounts.Account, name string) (*accounts.Account, error) {
	if account.Registered {
		return as.takeName(ctx, account.ID, name, "renamed", uuid.NewString(), nil, func(*accounts.Account) {})
	}
	if err := as.checkFree(ctx, name); err != nil {
		return nil, err
	}
	return as.change(ctx, account.ID, "renamed", uuid.NewString(), func(a *accounts.Account) { a.Name = name })
}

// owner returns the account that a platform's login belongs to. One that is
// nobody's goes to the player id, under the first of the names that is free.
func (as Accounts) owner(ctx context.Context, login accounts.Login, id string, names ...string) (*accounts.Account, error) {
	for claim := as.Store.Accounts.LoginOwner(login); ; {
		owner, err := claim.Change(ctx, func(owner *string) error { *owner = cmp.Or(*owner, id); return nil })
		if err != nil {
			return nil, err
		}
		account, err := as.Store.Accounts.Ledger(owner).Account(ctx)
		if err == nil && !account.Deleted && !account.Has(login.Method) {
			account, err = as.attach(ctx, account, login, names) // Whoever finds a claim finishes it.
		}
		if err != nil || !account.Deleted && slices.Contains(account.Logins, login) {
			return account, err
		}
		// The claim was cut short, and that account can no longer take it.
		if err := claim.RemoveIf(ctx, func(stale string) bool { return stale == owner }); err != nil {
			return nil, err
		}
		if owner == id {
			return nil, errHasMethod
		}
	}
}

var errHasMethod = refuse(protocol.ErrorLinked, "this account can already sign in that way")

func (as Accounts) attach(ctx context.Context, to *accounts.Account, login accounts.Login, names []string) (account *accounts.Account, err error) {
	if to.Registered || to.Name != guestName(to.ID) {
		names = slices.Insert(names, 0, to.Name)
	}
	for _, wish := range append(names, spareNames(to.ID)...) {
		name := salvageName(wish)
		if name == "" {
			continue
		}
		account, err = as.takeName(ctx, to.ID, name, "linked", login.Method, nil, func(a *accounts.Account) { a.Logins = append(a.Logins, login) })
		if codeOf(err) != protocol.ErrorNameTaken {
			break
		}
	}
	return account, err
}

// codeOf returns "" for anything but a protocol.Error.
func codeOf(err error) string {
	refusal, _ := errors.AsType[protocol.Error](err)
	return refusal.Code
}
