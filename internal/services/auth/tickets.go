package auth

import (
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/protocol"
)

const forWatching = "fogline:watch"

// A Ticket lets somebody watch one battle.
type Ticket struct {
	Battle string `json:"battle"`
	// Viewer is a player's id. An Operator has none, and may see everything.
	Viewer   string `json:"viewer,omitempty"`
	Operator bool   `json:"operator,omitempty"`
	// Generation is that of the viewer's tokens, or of operators' links.
	Generation int64 `json:"gen,omitempty"`
}

type ticketClaims struct {
	jwt.RegisteredClaims
	Ticket
}

// SignTicket returns a ticket as text, which admits for as long as life.
func (k Key) SignTicket(ticket Ticket, life time.Duration) string {
	claims := ticketClaims{Ticket: ticket}
	claims.Audience, claims.ExpiresAt = []string{forWatching}, jwt.NewNumericDate(time.Now().Add(life))
	return k.sign(claims)
}

// ReadTicket checks what SignTicket returned. Its error is a protocol.Error.
func (k Key) ReadTicket(text string) (Ticket, error) {
	var claims ticketClaims
	switch err := k.parse(text, forWatching, &claims); {
	case errors.Is(err, jwt.ErrTokenExpired):
		return Ticket{}, refuse(protocol.ErrorBadToken, "the link to this battle has expired")
	case err != nil:
		return Ticket{}, refuse(protocol.ErrorBadToken, "this server does not recognise the link")
	}
	return claims.Ticket, nil
}
