package protocol

import "encoding/json"

// MaxAmount bounds every balance and amount, so that a JavaScript number holds it exactly.
const MaxAmount = 1<<53 - 1

// MaxKeyLength bounds the key of a purchase, in bytes.
const MaxKeyLength = 128

// MaxReasonLength bounds the reason of a transaction, in bytes.
const MaxReasonLength = 200

// GetCatalog asks what a game sells and pays.
type GetCatalog struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
}

// A Catalog describes a game's economy, which is the same for every player.
type Catalog struct {
	Game string `json:"game"`
	// Items are the unlocks, which a player owns once.
	Items []Item `json:"items"`
	// Currencies starts with the balance.
	Currencies []Currency `json:"currencies,omitempty"`
	// CountedItems are those of which a player holds a number.
	CountedItems []CountedItem `json:"counted_items,omitempty"`
	Bundles      []Bundle      `json:"bundles,omitempty"`
	Loot         []LootTable   `json:"loot,omitempty"`
	Loadout      LoadoutRules  `json:"loadout"`
	// Rewards has an entry for each mode that pays.
	Rewards []Rewards `json:"rewards"`
	Quests  []Quest   `json:"quests"`
	// Leaderboards are read with [GetScores].
	Leaderboards []Board `json:"leaderboards,omitempty"`
	// DailyGrant is what [ClaimGrant] pays, or 0.
	DailyGrant int64 `json:"daily_grant"`
	// Kinds holds, by name, the traits of every level's kind and of the kinds that those refer to.
	// Compare two levels to show what an upgrade gives.
	Kinds map[string]json.RawMessage `json:"kinds" raw:"traits"`
}

// An Item is an unlock: something that a player can own once, upgrade and equip.
type Item struct {
	// Name identifies the item in requests.
	Name string `json:"name"`
	// Title is what players see, with Description.
	Title       string `json:"title"`
	Description string `json:"description"`
	// Price is 0 if the item is not for sale.
	Price int64 `json:"price"`
	// Sell is what the shop pays for it, if it buys the item back.
	Sell int64 `json:"sell,omitempty"`
	// Currency is that of Price and Sell. It is left out for the balance.
	Currency string `json:"currency,omitempty"`
	// Starter is set if every player owns the item.
	Starter bool `json:"starter,omitempty"`
	// Levels starts with level 1.
	Levels []Level `json:"levels" null:"never"`
}

// A Level is one step in an item's upgrades.
type Level struct {
	// Kind is what the item is in battle at this level.
	Kind string `json:"kind"`
	// Price is the cost of the upgrade to this level.
	Price int64 `json:"price"`
	// Currency is that of Price. It is left out for the balance.
	Currency string `json:"currency,omitempty"`
}

// LoadoutRules says which loadouts a game allows.
type LoadoutRules struct {
	// Min is the fewest items in a loadout.
	Min int `json:"min"`
	// Max is the most items in a loadout.
	Max int `json:"max"`
	// Copies is how many times one item may appear.
	Copies int `json:"copies"`
}

// Rewards is what one mode pays.
type Rewards struct {
	Mode string `json:"mode"`
	// Win is the pay for a win, as Draw and Loss are for the other outcomes.
	Win     int64   `json:"win"`
	Draw    int64   `json:"draw"`
	Loss    int64   `json:"loss"`
	Bonuses []Bonus `json:"bonuses"`
	// WinGives has the currencies, items, bundles and loot tables that a win gives too, as DrawGives and
	// LossGives do for the other outcomes.
	WinGives  map[string]int64 `json:"win_gives,omitempty"`
	DrawGives map[string]int64 `json:"draw_gives,omitempty"`
	LossGives map[string]int64 `json:"loss_gives,omitempty"`
	// LeastSeconds is how long a player must play to be paid.
	LeastSeconds int `json:"least_seconds"`
}

// A Bonus is extra pay for a statistic, such as kills.
type Bonus struct {
	Statistic string `json:"statistic"`
	// Pays is the amount for each step.
	Pays int64 `json:"pays"`
	// In is the currency or counted item that it pays. It is left out for the balance.
	In string `json:"in,omitempty"`
	// Every is how much of the statistic makes one step.
	Every int32 `json:"every"`
	// Cap is the most that the bonus pays in one battle.
	Cap int64 `json:"cap"`
}

// A Quest is a fixed battle against bots, with goals to meet.
type Quest struct {
	// Name identifies the quest in requests.
	Name string `json:"name"`
	// Title is what players see, with Story.
	Title string `json:"title"`
	Story string `json:"story"`
	// Mode describes the battle, with Parameters.
	Mode       string            `json:"mode"`
	Parameters map[string]string `json:"parameters,omitempty"`
	// Win is set if the player's team must win, besides meeting the goals.
	Win   bool   `json:"win"`
	Goals []Goal `json:"goals"`
	// Needs names the quests that must be completed first.
	Needs []string `json:"needs"`
	// Reward is the pay for the first completion.
	Reward int64 `json:"reward"`
	// Item is the prize for the first completion.
	Item string `json:"item,omitempty"`
	// Repeat is the pay for each later completion.
	Repeat int64 `json:"repeat"`
	// Gives has the currencies, items, bundles and loot tables that the first completion gives too.
	Gives map[string]int64 `json:"gives,omitempty"`
	// RepeatGives is the same for each later one.
	RepeatGives map[string]int64 `json:"repeat_gives,omitempty"`
}

