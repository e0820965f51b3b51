package persistence

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/fogline/fogline/protocol"
)

// NameKey is the same for names that differ only by case, Unicode form, spacing
// or characters that do not show. Stored claims depend on it, so it cannot change.
func NameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(norm.NFKD.String(visible)))), " ")
}

// A nameClaim decides a race for a name. It holds for as long as the account
// bears the name, and otherwise for nameLease, in case the account is about to.
type nameClaim struct {
	Player string    `json:"player"`
	At     time.Time `json:"at"`
}

// nameLease is far longer than anybody waits between a claim and the change of the account.
const nameLease = 5 * time.Minute

func (s *Store) nameClaim(name string) Document[nameClaim] {
	return document[nameClaim](s, "name", NameKey(name))
}

// HasRegistered reports whether a name is the account's registered one.
func (a *Account) HasRegistered(name string) bool {
	return a.Registered && !a.Deleted && NameKey(a.Name) == NameKey(name)
}

// Named returns the account that has registered a name, or nil.
func (s *Store) Named(ctx context.Context, name string) (*Account, error) {
	claim, err := s.nameClaim(name).Read(ctx)
	if err != nil || claim.Player == "" {
		return nil, err
	}
	account, err := s.Ledger(claim.Player).Account(ctx)
	if err != nil || !account.HasRegistered(name) {
		return nil, err
	}
	return account, nil
}

// NameOf returns the name that a player has now. A deleted account has none.
func (s *Store) NameOf(ctx context.Context, player string) (string, error) {
	account, err := s.Ledger(player).Account(ctx)
	if err != nil || account.Deleted {
		return "", err
	}
	return account.Name, nil
}

// ShownName is NameOf for a list of players, in which a deleted account keeps its place.
func (s *Store) ShownName(ctx context.Context, player string) (string, error) {
	account, err := s.Ledger(player).Account(ctx)
	if err != nil {
		return "", err
	}
	if account.Deleted {
		return "Deleted player", nil
	}
	return account.Name, nil
}

// NameTaken is the refusal of a name that another account has registered.
func NameTaken(name string) protocol.Error {
	return protocol.Error{Code: protocol.ErrorNameTaken, Message: fmt.Sprintf("the name %q is taken", name)}
}

// ClaimName reserves a name for a player, whose account must then take it at once.
func (s *Store) ClaimName(ctx context.Context, name, player string, now time.Time) error {
	_, err := s.nameClaim(name).Change(ctx, func(claim *nameClaim) error {
		if claim.Player != "" && claim.Player != player {
			holder, err := s.Ledger(claim.Player).Account(ctx)
			if err != nil {
				return err
			}
			if holder.HasRegistered(name) || now.Sub(claim.At) < nameLease {
				return NameTaken(name)
			}
		}
		*claim = nameClaim{player, now}
		return nil
	})
	return err
}

// ReleaseName frees a name that a player's account no longer bears.
func (s *Store) ReleaseName(ctx context.Context, name, player string) error {
	return s.nameClaim(name).RemoveIf(ctx, func(claim nameClaim) bool { return claim.Player == player })
}

// Owner is the id of the player whom a login belongs to.
func (s *Store) Owner(login Login) Document[string] {
	return document[string](s, "login", login.Method+":"+login.Subject)
}

// Password is the hash of a player's password. It is not in the ledger, which would keep every old one.
func (s *Store) Password(player string) Document[string] {
	return document[string](s, "password", player)
}
