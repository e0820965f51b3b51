package leaderboards

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

const (
	// closeAfter is how long a season that has ended waits for the battles that are still being settled.
	// It also exceeds the difference between nodes' clocks, on which Store.count relies.
	closeAfter = time.Minute
	// retiredFor is how long a season outlives its leaderboard in the rules, so that a mistake in them
	// can be undone.
	retiredFor = 30 * 24 * time.Hour
)

// An Upkeep saves the open seasons' tables, closes the seasons that have ended, pays their prizes and
// drops the old ones. A cluster needs one. Every step is safe to repeat, and to run on two nodes at once.
type Upkeep struct {
	Store *Store
	// Economy returns a game's active rules, or nil if the node does not have them.
	Economy func(game string) *rules.Economy
	// Notify tells a player of a prize that is in their account, once for each key.
	Notify func(ctx context.Context, player, key string, notice protocol.Notice) error
	// Began is when this upkeep took over. After an outage, the battles that were cut short get
	// closeAfter from then to settle.
	Began time.Time
}

// Run does all that is due. A failure in one season does not hold up the others.
func (u Upkeep) Run(ctx context.Context) error {
	catalog, err := u.Store.rankings.Catalog(ctx)
	if err != nil {
		return err
	}
	var failures []error
	for _, listed := range catalog {
		err := u.maintain(ctx, listed)
		if err != nil && !errors.Is(err, streams.ErrBackupRunning) {
			failures = append(failures, fmt.Errorf("the leaderboard %s/%s: %w", listed.Game, listed.Board, err))
		}
	}
	return errors.Join(failures...)
}

func (u Upkeep) maintain(ctx context.Context, listed ranking.Season) error {
	e := u.Economy(listed.Game)
	if e == nil {
		return nil
	}
	now := platform.Now(ctx)
	rankings := u.Store.rankings
	board := e.Leaderboard(listed.Board)
	if board == nil {
		return u.retire(ctx, listed, now)
	}
	season := economy.SeasonAt(e.Game, board, listed.Start)
	if season.SeasonID != listed.SeasonID {
		return u.retire(ctx, listed, now)
	}
	settled := now.Add(-closeAfter)
	switch {
	case listed.Retired != 0:
		return rankings.Update(ctx, listed.SeasonID, func(s *ranking.Season) { s.Retired = 0 })
	case listed.Paid && season.HasExpired(settled.Unix()):
		return rankings.Drop(ctx, listed.SeasonID)
	case listed.Paid:
		return nil
	case listed.Closed, season.HasEnded(settled.Unix()) && !u.Began.After(settled):
		return u.finish(ctx, e, board, listed)
	}
	return rankings.Table(listed.SeasonID).Compact(ctx, 0)
}

// retire looks after a season that the rules no longer have. It pays only winners who were chosen before.
func (u Upkeep) retire(ctx context.Context, listed ranking.Season, now time.Time) error {
	rankings := u.Store.rankings
	switch {
	case listed.Closed && !listed.Paid:
		return u.payWinners(ctx, listed)
	case listed.Retired == 0:
		return rankings.Update(ctx, listed.SeasonID, func(s *ranking.Season) { s.Retired = now.Unix() })
	case now.Sub(time.Unix(listed.Retired, 0)) > retiredFor:
		return rankings.Drop(ctx, listed.SeasonID)
	}
	return nil
}

// finish closes a season and pays its prizes.
func (u Upkeep) finish(ctx context.Context, e *rules.Economy, board *rules.Leaderboard, listed ranking.Season) error {
	if !listed.Closed {
		if err := u.chooseWinners(ctx, e, board, listed.SeasonID); err != nil {
			return err
		}
		err := u.Store.rankings.Update(ctx, listed.SeasonID, func(s *ranking.Season) { s.Closed = true })
		if err != nil {
			return err
		}
	}
	return u.payWinners(ctx, listed)
}
