package protocol

// Bring says which counted items a mode's players take into battle. They leave the account when the player joins.
type Bring struct {
	// Items has the most of each that a player brings. One who has fewer brings what they have.
	Items map[string]int64 `json:"items"`
	// AtStake is set if a player can lose what they carry, such as by leaving.
	AtStake bool `json:"at_stake,omitempty"`
	// LostAtEnd is set if they also lose it by staying until the battle is finished.
	LostAtEnd bool `json:"lost_at_end,omitempty"`
}

// Carried lists all the items that the player carries in a battle. In a mode with items it comes after [Battle], after
// every change, and again now and then. No other player is sent it.
//
//protocol:to player
type Carried struct {
	// Battle is the battle's id.
	Battle string `json:"battle"`
	// AtStake is set if the player would lose the items by leaving.
	AtStake bool          `json:"at_stake,omitempty"`
	Items   []CarriedItem `json:"items"`
}

// A CarriedItem is one sort of item in [Carried].
type CarriedItem struct {
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Number stands for the item in the battle's commands, such as use_item.
	Number int   `json:"number"`
	Count  int32 `json:"count"`
}
