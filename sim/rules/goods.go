package rules

import (
	"errors"
	"slices"
)

// Balance names the currency that every game has, and that comes first among its currencies.
const Balance = "balance"

// MaxUnpacked bounds the work of opening bundles and rolling loot at one time. It counts each bundle,
// each roll and each entry of what they give.
const MaxUnpacked = 10_000

// Goods are amounts of currencies, items, bundles and loot tables, by name. No two of those share a name.
type Goods map[string]int32

// A Currency is a sort of money. An account has one wallet, so games that declare the same name share
// the money.
type Currency struct {
	Name  string
	Title string `rule:"title" default:"" doc:"The name that players see."`
}

// A Bundle is a fixed set of goods.
type Bundle struct {
	Name        string
	Title       string `rule:"title" default:"" doc:"The name that players see."`
	Description string `rule:"description" default:"" doc:"What the shop says of it."`
	Price       int32  `rule:"price" default:"0" max:"1000000000" doc:"What it costs, or 0 if it is not for sale."`
	Currency    string `rule:"currency" default:"balance" doc:"The currency of its price."`
	Gives       Goods  `rule:"gives" min:"1" max:"1000000000" doc:"Its currencies, items, bundles and loot tables."`
	// Unpacked is the most that opening it once counts towards MaxUnpacked.
	Unpacked int64
}

// Check validates the bundle. It is called when the rules are loaded.
func (b *Bundle) Check() error {
	if len(b.Gives) == 0 {
		return errors.New("gives nothing")
	}
	return nil
}

// A LootTable gives goods by chance.
type LootTable struct {
	Name  string
	Title string `rule:"title" default:"" doc:"The name that players see."`
	Rolls int32  `rule:"rolls" default:"1" min:"1" max:"100" doc:"How many drops it gives. One may come several times."`
	Drops []Drop `rule:"drops" doc:"What a roll may give."`
	// Unpacked is the most that using it once counts towards MaxUnpacked.
	Unpacked int64
}

// Check validates the table. It is called when the rules are loaded.
func (l *LootTable) Check() error {
	if len(l.Drops) == 0 {
		return errors.New("needs at least one drop")
	}
	return nil
}

// TotalWeight returns the sum of the drops' weights.
func (l *LootTable) TotalWeight() (total int64) {
	for _, drop := range l.Drops {
		total += int64(drop.Weight)
	}
	return total
}

// A Drop is one outcome of a roll.
type Drop struct {
	Weight int32 `rule:"weight" default:"1" min:"1" doc:"Its chance, as a share of the table's weights."`
	Gives  Goods `rule:"gives" default:"" min:"1" max:"1000000000" doc:"Currencies, items, bundles and other tables, or nothing."`
}

// Currency returns the currency of that name, or nil.
func (e *Economy) Currency(name string) *Currency {
	return findFirst(e.Currencies, func(c Currency) bool { return c.Name == name })
}

// Bundle returns the bundle of that name, or nil.
func (e *Economy) Bundle(name string) *Bundle {
	return findFirst(e.Bundles, func(b Bundle) bool { return b.Name == name })
}

// LootTable returns the loot table of that name, or nil.
func (e *Economy) LootTable(name string) *LootTable {
	return findFirst(e.Loot, func(l LootTable) bool { return l.Name == name })
}

// HasLoadouts reports whether the game has any item that can be in a loadout.
func (e *Economy) HasLoadouts() bool {
	return slices.ContainsFunc(e.Items, func(i Item) bool { return !i.Counted() })
}
