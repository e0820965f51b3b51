package auth

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// An Attempt is a sign-in whose login or token has been accepted. host.SignIn documents it.
type Attempt struct {
	// Player has no id if the sign-in would create an account.
	Player  protocol.Player
	Method  string
	Subject string
	Address string
}

// A Hook is a studio's check of a sign-in. It returns the name for a new account.
type Hook func(context.Context, Attempt) (name string, err error)

// admitByTokenAndHook is admitByToken, followed by the hook.
func (s *Service) admitByTokenAndHook(
	ctx context.Context, hello protocol.Hello, address string,
) (player.Credentials, error) {
	credentials, err := s.admitByToken(ctx, hello)
	if err == nil && s.hook != nil {
		_, err = s.hook(ctx, Attempt{Player: credentials.Player, Address: address})
	}
	if err != nil {
		return player.Credentials{}, err
	}
	return credentials, nil
}

// applyHook asks the hook about a login, before anything is stored. For a new account, it leaves the name
// that the hook passed as the only one on offer, in both hello and identity.
func (s *Service) applyHook(ctx context.Context, attempt Attempt, hello *protocol.Hello, identity *Identity) error {
	if s.hook == nil {
		return nil
	}
	attempt.Subject = identity.Subject
	account, err := s.existingAccount(ctx, attempt.Method, *identity)
	if err != nil {
		return err
	}
	if account != nil {
		attempt.Player = protocol.Player{ID: account.ID, Name: account.Name}
		_, err := s.hook(ctx, attempt)
		return err
	}

	// The hook sees the name as it would be shown, or an invisible character could hide a word from it.
	isRegistration := identity.hash != ""
	attempt.Player.Name = cmp.Or(sanitizeName(hello.Name), sanitizeName(identity.Name))
	if isRegistration {
		attempt.Player.Name = identity.Name
	}
	name, err := s.hook(ctx, attempt)
	if err != nil {
		return err
	}
	if name != "" || isRegistration {
		shown, err := CheckName(name)
		if err != nil {
			// The player did not choose this name, so its rejection is for the log.
			return fmt.Errorf("BeforeSignIn chose the name %.60q, but %s", name, err.Error())
		}
		name = shown
	}
	hello.Name = name
	identity.Name = name
	return nil
}

// existingAccount returns the account that an identity signs in to, or nil if it would get a new one.
func (s *Service) existingAccount(ctx context.Context, method string, identity Identity) (*accounts.Account, error) {
	if identity.Subject == "" {
		return identity.account, nil
	}
	store := s.accounts.Store.Accounts
	owner, err := store.LoginOwner(accounts.Login{Method: method, Subject: identity.Subject}).Read(ctx)
	if err != nil || owner == "" {
		return nil, err
	}
	account, err := store.Ledger(owner).Account(ctx)
	if err != nil || account.Deleted || !account.Has(method) {
		return nil, err
	}
	return account, nil
}
