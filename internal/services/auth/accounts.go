package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// Accounts makes the changes that decide who can sign in to an account. A name or a login must be
// unique, so it is reserved first, and then the account takes it in one posting.
type Accounts struct {
	Store *persistence.Store
	// By names the operator who makes the changes, or is empty if the player does.
	By string
	// caller, if set, is the connection that asks. It is checked within each change, so that a
	// request that is under way when its tokens are revoked changes nothing.
	caller *player.Caller
}

// change applies an operation once for each key, and creates the account if need be.
func (as Accounts) change(
	ctx context.Context, id, kind, key string, change func(*accounts.Account),
) (*accounts.Account, error) {
	op := accounts.Operation{Key: kind + ":" + key, Kind: kind, By: as.By}
	posting, err := as.Store.Accounts.Ledger(id).Change(ctx, op, func(a *accounts.Account) error {
		if err := as.checkCaller(a); err != nil {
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

func (as Accounts) checkCaller(a *accounts.Account) error {
	if as.caller != nil && as.caller.ID == a.ID {
		if rejection := as.caller.Rejection(a, time.Now()); rejection != nil {
			return *rejection
		}
	}
	return nil
}

// checkNameFree keeps a guest from taking a registered name.
func (as Accounts) checkNameFree(ctx context.Context, name string) error {
	holder, err := as.Store.Accounts.ByName(ctx, name)
	if holder != nil {
		return accounts.NameTaken(name)
	}
	return err
}

func (as Accounts) createGuest(ctx context.Context, id, name string) (*accounts.Account, error) {
	if name != "" {
		if err := as.checkNameFree(ctx, name); err != nil {
			return nil, err
		}
	}
	return as.change(ctx, id, "created", "", func(a *accounts.Account) { a.Name = cmp.Or(name, guestName(id)) })
}

// Register gives an account a unique name, which must have passed CheckName. Unless hash is "", it
// also sets the password.
func (as Accounts) Register(ctx context.Context, id, name, hash string) (*accounts.Account, error) {
	if hash == "" {
		return as.registerName(ctx, nameChange{id: id, name: name, kind: "registered", key: uuid.NewString()})
	}
	return as.registerName(ctx, nameChange{
		id:      id,
		name:    name,
		kind:    "registered",
		key:     uuid.NewString(),
		prepare: func() error { return as.storeHash(ctx, id, hash) },
		also:    addPassword,
	})
}

// addLogin adds a login, unless the account has one with that method.
func addLogin(a *accounts.Account, login accounts.Login) {
	if !a.Has(login.Method) {
		a.Logins = append(a.Logins, login)
	}
}

func addPassword(a *accounts.Account) { addLogin(a, accounts.Login{Method: protocol.MethodPassword}) }

func (as Accounts) storeHash(ctx context.Context, id, hash string) error {
	_, err := as.Store.Accounts.PasswordHash(id).Change(ctx, func(stored *string) error {
		*stored = hash
		return nil
	})
	return err
}

// SetPassword sets an account's password, and revokes all of its tokens.
func (as Accounts) SetPassword(ctx context.Context, id, hash string) (*accounts.Account, error) {
	if err := as.storeHash(ctx, id, hash); err != nil {
		return nil, err
	}
	return as.change(ctx, id, "password", uuid.NewString(), func(a *accounts.Account) {
		addPassword(a)
		a.Revoke(time.Now(), "")
	})
}

// replacePassword is SetPassword for a player who has given the password whose hash is old. It
// fails if the password has changed since. The caller's own connection stays signed in.
func (as Accounts) replacePassword(ctx context.Context, id, old, hash string) (*accounts.Account, error) {
	_, err := as.Store.Accounts.PasswordHash(id).Change(ctx, func(stored *string) error {
		if *stored != old && *stored != hash {
			return errWrongPassword
		}
		*stored = hash
		return nil
	})
	if err != nil {
		return nil, err
	}
	return as.change(ctx, id, "password", uuid.NewString(), func(a *accounts.Account) {
		a.Revoke(time.Now(), as.caller.Session)
	})
}

// A nameChange gives the account id a registered name, in a posting of this kind and key.
type nameChange struct {
	id, name  string
	kind, key string
	// prepare, if set, runs once the name is reserved, and before the posting.
	prepare func() error
	// also, if set, makes another change to the account in the same posting.
	also func(*accounts.Account)
}

// registerName reserves a name, gives it to the account, and releases the account's former name.
func (as Accounts) registerName(ctx context.Context, c nameChange) (*accounts.Account, error) {
	if err := as.Store.Accounts.ReserveName(ctx, c.name, c.id, time.Now()); err != nil {
		return nil, err
	}
	if c.prepare != nil {
		if err := c.prepare(); err != nil {
			return nil, err
		}
	}
	former := c.name
	account, err := as.change(ctx, c.id, c.kind, c.key, func(a *accounts.Account) {
		if a.Registered {
			former = a.Name
		}
		a.Name = c.name
		a.Registered = true
		if c.also != nil {
			c.also(a)
		}
	})
	if err == nil && !account.HasRegistered(former) {
		_ = as.Store.Accounts.ReleaseName(ctx, former, c.id) // If this fails, the reservation expires.
	}
	return account, err
}

func (as Accounts) rename(ctx context.Context, account *accounts.Account, name string) (*accounts.Account, error) {
	if account.Registered {
		return as.registerName(ctx, nameChange{id: account.ID, name: name, kind: "renamed", key: uuid.NewString()})
	}
	if err := as.checkNameFree(ctx, name); err != nil {
		return nil, err
	}
	return as.change(ctx, account.ID, "renamed", uuid.NewString(), func(a *accounts.Account) { a.Name = name })
}

// owner returns the account that a platform's login belongs to. If the login is new, it is attached
// to the account id, which takes the first of the names that is free.
func (as Accounts) owner(
	ctx context.Context, login accounts.Login, id string, names ...string,
) (*accounts.Account, error) {
	claim := as.Store.Accounts.LoginOwner(login)
	for {
		owner, revision, err := claim.ReadRevision(ctx)
		if err != nil {
			return nil, err
		}
		if owner == "" {
			_, err := claim.Change(ctx, func(owner *string) error {
				*owner = cmp.Or(*owner, id)
				return nil
			})
			if err != nil {
				return nil, err
			}
			continue
		}
		account, err := as.Store.Accounts.Ledger(owner).Account(ctx)
		if err == nil && !account.Deleted && !account.Has(login.Method) {
			// The login may be claimed but not attached yet. Whoever finds it so finishes the job.
			account, err = as.attach(ctx, account, login, revision, names)
		}
		if err != nil || !account.Deleted && slices.Contains(account.Logins, login) {
			return account, err
		}
		// An unlink was cut short. Or a link was, and its account has since been deleted or got another such login.
		if err := claim.RemoveRevision(ctx, owner, revision); err != nil {
			return nil, err
		}
		if owner == id && (account.Deleted || account.Has(login.Method)) {
			return nil, errHasMethod
		}
	}
}

var errHasMethod = reject(protocol.ErrorLinked, "this account can already sign in that way")

// attach adds a login to an account, unless the claim with this revision has been unlinked from it.
// It registers the first usable name: the account's own, one of names, or a fallback.
func (as Accounts) attach(
	ctx context.Context, to *accounts.Account, login accounts.Login, claimRevision uint64, names []string,
) (account *accounts.Account, err error) {
	unlinked, err := as.wasUnlinked(ctx, to.ID, claimRevision)
	if unlinked || err != nil {
		return to, err
	}
	if to.Registered || to.Name != guestName(to.ID) {
		names = slices.Insert(names, 0, to.Name)
	}
	for _, candidate := range append(names, fallbackNames(to.ID)...) {
		name := sanitizeName(candidate)
		if name == "" {
			continue
		}
		account, err = as.registerName(ctx, nameChange{
			id:   to.ID,
			name: name,
			kind: "linked",
			key:  fmt.Sprint(login.Method, ":", claimRevision),
			also: func(a *accounts.Account) { addLogin(a, login) },
		})
		if codeOf(err) != protocol.ErrorNameTaken {
			break
		}
	}
	return account, err
}

// codeOf returns the code of a protocol.Error, or "" for any other error.
func codeOf(err error) string {
	rejection, _ := errors.AsType[protocol.Error](err)
	return rejection.Code
}
