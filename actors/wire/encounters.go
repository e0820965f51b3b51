package wire

import "time"

// EncounterQuery is sent by a gateway to all nodes, for the evidence of a report.
type EncounterQuery struct {
	Hearer  string `json:"hearer"`
	Speaker string `json:"speaker"`
}

// EncounterReply is what one node remembers of the hearer. Both lists are newest first.
type EncounterReply struct {
	// Lines are the speaker's lines that the node passed to the hearer.
	Lines []HeardLine `json:"lines,omitempty"`
	// Visits are the battles that the hearer was last in.
	Visits []Visit `json:"visits,omitempty"`
}

// A HeardLine is a line of chat as it reached a player.
type HeardLine struct {
	// ID is set in the channels that have a history.
	ID      string    `json:"id,omitempty"`
	Time    time.Time `json:"time"`
	Channel string    `json:"channel"`
	Text    string    `json:"text"`
}

// A Visit is a player's stay in a battle, with the time of its end and the last tick that they saw.
type Visit struct {
	Battle string    `json:"battle"`
	Tick   uint32    `json:"tick"`
	Time   time.Time `json:"time"`
}
