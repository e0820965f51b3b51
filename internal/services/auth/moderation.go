package auth

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// ErrBannedWord rejects a name that the word list does not allow.
var ErrBannedWord = reject(protocol.ErrorBadName, "that name has a word which is not allowed here")

// checkWords applies the word list to a name that a player has chosen.
func (s *Service) checkWords(name string) error {
	if s.activeRules != nil && !s.activeRules().Words.AllowsName(name) {
		return ErrBannedWord
	}
	return nil
}

// checkNewName says why a player may not change to a name. They may always keep the one that they have.
func (s *Service) checkNewName(account *accounts.Account, name string) error {
	if name == account.Name {
		return nil
	}
	if err := accounts.CheckMute(account.Mute.Until, time.Now()); err != nil {
		return err
	}
	if account.HasRevoked(name) {
		return reject(protocol.ErrorBadName, "a moderator has taken that name from you; choose another")
	}
	return s.checkWords(name)
}

// nameIfAllowed is for a name that comes with a platform's login. The player cannot correct that name, so it is
// dropped, and the login goes ahead.
func (s *Service) nameIfAllowed(account *accounts.Account, name string) string {
	name = sanitizeName(name)
	if s.checkNewName(account, name) != nil {
		return ""
	}
	return name
}

// ForceRename revokes an account's name, and gives it one that has passed CheckName or, for "", a neutral one.
func (as Accounts) ForceRename(
	ctx context.Context, account *accounts.Account, name string,
) (renamed *accounts.Account, err error) {
	candidates := []string{name}
	if name == "" {
		candidates = fallbackNames(account.ID)
	}
	for _, candidate := range candidates {
		renamed, err = as.replaceName(ctx, account, candidate)
		if codeOf(err) != protocol.ErrorNameTaken {
			break
		}
	}
	return renamed, err
}

func (as Accounts) replaceName(ctx context.Context, account *accounts.Account, name string) (*accounts.Account, error) {
	store := as.Store.Accounts
	var err error
	if account.Registered {
		err = store.ReserveName(ctx, name, account.ID, time.Now())
	} else {
		err = as.checkNameFree(ctx, name)
	}
	if err != nil {
		return nil, err
	}
	var former, forgotten string
	renamed, err := as.change(ctx, account.ID, "renamed", uuid.NewString(), func(a *accounts.Account) {
		former = a.Name
		forgotten = a.RevokeName(former, name)
		a.Name = name
	})
	if err != nil {
		return nil, err
	}
	// If either of these fails, the reservation expires.
	if renamed.HasRevoked(former) {
		_ = store.LapseName(ctx, former, account.ID)
	}
	if forgotten != "" {
		_ = store.ReleaseName(ctx, forgotten, account.ID)
	}
	return renamed, nil
}
