package protocol

// Report tells the game's moderators about a player, who does not learn of it. The server adds the evidence: the
// player's recent lines that reached the reporter, and the last battle that the two shared.
//
// A player has one open report about another. A repeat adds any new evidence to it, and otherwise changes nothing.
//
// Errors: [ErrorNotFound] if there is no such player, [ErrorRateLimited] after [MaxReportsPerDay] in a day,
// and [ErrorFull] if [MaxOpenReports] of the reporter's are still open.
type Report struct {
	// Player is the id of the player who is reported.
	Player string `json:"player"`
	// Reason has 1 to [MaxChatLength] characters.
	Reason string `json:"reason"`
}

// MaxReportsPerDay bounds the reports that one player makes, or adds to, in 24 hours.
const MaxReportsPerDay = 10

// MaxOpenReports bounds the reports of one player that no moderator has closed.
const MaxOpenReports = 50

// Reported is the result of [Report].
type Reported struct {
	// Repeat is set if the reporter already had an open report about that player.
	Repeat bool `json:"repeat"`
}

// A Mute keeps a player from writing anything that others would see.
type Mute struct {
	// Until is when it ends, in seconds since 1970. It may be in the past.
	Until int64 `json:"until"`
	// Reason is the moderator's, in plain text.
	Reason string `json:"reason,omitempty"`
}

// Op implements [Op].
func (Report) Op() (string, Reported) { return "report", Reported{} }
