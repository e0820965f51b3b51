package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// readGoods fills a rules.Goods. checkGoods checks its names, once the economy has been read.
func (r *reader) readGoods(n *node, into reflect.Value, tag reflect.StructTag, name string) rules.Goods {
	if n.form == scalar || n.form == list || len(n.entries) > maxItems {
		r.report(n.location, "%s takes up to %d names, each with an amount, as in {gems: 5}", name, maxItems)
		return nil
	}
	goods := rules.Goods{}
	for _, e := range n.entries {
		var amount int32
		r.readValue(e.value, reflect.ValueOf(&amount).Elem(), tag, fmt.Sprintf("%.70s", e.key))
		goods[e.key] = amount
	}
	into.Set(reflect.ValueOf(goods))
	return goods
}

// checkTrade checks the currencies, prices, bundles and loot tables, and fills in their defaults.
func (r *reader) checkTrade(e *rules.Economy, n *node) {
	putBalanceFirst(e)
	r.checkGoodsNames(e, n)
	var currencies []string
	for i := range e.Currencies {
		currency := &e.Currencies[i]
		currency.Title = cmp.Or(currency.Title, currency.Name)
		currencies = append(currencies, currency.Name)
	}
	sizes := unpackedSizes{reader: r, economy: e, node: n, open: map[string]bool{}}
	for i := range e.Bundles {
		bundle := &e.Bundles[i]
		bundle.Title = cmp.Or(bundle.Title, bundle.Name)
		r.checkKnown(n.locationOf("bundles", bundle.Name, "currency"), "currency", bundle.Currency, currencies)
		sizes.of(bundle.Name)
		if bundle.Price > 0 {
			r.checkFitsStacks(e, n.locationOf("bundles", bundle.Name, "gives"), bundle.Name, bundle.Gives)
		}
	}
	for i := range e.Loot {
		table := &e.Loot[i]
		table.Title = cmp.Or(table.Title, table.Name)
		sizes.of(table.Name)
	}
	for i := range e.Items {
		item := &e.Items[i]
		r.checkKnown(n.locationOf("items", item.Name, "currency"), "currency", item.Currency, currencies)
		for j := range item.Levels {
			level := &item.Levels[j]
			if level.Currency != "" {
				r.checkKnown(n.locationOf("items", item.Name, "levels"), "currency", level.Currency, currencies)
			}
			level.Currency = cmp.Or(level.Currency, item.Currency)
		}
		r.checkGoods(e, n.locationOf("items", item.Name, "gives"), item.Gives)
		r.checkFitsStacks(e, n.locationOf("items", item.Name, "gives"), item.Name, item.Gives)
	}
}

// checkFitsStacks reports a purchase or a use that would be refused even with an empty inventory.
func (r *reader) checkFitsStacks(e *rules.Economy, at location, giver string, goods rules.Goods) {
	for _, name := range slices.Sorted(maps.Keys(goods)) {
		item := e.Item(name)
		if item != nil && item.Counted() && goods[name] > item.Stack {
			r.report(at, "%s gives %d of %s, which no player has room for, since its stack is %d",
				giver, goods[name], name, item.Stack)
		}
	}
}

// putBalanceFirst keeps the meaning of the balance from depending on the order of lines or files.
func putBalanceFirst(e *rules.Economy) {
	balance := rules.Currency{Name: rules.Balance}
	if declared := e.Currency(rules.Balance); declared != nil {
		balance = *declared
	}
	others := slices.DeleteFunc(e.Currencies, func(c rules.Currency) bool { return c.Name == rules.Balance })
	e.Currencies = append([]rules.Currency{balance}, others...)
}

// checkGoodsNames checks that a name in a rules.Goods can mean only one thing.
func (r *reader) checkGoodsNames(e *rules.Economy, n *node) {
	taken := map[string]location{}
	for _, key := range []string{"items", "currencies", "bundles", "loot"} {
		written := n.find(key)
		if written == nil {
			continue
		}
		for _, definition := range written.value.entries {
			first, duplicate := taken[definition.key]
			// An unlock may be called balance, since goods are not the only way to get one.
			isBalance := definition.key == rules.Balance && key != "currencies"
			switch {
			case duplicate:
				r.report(definition.location, "%.70s is already defined at %s", definition.key, first)
			case isBalance && (key != "items" || e.Item(rules.Balance).Counted()):
				r.report(definition.location, "%s is the name of the first currency", rules.Balance)
			case key != "items":
				r.checkName(definition.location, definition.key)
			}
			taken[definition.key] = definition.location
		}
	}
}

