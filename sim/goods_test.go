package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim/rules"
)

// validGoods starts at line 18 when it follows validRules.
const validGoods = `economy:
  currencies: {gems: {title: Gems}}
  items:
    medkit: {stack: 5, price: 4, sell: 2, currency: gems}
    crate: {stack: 9, consumable: true, gives: {junk: 1}}
  bundles:
    pack: {price: 9, gives: {medkit: 2, junk: 3}}
  loot:
    junk: {rolls: 2, drops: [{weight: 3, gives: {gems: 1}}, {}]}
  rewards:
    duel: {gives: {win: {pack: 1}}, per: {kills: {pays: 1, in: medkit, cap: 2}}}
  quests:
    first: {mode: duel, gives: {crate: 1}}
`

func TestErrorsInGoods(t *testing.T) {
	for _, c := range [][3]string{
		{"currency: gems", "currency: gem", `game.yaml:21: there is no currency "gem"; did you mean "gems"?`},
		{"sell: 2", "sell: 5", `game.yaml:21: medkit sells for 5 and costs only 4`},
		{"stack: 5", "stack: 5, levels: {kind: tank}", `game.yaml:21: medkit has a stack, so it cannot have levels`},
		{"stack: 5, ", "", `game.yaml:21: medkit needs at least one level, or a stack`},
		{"consumable: true, ", "", `game.yaml:22: crate gives something when it is consumed`},
		{"{junk: 1}", "{jumk: 1}", `game.yaml:22: there is no currency, item, bundle or loot table "jumk"; did`},
		{"{junk: 1}", "junk", `game.yaml:22: gives takes up to 256 names, each with an amount`},
		{"{junk: 1}", "{junk: 0}", `game.yaml:22: junk: "0" is outside 1 to 1000000000`},
		{"{junk: 1}", "{junk: 9999}", `game.yaml:22: this may unpack to over 10000`},
		{"junk: 3", "junk: 1000000000", `game.yaml:24: pack may unpack to over 10000`},
		{"medkit: 2", "medkit: 6", `game.yaml:24: pack gives 6 of medkit, which no player has room for`},
		{"{junk: 1}", "{medkit: 6}", `game.yaml:22: crate gives 6 of medkit, which no player has room for`},
		{"{medkit: 2, junk: 3}", "{}", `game.yaml:24: pack gives nothing`},
		{"{gems: 1}", "{pack: 1}", `game.yaml:26: pack contains itself`},
		{"[{weight: 3, gives: {gems: 1}}, {}]", "[]", `game.yaml:26: junk needs at least one drop`},
		{"weight: 3", "weight: 0", `game.yaml:26: weight: "0" is outside 1 to`},
		{"{title: Gems}", "{}, crate: {}", `game.yaml:19: crate is already defined at game.yaml:22`},
		{"  loot:", "    balance: {gives: {gems: 1}}\n  loot:", `game.yaml:25: balance is the name of the first`},
		{"in: medkit", "in: pack", `game.yaml:28: there is no currency or counted item "pack"`},
		{"gives: {crate: 1}", "item: crate", `game.yaml:30: crate is counted, so write gives: {crate: 1}`},
		{"crate: 1}}\n", "crate: 1}}\n---\neconomy: {items: {medkit: {stack: 1}}}",
			`game.yaml:32: medkit is already defined at game.yaml:21`},
		{"crate: 1}}\n", "crate: 1}}\n---\neconomy: {items: [medkit]}", `game.yaml:32: items takes names`},
		{"crate: 1}}\n", "crate: 1}}\n  bank: {}\n---\neconomy: {bank: {}}",
			`game.yaml:33: bank is already defined at game.yaml:31`},
	} {
		_, err := load(validRules + strings.Replace(validGoods, c[0], c[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) || strings.Contains(err.Error(), "\n") {
			t.Errorf("\n got %v\nwant %s", err, c[2])
		}
	}
}

func TestAnEconomyIsSpreadOverFilesAndStartsWithTheBalance(t *testing.T) {
	first, err := load(validRules + validGoods)
	if err != nil {
		t.Fatal(err)
	}
	more := "economy:\n  currencies: {balance: {title: Gold}}\n  items:\n"
	for i := range 1022 {
		more += fmt.Sprintf("    part%d: {stack: 1}\n", i)
	}
	both, err := first.With(append(first.Files()[:1:1], rules.File{Name: "more.yaml", Data: []byte(more)}))
	if err != nil {
		t.Fatal(err)
	}
	e := both.Economy()
	if got := fmt.Sprint(e.Currencies, len(e.Items)); got != "[{balance Gold} {gems Gems}] 1024" {
		t.Errorf("the currencies and the number of items are %s", got)
	}
	more += "    one_more: {stack: 1}\n"
	_, err = first.With(append(first.Files()[:1:1], rules.File{Name: "more.yaml", Data: []byte(more)}))
	if err == nil || !strings.Contains(err.Error(), "items takes up to 1024 names") {
		t.Errorf("1,025 items gave %v", err)
	}
}
