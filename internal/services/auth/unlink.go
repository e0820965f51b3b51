package auth

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

var (
	errLastLogin = reject(protocol.ErrorLastLogin, "this is the account's last way to sign in; add another first")
	errNotLinked = reject(protocol.ErrorNotFound, "the account has no such login")
	// errNotApplied ends a change that only asks whether its key has been used.
	errNotApplied = errors.New("the operation has not been applied")
)

func (s *Service) unlink(
	ctx context.Context, caller player.Caller, account *accounts.Account, args protocol.Unlink,
) (*accounts.Account, error) {
	index := slices.Index(account.Methods(), args.Method)
	if index < 0 {
		return nil, errNotLinked
	}
	// Nobody should be asked for proof, only to hear that the login must stay.
	if !hasOtherLogin(account, args.Method, s.offers) {
		return nil, errLastLogin
	}
	if err := s.checkProof(ctx, caller, account, args.Proof, index); err != nil {
		return nil, err
	}
	return s.accountsFor(caller).Unlink(ctx, account, args.Method, s.offers)
}

func hasOtherLogin(a *accounts.Account, method string, isUsable func(method string) bool) bool {
	return slices.ContainsFunc(a.Methods(), func(other string) bool { return other != method && isUsable(other) })
}

// Unlink removes an account's login with a method, and revokes the tokens that it may have earned. It
// fails unless another login stays whose method is usable. The ledger decides that, so racing requests
// cannot each remove one of the last two.
func (as Accounts) Unlink(
	ctx context.Context, account *accounts.Account, method string, isUsable func(method string) bool,
) (*accounts.Account, error) {
	i := slices.IndexFunc(account.Logins, func(login accounts.Login) bool { return login.Method == method })
	if i < 0 {
		return nil, errNotLinked
	}
	login := account.Logins[i]
	// The credential is what lets the login in: the claim on it, or the password's hash.
	credential := as.Store.Accounts.LoginOwner(login)
	if method == protocol.MethodPassword {
		credential = as.Store.Accounts.PasswordHash(account.ID)
	}
	value, revision, err := credential.ReadRevision(ctx)
	if err != nil {
		return nil, err
	}
	isOwn := revision != 0 && (method == protocol.MethodPassword || value == account.ID)
	op := unlinking(revision)
	op.By = as.By
	if !isOwn {
		op.Key += ":" + uuid.NewString()
	}
	posting, err := as.Store.Accounts.Ledger(account.ID).Change(ctx, op, func(a *accounts.Account) error {
		return as.removeLogin(a, login, isUsable)
	})
	if err == nil {
		// If another connection's request came first, this one's tokens are revoked, and must not be renewed.
		err = as.checkCaller(&posting.Account)
	}
	if err != nil {
		return nil, err
	}
	if isOwn {
		// If this fails, a claim is removed at the login's next use, and a hash with the account.
		_ = credential.RemoveRevision(ctx, value, revision)
	}
	return &posting.Account, nil
}

func (as Accounts) removeLogin(a *accounts.Account, login accounts.Login, isUsable func(method string) bool) error {
	if err := as.checkCaller(a); err != nil {
		return err
	}
	if !slices.Contains(a.Logins, login) {
		return errNotLinked
	}
	if !hasOtherLogin(a, login.Method, isUsable) {
		return errLastLogin
	}
	a.Logins = slices.DeleteFunc(slices.Clone(a.Logins), func(other accounts.Login) bool { return other == login })
	keptSession := ""
	if as.caller != nil {
		keptSession = as.caller.Session
	}
	a.Revoke(time.Now(), keptSession)
	return nil
}

// unlinking is the operation that removes a login whose credential has a revision.
func unlinking(revision uint64) accounts.Operation {
	return accounts.Operation{Key: fmt.Sprint("unlinked:", revision), Kind: "unlinked"}
}

// wasUnlinked tells a claim that an unlink has left behind from one that is about to be attached.
func (as Accounts) wasUnlinked(ctx context.Context, id string, claimRevision uint64) (bool, error) {
	ask := func(*accounts.Account) error { return errNotApplied }
	_, err := as.Store.Accounts.Ledger(id).Change(ctx, unlinking(claimRevision), ask)
	if errors.Is(err, errNotApplied) {
		return false, nil
	}
	return err == nil, err
}
