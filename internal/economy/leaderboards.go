package economy

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// A SeasonID names one season of a leaderboard. It includes the settings that give the scores their
// meaning, so a leaderboard starts afresh if one of those changes.
type SeasonID struct {
	Game        string `json:"game"`
	Board       string `json:"board"`
	LowestFirst bool   `json:"lowest_first,omitempty"`
	Clans       bool   `json:"clans,omitempty"`
	Best        bool   `json:"best,omitempty"`
	// Start is in seconds since 1970, and Seconds is the length. Both are 0 for a leaderboard that never resets.
	Start   int64 `json:"start,omitempty"`
	Seconds int64 `json:"seconds,omitempty"`
}

// Key returns text that no other season has. Tables and prizes are stored under it, so it must never change.
func (id SeasonID) Key() string {
	return fmt.Sprintf("%s/%s/%t/%t/%t/%d/%d",
		id.Game, id.Board, id.LowestFirst, id.Clans, id.Best, id.Start, id.Seconds)
}

// End returns when the next season starts, or 0 if none does.
func (id SeasonID) End() int64 { return id.Start + id.Seconds }

// A Season is one period of a leaderboard, with enough of its rules to count a score without them.
type Season struct {
	SeasonID
	Keep int32 `json:"keep,omitempty"`
}

// SeasonAt returns the season of a leaderboard that contains a time, in seconds since 1970.
func SeasonAt(game string, board *rules.Leaderboard, time int64) Season {
	season := Season{SeasonID: SeasonID{
		Game:        game,
		Board:       board.Name,
		LowestFirst: board.Order == rules.LowestFirst,
		Clans:       board.Entrants == rules.ClanEntrants,
		Best:        board.Score == rules.BestScore,
		Seconds:     board.SeasonSeconds(),
	}}
	if length := season.Seconds; length > 0 {
		season.Start = time - ((time-board.StartTime)%length+length)%length
		season.Keep = board.Keep
	}
	return season
}

// HasEnded reports whether the season is over at a time.
func (s Season) HasEnded(now int64) bool { return s.Seconds > 0 && now >= s.End() }

// HasExpired reports whether the season is too old to be kept at a time.
func (s Season) HasExpired(now int64) bool { return s.Later(int(s.Keep)).HasEnded(now) }

// Later returns the season that comes some seasons after this one, or before it for a negative count.
func (s Season) Later(count int) Season {
	s.Start += int64(count) * s.Seconds
	return s
}

// A Score is what one settlement gives a player, or their clan, on one leaderboard.
type Score struct {
	Season
	Value int64 `json:"value"`
}

// neverScored are the causes for which a battle counts on no leaderboard. They are those that keep
// players from farming money.
var neverScored = []string{
	protocol.UnpaidForfeit, protocol.UnpaidLeft, protocol.UnpaidNoOpponent, protocol.UnpaidShortBattle,
	protocol.UnpaidShortStay, protocol.UnpaidIdle, protocol.UnpaidPrivate,
}

// scores returns what a player's reward gives on the leaderboards.
func (b *FinishedBattle) scores(r *protocol.Reward, p Participant, e *rules.Economy) []Score {
	unpaid := r.Unpaid
	if unpaid == protocol.UnpaidNoReward {
		unpaid = b.whyUnpaid(p, 0, e) // A mode that pays nothing has not been checked.
	}
	if slices.Contains(neverScored, unpaid) {
		return nil
	}
	return scoresOf(e, r, b.facts(r, e))
}

// PaymentScores returns what the statistics of a payment during a battle give on the leaderboards.
func PaymentScores(e *rules.Economy, mode string, time int64, statistics map[string]int32) []Score {
	reward := &protocol.Reward{Mode: mode, Time: time, Statistics: withDeclared(e, statistics, nil)}
	isZero := func(score Score) bool { return score.Value == 0 }
	return slices.DeleteFunc(scoresOf(e, reward, nil), isZero)
}

func scoresOf(e *rules.Economy, r *protocol.Reward, facts map[string]int32) (scores []Score) {
	for i := range e.Leaderboards {
		board := &e.Leaderboards[i]
		value := lookUp(board.Statistic, r.Statistics, facts)
		if counts(board, r) && (value != 0 || board.CountZero) {
			scores = append(scores, Score{Season: SeasonAt(e.Game, board, r.Time), Value: int64(value)})
		}
	}
	return scores
}

// counts reports whether a leaderboard takes scores from the battle that a reward is for.
func counts(board *rules.Leaderboard, r *protocol.Reward) bool {
	switch {
	case board.Statistic == "", board.Quest != r.Quest:
		return false
	case r.Quest != "" && !r.Completed, board.WinsOnly && r.Outcome != protocol.OutcomeWin:
		return false
	}
	return len(board.Modes) == 0 || slices.Contains(board.Modes, r.Mode)
}

// Boards describes a game's leaderboards to clients.
func Boards(e *rules.Economy) []protocol.Board {
	boards := []protocol.Board{}
	for i := range e.Leaderboards {
		board := &e.Leaderboards[i]
		season := SeasonAt(e.Game, board, 0)
		described := protocol.Board{
			Name: board.Name, Title: board.Title, Statistic: board.Statistic, Unit: board.Unit,
			Best: season.Best, LowestFirst: season.LowestFirst, Clans: season.Clans,
			Days: int(season.Seconds / (24 * 60 * 60)), Keep: int(season.Keep),
		}
		from := 1
		for _, prize := range board.Prizes {
			to := int(prize.UpTo)
			described.Prizes = append(described.Prizes, protocol.BoardPrize{From: from, To: to, Gives: prize.Gives})
			from = to + 1
		}
		boards = append(boards, described)
	}
	return boards
}
