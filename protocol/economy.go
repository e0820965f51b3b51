package protocol

import "encoding/json"

// MaxAmount bounds every balance and amount. Up to it, a JavaScript number is exact.
const MaxAmount = 1<<53 - 1

// MaxKeyLength bounds the key of a purchase, in bytes.
const MaxKeyLength = 128

// Codes in the Error of a request about what a player owns. None has changed anything.
const (
	ErrorBadAmount      = "bad_amount"
	ErrorTooLittleMoney = "too_little_money"
	ErrorUnknownItem    = "unknown_item"
	ErrorNotForSale     = "not_for_sale"
	ErrorAlreadyOwned   = "already_owned"
	ErrorNotOwned       = "not_owned"
	ErrorTopLevel       = "top_level"
	ErrorBadLoadout     = "bad_loadout"
	ErrorKeyReused      = "key_reused"
	ErrorNoBank         = "no_bank"
	ErrorAlreadyClaimed = "already_claimed"
	ErrorUnknownQuest   = "unknown_quest"
	ErrorQuestLocked    = "quest_locked"
)

// A Career is what a player has in one game.
type Career struct {
	Rating int32 `json:"rating"`
	// Wins, Draws and Losses count rated battles.
	Wins   int32 `json:"wins"`
	Draws  int32 `json:"draws"`
	Losses int32 `json:"losses"`
	// Items has the level, from 1, of each that the player owns.
	Items   map[string]int `json:"items"`
	Loadout []string       `json:"loadout"`
	// Quests has those that were attempted.
	Quests map[string]Progress `json:"quests"`
	// NextGrant is when the bank pays again, in seconds since 1970. It may be past.
	NextGrant int64 `json:"next_grant"`
}

// Progress is how far a player has come with a quest.
type Progress struct {
	Attempts  int32 `json:"attempts"`
	Completed int32 `json:"completed"`
	// Last has the statistics that the goals name, from the latest attempt.
	Last map[string]int32 `json:"last,omitempty"`
}

// GetCatalog asks for a game's Catalog. In every request, an empty game means the first listed.
type GetCatalog struct {
	Game string `json:"game,omitempty"`
}

// A Catalog is a game's economy, which is the same for every player.
type Catalog struct {
	Game       string       `json:"game"`
	Items      []Item       `json:"items"`
	Loadout    LoadoutRules `json:"loadout"`
	Rewards    []Rewards    `json:"rewards"`
	Quests     []Quest      `json:"quests"`
	DailyGrant int64        `json:"daily_grant"`
	// Kinds holds the traits of the items' kinds, and of the kinds that those name.
	Kinds map[string]json.RawMessage `json:"kinds"`
}

// An Item is something to own.
type Item struct {
	Name        string `json:"name"`
	Title       string `json:"title"`
	Description string `json:"description"`
	// Price is 0 for an item that is not for sale.
	Price int64 `json:"price"`
	// Starter is set if everybody owns it.
	Starter bool    `json:"starter,omitempty"`
	Levels  []Level `json:"levels"`
}

// A Level is the kind that an item is in battle, and the price of the upgrade to it.
type Level struct {
	Kind  string `json:"kind"`
	Price int64  `json:"price"`
}

// LoadoutRules bound the length of a loadout, and how often one item may be in it.
type LoadoutRules struct {
	Min    int `json:"min"`
	Max    int `json:"max"`
	Copies int `json:"copies"`
}

// Rewards is what a mode pays those who play it for at least LeastSeconds.
type Rewards struct {
	Mode         string  `json:"mode"`
	Win          int64   `json:"win"`
	Draw         int64   `json:"draw"`
	Loss         int64   `json:"loss"`
	Bonuses      []Bonus `json:"bonuses"`
	LeastSeconds int     `json:"least_seconds"`
}

// A Bonus pays for Every so much of a statistic, up to Cap a battle.
type Bonus struct {
	Statistic string `json:"statistic"`
	Pays      int64  `json:"pays"`
	Every     int32  `json:"every"`
	Cap       int64  `json:"cap"`
}

// A Quest is a set battle against bots.
type Quest struct {
	Name       string            `json:"name"`
	Title      string            `json:"title"`
	Story      string            `json:"story"`
	Mode       string            `json:"mode"`
	Parameters map[string]string `json:"parameters,omitempty"`
	// Win is set if the player's team must win, besides the Goals.
	Win   bool   `json:"win"`
	Goals []Goal `json:"goals"`
	// Needs names the quests to complete first.
	Needs []string `json:"needs"`
	// Reward and Item are for the first completion, and Repeat for each after it.
	Reward int64  `json:"reward"`
	Item   string `json:"item,omitempty"`
	Repeat int64  `json:"repeat"`
}

// A Goal bounds one of the player's statistics.
type Goal struct {
	Statistic string `json:"statistic"`
	AtLeast   int32  `json:"at_least,omitempty"`
	AtMost    *int32 `json:"at_most,omitempty"`
}

// Buy buys an item. A repeat with the same Key changes nothing, and gets the first Receipt.
type Buy struct {
	Game string `json:"game,omitempty"`
	Item string `json:"item"`
	Key  string `json:"key"`
}

// Upgrade raises an item by one level. Key is as in Buy.
type Upgrade struct {
	Game string `json:"game,omitempty"`
	Item string `json:"item"`
	Key  string `json:"key"`
}

// A Receipt is the ledger's line for a request.
type Receipt struct {
	Transaction
	// Level is the one that the request brought an item to.
	Level int `json:"level,omitempty"`
	// Repeat is set if the request had been carried out before.
	Repeat bool `json:"repeat,omitempty"`
}

// Equip chooses the items that the player takes into battle.
type Equip struct {
	Game    string   `json:"game,omitempty"`
	Loadout []string `json:"loadout"`
}

// ClaimGrant takes the bank's grant for the day.
type ClaimGrant struct {
	Game string `json:"game,omitempty"`
}

// Attempt starts a quest. A Battle follows.
type Attempt struct {
	Game  string `json:"game,omitempty"`
	Quest string `json:"quest"`
}

// ListLedger asks for up to Limit lines, newest first. Before is the Next of the page before.
type ListLedger struct {
	Before uint64 `json:"before,string,omitempty"`
	Limit  int    `json:"limit,omitempty"`
}

// A Ledger is a page of changes to the balance. The last has no Next.
type Ledger struct {
	Lines []Transaction `json:"lines"`
	Next  uint64        `json:"next,string,omitempty"`
}

// Op implements Op.
func (GetCatalog) Op() (string, Catalog) { return "catalog", Catalog{} }

// Op implements Op.
func (Buy) Op() (string, Receipt) { return "buy", Receipt{} }

// Op implements Op.
func (Upgrade) Op() (string, Receipt) { return "upgrade", Receipt{} }

// Op implements Op.
func (Equip) Op() (string, Done) { return "equip", Done{} }

// Op implements Op.
func (ClaimGrant) Op() (string, Receipt) { return "bank", Receipt{} }

// Op implements Op.
func (Attempt) Op() (string, Done) { return "attempt", Done{} }

// Op implements Op.
func (ListLedger) Op() (string, Ledger) { return "ledger", Ledger{} }
