// Package accounts stores everything about a player: the account and its ledger, logins, the
// registered name, friends, and places on leaderboards. Like all of persistence, it is not API.
//
// Start with [Ledger], through which every change to an [Account] goes. Anything else that is stored
// about a player must be listed in personaldata.go, so that it is exported and erased with the account.
package accounts

import (
	"cmp"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// A Store holds the players' accounts.
type Store struct {
	stream   streams.Stream
	rankings *ranking.Store
	// data lists what is exported and erased with an account.
	data []dataItem
}

// NewStore returns the store that is kept in a stream.
func NewStore(stream streams.Stream) *Store {
	return &Store{stream: stream, rankings: ranking.NewStore(stream), data: slices.Clone(accountData)}
}

// An Account is a player's state, as the last posting in their ledger left it. A new field must be
// left out of the JSON while it is unused; format.go says why.
type Account struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Version counts the account's changes. It is 0 for an account that is not stored.
	Version uint32 `json:"-"`
	Access
	Moderation
	economy.Holdings

	// seq is the Seq of the posting that left the account so, or 0 if it is not stored.
	seq uint64
}

// Profile returns what the account's owner sees of it.
func (a *Account) Profile() protocol.Profile {
	profile := protocol.Profile{
		Player:     protocol.Player{ID: a.ID, Name: a.Name},
		Guest:      a.Guest(),
		Methods:    a.Methods(),
		Balance:    a.Balance,
		Currencies: a.Currencies,
	}
	if a.Mute.Until != 0 {
		profile.Mute = new(a.Mute)
	}
	return profile
}

// Access is the part of an account that says who may use it.
type Access struct {
	// Created is in seconds since 1970.
	Created int64 `json:"created,omitempty"`
	// Registered is set if no other account may take this one's name.
	Registered bool `json:"registered,omitempty"`
	// Logins are the ways to sign in, oldest first. A guest has none.
	Logins []Login `json:"logins,omitempty"`
	// Generation is the lowest generation with which a token is valid.
	Generation int64 `json:"generation,omitempty"`
	// KeptSession is the connection that last revoked the tokens. It alone stays signed in.
	KeptSession string `json:"keeper,omitempty"`
	Ban         *Ban   `json:"ban,omitempty"`
	// Deleted is set for an account that nobody can sign in to, and that never changes again.
	Deleted bool `json:"deleted,omitempty"`
}

// A Ban keeps a player out until a time, or for ever if that is zero.
type Ban struct {
	Reason string    `json:"reason"`
	Until  time.Time `json:"until,omitzero"`
}

// ErrDeleted rejects a change to a deleted account. A caller that owes the account a reward may treat
// it as paid.
var ErrDeleted = protocol.Error{Code: protocol.ErrorNotFound, Message: "the account was deleted"}

// Guest reports whether tokens are the only way into the account.
func (a *Access) Guest() bool { return len(a.Logins) == 0 }

// Has reports whether the account has a login with a method.
func (a *Access) Has(method string) bool {
	return slices.ContainsFunc(a.Logins, func(login Login) bool { return login.Method == method })
}

// Methods returns the method of each of the account's logins.
func (a *Access) Methods() []string {
	var methods []string
	for _, login := range a.Logins {
		methods = append(methods, login.Method)
	}
	return methods
}

// Banned reports whether the account has a ban that has not run out.
func (a *Access) Banned(now time.Time) bool {
	return a.Ban != nil && (a.Ban.Until.IsZero() || now.Before(a.Ban.Until))
}

// Revoke invalidates every token issued so far, and signs out all sessions but one. The generation
// follows the clock, so that after a restore it also passes those of the tokens issued since the backup.
func (a *Access) Revoke(now time.Time, keptSession string) {
	a.Generation = max(a.Generation+1, now.UnixMilli())
	a.KeptSession = keptSession
}

// CheckToken returns why a token with a generation cannot sign in to the account, or nil if it can.
func (a *Access) CheckToken(generation int64, now time.Time) *protocol.Error {
	switch {
	case a.Deleted:
		return &protocol.Error{Code: protocol.ErrorBadToken, Message: ErrDeleted.Message}
	case generation < a.Generation:
		return &protocol.Error{Code: protocol.ErrorBadToken, Message: "this sign-in was revoked; sign in again"}
	case !a.Banned(now):
		return nil
	}
	banned := &protocol.Error{Code: protocol.ErrorBanned, Message: cmp.Or(a.Ban.Reason, "you are banned")}
	if !a.Ban.Until.IsZero() {
		banned.RetryAfter = int64(a.Ban.Until.Sub(now)/time.Second) + 1
	}
	return banned
}
