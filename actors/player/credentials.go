package player

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

// Credentials say who a connection has signed in as, and hold the tokens that let it sign in again.
type Credentials struct {
	protocol.Player
	protocol.Tokens
	// Generation is the account's generation when the tokens were issued.
	Generation int64
	// MutedUntil is the end of the account's mute, in seconds since 1970. Tokens carry it, so that a mute holds for
	// a player who signs in while storage is down.
	MutedUntil int64
	// HasBlocks is set if the player blocks somebody. Tokens carry it, so that anybody else who signs in while
	// storage is down can hear chat at once.
	HasBlocks bool
	// RenewAt is when to issue new tokens. It is zero if storage did not answer during sign-in, so
	// that the account has yet to be verified.
	RenewAt time.Time
}

func (c Credentials) dueForRenewal(now time.Time) bool { return now.After(c.RenewAt) }

// admitsAllLines reports whether chat need not wait for the list of blocked players. If storage answered during
// sign-in, the list is about to be read, and it is newer than any token.
func (c Credentials) admitsAllLines() bool { return c.RenewAt.IsZero() && !c.HasBlocks }

// CloseCode returns the websocket close code that follows the rejection of a player.
func CloseCode(rejection protocol.Error) int {
	switch rejection.Code {
	case protocol.ErrorBanned:
		return protocol.CloseBanned
	case protocol.ErrorUnavailable:
		return closeTryAgainLater
	}
	return protocol.CloseUnauthorized
}
