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
	tokens := func(a *accounts.Account) protocol.Tokens { return s.Renew(a).Tokens }
	handle(s, r, bus, s.link, (*accounts.Account).Profile)
	handle(s, r, bus, s.rename, (*accounts.Account).Profile)
	handle(s, r, bus, s.changePassword, tokens)
	handle(s, r, bus, s.signOutEverywhere, tokens)
}

func handle[A protocol.Op[R], R any](
	s *Service, r *router.Router, bus *actors.Bus,
	change func(context.Context, player.Caller, *accounts.Account, A) (*accounts.Account, error), result func(*accounts.Account) R,
) {
	router.Handle(r, func(ctx context.Context, who player.Caller, args A) (none R, err error) {
		// The address counts too, so that a thief with a token cannot keep the owner from changing the password.
		if err := s.changes.Spend(who.ID + " " + who.Address); err != nil {
			return none, err
		}
		account, err := s.accounts.Store.Accounts.Ledger(who.ID).Account(ctx)
		if err != nil {
			return none, err
		}
		if err := s.accountsFor(who).checkAsker(account); err != nil {
			return none, err
		}
		defer player.AccountChanged(bus, who.ID) // A change that timed out may have been made too.
		defer player.AnnounceRename(bus, who.ID)
		if account, err = change(ctx, who, account, args); err != nil {
			return none, err
		}
		return result(account), nil
	})
}

func (s *Service) accountsFor(who player.Caller) Accounts {
	return Accounts{Store: s.accounts.Store, asker: &who}
}

func (s *Service) link(ctx context.Context, visitor player.Caller, account *accounts.Account, m protocol.Link) (*accounts.Account, error) {
	m.Register = m.Method == protocol.MethodPassword
	who, err := s.identify(ctx, protocol.Login(m), visitor.Address)
	login := accounts.Login{Method: m.Method, Subject: who.Subject}
	switch {
	case err != nil:
		return nil, err
	case who.guest:
		return nil, refuse(protocol.ErrorBadRequest, "a guest has no login to link")
	case who.hash == "" && slices.Contains(account.Logins, login):
		return account, nil
	case account.Has(m.Method):
		return nil, errHasMethod
	case who.hash != "":
		return s.accountsFor(visitor).Register(ctx, account.ID, who.Name, who.hash)
	}
	owner, err := s.accountsFor(visitor).owner(ctx, login, account.ID, who.Name)
	if err == nil && owner.ID != account.ID {
		return nil, refuse(protocol.ErrorLinked, "that login belongs to another account; sign in with it to play as that one")
	}
	return owner, err
}

func (s *Service) rename(ctx context.Context, who player.Caller, account *accounts.Account, m protocol.Rename) (*accounts.Account, error) {
	name, err := CheckName(m.Name)
	if err != nil || name == account.Name {
		return account, err
	}
	return s.accountsFor(who).rename(ctx, account, name)
}

func (s *Service) changePassword(ctx context.Context, who player.Caller, account *accounts.Account, m protocol.ChangePassword) (*accounts.Account, error) {
	var old string
	if err := s.guesses.tryPassword(who.Address, account.Name, func() (err error) {
		old, err = passwords{s.accounts.Store}.verify(ctx, account, m.Old)
		return err
	}); err != nil {
		return nil, err
	}
	hash, err := HashPassword(ctx, m.New)
	if err != nil {
		return nil, err
	}
	return s.accountsFor(who).replacePassword(ctx, account.ID, old, hash)
}

func (s *Service) signOutEverywhere(ctx context.Context, who player.Caller, account *accounts.Account, _ protocol.SignOutEverywhere) (*accounts.Account, error) {
	return s.accountsFor(who).change(ctx, account.ID, "signed_out", uuid.NewString(), func(a *accounts.Account) { a.Revoke(time.Now(), who.Session) })
}