// A Goal sets bounds on one of the player's statistics.
type Goal struct {
	Statistic string `json:"statistic"`
	AtLeast   int32  `json:"at_least,omitempty"`
	AtMost    *int32 `json:"at_most,omitempty"`
}

// Buy buys an item or a bundle.
//
// Errors: [ErrorUnknownItem], [ErrorNotForSale], [ErrorAlreadyOwned], [ErrorTooLittleMoney],
// [ErrorInventoryFull], [ErrorBadAmount], [ErrorKeyReused].
type Buy struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	Item string `json:"item"`
	// Key is 1 to [MaxKeyLength] bytes that the client makes up for each purchase, such as a UUID.
	// A repeat with the same key changes nothing, and gets the first receipt. An error does not use
	// the key up.
	Key string `json:"key"`
	// Count is 1 by default, and at most [MaxCount]. An unlock can be bought only once.
	Count int64 `json:"count,omitempty"`
}

// Upgrade raises an item by one level.
//
// Errors: [ErrorUnknownItem], [ErrorNotOwned], [ErrorTopLevel], [ErrorTooLittleMoney], [ErrorKeyReused].
type Upgrade struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	Item string `json:"item"`
	// Key is as in [Buy].
	Key string `json:"key"`
}

// A Receipt is the line of the ledger that a request wrote.
type Receipt struct {
	Transaction
	// Level is the item's level after the request.
	Level int `json:"level,omitempty"`
	// Count is how many of a counted item the player holds after the request.
	Count int64 `json:"count,omitempty"`
	// Repeat is set if the request had already been carried out.
	Repeat bool `json:"repeat,omitempty"`
}

// Equip chooses the items that the player takes into battle.
//
// Errors: [ErrorUnknownItem], [ErrorNotOwned], [ErrorBadLoadout].
type Equip struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	// Loadout names the items, in order.
	Loadout []string `json:"loadout" null:"never"`
}

// ClaimGrant takes a game's daily grant, which is paid once each UTC day.
//
// Errors: [ErrorAlreadyClaimed], [ErrorNoBank], or [ErrorBadAmount] if the wallet is full.
type ClaimGrant struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
}

// Attempt starts a quest. The player then gets [Battle].
//
// Errors: [ErrorUnknownQuest], [ErrorQuestLocked], [ErrorBusy].
type Attempt struct {
	// Game defaults to the first listed.
	Game  string `json:"game,omitempty"`
	Quest string `json:"quest"`
}

// ListLedger asks for a page of the changes to the player's money and items, newest first.
type ListLedger struct {
	// Before is the cursor that the previous page gave. Leave it out for the first page.
	Before uint64 `json:"before,string,omitempty"`
	// Limit is 20 by default, and at most 100.
	Limit int `json:"limit,omitempty"`
}

// A Ledger is one page of transactions. A page before the last may be short, or even empty.
type Ledger struct {
	Lines []Transaction `json:"lines"`
	// Next is the cursor for the next page. The last page has none.
	Next uint64 `json:"next,string,omitempty"`
}

// A Transaction is one line of an account's ledger.
type Transaction struct {
	// Cursor asks [ListLedger] for the lines before this one.
	Cursor uint64 `json:"cursor,string"`
	// Time is in seconds since 1970.
	Time int64 `json:"time"`
	// Kind says what made the change. There are others, such as an operator's "grant".
	Kind string `json:"kind" values:"buy upgrade sell consume bank battle brought kept earned"`
	// Detail is "GAME/ITEM" for a request about an item, the game for a daily grant, the id for a
	// battle, and otherwise free text.
	Detail string `json:"detail,omitempty"`
	// Reason is what an operator or the game's own code gave as the cause.
	Reason string `json:"reason,omitempty"`
	// Game is set for a battle, and whenever items changed.
	Game string `json:"game,omitempty"`
	// Mode is set for a battle.
	Mode string `json:"mode,omitempty"`
	// Quest is set if the battle was an attempt at one.
	Quest string `json:"quest,omitempty"`
	// Amount is the change in the balance.
	Amount int64 `json:"amount"`
	// Balance is the balance after the change.
	Balance int64 `json:"balance"`
	// Currencies has the change in each other currency.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	// Items has the change in each of Game's items. An unlock counts as 1.
	Items map[string]int64 `json:"items,omitempty"`
}

// Op implements [Op].
func (GetCatalog) Op() (string, Catalog) { return "catalog", Catalog{} }

// Op implements [Op].
func (Buy) Op() (string, Receipt) { return "buy", Receipt{} }

// Op implements [Op].
func (Upgrade) Op() (string, Receipt) { return "upgrade", Receipt{} }

// Op implements [Op].
func (Equip) Op() (string, Done) { return "equip", Done{} }

// Op implements [Op].
func (ClaimGrant) Op() (string, Receipt) { return "bank", Receipt{} }

// Op implements [Op].
func (Attempt) Op() (string, Done) { return "attempt", Done{} }

// Op implements [Op].
func (ListLedger) Op() (string, Ledger) { return "ledger", Ledger{} }
