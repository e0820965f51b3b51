package accounts_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func TestAnErasureThatIsCutShortIsListedUntilItIsFinished(t *testing.T) {
	node := brokertest.Lone(t).Start()
	s := storetest.Open(t, node)
	ann := protocol.Player{ID: uuid.NewString(), Name: "Annabelinda"}
	bob := uuid.NewString()
	login := accounts.Login{Method: "store", Subject: "subject-4711"}
	for i := range 5 {
		op := accounts.Operation{Key: fmt.Sprint(i)}
		_, err := s.Accounts.Ledger(ann.ID).Change(s.Ctx, op, func(a *accounts.Account) error {
			a.Name = ann.Name
			a.Logins = []accounts.Login{login}
			return nil
		})
		testutil.Check(t, err)
	}
	// Release 1.0.0 stored friends' names, and kept them through later changes.
	_, err := s.Accounts.Contacts(ann.ID).Change(s.Ctx, func(c *matchmaking.Contacts) error {
		return c.AddOutgoing(protocol.Player{ID: bob})
	})
	testutil.Check(t, err)
	_, err = s.Accounts.Contacts(bob).Change(s.Ctx, func(c *matchmaking.Contacts) error {
		return c.AddIncoming(ann)
	})
	testutil.Check(t, err)
	_, err = s.Accounts.Contacts(bob).Change(s.Ctx, func(c *matchmaking.Contacts) error {
		return c.AddIncoming(protocol.Player{ID: "cat"})
	})
	testutil.Check(t, err)

	interrupted, cancel := context.WithCancel(s.Ctx)
	writes := 0
	s.Intercept(func(publish func() error) error {
		writes++
		if writes == 4 { // By now the account is marked as deleted, and listed as being erased.
			cancel()
		}
		return publish()
	})
	if s.Accounts.Erase(interrupted, ann.ID) == nil {
		t.Fatal("the erasure was not cut short")
	}
	expectListed := func(age time.Duration, want string) {
		t.Helper()
		if id, err := s.Accounts.UnfinishedErasure(s.Ctx, age); id != want || err != nil {
			t.Fatalf("got %q and %v, want %q", id, err, want)
		}
	}
	expectListed(time.Hour, "")
	expectListed(0, ann.ID)

	testutil.Check(t, s.Accounts.Erase(s.Ctx, ann.ID))
	expectListed(0, "")
	for _, trace := range []string{ann.Name, login.Subject} {
		if files := brokertest.FilesHolding(node.Config.Store, trace); files != nil {
			t.Errorf("%s is in %v", trace, files)
		}
	}
}
