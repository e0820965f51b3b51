package host

import (
	"context"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// A Platform is a way to sign in, such as a store's or a console's. The host
// keeps the accounts, tokens, names, bans and rate limits.
type Platform interface {
	// Method names it, for ever: accounts are stored under that name.
	Method() protocol.Method
	// Identify says whom a login shows somebody to be, and is called from many
	// goroutines. It refuses with a [protocol.Error] of the code
	// [protocol.ErrorBadLogin]. Any other error, or a panic, is logged, and the client may try again.
	Identify(ctx context.Context, login protocol.Login) (Identity, error)
}

// An Identity has a Subject, which is the platform's lasting id for a person, of
// 1 to 512 bytes. It may have a Name, which a new account takes if it is free.
type Identity = auth.Identity

// guarded turns a platform's panic into an error, so that the player is told to try again.
type guarded struct{ Platform }

func (g guarded) Identify(ctx context.Context, login protocol.Login) (who Identity, err error) {
	err = panics.Catch(func() (err error) {
		who, err = g.Platform.Identify(ctx, login)
		return err
	})
	return who, err
}
