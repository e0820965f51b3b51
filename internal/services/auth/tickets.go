package auth

import (
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/protocol"
)

const audienceWatch = "fogline:watch"

// A Ticket lets somebody watch one battle.
type Ticket struct {
	Battle string `json:"battle"`
	// Viewer is a player's id. An Operator has none, and may see everything.
	Viewer   string `json:"viewer,omitempty"`
	Operator bool   `json:"operator,omitempty"`
	// Generation is that of the viewer's tokens, or of operators' links. Raising it revokes the ticket.
	Generation int64 `json:"gen,omitempty"`
}

type ticketClaims struct {
	jwt.RegisteredClaims
	Ticket
}

// SignTicket returns a ticket as text, which is valid for life.
func (k Key) SignTicket(ticket Ticket, life time.Duration) string {
	claims := ticketClaims{Ticket: ticket}
	claims.Audience = []string{audienceWatch}
	claims.ExpiresAt = jwt.NewNumericDate(time.Now().Add(life))
	return k.sign(claims)
}

// ReadTicket checks what SignTicket returned. Its error is a protocol.Error.
func (k Key) ReadTicket(text string) (Ticket, error) {
	var claims ticketClaims
	err := k.parse(text, audienceWatch, &claims)
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return Ticket{}, reject(protocol.ErrorBadToken, "the link to this battle has expired")
	case err != nil:
		return Ticket{}, reject(protocol.ErrorBadToken, "this server does not recognise the link")
	}
	return claims.Ticket, nil
}