func (r *reader) checkRewardGoods(e *rules.Economy, n *node, rewards rules.Rewards) {
	r.checkGoods(e, n.locationOf("rewards", rewards.Name, "gives", "win"), rewards.Gives.Win)
	r.checkGoods(e, n.locationOf("rewards", rewards.Name, "gives", "draw"), rewards.Gives.Draw)
	r.checkGoods(e, n.locationOf("rewards", rewards.Name, "gives", "loss"), rewards.Gives.Loss)
	for _, bonus := range rewards.Bonuses {
		item := e.Item(bonus.In)
		if e.Currency(bonus.In) == nil && (item == nil || !item.Counted()) {
			at := n.locationOf("rewards", rewards.Name, "per", bonus.Name, "in")
			r.report(at, "there is no currency or counted item %.70q", bonus.In)
		}
	}
}

// checkGoods checks that goods exist, and are not too many to give at once. The economy must have been read.
func (r *reader) checkGoods(e *rules.Economy, at location, goods rules.Goods) {
	sizes := unpackedSizes{reader: r, economy: e}
	if sizes.ofGoods(at, goods) > rules.MaxUnpacked {
		r.reportTooLarge(at, "this")
	}
}

func (r *reader) reportTooLarge(at location, what string) {
	r.report(at, "%s may unpack to over %d bundles, rolls and entries; give fewer", what, rules.MaxUnpacked)
}

// unpackedSizes works out the Unpacked of bundles and loot tables, and checks what they give.
type unpackedSizes struct {
	*reader
	economy *rules.Economy
	// node is the economy section, or nil once every size is known.
	node *node
	// open has the bundles and tables that contain the one being measured.
	open map[string]bool
}

func (s unpackedSizes) ofGoods(at location, goods rules.Goods) (size int64) {
	e := s.economy
	for _, name := range slices.Sorted(maps.Keys(goods)) {
		if !s.spendWork(at, int64(len(e.Items)+len(e.Bundles)+len(e.Loot))/32) {
			break
		}
		size++
		switch {
		case e.Currency(name) != nil, e.Item(name) != nil:
		case s.open[name]:
			s.report(at, "%s contains itself", name)
		case e.Bundle(name) != nil, e.LootTable(name) != nil:
			size += int64(goods[name]) * s.of(name)
		default:
			s.checkKnown(at, "currency, item, bundle or loot table", name, goodsNames(e))
		}
	}
	return size
}

// of returns the size of a bundle or a table. One that is too large is reported, and then counts as 1.
func (s unpackedSizes) of(name string) int64 {
	bundle := s.economy.Bundle(name)
	table := s.economy.LootTable(name)
	var size *int64
	if bundle != nil {
		size = &bundle.Unpacked
	} else {
		size = &table.Unpacked
	}
	if *size != 0 || s.node == nil {
		return *size
	}
	s.open[name] = true
	defer delete(s.open, name)
	var at location
	if bundle != nil {
		at = s.node.locationOf("bundles", name, "gives")
		*size = 1 + s.ofGoods(at, bundle.Gives)
	} else {
		at = s.node.locationOf("loot", name)
		*size = s.ofTable(table)
	}
	if *size > rules.MaxUnpacked {
		s.reportTooLarge(at, name)
		*size = 1
	}
	return *size
}

func (s unpackedSizes) ofTable(table *rules.LootTable) int64 {
	written := s.node.find("loot").value.find(table.Name).value.find("drops").value.asList()
	var largest int64
	for i, drop := range table.Drops {
		largest = max(largest, s.ofGoods(written[i].location, drop.Gives))
	}
	return int64(table.Rolls) * (1 + largest)
}

func goodsNames(e *rules.Economy) (names []string) {
	for _, currency := range e.Currencies {
		names = append(names, currency.Name)
	}
	for _, item := range e.Items {
		names = append(names, item.Name)
	}
	for _, bundle := range e.Bundles {
		names = append(names, bundle.Name)
	}
	for _, table := range e.Loot {
		names = append(names, table.Name)
	}
	return names
}
