package economy

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// An Order asks for a change to a player's holdings, by the names in a game's rules.
type Order struct {
	Game string `json:"game,omitempty"`
	// Currencies and Items are added, or taken if they are negative. An unlock is 1 or -1.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	Items      map[string]int64 `json:"items,omitempty"`
	// Bundles and Loot say how often each bundle is given, and each loot table rolled.
	Bundles map[string]int64 `json:"bundles,omitempty"`
	Loot    map[string]int64 `json:"loot,omitempty"`
	// Partial takes what there is and gives what fits, instead of refusing.
	Partial bool `json:"partial,omitempty"`
}

// OrderOf returns the order that gives goods from the rule files.
func OrderOf(e *rules.Economy, goods rules.Goods) Order {
	order := Order{Game: e.Game}
	for _, name := range names(goods) {
		order.add(e, name, int64(goods[name]))
	}
	return order
}

// add puts an amount in whichever of the order's maps its name belongs to.
func (o *Order) add(e *rules.Economy, name string, amount int64) {
	into := &o.Items
	switch {
	case e.Currency(name) != nil:
		into = &o.Currencies
	case e.Bundle(name) != nil:
		into = &o.Bundles
	case e.LootTable(name) != nil:
		into = &o.Loot
	}
	setInMap(into, name, (*into)[name]+amount)
}

// IsEmpty reports whether the order names nothing.
func (o Order) IsEmpty() bool { return len(o.Currencies) == 0 && !o.NeedsGame() }

// NeedsGame reports whether the order names anything that belongs to one game, as currencies do not.
func (o Order) NeedsGame() bool { return len(o.Items)+len(o.Bundles)+len(o.Loot) > 0 }

// ChangesOnlyBalance reports whether the order names the balance and nothing else.
func (o Order) ChangesOnlyBalance() bool {
	return !o.NeedsGame() && slices.Equal(names(o.Currencies), []string{Balance})
}

// String lists the order's amounts for people, as in "gems -5, medkit +2".
func (o Order) String() string { return listChanges(o.Currencies, o.Items, o.Bundles, o.Loot) }

// Resolve checks the order against a game's rules, opens its bundles and rolls its loot. The seed decides
// the loot, so a player must not be able to choose or learn it. e may be nil if only the balance changes.
func (o Order) Resolve(e *rules.Economy, seed uint64) (Transaction, error) {
	if e == nil {
		e = &rules.Economy{Game: "the server"}
	}
	if err := o.Check(); err != nil {
		return Transaction{}, err
	}
	if err := o.CheckNames(e); err != nil {
		return Transaction{}, err
	}
	return o.unpack(e, seed), nil
}

// Check makes the checks that need no rules.
func (o Order) Check() error {
	if o.IsEmpty() {
		return reject(protocol.ErrorBadRequest, "a transaction needs at least one currency, item, bundle or loot table")
	}
	for _, part := range []struct {
		amounts     map[string]int64
		least, most int64
	}{
		{o.Currencies, -protocol.MaxAmount, protocol.MaxAmount},
		{o.Items, -protocol.MaxAmount, protocol.MaxAmount},
		{o.Bundles, 1, rules.MaxUnpacked},
		{o.Loot, 1, rules.MaxUnpacked},
	} {
		for _, name := range names(part.amounts) {
			amount := part.amounts[name]
			if amount == 0 {
				return reject(protocol.ErrorBadAmount, "the amount of %.70q is 0", name)
			}
			if amount < part.least || amount > part.most {
				return reject(protocol.ErrorBadAmount, "the amount %d of %.70q is outside %d to %d",
					amount, name, part.least, part.most)
			}
		}
	}
	return nil
}

