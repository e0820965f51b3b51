// Package auth signs players in, and handles the requests about their names and logins.
//
// Start at Service.Admit, which turns a hello into credentials. A returning player presents a
// token, which a Key has signed (tokens.go). Anyone else presents a login, which a Platform checks:
// guest, password, OpenID Connect, a studio's token, or a studio's own method. The type Accounts
// then creates or updates the stored account.
package auth

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// A Platform is one way to sign in. host.Platform documents it.
type Platform interface {
	Method() protocol.Method
	Identify(ctx context.Context, login protocol.Login) (Identity, error)
}

// An Identity is who a login shows somebody to be.
type Identity struct {
	// Subject is the platform's lasting id for the person, of 1 to 512 bytes.
	Subject string
	// Name is optional. A new account takes it if it is free.
	Name string

	// The built-in guest and password platforms set one of these in place of a subject.
	guest   bool
	account *accounts.Account // whose password was right
	hash    string            // of a password to register with Name
}

const maxSubject = 512

// guests accepts anybody, as a new player each time.
type guests struct{}

func (guests) Method() protocol.Method {
	return protocol.Method{Name: protocol.MethodGuest, Title: "Guest"}
}

func (guests) Identify(context.Context, protocol.Login) (Identity, error) {
	return Identity{guest: true}, nil
}

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A loginError rejects a login for a cause that only the studio can fix. The cause is logged, and
// the player gets a general message.
type loginError struct{ cause string }

func rejectLogin(format string, args ...any) error { return loginError{fmt.Sprintf(format, args...)} }

func (e loginError) Error() string { return e.cause }

func (loginError) Unwrap() error {
	return reject(protocol.ErrorBadLogin, "that sign-in was not accepted; begin again")
}
