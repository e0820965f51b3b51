package auth

import (
	"testing"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/protocol"
)

// The thief's request has read the account, and is overtaken by the owner's.
func TestARequestUnderWayFailsOnceItsTokensAreRevoked(t *testing.T) {
	s := newService(t, Config{})
	register := password("Zoë", "first password")
	register.Login.Register = true
	zoe := s.wantAdmit(t, "", "", register)
	owner := player.Caller{Player: zoe, Session: "owner"}
	thief := player.Caller{Player: zoe, Session: "thief"}
	read, err := s.accounts.Store.Accounts.Ledger(zoe.ID).Account(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	shown, err := passwords{s.accounts.Store}.verify(t.Context(), read, "first password")
	if err != nil {
		t.Fatal(err)
	}
	change := protocol.ChangePassword{Old: "first password", New: "second password"}
	_, err = s.changePassword(t.Context(), owner, read, change)
	if err != nil {
		t.Fatal(err)
	}

	_, err = s.signOutEverywhere(t.Context(), thief, read, protocol.SignOutEverywhere{})
	if codeOf(err) != protocol.ErrorBadToken {
		t.Errorf("signing the owner out: %v", err)
	}
	_, err = s.rename(t.Context(), thief, read, protocol.Rename{Name: "Mallory"})
	if codeOf(err) != protocol.ErrorBadToken {
		t.Errorf("renaming: %v", err)
	}
	_, err = s.accountsFor(thief).replacePassword(t.Context(), zoe.ID, shown, "the thief's hash")
	if codeOf(err) != protocol.ErrorBadLogin {
		t.Errorf("changing the password: %v", err)
	}
	s.wantAdmit(t, "", "", password("Zoë", "second password"))
	if _, err := s.signOutEverywhere(t.Context(), owner, read, protocol.SignOutEverywhere{}); err != nil {
		t.Errorf("the owner's connection: %v", err)
	}
}
