package auth

import (
	"context"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func (s *Service) offers(method string) bool {
	return slices.ContainsFunc(s.platforms, func(p Platform) bool { return p.Method().Name == method })
}

// checkProof requires a fresh login before a change that the owner could not undo.
//
// Whoever has stolen a token can link a login of their own, so a newer login proves nothing against an
// older one. The proof must be for one of the account's logins up to the index newest, or else for the
// oldest that is offered. An account with no such login has only its tokens, and needs no proof.
func (s *Service) checkProof(
	ctx context.Context, caller player.Caller, account *accounts.Account, proof *protocol.Login, newest int,
) error {
	methods := account.Methods()
	oldest := slices.IndexFunc(methods, s.offers)
	if oldest < 0 {
		return nil
	}
	isRetired := func(method string) bool { return !s.offers(method) }
	accepted := slices.DeleteFunc(methods[:max(oldest, newest)+1], isRetired)
	switch {
	case proof == nil || !slices.Contains(accepted, proof.Method):
		return reject(protocol.ErrorBadLogin, "confirm this by signing in with %s", strings.Join(accepted, " or "))
	case proof.Method == protocol.MethodPassword:
		return s.checkPassword(ctx, caller, account, proof.Password)
	}
	identity, err := s.identify(ctx, *proof, caller.Address)
	login := accounts.Login{Method: proof.Method, Subject: identity.Subject}
	if err == nil && !slices.Contains(account.Logins, login) {
		return reject(protocol.ErrorBadLogin, "that login does not belong to this account")
	}
	return err
}

// checkPassword checks the account's password, within the limits on wrong guesses.
func (s *Service) checkPassword(
	ctx context.Context, caller player.Caller, account *accounts.Account, password string,
) error {
	err := s.guesses.tryPassword(caller.Address, account.Name, func() error {
		_, err := passwords{s.accounts.Store}.verify(ctx, account, password)
		return err
	})
	if codeOf(err) == protocol.ErrorBadLogin {
		return reject(protocol.ErrorBadLogin, "the password is wrong")
	}
	return err
}