// CheckNames checks that a game has all that the order names, and that it does not unpack to too much.
func (o Order) CheckNames(e *rules.Economy) error {
	for _, name := range names(o.Currencies) {
		if name != Balance && e.Currency(name) == nil {
			return rejectName(e, protocol.ErrorUnknownCurrency, "currency", name)
		}
	}
	for _, name := range names(o.Items) {
		if err := checkItemAmount(e, name, o.Items[name]); err != nil {
			return err
		}
	}
	var unpacked int64
	for _, name := range names(o.Bundles) {
		bundle := e.Bundle(name)
		if bundle == nil {
			return rejectName(e, protocol.ErrorUnknownItem, "bundle", name)
		}
		unpacked += o.Bundles[name] * bundle.Unpacked
	}
	for _, name := range names(o.Loot) {
		table := e.LootTable(name)
		if table == nil {
			return rejectName(e, protocol.ErrorUnknownItem, "loot table", name)
		}
		unpacked += o.Loot[name] * table.Unpacked
	}
	if unpacked > rules.MaxUnpacked {
		return reject(protocol.ErrorBadAmount, "that may unpack to %d bundles, rolls and entries, and the most is %d",
			unpacked, rules.MaxUnpacked)
	}
	return nil
}

// rejectName says that a game has nothing of some sort by a name, and what else has that name.
func rejectName(e *rules.Economy, code, sort, name string) error {
	var other string
	switch {
	case e.Currency(name) != nil:
		other = "a currency"
	case e.Item(name) != nil:
		other = "an item"
	case e.Bundle(name) != nil:
		other = "a bundle"
	case e.LootTable(name) != nil:
		other = "a loot table"
	default:
		return reject(code, "%s has no %s %.70q", e.Game, sort, name)
	}
	return reject(code, "%s has no %s %.70q, but it has %s of that name", e.Game, sort, name, other)
}

func checkItemAmount(e *rules.Economy, name string, amount int64) error {
	item := e.Item(name)
	switch {
	case item == nil:
		return rejectName(e, protocol.ErrorUnknownItem, "item", name)
	case item.Counted():
	case amount != 1 && amount != -1:
		return reject(protocol.ErrorBadAmount, "%s is not counted, so its amount is 1 or -1", name)
	case item.Starter && amount < 0:
		return reject(protocol.ErrorBadAmount, "%s is a starter item, which everybody owns", name)
	}
	return nil
}

// unpack is Resolve for an order whose names are known to be right.
func (o Order) unpack(e *rules.Economy, seed uint64) Transaction {
	u := unpacker{economy: e, dice: space.Rand(seed)}
	u.transaction.Partial = o.Partial
	if o.NeedsGame() {
		u.transaction.Game = e.Game
	}
	u.addOrder(o, &u.transaction.Goods)
	return u.transaction
}

// An unpacker builds a transaction from an order.
type unpacker struct {
	economy     *rules.Economy
	dice        space.Rand
	transaction Transaction
}

func (u *unpacker) addOrder(o Order, into *Goods) {
	for _, name := range names(o.Currencies) {
		setOrDelete(&into.Currencies, name, into.Currencies[name]+o.Currencies[name])
	}
	for _, name := range names(o.Items) {
		amount := o.Items[name]
		switch item := u.economy.Item(name); {
		case item.Counted():
			setOrDelete(&into.Items, name, into.Items[name]+amount)
			setInMap(&u.transaction.Stacks, name, int64(item.Stack))
		case !item.Starter:
			setOrDelete(&into.Unlocks, name, into.Unlocks[name]+amount)
		}
	}
	for _, name := range names(o.Bundles) {
		contents := OrderOf(u.economy, u.economy.Bundle(name).Gives)
		for range o.Bundles[name] {
			u.addOrder(contents, into)
		}
	}
	for _, name := range names(o.Loot) {
		table := u.economy.LootTable(name)
		for range o.Loot[name] * int64(table.Rolls) {
			u.addOrder(OrderOf(u.economy, u.roll(table).Gives), &u.transaction.Drops)
		}
	}
}

func (u *unpacker) roll(table *rules.LootTable) rules.Drop {
	// With 64 bits, the remainder favours no drop measurably, even if the weights are large.
	wide := uint64(u.dice.Uint32())<<32 | uint64(u.dice.Uint32())
	ticket := int64(wide % uint64(table.TotalWeight()))
	drops := table.Drops
	for ticket >= int64(drops[0].Weight) {
		ticket -= int64(drops[0].Weight)
		drops = drops[1:]
	}
	return drops[0]
}
