package host

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

// A Score is an entry for one of the leaderboards that a game's rule files declare.
type Score struct {
	// Key is required, and counts once for each entrant of the leaderboard.
	Key string
	// Game defaults to the first listed.
	Game, Board string
	// Value is added to the entrant's score, or replaces it if it is better, as the leaderboard says.
	Value int64
	// Time decides the season, and is now by default. In [Options.AfterResult], pass [Result.Ended].
	Time time.Time
}

// SubmitScore counts a score, once for its key. The entrant is a player or, on a leaderboard of clans, a clan's id.
func (api *API) SubmitScore(ctx context.Context, entrant string, s Score) error {
	key, err := ownKey(s.Key)
	if err != nil {
		return err
	}
	// A leaderboard's keys are shorter than the others.
	key = fmt.Sprintf("studio:%.16x", sha256.Sum256([]byte(key)))
	entry := operator.BoardEntry{Game: cmp.Or(s.Game, api.defaultGame()), Board: s.Board, Entrant: entrant}
	_, err = api.service.SubmitScore(ctx, entry, key, s.Value, s.Time)
	return err
}

// Scores returns a page of a leaderboard as a player sees it or, if player is "", as anybody does.
func (api *API) Scores(ctx context.Context, player string, query protocol.GetScores) (protocol.Scores, error) {
	query.Game = cmp.Or(query.Game, api.defaultGame())
	return api.service.Scores(ctx, player, query)
}
