package persistence

import "github.com/fogline/fogline/internal/matchmaking"

// A LobbyChange is one item of a record of the lobby's log, whose bodies are
// JSON lists. A checkpoint lists the changes that lead from nothing to its state.
type LobbyChange struct {
	// Battle lists a battle, or replaces what is known of it.
	Battle   *ListedBattle           `json:"battle,omitempty"`
	Seat     *matchmaking.SeatChange `json:"seat,omitempty"`
	Standing *matchmaking.Standing   `json:"standing,omitempty"`
	Resident *matchmaking.Resident   `json:"resident,omitempty"`
	// Gone is the id of a battle that has ended.
	Gone string `json:"gone,omitempty"`
}

// A ListedBattle is one that the lobby has asked for and not yet seen end.
type ListedBattle struct {
	matchmaking.Battle
	Seed  uint64            `json:"seed,string"`
	Terms matchmaking.Terms `json:"terms,omitzero"`
	// PullsEntrants is set if its entrants are taken from wherever they are, once it first runs.
	PullsEntrants bool `json:"summons,omitempty"`
	// Owner is the node that runs it, or has been asked to. Epoch and Format are as last reported.
	Owner  string `json:"owner,omitempty"`
	Epoch  uint32 `json:"epoch,omitempty"`
	Format int    `json:"format,omitempty"`
	// Started is set once it has run, and Ending once an operator has asked for its end.
	Started     bool `json:"started,omitempty"`
	Ending      bool `json:"ending,omitempty"`
	Quarantined bool `json:"quarantined,omitempty"`
}
