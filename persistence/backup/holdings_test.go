package backup_test

import (
	"fmt"
	"maps"
	"reflect"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/documents"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

func TestARestoreKeepsInventoriesDocumentsInboxesAndTheirKeys(t *testing.T) {
	t.Parallel()
	e := &rules.Economy{Game: "g", Currencies: []rules.Currency{{Name: "gems"}}}
	items := map[string]int64{}
	for i := range 300 {
		e.Items = append(e.Items, rules.Item{Name: fmt.Sprint("part", i), Stack: 1000})
		items[e.Items[i].Name] = int64(i + 1)
	}
	id := uuid.NewString()
	transact := func(s *storetest.Fixture, key string, order economy.Order) *accounts.Posting {
		return testutil.Must(s.Accounts.Ledger(id).Transact(s.Ctx, accounts.Operation{Key: key}, order, e))
	}
	notify := func(s *storetest.Fixture, key int) *protocol.Notice {
		return testutil.Must(s.Accounts.Inbox(id).Add(s.Ctx, fmt.Sprint(key), protocol.Notice{Title: "News"}))
	}
	owners := []documents.Owner{documents.Player(id), documents.Clan(uuid.NewString()), documents.Shared()}
	secret := documents.Write{
		Target: documents.Target{Name: "plan"}, Value: []byte(`{"a":1}`), Access: protocol.AccessServer,
	}

	original := storetest.Lone(t)
	transact(original, "fill", economy.Order{Currencies: map[string]int64{"gems": 7}, Items: items})
	// These leave gaps in the stream. The last posting then refers to the first across them.
	for range 2 {
		for _, owner := range owners {
			testutil.Must(original.Documents.Save(original.Ctx, owner, secret))
		}
	}
	// The inbox stores the oldest of so many keys outside its own record.
	const notices = 40
	for key := range notices {
		notify(original, key)
	}
	inbox := testutil.Must(original.Accounts.Inbox(id).MarkRead(original.Ctx, []int64{2}))
	take := economy.Order{Items: map[string]int64{"part0": -1}}
	transact(original, "take", take)
	delete(items, "part0")

	node := brokertest.Lone(t).Start()
	testutil.Check(t, restoreTo(original.Ctx, node.Connect(), backUp(original), false))
	s := storetest.Open(t, node)
	if !transact(s, "take", take).Repeat || notify(s, 0) != nil || notify(s, notices-1) != nil {
		t.Error("a key counted again")
	}
	account := testutil.Must(s.Accounts.Ledger(id).Account(s.Ctx))
	if account.Amount("gems") != 7 || !maps.Equal(account.Inventories["g"], items) {
		t.Errorf("the account has %v and %d sorts of item", account.Currencies, len(account.Inventories["g"]))
	}
	restored := testutil.Must(s.Accounts.Inbox(id).Read(s.Ctx))
	if restored.Unread != notices-1 || !reflect.DeepEqual(restored, inbox) {
		t.Errorf("the inbox is %+v", restored)
	}
	for _, owner := range owners {
		got := testutil.Must(s.Documents.Load(s.Ctx, owner, secret.Name))
		listed := testutil.Must(s.Documents.List(s.Ctx, owner))
		if string(got.Value) != `{"a":1}` || got.Version != 2 || got.Access != secret.Access || len(listed) != 1 {
			t.Errorf("%v has %+v, and lists %+v", owner, got, listed)
		}
	}
}
