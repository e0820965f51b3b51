package accounts

import (
	"context"

	"github.com/fogline/fogline/persistence/fencedlog"
)

// A Login is one way to sign in to an account: a method, and the player's id on that platform.
// The login for a password has no subject.
type Login struct {
	Method  string `json:"method"`
	Subject string `json:"subject,omitempty"`
}

// LoginOwner returns the document with the id of the player whom a login belongs to.
func (s *Store) LoginOwner(login Login) fencedlog.Document[string] {
	return newDocument[string](s, "login", login.Method+":"+login.Subject)
}

// PasswordHash returns the document with the hash of a player's password. The hash is not in the
// ledger, which would keep every old one.
func (s *Store) PasswordHash(player string) fencedlog.Document[string] {
	return newDocument[string](s, "password", player)
}

func (s *Store) eraseLogins(ctx context.Context, account *Account) error {
	ownedByAccount := func(owner string) bool { return owner == account.ID }
	for _, login := range account.Logins {
		if err := s.LoginOwner(login).RemoveIf(ctx, ownedByAccount); err != nil {
			return err
		}
	}
	return s.PasswordHash(account.ID).Remove(ctx)
}
