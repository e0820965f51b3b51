package documents_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/protocol"
)

func write(name, value string, version *int64) documents.Write {
	return documents.Write{Target: documents.Target{Name: name, Version: version}, Value: []byte(value)}
}

func newPlayer(s *storetest.Fixture) string {
	id := uuid.NewString()
	_, err := s.Accounts.Ledger(id).Change(s.Ctx, accounts.Operation{}, func(*accounts.Account) error { return nil })
	testutil.Check(s.T, err)
	return id
}

// The writers save the same bytes, so only the ids of their attempts tell them apart.
func TestOneOfManyRacingSavesWins(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	for _, owner := range []documents.Owner{documents.Player(newPlayer(s)), documents.Shared()} {
		var wins atomic.Int32
		var racing sync.WaitGroup
		for range 12 {
			racing.Go(func() {
				_, err := s.Documents.Save(s.Ctx, owner, write("prize", "true", new(int64(0))))
				if rejection, _ := errors.AsType[protocol.Error](err); err == nil {
					wins.Add(1)
				} else if rejection.Code != protocol.ErrorConflict {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		if list := testutil.Must(s.Documents.List(s.Ctx, owner)); wins.Load() != 1 || len(list) != 1 {
			t.Errorf("%d saves won, and the list is %v", wins.Load(), list)
		}
	}
}

func TestASaveWhoseAcknowledgementIsLostIsNoConflict(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	s := storetest.Open(t, node)
	other := storetest.Open(t, node)
	owner := documents.Clan("owls")
	lost := false
	s.Intercept(func(publish func() error) error {
		err := publish()
		if lost {
			return err
		}
		lost = true
		testutil.Must(other.Documents.Save(s.Ctx, owner, write("count", "2", new(int64(1)))))
		return context.DeadlineExceeded
	})
	saved, err := s.Documents.Save(s.Ctx, owner, write("count", "1", new(int64(0))))
	stored := testutil.Must(s.Documents.Load(s.Ctx, owner, "count"))
	if err != nil || saved.Version != 1 || stored.Version != 2 || string(stored.Value) != "2" {
		t.Errorf("the save gave %+v and %v, and left %+v", saved, err, stored)
	}
}

func TestSharedDocumentsAreListedWhileTheyExist(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	for _, name := range []string{"c", "a", "b"} {
		testutil.Must(s.Documents.Save(s.Ctx, documents.Shared(), write(name, "1", nil)))
	}
	testutil.Must(s.Documents.Remove(s.Ctx, documents.Shared(), documents.Target{Name: "b"}))
	_, err := s.Documents.Save(s.Ctx, documents.Shared(), write("d", "1", new(int64(7))))
	storetest.ExpectError(t, err, "does not exist")
	list := testutil.Must(s.Documents.List(s.Ctx, documents.Shared()))
	if len(list) != 2 || list[0].Name != "a" || list[1].Name != "c" || list[0].Access != protocol.AccessServer {
		t.Errorf("the list is %+v", list)
	}
}

func TestDocumentsAndNoticesAreExportedAndErasedWithTheAccount(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	s := storetest.Open(t, node)
	ann := newPlayer(s)
	for _, value := range []string{`"Quagmire Lane 1"`, `"Quagmire Lane 2"`} {
		testutil.Must(s.Documents.Save(s.Ctx, documents.Player(ann), write("address", value, nil)))
	}
	testutil.Must(s.Accounts.Inbox(ann).Add(s.Ctx, "k", protocol.Notice{Title: "Quagmire news"}))
	export := testutil.Must(s.Accounts.Export(s.Ctx, testutil.Must(s.Accounts.Ledger(ann).Account(s.Ctx))))
	saved := export["documents"].([]protocol.Document)
	text := fmt.Sprint(export["inbox"])
	if string(saved[0].Value) != `"Quagmire Lane 2"` || !strings.Contains(text, "news") {
		t.Errorf("the export has %+v and %s", saved, text)
	}

	testutil.Check(t, s.Accounts.Erase(s.Ctx, ann), s.Accounts.Erase(s.Ctx, ann))
	if files := brokertest.FilesHolding(node.Config.Store, "Quagmire"); files != nil {
		t.Errorf("the text is in %v", files)
	}
	for _, gone := range []string{ann, uuid.NewString(), "*"} {
		_, err := s.Documents.Save(s.Ctx, documents.Player(gone), write("address", "1", nil))
		if !errors.Is(err, accounts.ErrDeleted) {
			t.Errorf("a save for %s gave %v", gone, err)
		}
	}
	stream := testutil.Must(s.JS.Stream(s.Ctx, "FOGLINE_ACCOUNTS"))
	for _, kind := range []string{"secret", "playerdocs", "inbox"} {
		if left, err := stream.GetLastMsgForSubject(s.Ctx, "fogline.store.accounts."+kind+".>"); err == nil {
			t.Errorf("%s is left", left.Subject)
		}
	}
}
