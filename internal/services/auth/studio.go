package auth

import (
	"context"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/protocol"
)

const (
	minStudioSecret = 32
	studioAudience  = "fogline"
	// clockSkew is how far the backend's clock may be from this node's.
	clockSkew = 30 * time.Second
)

// studio is the platform that accepts a token signed by a studio's backend. Its value is the shared secret.
type studio []byte

func (studio) Method() protocol.Method {
	return protocol.Method{Name: protocol.MethodStudio, Title: "Studio account"}
}

func (s studio) Identify(_ context.Context, login protocol.Login) (Identity, error) {
	var claims struct {
		jwt.RegisteredClaims
		Name string `json:"name"`
	}
	err := Key(s).parse(login.Token, studioAudience, &claims, jwt.WithExpirationRequired(), jwt.WithLeeway(clockSkew))
	if err != nil {
		return Identity{}, rejectLogin("the studio's token is refused: %.200v", err)
	}
	return Identity{Subject: claims.Subject, Name: claims.Name}, nil
}
