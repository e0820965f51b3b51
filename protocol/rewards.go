package protocol

// A Reward is what one player got from a battle. It is sent once it is stored, normally just before
// [Ended], and may come twice after a failover. A player who was not connected finds it with
// [ListHistory].
//
//protocol:to player
type Reward struct {
	// Battle is the battle's id.
	Battle string `json:"battle"`
	Game   string `json:"game"`
	Mode   string `json:"mode"`
	// Time is when the battle ended, in seconds since 1970.
	Time int64 `json:"time"`
	// Seconds is how long the player was connected to the battle.
	Seconds int    `json:"seconds"`
	Outcome string `json:"outcome" enum:"Outcome"`
	// Statistics are the player's own, by name.
	Statistics map[string]int32 `json:"statistics,omitempty"`
	// Opponents lists up to [MaxOpponents] of the people in other teams.
	Opponents []Player `json:"opponents,omitempty"`
	// Amount is what was paid into the balance.
	Amount int64 `json:"amount"`
	// Earnings itemises the pay.
	Earnings []Earning `json:"earnings,omitempty"`
	// Balance is the balance after the payment.
	Balance int64 `json:"balance"`
	// Brought has the items that the player took into the battle, and Kept those that they came home with.
	Brought map[string]int64 `json:"brought,omitempty"`
	Kept    map[string]int64 `json:"kept,omitempty"`
	// Unpaid says why the mode paid nothing, or less than was earned. The rating changes regardless.
	Unpaid string `json:"unpaid,omitempty" enum:"UnpaidReason"`
	// LeastSeconds comes with Unpaid. It is how long a player must play to be paid.
	LeastSeconds int `json:"least_seconds,omitempty"`
	// Rating is the player's rating after the battle.
	Rating int32 `json:"rating"`
	// Rated is set if the battle counted towards ratings.
	Rated        bool  `json:"rated,omitempty"`
	RatingChange int32 `json:"rating_change,omitempty"`
	// Spared is set if the player lost no rating because a server failure kept a member of the team
	// out of the battle.
	Spared bool `json:"spared,omitempty"`
	// Quest is set if the battle was an attempt at one.
	Quest string `json:"quest,omitempty"`
	// Completed is set if that attempt succeeded.
	Completed bool `json:"completed,omitempty"`
	// Item is the quest's prize, if the player won it.
	Item string `json:"item,omitempty"`
	// Currencies has what was paid in currencies other than the balance.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	// Items has the items that were given, besides Item.
	Items map[string]int64 `json:"items,omitempty"`
}

// MaxOpponents bounds the opponents that a [Reward] names.
const MaxOpponents = 4

// How a battle went for one player.
//
//protocol:enum Outcome
const (
	OutcomeWin  = "win"
	OutcomeDraw = "draw"
	OutcomeLoss = "loss"
	// OutcomeForfeit means that the player gave up.
	OutcomeForfeit = "forfeit"
	// OutcomeLeft means that the player left a mode that has no penalty for leaving.
	OutcomeLeft = "left"
	// OutcomeLate means that the player had the seat for under half of the battle, and was there too
	// briefly or too idly to be paid.
	OutcomeLate = "late"
)

// Why a battle paid nothing, or less than was earned.
//
//protocol:enum UnpaidReason
const (
	// UnpaidForfeit means that the player gave up.
	UnpaidForfeit = "forfeit"
	// UnpaidLeft means that the player left a mode that has no penalty for leaving.
	UnpaidLeft = "left"
	// UnpaidNoOpponent means that bots were off, and every person in the other teams left early,
	// before playing for the mode's minimum time.
	UnpaidNoOpponent = "no_opponent"
	// UnpaidShortBattle means that the battle ended before the mode's minimum time.
	UnpaidShortBattle = "short_battle"
	// UnpaidShortStay means that the player was connected for less than the mode's minimum time.
	// A player who missed at most 5 s counts as having played the whole battle.
	UnpaidShortStay = "short_stay"
	// UnpaidIdle means that the player pressed no key and gave no command. In a mode with no minimum
	// time, this applies only to a player who joined late.
	UnpaidIdle = "idle"
	// UnpaidNoReward means that the mode does not pay for this outcome.
	UnpaidNoReward = "no_reward"
	// UnpaidWalletFull means that the wallet had room for only part of the pay.
	UnpaidWalletFull = "wallet_full"
	// UnpaidInventoryFull means that the player had room for only some of the items.
	UnpaidInventoryFull = "inventory_full"
	// UnpaidPrivate means that the battle was private.
	UnpaidPrivate = "private"
)

// An Earning is one part of a [Reward].
type Earning struct {
	// For is the outcome, a statistic, "quest", or "goods" for money from bundles and loot. It is
	// "owned_prize" when the player already had a quest's prize, and was paid its price instead.
	For    string `json:"for"`
	Amount int64  `json:"amount"`
}

// ListHistory asks for a page of the player's battles, newest first.
type ListHistory struct {
	// Game limits the list to one game. Leave it out for all games.
	Game string `json:"game,omitempty"`
	// Before is the cursor that the previous page gave. Leave it out for the first page.
	Before uint64 `json:"before,string,omitempty"`
	// Limit is 20 by default, and at most 100.
	Limit int `json:"limit,omitempty"`
}

// A History is one page of a player's battles. A page before the last may be short, or even empty.
type History struct {
	Battles []Reward `json:"battles"`
	// Next is the cursor for the next page. The last page has none.
	Next uint64 `json:"next,string,omitempty"`
}

// GetLeaderboard asks for a game's highest-rated players.
type GetLeaderboard struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	// Limit is 20 by default, and at most 100.
	Limit int `json:"limit,omitempty"`
}

// A Leaderboard ranks the players who have played a rated battle. Banned players are left out.
type Leaderboard struct {
	// Count is the number of ranked players.
	Count int `json:"count"`
	// Leaders lists the best of them, from first place down.
	Leaders []Leader `json:"leaders"`
	// Own is the entry of the player who asked, if that player is ranked.
	Own *Leader `json:"own,omitempty"`
}

// A Leader is one entry of a [Leaderboard].
type Leader struct {
	Player
	// Place counts from 1. Equal ratings share a place.
	Place  int   `json:"place"`
	Rating int32 `json:"rating"`
	Wins   int32 `json:"wins"`
	Draws  int32 `json:"draws"`
	Losses int32 `json:"losses"`
}

// Op implements [Op].
func (ListHistory) Op() (string, History) { return "history", History{} }

// Op implements [Op].
func (GetLeaderboard) Op() (string, Leaderboard) { return "leaderboard", Leaderboard{} }
