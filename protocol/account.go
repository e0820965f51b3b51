package protocol

// Profile is a player's account as its owner sees it. It is sent on signing in, and whenever it changes.
type Profile struct {
	Player
	Guest bool `json:"guest"`
	// Methods names the ways in which the player can sign in.
	Methods []string `json:"methods,omitempty"`
	Balance int64    `json:"balance"`
	// Careers has one for each game that the server lists.
	Careers map[string]Career `json:"careers,omitempty"`
}

// A Transaction is one line of an account's ledger.
type Transaction struct {
	// Cursor asks for the lines before this one.
	Cursor uint64 `json:"cursor,string"`
	// Time is in seconds since 1970.
	Time int64  `json:"time"`
	Kind string `json:"kind"`
	// Detail is what was bought, the battle's id, or the like.
	Detail string `json:"detail,omitempty"`
	// Game and Mode are those of a battle, and Quest the one that it was an attempt at, if any.
	Game  string `json:"game,omitempty"`
	Mode  string `json:"mode,omitempty"`
	Quest string `json:"quest,omitempty"`
	// Amount is the change of the balance, and Balance what it came to.
	Amount  int64 `json:"amount"`
	Balance int64 `json:"balance"`
}

func (Profile) messageType() string { return "profile" }
