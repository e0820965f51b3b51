package economy

import (
	"encoding/json"
	"errors"
	"math"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

type amounts = map[string]int64

// economyWithGoods is sampleEconomy with a second currency, counted items, bundles and loot.
func economyWithGoods() *rules.Economy {
	e := sampleEconomy()
	e.Currencies = []rules.Currency{{Name: Balance}, {Name: "gems"}}
	e.Items = append(e.Items,
		rules.Item{Name: "medkit", Stack: 5, Price: 4, Sell: 2, Currency: "gems", Consumable: true},
		rules.Item{Name: "bolt", Stack: 9},
		rules.Item{Name: "crate", Stack: 9, Consumable: true, Gives: rules.Goods{"junk": 1}},
		rules.Item{Name: "hat", Price: 6, Sell: 3, Currency: "gems", Levels: []rules.Level{{}, {Price: 7}}},
	)
	e.Bundles = []rules.Bundle{
		{Name: "pack", Price: 9, Currency: "gems", Gives: rules.Goods{"medkit": 2, "gems": 20, "car": 1}, Unpacked: 4},
		{Name: "garage", Price: 1, Gives: rules.Goods{"car": 1, "cart": 1}, Unpacked: 3},
	}
	e.Loot = []rules.LootTable{{Name: "junk", Rolls: 2, Unpacked: 4, Drops: []rules.Drop{
		{Weight: 6, Gives: rules.Goods{"bolt": 1}}, {Weight: 3}, {Weight: 1, Gives: rules.Goods{"gems": 1}},
	}}}
	return e
}

func carryOut(h *Holdings, order Order) (Changes, error) {
	before := h.Clone()
	err := h.Transact(economyWithGoods(), 1, order)
	return h.ChangesSince(before), err
}

func wantChanges(t *testing.T, h *Holdings, order Order, want string) {
	t.Helper()
	changes, err := carryOut(h, order)
	if err != nil || changes.String() != want {
		t.Errorf("%s changed %s, want %s: %v", order, changes, want, err)
	}
}

func codeOf(err error) string {
	rejection, _ := errors.AsType[protocol.Error](err)
	return rejection.Code
}

func TestATransactionIsAllOrNothing(t *testing.T) {
	h := &Holdings{}
	wantChanges(t, h, Order{Currencies: amounts{"gems": 5, Balance: 1}, Items: amounts{"medkit": 4, "car": 1}},
		"balance +1, gems +5, car +1, medkit +4")
	before := toJSON(h)
	pay := amounts{"gems": -1}
	for _, c := range []struct {
		code  string
		order Order
	}{
		{protocol.ErrorTooLittleMoney, Order{Currencies: amounts{Balance: 9, "gems": -6}, Items: amounts{"bolt": 1}}},
		{protocol.ErrorTooFewItems, Order{Currencies: pay, Items: amounts{"car": -1, "medkit": -5}}},
		{protocol.ErrorTooFewItems, Order{Currencies: pay, Items: amounts{"jet": -1}}},
		{protocol.ErrorInventoryFull, Order{Currencies: pay, Items: amounts{"medkit": 2}}},
		{protocol.ErrorInventoryFull, Order{Bundles: amounts{"pack": 1}}},
		// The pack's own gems cannot pay for it.
		{protocol.ErrorTooLittleMoney, Order{
			Currencies: amounts{"gems": -9}, Items: amounts{"medkit": -4}, Bundles: amounts{"pack": 1},
		}},
		{protocol.ErrorUnknownCurrency, Order{Currencies: amounts{"medkit": 1}}},
		{protocol.ErrorUnknownItem, Order{Items: amounts{"gems": 1}}},
		{protocol.ErrorUnknownItem, Order{Bundles: amounts{"junk": 1}}},
		{protocol.ErrorUnknownItem, Order{Loot: amounts{"pack": 1}}},
		{protocol.ErrorBadRequest, Order{}},
		{protocol.ErrorBadAmount, Order{Currencies: amounts{"gems": 0}}},
		{protocol.ErrorBadAmount, Order{Currencies: amounts{"gems": protocol.MaxAmount}}},
		{protocol.ErrorBadAmount, Order{Currencies: amounts{"gems": math.MinInt64}, Partial: true}},
		{protocol.ErrorBadAmount, Order{Items: amounts{"car": 2}}},
		{protocol.ErrorBadAmount, Order{Items: amounts{"cart": -1}}},
		{protocol.ErrorBadAmount, Order{Bundles: amounts{"pack": -1}}},
		{protocol.ErrorBadAmount, Order{Loot: amounts{"junk": rules.MaxUnpacked}}},
	} {
		if _, err := carryOut(h, c.order); codeOf(err) != c.code || toJSON(h) != before {
			t.Errorf("%s gave %v, want %s, and left %s", c.order, err, c.code, toJSON(h))
		}
	}
}

func TestAPartialTransactionTakesWhatThereIsAndGivesWhatFits(t *testing.T) {
	h := &Holdings{}
	wantChanges(t, h, Order{Currencies: amounts{"gems": 3, Balance: -1}, Items: amounts{"medkit": 8}, Partial: true},
		"gems +3, medkit +5")
	wantChanges(t, h, Order{Currencies: amounts{"gems": -9}, Items: amounts{"medkit": -9, "jet": -1}, Partial: true},
		"gems -3, medkit -5")
	if toJSON(h) != `{"balance":0}` {
		t.Errorf("an account that holds nothing stores %s", toJSON(h))
	}
}

func TestWhatIsAboveAStackStays(t *testing.T) {
	h := &Holdings{}
	testutil.Must(h.Apply(Transaction{Game: "g", Goods: Goods{Items: amounts{"medkit": 8}}}))
	wantChanges(t, h, Order{Items: amounts{"medkit": 1}, Partial: true}, "nothing")
	wantChanges(t, h, Order{Items: amounts{"medkit": -1}}, "medkit -1")
}

func TestLootFollowsItsWeightsAndItsSeed(t *testing.T) {
	e := economyWithGoods()
	order := Order{Loot: amounts{"junk": 2500}}
	first := testutil.Must(order.Resolve(e, 1))
	bolts := first.Drops.Items["bolt"]
	gems := first.Drops.Currencies["gems"]
	// Of 5,000 rolls, four standard deviations are 139 bolts and 85 gems.
	if bolts < 3000-139 || bolts > 3000+139 || gems < 500-85 || gems > 500+85 {
		t.Errorf("5,000 rolls gave %d bolts and %d gems", bolts, gems)
	}
	same := toJSON(testutil.Must(order.Resolve(e, 1)))
	if same != toJSON(first) || same == toJSON(testutil.Must(order.Resolve(e, 2))) {
		t.Error("the seed does not decide the loot")
	}
}

// A refusal that depended on the dice would let a player roll until they liked the loot.
func TestLootIsNeverRefused(t *testing.T) {
	h := &Holdings{}
	wantChanges(t, h, Order{Items: amounts{"bolt": 9, "crate": 9}}, "bolt +9, crate +9")
	testutil.Check(t, h.Consume(economyWithGoods(), Trade{Name: "crate", Count: 9, Seed: 1}))
	if h.Count("g", "bolt") <= 9 || h.Count("g", "crate") != 0 {
		t.Errorf("opening the crates left %s", toJSON(h))
	}
}

func TestANameOfTheWrongSortIsToldWhatItIs(t *testing.T) {
	for want, order := range map[string]Order{
		`g has no item "gems", but it has a currency of that name`:     {Items: amounts{"gems": 1}},
		`g has no currency "hat", but it has an item of that name`:     {Currencies: amounts{"hat": 1}},
		`g has no loot table "pack", but it has a bundle of that name`: {Loot: amounts{"pack": 1}},
		`g has no bundle "junk", but it has a loot table of that name`: {Bundles: amounts{"junk": 1}},
		`g has no item "yacht"`: {Items: amounts{"yacht": 1}},
	} {
		_, err := carryOut(&Holdings{}, order)
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTrading(t *testing.T) {
	e := economyWithGoods()
	h := &Holdings{Balance: 8, Currencies: amounts{"gems": 22}}
	upgrade := func(e *rules.Economy, t Trade) error { return h.Upgrade(e, t.Name) }
	for i, step := range []struct {
		trade func(*rules.Economy, Trade) error
		name  string
		count int64
		want  string
	}{
		{h.Purchase, "medkit", 3, "gems -12, medkit +3"},
		{h.Purchase, "medkit", 3, protocol.ErrorTooLittleMoney},
		{h.Purchase, "medkit", -1, protocol.ErrorBadAmount},
		{h.Sell, "medkit", math.MaxInt64, protocol.ErrorBadAmount},
		{h.Purchase, "bolt", 1, protocol.ErrorNotForSale},
		{h.Purchase, "hat", 2, protocol.ErrorBadAmount},
		{h.Purchase, "garage", 2, protocol.ErrorBadAmount},
		{h.Purchase, "hat", 1, "gems -6, hat +1"},
		{upgrade, "hat", 1, "balance -7"},
		{upgrade, "medkit", 1, protocol.ErrorNotOwned},
		{h.Purchase, "pack", 1, protocol.ErrorTooLittleMoney}, // Its own gems cannot pay for it.
		{h.Sell, "hat", 1, "gems +3, hat -1"},
		{h.Sell, "hat", 1, protocol.ErrorTooFewItems},
		{h.Sell, "medkit", 1, "gems +2, medkit -1"},
		{h.Purchase, "pack", 1, "gems +11, car +1, medkit +2"},
		{h.Purchase, "medkit", 2, protocol.ErrorInventoryFull},
		{h.Purchase, "garage", 1, protocol.ErrorAlreadyOwned},
		{h.Sell, "car", 1, protocol.ErrorNotForSale},
		{h.Consume, "car", 1, protocol.ErrorNotConsumable},
		{h.Consume, "medkit", 5, protocol.ErrorTooFewItems},
		{h.Consume, "medkit", 4, "medkit -4"},
	} {
		before := h.Clone()
		got := codeOf(step.trade(e, Trade{Name: step.name, Count: step.count}))
		if changes := h.ChangesSince(before); !changes.IsZero() {
			got += changes.String()
		}
		if got != step.want {
			t.Errorf("step %d, of %s, gave %q, want %q", i, step.name, got, step.want)
		}
	}
}

func TestChangesNameTheItemsOfASecondGame(t *testing.T) {
	h := &Holdings{}
	h.SetCount("a", "bolt", 1)
	h.SetCount("b", "bolt", 2)
	if got := toJSON(h.ChangesSince(Holdings{})); got != `{"game":"a","items":{"b/bolt":2,"bolt":1}}` {
		t.Errorf("the changes are %s", got)
	}
}

// collectStored collects the first player's award as another node would, which has only its JSON.
func collectStored(t *testing.T, h *Holdings, b *FinishedBattle, e *rules.Economy) protocol.Reward {
	var award Award
	testutil.Check(t, json.Unmarshal([]byte(toJSON(b.Awards(e)[0])), &award))
	return h.Collect(award)
}

func TestAModePaysAnyCurrencyOrItem(t *testing.T) {
	e := economyWithGoods()
	e.Rewards[0].Gives.Win = rules.Goods{"pack": 1, Balance: 5}
	e.Rewards[0].Bonuses[0] = rules.Bonus{Name: "kills", Pays: 1, In: "medkit", Every: 1, Cap: 2}
	won := battle(0, []int32{1, 0}, 1500, 1500)
	won.Result.Seats[0]["kills"] = 7
	h := &Holdings{}
	r := collectStored(t, h, won, e)
	if got := toJSON([]any{r.Amount, r.Balance, r.Currencies, r.Items, r.Unpaid}); got !=
		`[105,105,{"gems":20},{"car":1,"medkit":4},""]` {
		t.Errorf("the first win paid %s", got)
	}
	r = collectStored(t, h, won, e)
	if toJSON(r.Items) != `{"medkit":1}` || r.Unpaid != protocol.UnpaidInventoryFull {
		t.Errorf("the second win paid %+v", r)
	}
	won.Players[0].Forfeited = true
	r = collectStored(t, h, won, e)
	if r.Currencies != nil {
		t.Errorf("a forfeit paid %+v", r)
	}
}

func TestAQuestPaysAnyCurrencyOrItem(t *testing.T) {
	e := economyWithGoods()
	e.Quests[0] = rules.Quest{
		Name: "first", Win: true, Item: "hat", Gives: rules.Goods{"crate": 2}, RepeatGives: rules.Goods{"gems": 1},
	}
	h := &Holdings{}
	wantChanges(t, h, Order{Items: amounts{"hat": 1}}, "hat +1")
	for winner, want := range []string{`[{"gems":6},{"crate":2}]`, `[null,null]`, `[{"gems":1},null]`} {
		attempt := battle(winner%2, []int32{0, 0}, 1500, 0)
		attempt.Quest = "first"
		r := collectStored(t, h, attempt, e)
		if got := toJSON([]any{r.Currencies, r.Items}); got != want {
			t.Errorf("attempt %d paid %s, want %s", winner, got, want)
		}
	}
}
