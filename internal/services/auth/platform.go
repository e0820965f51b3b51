// Package auth decides who a connection belongs to.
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

	// The platforms that live in this cluster give one of these in place of a subject.
	guest   bool
	account *accounts.Account // whose password was right
	hash    string            // of a password to register with Name
}

const maxSubject = 512

// guests takes anybody, as a new player each time.
type guests struct{}

func (guests) Method() protocol.Method {
	return protocol.Method{Name: protocol.MethodGuest, Title: "Guest"}
}

func (guests) Identify(context.Context, protocol.Login) (Identity, error) {
	return Identity{guest: true}, nil
}

func refuse(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A loginError refuses a login for a cause that only the studio can mend. The player gets plain words instead.
type loginError struct{ cause string }

func refuseLogin(format string, args ...any) error { return loginError{fmt.Sprintf(format, args...)} }

func (e loginError) Error() string { return e.cause }

func (loginError) Unwrap() error {
	return refuse(protocol.ErrorBadLogin, "that sign-in was not accepted; begin again")
}
