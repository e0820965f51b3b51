package accounts_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

const sorts = 256

// stash returns an economy with gems, many sorts of item, and a loot table of them all. The order gives
// ten of each.
func stash() (*rules.Economy, economy.Order) {
	e := &rules.Economy{Game: "g", Currencies: []rules.Currency{{Name: "gems"}}}
	table := rules.LootTable{Name: "any", Rolls: 5, Unpacked: 10}
	fill := economy.Order{Items: map[string]int64{}}
	for i := range sorts {
		name := uuid.NewSHA1(uuid.Nil, []byte{byte(i)}).String()[:12] // It must not compress too well.
		e.Items = append(e.Items, rules.Item{Name: name, Stack: 1_000_000})
		table.Drops = append(table.Drops, rules.Drop{Weight: 1, Gives: rules.Goods{name: 1}})
		fill.Items[name] = 10
	}
	e.Loot = []rules.LootTable{table}
	return e, fill
}

func gems(amount int64) economy.Order {
	return economy.Order{Currencies: map[string]int64{"gems": amount}}
}

func keyed(key any) accounts.Operation { return accounts.Operation{Key: fmt.Sprint(key)} }

func lastRecord(s *storetest.Fixture, id string) []byte {
	stream := testutil.Must(s.JS.Stream(s.Ctx, streams.Accounts.Name))
	return testutil.Must(stream.GetLastMsgForSubject(s.Ctx, streams.Accounts.Prefix()+id+".log")).Data
}

func TestARepeatOfATransactionGetsTheSameLootAndAnotherIsRefused(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	e, _ := stash()
	ledger := s.Accounts.Ledger(uuid.NewString())
	roll := economy.Order{Loot: map[string]int64{"any": 20}}
	op := accounts.Operation{Key: "k", Reason: "A gift"}
	loot := make([]string, 4)
	var callers sync.WaitGroup
	for i := range loot {
		callers.Go(func() { loot[i] = testutil.Must(ledger.Transact(s.Ctx, op, roll, e)).Changes.String() })
	}
	callers.Wait()
	other := testutil.Must(ledger.Transact(s.Ctx, keyed("other"), roll, e))
	// The rules have dropped the table by now.
	late := testutil.Must(ledger.Transact(s.Ctx, op, roll, &rules.Economy{}))
	for _, got := range loot {
		if got != late.Changes.String() || got == other.Changes.String() {
			t.Errorf("got %s, and later %s", got, late.Changes)
		}
	}
	if line := late.Transaction(); !late.Repeat || line.Reason != op.Reason || line.Game != "g" ||
		!maps.Equal(line.Items, late.Account.Inventories["g"]) {
		t.Errorf("the late repeat is %+v", late)
	}

	_, err := ledger.Transact(s.Ctx, op, gems(1), e)
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != protocol.ErrorKeyReused {
		t.Errorf("another order with the key gave %v", err)
	}
	for _, reason := range []string{"two\nlines", "\x1b[31m", "\xff", strings.Repeat("x", 201)} {
		_, err := ledger.Transact(s.Ctx, accounts.Operation{Key: "bad", Reason: reason}, gems(1), e)
		storetest.ExpectError(t, err, "a reason is one line")
	}
}

func TestOnlyAnAccountThatHoldsSomethingNewHasTheExtendedFormat(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	e, fill := stash()
	id := uuid.NewString()
	coin := economy.Order{Currencies: map[string]int64{economy.Balance: 1}}
	empty := economy.Order{Items: economy.Difference(nil, fill.Items)}
	for i, step := range []struct {
		order  economy.Order
		format byte
	}{
		{coin, fencedlog.SharedFormat},
		{gems(1), fencedlog.ExtendedFormat},
		{coin, fencedlog.ExtendedFormat},
		{gems(-1), fencedlog.SharedFormat},
		{fill, fencedlog.ExtendedFormat},
		{coin, fencedlog.ExtendedFormat}, // This posting holds no item, only a reference to the one before.
		{empty, fencedlog.SharedFormat},
	} {
		testutil.Must(s.Accounts.Ledger(id).Transact(s.Ctx, keyed(i), step.order, e))
		if format := lastRecord(s, id)[0]; format != step.format {
			t.Errorf("posting %d has format %d", i, format)
		}
	}
}

func TestALongLedgerDoesNotRepeatAFullInventory(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	e, fill := stash()
	id := uuid.NewString()
	ledger := s.Accounts.Ledger(id)
	testutil.Must(ledger.Transact(s.Ctx, keyed("fill"), fill, e))
	whole := len(lastRecord(s, id))
	want := maps.Clone(fill.Items)
	random := rand.New(rand.NewPCG(1, 2))
	const changes = 120
	stored := 0
	for i := range changes {
		// Taking ten removes the sort, and giving it again brings it back.
		name := e.Items[random.IntN(sorts)].Name
		amount := int64(1)
		if i%3 == 0 && want[name] > 0 {
			amount = -want[name]
		}
		want[name] += amount
		testutil.Must(ledger.Transact(s.Ctx, keyed(i), economy.Order{Items: map[string]int64{name: amount}}, e))
		stored += len(lastRecord(s, id))
		held := testutil.Must(ledger.Account(s.Ctx)).Inventories["g"]
		if wrong := economy.Difference(held, want); wrong != nil {
			t.Fatalf("after change %d, the inventory is off by %v", i, wrong)
		}
	}
	t.Logf("a whole inventory takes %d bytes, and a posting %d on average", whole, stored/changes)
	if stored/changes > whole/4 {
		t.Error("the postings are too large")
	}

	export := testutil.Must(s.Accounts.Export(s.Ctx, testutil.Must(ledger.Account(s.Ctx))))
	if wrong := economy.Difference(export["account"].(*accounts.Account).Inventories["g"], want); wrong != nil {
		t.Errorf("the export is off by %v", wrong)
	}
	for s.Accounts.Erase(s.Ctx, id) == nil && testutil.Must(s.Accounts.UnfinishedErasure(s.Ctx, 0)) != "" {
	}
	if account := testutil.Must(ledger.Account(s.Ctx)); !account.Deleted || account.Inventories != nil {
		t.Errorf("deleting left %+v", account)
	}
}
