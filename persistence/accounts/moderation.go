package accounts

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/protocol"
)

// MaxRevokedNames bounds the revoked names that an account remembers.
const MaxRevokedNames = 8

// Moderation is what moderators have done to an account, short of a ban.
type Moderation struct {
	Mute protocol.Mute `json:"mute,omitzero"`
	// RevokedNames were taken from the player, who may not have them again. The oldest is first.
	RevokedNames []string `json:"revoked_names,omitempty"`
}

// ActiveMute returns the account's mute, or nil if it has none or that has run out.
func (m *Moderation) ActiveMute(now time.Time) *protocol.Mute {
	if now.Unix() >= m.Mute.Until {
		return nil
	}
	return new(m.Mute)
}

// CheckMute returns the error for a player who is muted until a time, in seconds since 1970, or nil once that
// has passed.
func CheckMute(until int64, now time.Time) error {
	if now.Unix() >= until {
		return nil
	}
	return protocol.Error{
		Code:       protocol.ErrorMuted,
		Message:    "you are muted until " + time.Unix(until, 0).UTC().Format(time.DateTime) + " UTC",
		RetryAfter: until - now.Unix(),
	}
}

// HasRevoked reports whether a name was taken from the player.
func (m *Moderation) HasRevoked(name string) bool {
	return slices.ContainsFunc(m.RevokedNames, func(revoked string) bool { return NameKey(revoked) == NameKey(name) })
}

// RevokeName records that the player's name is changed for them. It returns the name that it has forgotten to
// make room, or "". An operator may give a revoked name back.
func (m *Moderation) RevokeName(from, to string) (forgotten string) {
	isEither := func(name string) bool { return NameKey(name) == NameKey(from) || NameKey(name) == NameKey(to) }
	m.RevokedNames = slices.DeleteFunc(slices.Clone(m.RevokedNames), isEither)
	if NameKey(from) != NameKey(to) {
		m.RevokedNames = append(m.RevokedNames, from)
	}
	if len(m.RevokedNames) > MaxRevokedNames {
		forgotten = m.RevokedNames[0]
		m.RevokedNames = m.RevokedNames[1:]
	}
	return forgotten
}

// LapseName lets anybody take a name that was revoked from a player. Until somebody does, BySignInName still
// finds the player by it.
func (s *Store) LapseName(ctx context.Context, name, player string) error {
	_, err := s.reservationOf(name).Change(ctx, func(reservation *nameReservation) error {
		if reservation.Player == player {
			reservation.At = time.Time{}
		}
		return nil
	})
	return err
}

// BySignInName is like ByName, but also accepts a revoked name, whose player may not know their new one yet.
func (s *Store) BySignInName(ctx context.Context, name string) (*Account, error) {
	account, err := s.reserverOf(ctx, name)
	if account == nil || account.Deleted || !account.HasRegistered(name) && !account.HasRevoked(name) {
		return nil, err
	}
	return account, nil
}
