package matchmaking

// Terms say whom a battle was made for, and what is at stake in it. Quick play has none.
type Terms struct {
	// Entrants are those who answer for its result, even if they leave.
	Entrants []Entrant `json:"entrants,omitempty"`
	// Matched battles were made by a queue or an invitation. They do not count for an entrant who never joins.
	Matched bool `json:"matched,omitempty"`
	// Rated battles change their entrants' ratings.
	Rated bool `json:"rated,omitempty"`
	// Quest names the quest that it is an attempt at.
	Quest string `json:"quest,omitempty"`
	// Private battles are on their host's terms, so they pay nothing.
	Private bool `json:"private,omitempty"`
	// Trial battles only test the host, so they pay nothing and list no result.
	Trial bool `json:"trial,omitempty"`
}

// An Entrant is a player as they were when a battle was made.
type Entrant struct {
	Player string `json:"player"`
	Seat   int    `json:"seat"`
	Rating int32  `json:"rating,omitempty"`
}
