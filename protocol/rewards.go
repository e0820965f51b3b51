package protocol

// A Reward is what a battle came to for one player. It is sent once that is stored, and stays in their History.
type Reward struct {
	Battle string `json:"battle"`
	Game   string `json:"game"`
	Mode   string `json:"mode"`
	// Time is when the battle ended, in seconds since 1970, and Seconds how long the player was in it.
	Time       int64            `json:"time"`
	Seconds    int              `json:"seconds"`
	Outcome    string           `json:"outcome"`
	Statistics map[string]int32 `json:"statistics,omitempty"`
	// Opponents are up to MaxOpponents of the people in other teams.
	Opponents []Player `json:"opponents,omitempty"`
	// Amount is what was paid, Earnings what for, and Balance what it came to.
	Amount   int64     `json:"amount"`
	Earnings []Earning `json:"earnings,omitempty"`
	Balance  int64     `json:"balance"`
	// Unpaid says why the mode paid nothing, or less than was earned. LeastSeconds is then how long it asks to be played.
	Unpaid       string `json:"unpaid,omitempty"`
	LeastSeconds int    `json:"least_seconds,omitempty"`
	// Rating is the player's after the battle.
	Rating       int32 `json:"rating"`
	Rated        bool  `json:"rated,omitempty"`
	RatingChange int32 `json:"rating_change,omitempty"`
	// Spared is set if the battle would have cost rating, had the server not kept one of the team out of it.
	Spared bool `json:"spared,omitempty"`
	// Quest is the one attempted, and Item what completing it gave.
	Quest     string `json:"quest,omitempty"`
	Completed bool   `json:"completed,omitempty"`
	Item      string `json:"item,omitempty"`
}

// MaxOpponents bounds those that a Reward names.
const MaxOpponents = 4

// Outcomes in a Reward.
const (
	OutcomeWin     = "win"
	OutcomeDraw    = "draw"
	OutcomeLoss    = "loss"
	OutcomeForfeit = "forfeit"
	// OutcomeLeft is that of a player who went where leaving is free.
	OutcomeLeft = "left"
	// OutcomeLate is that of a player who joined too late to have a part in the result.
	OutcomeLate = "late"
)

// Reasons in a Reward's Unpaid.
const (
	UnpaidForfeit     = "forfeit"
	UnpaidLeft        = "left"
	UnpaidNoOpponent  = "no_opponent"
	UnpaidShortBattle = "short_battle"
	UnpaidShortStay   = "short_stay"
	UnpaidIdle        = "idle"
	UnpaidNoReward    = "no_reward"
	UnpaidWalletFull  = "wallet_full"
	UnpaidPrivate     = "private"
)

// An Earning is a part of a Reward. For is the outcome, a statistic, "quest", or
// "owned_prize" for the price of a quest's item that the player already had.
type Earning struct {
	For    string `json:"for"`
	Amount int64  `json:"amount"`
}

// ListHistory asks for the player's battles, of one game or of all. It is paged as ListLedger is.
type ListHistory struct {
	Game   string `json:"game,omitempty"`
	Before uint64 `json:"before,string,omitempty"`
	Limit  int    `json:"limit,omitempty"`
}

// A History is a page of battles. The last has no Next.
type History struct {
	Battles []Reward `json:"battles"`
	Next    uint64   `json:"next,string,omitempty"`
}

// GetLeaderboard asks for a game's best Limit players.
type GetLeaderboard struct {
	Game  string `json:"game,omitempty"`
	Limit int    `json:"limit,omitempty"`
}

// A Leaderboard ranks the Count players who have a rated battle behind them.
type Leaderboard struct {
	Count   int      `json:"count"`
	Leaders []Leader `json:"leaders"`
	// Own is the asker, if they are among the Count.
	Own *Leader `json:"own,omitempty"`
}

// A Leader is a line of a Leaderboard. Equal ratings share a Place.
type Leader struct {
	Player
	Place  int   `json:"place"`
	Rating int32 `json:"rating"`
	Wins   int32 `json:"wins"`
	Draws  int32 `json:"draws"`
	Losses int32 `json:"losses"`
}

// Op implements Op.
func (ListHistory) Op() (string, History) { return "history", History{} }

// Op implements Op.
func (GetLeaderboard) Op() (string, Leaderboard) { return "leaderboard", Leaderboard{} }

func (Reward) messageType() string { return "reward" }
