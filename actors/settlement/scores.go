package settlement

import (
	"context"
	"errors"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// countScores counts a player's scores on the leaderboards, once for each key.
func (j Job) countScores(ctx context.Context, key, player string, scores []economy.Score) error {
	err := j.Store.Leaderboards.Count(ctx, key, player, scores)
	if errors.Is(err, fencedlog.ErrDamaged) {
		j.Log.Error().Err(err).Str("player", player).Msg("a score may be uncounted; it is in the battle's result")
		return nil
	}
	return err
}
