package accounts

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// NameKey returns the same text for names that differ only in case, Unicode form, spacing or
// invisible characters. Reservations are stored under it, so it must never change.
func NameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKD.String(visible)))
	return strings.Join(strings.Fields(folded), " ")
}

// A nameReservation decides a race for a name. It holds for as long as its player's account has the
// name registered. It also holds for nameLease after it was made, while the account is being changed.
type nameReservation struct {
	Player string    `json:"player"`
	At     time.Time `json:"at"`
}

// nameLease is far longer than any request waits between reserving a name and changing the account.
const nameLease = 5 * time.Minute

func (s *Store) reservationOf(name string) fencedlog.Document[nameReservation] {
	return newDocument[nameReservation](s, "name", NameKey(name))
}

// HasRegistered reports whether a name is the account's registered name.
func (a *Account) HasRegistered(name string) bool {
	return a.Registered && !a.Deleted && NameKey(a.Name) == NameKey(name)
}

// ByName returns the account that has registered a name, or nil.
func (s *Store) ByName(ctx context.Context, name string) (*Account, error) {
	account, err := s.reserverOf(ctx, name)
	if account == nil || !account.HasRegistered(name) {
		return nil, err
	}
	return account, nil
}

// reserverOf returns the account that last reserved a name, or nil.
func (s *Store) reserverOf(ctx context.Context, name string) (*Account, error) {
	reservation, err := s.reservationOf(name).Read(ctx)
	if err != nil || reservation.Player == "" {
		return nil, err
	}
	account, err := s.Ledger(reservation.Player).Account(ctx)
	if err != nil {
		return nil, err
	}
	return account, nil
}

// NameOf returns a player's current name, or "" if the account is deleted.
func (s *Store) NameOf(ctx context.Context, player string) (string, error) {
	account, err := s.Ledger(player).Account(ctx)
	if err != nil || account.Deleted {
		return "", err
	}
	return account.Name, nil
}

// DisplayName is like NameOf, but returns a placeholder for a deleted account.
func (s *Store) DisplayName(ctx context.Context, player string) (string, error) {
	account, err := s.Ledger(player).Account(ctx)
	if err != nil {
		return "", err
	}
	if account.Deleted {
		return "Deleted player", nil
	}
	return account.Name, nil
}

// NameTaken returns the error for a name that another account has registered.
func NameTaken(name string) protocol.Error {
	return protocol.Error{Code: protocol.ErrorNameTaken, Message: fmt.Sprintf("the name %q is taken", name)}
}

// ReserveName reserves a name for a player, or fails with NameTaken. The caller must then register
// the name in the player's account at once, or the reservation lapses.
func (s *Store) ReserveName(ctx context.Context, name, player string, now time.Time) error {
	_, err := s.reservationOf(name).Change(ctx, func(reservation *nameReservation) error {
		if reservation.Player != "" && reservation.Player != player {
			holder, err := s.Ledger(reservation.Player).Account(ctx)
			if err != nil {
				return err
			}
			if holder.HasRegistered(name) || now.Sub(reservation.At) < nameLease {
				return NameTaken(name)
			}
		}
		*reservation = nameReservation{Player: player, At: now}
		return nil
	})
	return err
}

// ReleaseName removes a player's reservation of a name that their account has given up.
func (s *Store) ReleaseName(ctx context.Context, name, player string) error {
	return s.reservationOf(name).RemoveIf(ctx, func(r nameReservation) bool { return r.Player == player })
}

func (s *Store) eraseName(ctx context.Context, account *Account) error {
	for _, name := range account.RevokedNames {
		if err := s.ReleaseName(ctx, name, account.ID); err != nil {
			return err
		}
	}
	return s.ReleaseName(ctx, account.Name, account.ID)
}
