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
	audienceSignIn    = "fogline:admission"
	audienceRefresh   = "fogline:refresh"
	audienceOIDCState = "fogline:return"
)

// playerClaims are the claims of a player's token and refresh token.
type playerClaims struct {
	jwt.RegisteredClaims
	Name       string `json:"name"`
	Generation int64  `json:"gen,omitempty"`
	MutedUntil int64  `json:"muted,omitempty"`
	HasBlocks  bool   `json:"blocks,omitempty"`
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

// issue signs a token. If life is 0, it never expires.
func (k Key) issue(account *accounts.Account, hasBlocks bool, audience string, life time.Duration) string {
	now := time.Now()
	claims := playerClaims{Name: account.Name, Generation: account.Generation, Transient: account.Version == 0}
	claims.MutedUntil = account.Mute.Until
	claims.HasBlocks = hasBlocks
	claims.Subject = account.ID
	claims.Audience = []string{audience}
	claims.IssuedAt = jwt.NewNumericDate(now)
	if life != 0 {
		claims.ExpiresAt = jwt.NewNumericDate(now.Add(life))
	}
	return k.sign(claims)
}

// Tokens issues an account's token and refresh token. A guest has no other way to sign in, so a
// guest's refresh token never expires.
func (k Key) Tokens(account *accounts.Account, hasBlocks bool, life, refreshLife time.Duration) protocol.Tokens {
	if account.Guest() && account.Version != 0 {
		refreshLife = 0
	}
	return protocol.Tokens{
		Token:        k.issue(account, hasBlocks, audienceSignIn, life),
		RefreshToken: k.issue(account, hasBlocks, audienceRefresh, refreshLife),
	}
}

// Transient returns the tokens of a player who has no stored account, such as a bot in a load test.
func (k Key) Transient(player protocol.Player) protocol.Tokens {
	return k.Tokens(&accounts.Account{ID: player.ID, Name: player.Name}, false, DefaultTokenLife, DefaultTokenLife)
}
