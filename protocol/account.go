package protocol

// Player identifies a player.
type Player struct {
	// ID is the player's id, which never changes.
	ID string `json:"id"`
	// Name is chosen by the player, so never show it as markup.
	Name string `json:"name"`
	// ClanTag is the tag of the player's clan, to show beside the name. Never show it as markup either.
	ClanTag string `json:"clan_tag,omitempty"`
}

// Profile is a player's own account. It is sent after signing in, and whenever it changes.
//
//protocol:to player
type Profile struct {
	Player
	// Guest is set if the account has no login.
	Guest bool `json:"guest"`
	// Methods names the ways in which the player can sign in.
	Methods []string `json:"methods,omitempty"`
	// Balance is the player's money, which all games share.
	Balance int64 `json:"balance"`
	// Currencies has the player's other money, by name. One that is left out is 0.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	// Careers has an entry for each game that the server lists, by name.
	Careers map[string]Career `json:"careers,omitempty"`
	// Mute is set if a moderator has muted the player. No message comes when it runs out.
	Mute *Mute `json:"mute,omitempty"`
}

// A Career is what a player has in one game.
type Career struct {
	// Rating is an Elo rating, which starts at 1500.
	Rating int32 `json:"rating"`
	// Wins counts rated battles only, as do Draws and Losses.
	Wins   int32 `json:"wins"`
	Draws  int32 `json:"draws"`
	Losses int32 `json:"losses"`
	// Items has the level, from 1, of each unlock that the player owns.
	Items map[string]int `json:"items"`
	// Inventory has the number of each counted item that the player holds.
	Inventory map[string]int64 `json:"inventory,omitempty"`
	// Loadout names the items that the player takes into battle, in order.
	Loadout []string `json:"loadout"`
	// Quests has the quests that the player has attempted, by name.
	Quests map[string]Progress `json:"quests"`
	// NextGrant is when the daily grant can next be claimed, in seconds since 1970. It may be in the past.
	NextGrant int64 `json:"next_grant"`
}

// Progress is a player's record in one quest.
type Progress struct {
	Attempts int32 `json:"attempts"`
	// Completed counts the attempts that succeeded.
	Completed int32 `json:"completed"`
	// Last has the statistics that the goals name, from the latest attempt.
	Last map[string]int32 `json:"last,omitempty"`
}
