package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// manySorts is how many sorts of item startTwoEconomies adds to cards.
const manySorts = 1000

// startTwoEconomies runs tanks, and cards with gems, salvage, a repair kit of its own and many other items.
func startTwoEconomies(t *testing.T) *testNode {
	t.Parallel()
	text := "economy:\n  currencies: {gems: {}, salvage: {}}\n  items:\n"
	text += "    repair_kit: {stack: 9, price: 1, currency: salvage}\n"
	for i := range manySorts {
		text += fmt.Sprintf("    part_%d: {stack: 9, description: %s}\n", i, strings.Repeat("word ", 20))
	}
	stock := loadRules(t, cards.Game())
	extended, err := stock.With(append(slices.Clone(stock.Files()), rules.File{Name: "z.yaml", Data: []byte(text)}))
	testutil.Check(t, err)
	return startNode(t, server.Config{Games: []*sim.Rules{loadRules(t, tanks.Game()), extended}})
}

func TestABackendAndAPlayerTradeInSeveralGames(t *testing.T) {
	n := startTwoEconomies(t)
	c := n.dial(client.Options{})
	await[protocol.Profile](n, c)
	path := "accounts/" + idOf(c) + "/transactions"
	shop := n.backend(operator.ScopeCredit, operator.ScopeReadAccounts)
	want := func(got any, text string) {
		t.Helper()
		if fmt.Sprint(got) != text {
			t.Errorf("got %v, want %s", got, text)
		}
	}

	shop.call(200, path, `{"key":"1","currencies":{"gems":7,"salvage":200}}`)
	want(await[protocol.Profile](n, c).Currencies, "map[gems:7 salvage:200]")
	exchange := `{"key":"2","reason":"Order <17>","game":"cards","currencies":{"gems":-5},"items":{"repair_kit":2}}`
	n.backend(operator.ScopeReadAccounts).call(403, path, exchange)
	for _, repeat := range []bool{false, true} {
		r := shop.call(200, path, exchange)
		want([]any{r["repeat"] == repeat, r["currencies_after"], r["items"]}, "[true map[gems:2] map[repair_kit:2]]")
	}
	want(shop.call(409, path, `{"key":"2","currencies":{"gems":1}}`)["code"], "conflict")
	want(shop.call(409, path, `{"key":"3","currencies":{"gems":-5,"balance":9}}`)["code"], "too_little_money")
	want(shop.call(200, path, `{"key":"3","currencies":{"gems":-5},"partial":true}`)["currencies"], "map[gems:-2]")
	want(shop.call(400, path, `{"key":"4","game":"tanks","currencies":{"gems":1}}`)["code"], "unknown_currency")
	want(shop.call(400, path, `{"key":"4","game":"chess","currencies":{"balance":1}}`)["code"], "unknown_game")
	card := do(n, c, protocol.GetCatalog{Game: "cards"}).Items[0].Name
	want(shop.call(400, path, `{"key":"4","items":{"`+card+`":2}}`)["code"], "bad_amount")
	want(shop.call(400, path, `{"key":"4"}`)["code"], "bad_request")

	// The games share the salvage, but not the repair kits.
	want(do(n, c, protocol.Buy{Game: "cards", Item: "repair_kit", Count: 3, Key: "a"}).Count, "5")
	wantRequestError(n, c, protocol.Buy{Game: "cards", Item: "repair_kit", Key: "a"}, protocol.ErrorKeyReused)
	want(do(n, c, protocol.Buy{Item: "field_pack", Key: "b"}).Items, "map[repair_kit:3 supply_crate:1]")
	want(do(n, c, protocol.Sell{Item: "repair_kit", Key: "c"}).Currencies, "map[salvage:10]")
	want(shop.call(200, "accounts/"+idOf(c), "")["inventories"],
		"map[cards:map[repair_kit:5] tanks:map[repair_kit:2 supply_crate:1]]")
	opened := do(n, c, protocol.Consume{Item: "supply_crate", Key: "d"})
	again := do(n, c, protocol.Consume{Item: "supply_crate", Key: "d"})
	again.Time = opened.Time
	want(again.Transaction, fmt.Sprint(opened.Transaction))
	wantRequestError(n, c, protocol.Consume{Item: "supply_crate", Key: "e"}, protocol.ErrorTooFewItems)

	lines := do(n, c, protocol.ListLedger{}).Lines
	want(len(lines), "7")
	want([]any{lines[5].Reason, lines[5].Game, lines[5].Currencies}, "[Order <17> cards map[gems:-5]]")

	// This service is no node's, so it has to ask for the rules, as the admin command does.
	config := operator.Config{Bus: n.bus, Store: n.store, Games: []sim.Game{tanks.Game(), cards.Game()}}
	everything := operator.TransactionRequest{Key: "all", Items: map[string]int64{}}
	for i := range manySorts {
		everything.Items[fmt.Sprint("part_", i)] = 1
	}
	receipt, err := operator.New(config, operator.Admin("test")).Transact(n.ctx, idOf(c), everything)
	if err != nil || !maps.Equal(receipt.ItemsAfter, everything.Items) {
		t.Fatalf("granting everything left %d sorts: %v", len(receipt.ItemsAfter), err)
	}
	do(n, c, protocol.ClaimGrant{})
	returned := n.dial(tokensOf(c))
	want(len(await[protocol.Profile](n, returned).Careers["cards"].Inventory), fmt.Sprint(manySorts+1))
	want(len(do(n, returned, protocol.GetCatalog{Game: "cards"}).CountedItems), fmt.Sprint(manySorts+1))
}
