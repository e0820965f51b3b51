package simulation

import (
	"context"
	"maps"
	"strings"

	"github.com/fogline/fogline/persistence/accounts"
)

// This file keeps books of the goods in harness_trade_test.go. They may change only as somebody has ordered, and
// after every posting of any kind, the account must hold just what the books say.

// A tally counts goods. It counts all sorts of relic together, since the dice choose among them.
type tally struct{ marks, boxes, relics int64 }

func tallyOf(currencies, items map[string]int64) tally {
	total := tally{marks: currencies[marks], boxes: items[box]}
	for name, count := range items {
		if strings.HasPrefix(name, relic) {
			total.relics += count
		}
	}
	return total
}

// A deal is the change that an order asks for.
type deal struct {
	change  tally
	partial bool
}

// A goodsBook is what the checker knows of one account's goods.
type goodsBook struct {
	// deals is by idempotency key.
	deals map[string]deal
	held  tally
	// relics has the number of each sort, as the ledger's lines add up.
	relics [relicSorts]int64
}

func (m *moneyChecker) authoriseGoods(player, key string, due deal) {
	m.authorise(player, key, 0)
	goods := &m.book(player).goods
	if goods.deals == nil {
		goods.deals = map[string]deal{}
	}
	goods.deals[key] = due
}

func (m *moneyChecker) checkGoods(player string, posting *accounts.Posting) {
	w := m.world
	goods := &m.book(player).goods
	due := goods.deals[posting.Key]
	want := tally{
		marks:  goods.held.marks + due.change.marks,
		boxes:  goods.held.boxes + due.change.boxes,
		relics: goods.held.relics + due.change.relics,
	}
	possible := tally{marks: max(want.marks, 0), boxes: min(max(want.boxes, 0), boxStack), relics: want.relics}
	if possible != want && !due.partial {
		w.violate(itemsConserved, "%s had %+v, and %s was not refused: %+v", player, goods.held, posting.Key, due)
	}
	account, err := w.storage.stored.Accounts.Ledger(player).Account(context.Background())
	if err != nil {
		panic(err)
	}
	inventory := account.Inventories[w.rules.Economy().Game]
	if held := tallyOf(account.Currencies, inventory); held != possible {
		w.violate(itemsConserved, "after %s, %s holds %+v, and is due %+v", posting.Key, player, held, possible)
	}
	goods.held = possible
	for i := range goods.relics {
		name := relicName(i)
		goods.relics[i] += posting.Changes.Items[name]
		if inventory[name] != goods.relics[i] {
			w.violate(itemsConserved, "%s holds %d of %s, and the ledger adds up to %d",
				player, inventory[name], name, goods.relics[i])
		}
	}
}

// onToldOfGoods checks a receipt, which must list the stored loot however often it is asked for.
func (m *moneyChecker) onToldOfGoods(player, key string, currencies, items map[string]int64) {
	posting := m.posting(player, key)
	if posting == nil || !maps.Equal(posting.Changes.Currencies, currencies) ||
		!maps.Equal(posting.Changes.Items, items) {
		m.world.violate(trueReceipt, "%s was said to have got %v and %v for %s, but the ledger has %+v",
			player, currencies, items, key, posting)
	}
}
