package host

import (
	"context"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// A Platform is a way to sign in, such as through a game store or a console. It only has to check
// a login. The host takes care of accounts, tokens, names, bans and rate limits.
type Platform interface {
	// Method describes the platform. Its Name must never change, because logins are stored under it.
	Method() protocol.Method
	// Identify checks a login and returns who it belongs to. It is called from many goroutines.
	// To reject the login, return a [protocol.Error] with the code [protocol.ErrorBadLogin].
	// Any other error, or a panic, is logged, and the client is told to try again.
	Identify(ctx context.Context, login protocol.Login) (Identity, error)
}

// An Identity is a person as a platform knows them.
type Identity struct {
	// Subject is the platform's permanent id for the person, of 1 to 512 bytes.
	Subject string
	// Name is optional. A new account takes it, if it is free.
	Name string
}

// panicSafePlatform turns a platform's panic into an error, so that it fails only one login.
type panicSafePlatform struct{ Platform }

func (p panicSafePlatform) Identify(ctx context.Context, login protocol.Login) (auth.Identity, error) {
	var identity Identity
	err := panics.Catch(func() (err error) {
		identity, err = p.Platform.Identify(ctx, login)
		return err
	})
	return auth.Identity{Subject: identity.Subject, Name: identity.Name}, err
}
