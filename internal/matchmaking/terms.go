package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// Terms say whom a battle was made for, and what its result counts for. A battle of quick play has
// the zero Terms.
type Terms struct {
	// Entrants are the players that it was made for. The result is theirs even if they leave.
	Entrants []Entrant `json:"entrants,omitempty"`
	// Matched battles were made by a queue or an invitation. They do not count for an entrant who never joins.
	Matched bool `json:"matched,omitempty"`
	// Rated battles change their entrants' ratings.
	Rated bool `json:"rated,omitempty"`
	// Quest names the quest that it is an attempt at.
	Quest string `json:"quest,omitempty"`
	// Private battles pay nothing, because a player chose their settings and opponents.
	Private bool `json:"private,omitempty"`
	// Trial battles are load tests, so they pay nothing and list no result.
	Trial bool `json:"trial,omitempty"`
	// Backfill lets the queue give the seats that entrants leave to substitutes, whose tickets accept Tags.
	Backfill bool          `json:"backfill,omitempty"`
	Tags     protocol.Tags `json:"tags,omitempty"`
}

// IsEntrant reports whether the battle was made for a player.
func (t Terms) IsEntrant(player string) bool {
	return slices.ContainsFunc(t.Entrants, func(entrant Entrant) bool { return entrant.Player == player })
}

// An Entrant is a player that a battle was made for, with their rating at that time.
type Entrant struct {
	Player string `json:"player"`
	Seat   int    `json:"seat"`
	Rating int32  `json:"rating,omitempty"`
	// Data is the JSON that the battle's creator gave for the player. Only the world may see it.
	Data []byte `json:"data,omitempty"`
}
