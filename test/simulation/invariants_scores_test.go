package simulation

import (
	"context"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil/storetest"
)

// checkScores requires that the leaderboard "battles" has counted each score of each result exactly once.
func (m *moneyChecker) checkScores(ctx context.Context) error {
	w := m.world
	owed := map[string]int64{}
	for result, err := range w.storage.stored.Battles.Results(ctx, 0) {
		if err != nil {
			return err
		}
		for _, award := range result.Awards {
			if award.Reward.Amount > 0 && len(award.Scores) == 0 {
				w.violate(paidOnce, "%s was paid for %s, which scores nothing", award.Player, result.Key())
			}
			owed[award.Player] += int64(len(award.Scores))
		}
	}
	e := w.rules.Economy()
	season := economy.SeasonAt(e.Game, e.Leaderboard("battles"), 0)
	rows, err := storetest.RankedRows(ctx, w.operator.store.Accounts.Rankings().Table(season.SeasonID))
	if err != nil {
		return err
	}
	counted := map[string]int64{}
	for _, row := range rows {
		counted[row.Entrant] = row.Score
	}
	for _, c := range w.clients {
		if counted[c.id] != owed[c.id] {
			w.violate(paidOnce, "%s has %d scores, but the leaderboard has %d", c.id, owed[c.id], counted[c.id])
		}
	}
	return nil
}
