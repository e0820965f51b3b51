package protocol

// MaxScore bounds a score on a leaderboard, above and below 0, so that a JavaScript number holds it exactly.
const MaxScore = 1<<53 - 1

// A Board describes a leaderboard that a game's rules declare. The ratings are not one: see [GetLeaderboard].
type Board struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Statistic is what a battle scores. A leaderboard without one gets its scores from the game's own code.
	Statistic string `json:"statistic,omitempty"`
	// Unit is what the rules say that a score is in, such as "milliseconds".
	Unit string `json:"unit,omitempty"`
	// Best is set if an entrant has their best score, and not the sum of their scores.
	Best bool `json:"best,omitempty"`
	// LowestFirst is set if a lower score is better.
	LowestFirst bool `json:"lowest_first,omitempty"`
	// Clans is set if the entrants are clans, and not players.
	Clans bool `json:"clans,omitempty"`
	// Days is the length of a season. A leaderboard that never resets has none.
	Days int `json:"days,omitempty"`
	// Keep is how many past seasons can be read.
	Keep int `json:"keep,omitempty"`
	// Prizes go from first place down.
	Prizes []BoardPrize `json:"prizes,omitempty"`
}

// A BoardPrize is what some places get when a season ends.
type BoardPrize struct {
	// From and To are the first and the last place.
	From int `json:"from"`
	To   int `json:"to"`
	// Gives has the amount of each currency, item, bundle and loot table, by name.
	Gives map[string]int32 `json:"gives"`
}

// GetScores asks for a page of a leaderboard. Without From, AroundMe or Friends, it starts at first place.
//
// Errors: [ErrorNotFound].
type GetScores struct {
	// Game defaults to the first listed.
	Game string `json:"game,omitempty"`
	// Board is the name of one of the [Catalog]'s leaderboards.
	Board string `json:"board"`
	// Ago is 0 for the current season, 1 for the one before, and so on up to the board's Keep.
	Ago int `json:"ago,omitempty"`
	// From is the place to start at.
	From int `json:"from,omitempty"`
	// AroundMe puts the player, or their clan, in the middle of the page. If they are not ranked, the
	// page starts at first place.
	AroundMe bool `json:"around_me,omitempty"`
	// Friends lists only the player and their friends, or on a board of clans their clans.
	Friends bool `json:"friends,omitempty"`
	// Limit is 20 by default, and at most 100.
	Limit int `json:"limit,omitempty"`
}

// Scores is one page of one season of a leaderboard. Banned and deleted players are left out.
type Scores struct {
	// Starts and Ends bound the season, in seconds since 1970. A leaderboard that never resets has neither.
	Starts int64 `json:"starts,omitempty"`
	Ends   int64 `json:"ends,omitempty"`
	// Count is the number of ranked entrants in the whole season.
	Count   int          `json:"count"`
	Entries []ScoreEntry `json:"entries"`
	// Own is the entry of the player who asked, or of their clan, if that is ranked.
	Own *ScoreEntry `json:"own,omitempty"`
}

// A ScoreEntry is one player or clan in [Scores].
type ScoreEntry struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// ClanTag is the tag of the clan, or of the player's clan.
	ClanTag string `json:"clan_tag,omitempty"`
	// Place counts from 1 among all entrants. Of equal scores, the one that was reached first ranks higher.
	Place int   `json:"place"`
	Score int64 `json:"score"`
}

// Op implements [Op].
func (GetScores) Op() (string, Scores) { return "scores", Scores{} }
