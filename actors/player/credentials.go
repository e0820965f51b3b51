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
	// RenewAt is when to issue new tokens. It is zero if storage did not answer during sign-in, so
	// that the account has yet to be verified.
	RenewAt time.Time
}

func (c Credentials) dueForRenewal(now time.Time) bool { return now.After(c.RenewAt) }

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
