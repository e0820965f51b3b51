package auth

import (
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A Key signs a cluster's tokens.
type Key []byte

// A token's audience says what it is for, so that none passes for another.
const (
	forAdmission = "fogline:admission"
	forRefresh   = "fogline:refresh"
	forReturn    = "fogline:return"
)

// A bearer is what both of a player's tokens say.
type bearer struct {
	jwt.RegisteredClaims
	Name       string `json:"name"`
	Generation int64  `json:"gen,omitempty"`
	// Transient players are not given an account.
	Transient bool `json:"transient,omitempty"`
}

func (k Key) sign(claims jwt.Claims) string {
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(k))
	if err != nil {
		panic(err) // Only a key or claims of the wrong type can fail.
	}
	return token
}

func (k Key) parse(token, audience string, into jwt.Claims, options ...jwt.ParserOption) error {
	options = append(options, jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithAudience(audience))
	_, err := jwt.ParseWithClaims(token, into, func(*jwt.Token) (any, error) { return []byte(k), nil }, options...)
	return err
}

// issue makes a token that, with a life of 0, never expires.
func (k Key) issue(account *accounts.Account, audience string, life time.Duration) string {
	now := time.Now()
	claims := bearer{Name: account.Name, Generation: account.Generation, Transient: account.Version == 0}
	claims.Subject, claims.Audience, claims.IssuedAt = account.ID, []string{audience}, jwt.NewNumericDate(now)
	if life != 0 {
		claims.ExpiresAt = jwt.NewNumericDate(now.Add(life))
	}
	return k.sign(claims)
}

// Tokens admit to an account. A guest has no other way in, so that refresh token never expires.
func (k Key) Tokens(account *accounts.Account, life, refreshLife time.Duration) protocol.Tokens {
	if account.Guest() && account.Version != 0 {
		refreshLife = 0
	}
	return protocol.Tokens{Token: k.issue(account, forAdmission, life), RefreshToken: k.issue(account, forRefresh, refreshLife)}
}

// Transient returns the tokens of a player for whom signing in stores nothing.
func (k Key) Transient(player protocol.Player) protocol.Tokens {
	return k.Tokens(&accounts.Account{ID: player.ID, Name: player.Name}, DefaultTokenLife, DefaultTokenLife)
}
