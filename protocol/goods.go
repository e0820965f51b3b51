package protocol

// MaxCount bounds how many of something one request buys, sells or consumes.
const MaxCount = 1_000_000

// A Currency is a sort of money. Games that have one of the same name share the money.
type Currency struct {
	// Name identifies the currency. The first is always "balance".
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
}

// A CountedItem is something that a player can hold several of.
type CountedItem struct {
	// Name identifies the item in requests.
	Name string `json:"name"`
	// Title is what players see, with Description.
	Title       string `json:"title"`
	Description string `json:"description"`
	// Stack is the most that a player can buy or earn. Loot and what returns from a battle may exceed it.
	Stack int64 `json:"stack"`
	// Price is 0 if the item is not for sale.
	Price int64 `json:"price"`
	// Sell is what the shop pays for one, if it buys the item back.
	Sell int64 `json:"sell,omitempty"`
	// Currency is that of Price and Sell. It is left out for the balance.
	Currency string `json:"currency,omitempty"`
	// Consumable is set if [Consume] takes the item.
	Consumable bool `json:"consumable,omitempty"`
	// Gives has the currencies, items, bundles and loot tables that consuming one gives.
	Gives map[string]int64 `json:"gives,omitempty"`
}

// A Bundle is a fixed set of goods.
type Bundle struct {
	// Name identifies the bundle, also as the item of a [Buy].
	Name string `json:"name"`
	// Title is what players see, with Description.
	Title       string `json:"title"`
	Description string `json:"description"`
	// Price is 0 if the bundle is not for sale.
	Price int64 `json:"price"`
	// Currency is that of Price. It is left out for the balance.
	Currency string `json:"currency,omitempty"`
	// Gives has its currencies, items, bundles and loot tables.
	Gives map[string]int64 `json:"gives" null:"never"`
}

// A LootTable gives goods by chance. It is public, so that a game can show the odds.
type LootTable struct {
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Rolls is how many drops it gives.
	Rolls int    `json:"rolls"`
	Drops []Drop `json:"drops" null:"never"`
}

// A Drop is one outcome of a roll.
type Drop struct {
	// Weight, divided by the sum of the table's weights, is the drop's chance.
	Weight int `json:"weight"`
	// Gives has its currencies, items, bundles and loot tables, if any.
	Gives map[string]int64 `json:"gives,omitempty"`
}

// Sell sells items back to the shop. An unlock goes with all its upgrades.
//
// Errors: [ErrorUnknownItem], [ErrorNotForSale], [ErrorTooFewItems], [ErrorBadAmount], [ErrorKeyReused].
type Sell struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	Item string `json:"item"`
	// Key is as in [Buy].
	Key string `json:"key"`
	// Count is 1 by default, and at most [MaxCount].
	Count int64 `json:"count,omitempty"`
}

// Consume uses up counted items, and gives the player what they hold. The receipt lists that, and a
// repeat lists the same loot.
//
// Errors: [ErrorUnknownItem], [ErrorNotConsumable], [ErrorTooFewItems], [ErrorInventoryFull],
// [ErrorBadAmount], [ErrorKeyReused].
type Consume struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	Item string `json:"item"`
	// Key is as in [Buy].
	Key string `json:"key"`
	// Count is 1 by default, and at most [MaxCount].
	Count int64 `json:"count,omitempty"`
}

// Op implements [Op].
func (Sell) Op() (string, Receipt) { return "sell", Receipt{} }

// Op implements [Op].
func (Consume) Op() (string, Receipt) { return "consume", Receipt{} }
