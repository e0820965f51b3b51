// Package signin decides who a connection belongs to.
package signin

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"github.com/fogline/fogline/protocol"
)

const (
	issuer = "fogline"
	// Every sign-in renews the token, so only this long an absence loses a guest.
	tokenLife = 90 * 24 * time.Hour
)

// Guests signs in anyone, and knows a guest again by a signed token. Nothing
// is stored about a guest.
type Guests struct {
	Key []byte
}

type claims struct {
	jwt.RegisteredClaims
	Name string `json:"name"`
}

// SignIn returns the token's player, or a new one if token is "", and a fresh
// token. A name that is not blank replaces the player's.
func (g Guests) SignIn(token, name string) (protocol.Player, string, error) {
	var known claims
	if token == "" {
		known.Subject = uuid.NewString()
	} else if err := g.verify(token, &known); err != nil {
		return protocol.Player{}, "", err
	}
	player := protocol.Player{
		ID:   known.Subject,
		Name: cmp.Or(cleanName(name), known.Name, "Guest "+strings.ToUpper(known.Subject[:4])),
	}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{
			Issuer:    issuer,
			Subject:   player.ID,
			ExpiresAt: jwt.NewNumericDate(time.Now().Add(tokenLife)),
		},
		Name: player.Name,
	}).SignedString(g.Key)
	return player, token, err
}

func (g Guests) verify(token string, into *claims) error {
	_, err := jwt.ParseWithClaims(token, into, func(*jwt.Token) (any, error) { return g.Key, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithIssuer(issuer), jwt.WithExpirationRequired())
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return errors.New("the token has expired")
	case err != nil:
		return errors.New("the token is not one of this cluster's")
	case uuid.Validate(into.Subject) != nil:
		return fmt.Errorf("the token's subject %.40q is not a player id", into.Subject)
	}
	return nil
}

// cleanName keeps what prints, so that a name cannot steer a terminal, break a
// log line or reverse the text around it. It cuts the name to the limit.
func cleanName(name string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, name)
	runes := []rune(strings.Join(strings.Fields(printable), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), protocol.MaxNameLength)]))
}
