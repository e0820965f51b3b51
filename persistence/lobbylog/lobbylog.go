// Package lobbylog declares what the lobby stores: which battles exist, who holds which seat, and the parties.
// Like all of persistence, it is not API.
//
// The body of each record is a JSON list of [Change]. An entry lists the changes since the previous
// record, and a checkpoint lists the changes that build the whole state from nothing.
package lobbylog

import (
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// New returns the lobby's log. It is trimmed at every checkpoint.
func New(stream streams.Stream) *fencedlog.Log { return fencedlog.New(stream, "main") }

// A Change is one change to the lobby's state.
type Change struct {
	// Battle adds a battle to the list, or replaces what is known of it.
	Battle   *ListedBattle           `json:"battle,omitempty"`
	Seat     *matchmaking.SeatChange `json:"seat,omitempty"`
	Standing *matchmaking.Standing   `json:"standing,omitempty"`
	Resident *matchmaking.Resident   `json:"resident,omitempty"`
	// Wait is a standing that a lobby from before parties would misread, and so must skip. See ChangeOf.
	Wait *matchmaking.Standing `json:"wait,omitempty"`
	// Party is the only change in a PartyLog, and appears in no other.
	Party *matchmaking.Party `json:"party,omitempty"`
	// Gone is the id of a battle that has ended.
	Gone string `json:"gone,omitempty"`
}

// ChangeOf returns the change that sets a standing. An older lobby takes a player for free if it skips theirs. If
// it read it, it would split their party over the teams, or find two hosts for one guest.
func ChangeOf(standing matchmaking.Standing) Change {
	if len(standing.Group) > 0 || standing.InLine {
		return Change{Wait: &standing}
	}
	return Change{Standing: &standing}
}

// Changes returns the changes in a log's records.
func Changes(history []*fencedlog.Record) (all []Change, err error) {
	for _, record := range history {
		if record.Kind != fencedlog.Entry && record.Kind != fencedlog.Checkpoint {
			continue
		}
		changes, err := fencedlog.DecodeJSON[[]Change](record.Body)
		if err != nil {
			return nil, err
		}
		all = append(all, changes...)
	}
	return all, nil
}

// A ListedBattle is a battle that the lobby has created and has not yet seen end.
type ListedBattle struct {
	matchmaking.Battle
	Seed  uint64            `json:"seed,string"`
	Terms matchmaking.Terms `json:"terms,omitzero"`
	// PullsEntrants is set if the players that it was made for are moved into it, out of any other
	// battle, when it first runs.
	PullsEntrants bool `json:"summons,omitempty"`
	// Owner is the node that runs the battle, or has been asked to.
	Owner string `json:"owner,omitempty"`
	// Epoch and Format are those of the battle's log, as its owner last reported them.
	Epoch  uint32 `json:"epoch,omitempty"`
	Format int    `json:"format,omitempty"`
	// Started is set once the battle has run.
	Started bool `json:"started,omitempty"`
	// Ending is set once an operator has asked for the battle's end.
	Ending      bool `json:"ending,omitempty"`
	Quarantined bool `json:"quarantined,omitempty"`
	// Runaways lists the processes that the battle has killed, or is about to, since its last quarantine.
	Runaways []Runaway `json:"runaways,omitempty"`
	// QuickLosses counts the owners that it has lost in quick succession.
	QuickLosses int `json:"quick_losses,omitempty"`
	// LastLost is the id of the last of those owners.
	LastLost string `json:"last_lost,omitempty"`
}

// A Runaway is the evidence that a battle has killed the process of the node with an id.
type Runaway struct {
	Node  string `json:"node"`
	Cause string `json:"cause"`
	Stack string `json:"stack,omitempty"`
	// Rehearsal is set if the node was rehearsing the battle.
	Rehearsal bool `json:"rehearsal,omitempty"`
	// At is when the lobby was told, in Unix seconds.
	At int64 `json:"at"`
}
