package auth

import (
	"testing"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/protocol"
)

// The thief's request has read the account, and is overtaken by the owner's.
func TestARequestUnderWayCannotOutrunItsRevocation(t *testing.T) {
	s := newService(t, Config{})
	register := password("Zoë", "first password")
	register.Login.Register = true
	who := s.want(t, "", "", register)
	owner := player.Caller{Player: who, Session: "owner"}
	thief := player.Caller{Player: who, Session: "thief"}
	read, err := s.accounts.Store.Accounts.Ledger(who.ID).Account(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	shown, err := passwords{s.accounts.Store}.verify(t.Context(), read, "first password")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.changePassword(t.Context(), owner, read, protocol.ChangePassword{Old: "first password", New: "second password"}); err != nil {
		t.Fatal(err)
	}

	if _, err := s.signOutEverywhere(t.Context(), thief, read, protocol.SignOutEverywhere{}); codeOf(err) != protocol.ErrorBadToken {
		t.Errorf("signing the owner out: %v", err)
	}
	if _, err := s.rename(t.Context(), thief, read, protocol.Rename{Name: "Mallory"}); codeOf(err) != protocol.ErrorBadToken {
		t.Errorf("renaming: %v", err)
	}
	if _, err := s.accountsFor(thief).replacePassword(t.Context(), who.ID, shown, "the thief's hash"); codeOf(err) != protocol.ErrorBadLogin {
		t.Errorf("changing the password: %v", err)
	}
	s.want(t, "", "", password("Zoë", "second password"))
	if _, err := s.signOutEverywhere(t.Context(), owner, read, protocol.SignOutEverywhere{}); err != nil {
		t.Errorf("the owner's connection: %v", err)
	}
}
