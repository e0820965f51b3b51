package auth

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// trusting is a platform that takes a login's token for its subject.
type trusting string

func (p trusting) Method() protocol.Method { return protocol.Method{Name: string(p)} }

func (trusting) Identify(_ context.Context, login protocol.Login) (Identity, error) {
	return Identity{Subject: login.Token}, nil
}

// A linker has a service with the methods a and b, and acts as one connection of each account.
type linker struct {
	*Service
	t *testing.T
}

func newLinker(t *testing.T) linker {
	return linker{newService(t, Config{Platforms: []Platform{trusting("a"), trusting("b")}}), t}
}

func (l linker) signIn(method, subject string) string {
	hello := protocol.Hello{Login: &protocol.Login{Method: method, Token: subject}}
	return testutil.Must(l.Admit(l.t.Context(), hello, "127.0.0.1")).ID
}

func (l linker) read(id string) (player.Caller, *accounts.Account) {
	account := testutil.Must(l.accounts.Store.Accounts.Ledger(id).Account(l.t.Context()))
	return player.Caller{Player: protocol.Player{ID: id}, Session: "own", Generation: account.Generation}, account
}

func (l linker) add(id string, login protocol.Link) {
	caller, account := l.read(id)
	testutil.Must(l.link(l.t.Context(), caller, account, login))
}

func (l linker) remove(id string, args protocol.Unlink) (code string) {
	caller, account := l.read(id)
	_, err := l.unlink(l.t.Context(), caller, account, args)
	if err != nil && codeOf(err) == "" {
		l.t.Error(err)
	}
	return codeOf(err)
}

func TestRacingUnlinksLeaveOneLogin(t *testing.T) {
	l := newLinker(t)
	for round := range 5 {
		subject := fmt.Sprint(round)
		id := l.signIn("a", subject)
		l.add(id, protocol.Link{Method: "b", Token: subject})
		// Both have read the account before either changes it.
		caller, account := l.read(id)
		var racers sync.WaitGroup
		for _, method := range []string{"a", "b"} {
			racers.Go(func() {
				args := protocol.Unlink{Method: method, Proof: &protocol.Login{Method: "a", Token: subject}}
				_, err := l.unlink(t.Context(), caller, account, args)
				if err != nil && codeOf(err) != protocol.ErrorLastLogin {
					t.Error(err)
				}
			})
		}
		racers.Wait()
		_, account = l.read(id)
		if len(account.Logins) != 1 {
			t.Fatalf("the logins are %v", account.Logins)
		}
		for _, method := range []string{"a", "b"} {
			if isOwn := l.signIn(method, subject) == id; isOwn != account.Has(method) {
				t.Errorf("the logins are %v, and %s signs in to the account: %t", account.Logins, method, isOwn)
			}
		}
	}
}

func TestALoginStaysUnlinkedIfItsNodeDiesBeforeReleasingIt(t *testing.T) {
	l := newLinker(t)
	id := l.signIn("a", "ann")
	login := accounts.Login{Method: "b", Subject: "ann"}
	unlinkHalfway := func() {
		_, revision, err := l.accounts.Store.Accounts.LoginOwner(login).ReadRevision(t.Context())
		testutil.Check(t, err)
		remove := func(a *accounts.Account) error {
			return l.accounts.removeLogin(a, login, func(string) bool { return true })
		}
		testutil.Must(l.accounts.Store.Accounts.Ledger(id).Change(t.Context(), unlinking(revision), remove))
	}
	for range 2 {
		l.add(id, protocol.Link{Method: "b", Token: "ann"})
		if _, account := l.read(id); !account.Has("b") || l.signIn("b", "ann") != id {
			t.Fatalf("after a link the logins are %v", account.Logins)
		}
		unlinkHalfway()
	}
	if l.signIn("b", "ann") == id {
		t.Error("the login still signs in to the account")
	}
}

func TestWhichLoginsCanBeUnlinked(t *testing.T) {
	l := newLinker(t)
	id := l.signIn("a", "ann")
	l.add(id, protocol.Link{Method: protocol.MethodPassword, Name: "Ann", Password: "correct horse"})
	expect := func(args protocol.Unlink, want string) {
		t.Helper()
		if got := l.remove(id, args); got != want {
			t.Errorf("%+v: got %q, want %q", args, got, want)
		}
	}
	byPassword := &protocol.Login{Method: protocol.MethodPassword, Password: "correct horse"}
	withPassword := protocol.Unlink{Method: protocol.MethodPassword, Proof: byPassword}
	expect(protocol.Unlink{Method: "b"}, protocol.ErrorNotFound)
	expect(protocol.Unlink{Method: protocol.MethodPassword}, protocol.ErrorBadLogin)

	// A login that the server no longer offers is no way in.
	offered := l.platforms
	l.platforms = nil
	expect(withPassword, protocol.ErrorLastLogin)
	l.platforms = offered

	expect(withPassword, "")
	if hash := testutil.Must(l.accounts.Store.Accounts.PasswordHash(id).Read(t.Context())); hash != "" {
		t.Error("the password's hash is still stored")
	}
	expect(protocol.Unlink{Method: "a"}, protocol.ErrorLastLogin)
}

func TestAStolenTokenCannotLockTheOwnerOut(t *testing.T) {
	l := newLinker(t)
	id := l.signIn("a", "ann")
	thiefs := []*protocol.Login{
		{Method: "b", Token: "thief"}, {Method: protocol.MethodPassword, Name: "Ann", Password: "the thief's own"},
	}
	for _, login := range thiefs {
		l.add(id, protocol.Link(*login))
	}
	others := []*protocol.Login{nil, {Method: "a", Token: "thief"}, {Method: protocol.MethodGuest}}
	for _, proof := range append(others, thiefs...) {
		if code := l.remove(id, protocol.Unlink{Method: "a", Proof: proof}); code != protocol.ErrorBadLogin {
			t.Fatalf("unlinking with %+v got %q", proof, code)
		}
		caller, _ := l.read(id)
		err := l.deleteAccount(t.Context(), nil, caller, protocol.DeleteAccount{Name: "Ann", Proof: proof})
		if codeOf(err) != protocol.ErrorBadLogin {
			t.Fatalf("deleting with %+v got %v", proof, err)
		}
	}

	stale, _ := l.read(id)
	stale.Session = "the thief's"
	owners := &protocol.Login{Method: "a", Token: "ann"}
	for _, login := range thiefs {
		if code := l.remove(id, protocol.Unlink{Method: login.Method, Proof: owners}); code != "" {
			t.Errorf("the owner cannot remove %s: %s", login.Method, code)
		}
	}
	err := l.deleteAccount(t.Context(), nil, stale, protocol.DeleteAccount{Name: "Ann", Proof: owners})
	if codeOf(err) != protocol.ErrorBadToken {
		t.Errorf("deleting with a revoked token got %v", err)
	}
}
