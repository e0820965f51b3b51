package persistence

import (
	"cmp"
	"slices"
	"time"

	"github.com/fogline/fogline/protocol"
)

// Access is the part of an account that says who may use it.
type Access struct {
	// Created is in seconds since 1970.
	Created int64 `json:"created,omitempty"`
	// Registered is set if no other account may take the name.
	Registered bool `json:"registered,omitempty"`
	// Logins are the ways to sign in. A guest has none.
	Logins []Login `json:"logins,omitempty"`
	// Generation is the least that a token must have. Keeper is the connection that raised it, and stays.
	Generation  int64  `json:"generation,omitempty"`
	KeptSession string `json:"keeper,omitempty"`
	Ban         *Ban   `json:"ban,omitempty"`
	// Deleted accounts admit nobody, and never change again.
	Deleted bool `json:"deleted,omitempty"`
}

// A Login is who somebody is on one platform. That of a password has no subject.
type Login struct {
	Method  string `json:"method"`
	Subject string `json:"subject,omitempty"`
}

// A Ban keeps a player out until a time, or for ever if that is zero.
type Ban struct {
	Reason string    `json:"reason"`
	Until  time.Time `json:"until,omitzero"`
}

// ErrDeleted is the error of a change to a deleted account. Whoever owes it something may count that as paid.
var ErrDeleted = protocol.Error{Code: protocol.ErrorNotFound, Message: "the account was deleted"}

// Guest reports whether tokens are the only way into the account.
func (a *Access) Guest() bool { return len(a.Logins) == 0 }

// Has reports whether the account has a login of a method.
func (a *Access) Has(method string) bool {
	return slices.ContainsFunc(a.Logins, func(l Login) bool { return l.Method == method })
}

// Methods names those of the account's logins.
func (a *Access) Methods() (names []string) {
	for _, login := range a.Logins {
		names = append(names, login.Method)
	}
	return names
}

// Banned reports whether a ban is in force.
func (a *Access) Banned(now time.Time) bool {
	return a.Ban != nil && (a.Ban.Until.IsZero() || now.Before(a.Ban.Until))
}

// Revoke ends every token so far. The generation follows the clock, so that it
// also passes those of tokens made after the backup that was restored.
func (a *Access) Revoke(now time.Time, keeper string) {
	a.Generation = max(a.Generation+1, now.UnixMilli())
	a.KeptSession = keeper
}

// CheckToken says why a token of a generation does not admit to the account, or is nil if it does.
func (a *Access) CheckToken(generation int64, now time.Time) *protocol.Error {
	switch {
	case a.Deleted:
		return &protocol.Error{Code: protocol.ErrorBadToken, Message: ErrDeleted.Message}
	case generation < a.Generation:
		return &protocol.Error{Code: protocol.ErrorBadToken, Message: "this sign-in was revoked; sign in again"}
	case !a.Banned(now):
		return nil
	}
	refusal := &protocol.Error{Code: protocol.ErrorBanned, Message: cmp.Or(a.Ban.Reason, "you are banned")}
	if !a.Ban.Until.IsZero() {
		refusal.RetryAfter = int64(a.Ban.Until.Sub(now)/time.Second) + 1
	}
	return refusal
}
