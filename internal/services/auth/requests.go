package auth

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// Register adds to a router the handlers of the requests about a player's name and logins.
func (s *Service) Register(r *router.Router, bus *actors.Bus) {
	tokens := func(c player.Caller, a *accounts.Account) protocol.Tokens { return s.Renew(a, c.HasBlocks).Tokens }
	handleChange(s, r, bus, s.link, profileOf)
	handleChange(s, r, bus, s.rename, profileOf)
	handleChange(s, r, bus, s.changePassword, tokens)
	handleChange(s, r, bus, s.signOutEverywhere, tokens)
	handleChange(s, r, bus, s.unlink, tokens)
	router.Handle(r, func(ctx context.Context, c player.Caller, args protocol.DeleteAccount) (protocol.Done, error) {
		return protocol.Done{}, s.deleteAccount(ctx, bus, c, args)
	})
}

func profileOf(caller player.Caller, account *accounts.Account) protocol.Profile {
	profile := account.Profile()
	profile.ClanTag = caller.ClanTag
	return profile
}

// handleChange adds the handler of a request that changes the caller's account. It announces the
// change, and result makes the reply.
func handleChange[A protocol.Op[R], R any](
	s *Service, r *router.Router, bus *actors.Bus,
	change func(context.Context, player.Caller, *accounts.Account, A) (*accounts.Account, error),
	result func(player.Caller, *accounts.Account) R,
) {
	router.Handle(r, func(ctx context.Context, caller player.Caller, args A) (none R, err error) {
		account, err := s.accountToChange(ctx, caller)
		if err != nil {
			return none, err
		}
		// These are sent even after an error, because a change that timed out may still have been made.
		defer player.AccountChanged(bus, caller.ID)
		defer player.AnnounceRename(bus, caller.ID)
		account, err = change(ctx, caller, account, args)
		if err != nil {
			return none, err
		}
		return result(caller, account), nil
	})
}

// accountToChange applies the rate limit, and returns the caller's account if their tokens are still valid.
func (s *Service) accountToChange(ctx context.Context, caller player.Caller) (*accounts.Account, error) {
	// The limit is by address too, so that a thief with a token cannot use it up and keep the
	// owner from changing the password.
	if err := s.changeLimit.Spend(caller.ID + " " + caller.Address); err != nil {
		return nil, err
	}
	account, err := s.accounts.Store.Accounts.Ledger(caller.ID).Account(ctx)
	if err != nil {
		return nil, err
	}
	return account, s.accountsFor(caller).checkCaller(account)
}

func (s *Service) accountsFor(caller player.Caller) Accounts {
	return Accounts{Store: s.accounts.Store, caller: &caller}
}

func (s *Service) link(
	ctx context.Context, caller player.Caller, account *accounts.Account, args protocol.Link,
) (*accounts.Account, error) {
	args.Register = args.Method == protocol.MethodPassword
	identity, err := s.identify(ctx, protocol.Login(args), caller.Address)
	login := accounts.Login{Method: args.Method, Subject: identity.Subject}
	switch {
	case err != nil:
		return nil, err
	case identity.guest:
		return nil, reject(protocol.ErrorBadRequest, "a guest has no login to link")
	case identity.hash == "" && slices.Contains(account.Logins, login):
		return account, nil
	case account.Has(args.Method):
		return nil, errHasMethod
	case identity.hash != "":
		if err := s.checkNewName(account, identity.Name); err != nil {
			return nil, err
		}
		return s.accountsFor(caller).Register(ctx, account.ID, identity.Name, identity.hash)
	}
	owner, err := s.accountsFor(caller).owner(ctx, login, account.ID, s.nameIfAllowed(account, identity.Name))
	if err == nil && owner.ID != account.ID {
		return nil, reject(protocol.ErrorLinked,
			"that login belongs to another account; sign in with it to play as that one")
	}
	return owner, err
}

func (s *Service) rename(
	ctx context.Context, caller player.Caller, account *accounts.Account, args protocol.Rename,
) (*accounts.Account, error) {
	name, err := CheckName(args.Name)
	if err != nil || name == account.Name {
		return account, err
	}
	if err := s.checkNewName(account, name); err != nil {
		return nil, err
	}
	return s.accountsFor(caller).rename(ctx, account, name)
}

func (s *Service) changePassword(
	ctx context.Context, caller player.Caller, account *accounts.Account, args protocol.ChangePassword,
) (*accounts.Account, error) {
	var old string
	err := s.guesses.tryPassword(caller.Address, account.Name, func() (err error) {
		old, err = passwords{s.accounts.Store}.verify(ctx, account, args.Old)
		return err
	})
	if err != nil {
		return nil, err
	}
	hash, err := HashPassword(ctx, args.New)
	if err != nil {
		return nil, err
	}
	return s.accountsFor(caller).replacePassword(ctx, account.ID, old, hash)
}

func (s *Service) signOutEverywhere(
	ctx context.Context, caller player.Caller, account *accounts.Account, _ protocol.SignOutEverywhere,
) (*accounts.Account, error) {
	return s.accountsFor(caller).change(ctx, account.ID, "signed_out", uuid.NewString(), func(a *accounts.Account) {
		a.Revoke(time.Now(), caller.Session)
	})
}
