package leaderboards

import (
	"context"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// Count counts one player's scores from the settlement with a key. A repeat changes nothing, even if
// the player has changed clans or the season has ended since.
func (s *Store) Count(ctx context.Context, key, player string, scores []economy.Score) error {
	if len(scores) == 0 {
		return nil
	}
	scorer, err := s.lookUp(ctx, player, false)
	if err != nil || !scorer.exists() {
		return err
	}
	catalog, err := s.rankings.Catalog(ctx)
	if err != nil {
		return err
	}
	for _, score := range scores {
		event := scorer.standing
		event.Key = "battle:" + key + ":" + player
		event.Score = score.Value
		if score.Clans {
			event.Entrant, err = s.clans.ClanOf(ctx, player)
			if err != nil {
				return err
			}
			if event.Entrant == "" || event.Ban.Active {
				continue
			}
		}
		if err := s.count(ctx, catalog, score.Season, event); err != nil {
			return err
		}
	}
	return nil
}

// count appends a score to its season or, if that was closed first, to the next one that is open.
// The journal alone decides which came first, so every repeat ends up in the same season.
func (s *Store) count(ctx context.Context, catalog ranking.Catalog, season economy.Season, event ranking.Event) error {
	event.Action = ranking.Add
	if season.Best {
		event.Action = ranking.Improve
	}
	for ; ; season = season.Later(1) {
		listed := catalog.Find(season.SeasonID)
		if listed == nil {
			if season.HasExpired(platform.Now(ctx).Unix()) {
				return nil // The season's keys are gone, so this could be a repeat.
			}
			if err := s.rankings.Open(ctx, season.SeasonID); err != nil {
				return err
			}
		}
		table := s.rankings.Table(season.SeasonID)
		seq, err := table.Append(ctx, event)
		if err != nil {
			return err
		}
		mayBeClosed := season.HasEnded(platform.Now(ctx).Unix()) || listed != nil && listed.Closed
		if !mayBeClosed {
			return nil
		}
		counted, err := hasKey(ctx, table, seq, event.Key)
		if counted || err != nil {
			return err
		}
	}
}

func hasKey(ctx context.Context, table ranking.Table, since uint64, key string) (found bool, err error) {
	err = table.Read(ctx, since, func(view *ranking.View) (err error) {
		found, err = view.HasKey(ctx, key)
		return err
	})
	return found, err
}

// A Submission is a score from outside a battle.
type Submission struct {
	Board string
	// Entrant is a player's id or, on a leaderboard of clans, a clan's.
	Entrant string
	// Key makes the entrant's submission count once, however often it is repeated. Without one, each
	// call counts.
	Key   string
	Score int64
	// Time decides the season, and is now by default. A repeat without it is recognised until the end
	// of the next season.
	Time time.Time
}

// maxTimeAhead is how far a submission's time may be in the future, since clocks differ.
const maxTimeAhead = time.Minute

// Submit counts a score on one of a game's leaderboards.
func (s *Store) Submit(ctx context.Context, e *rules.Economy, submission Submission) error {
	board, err := findBoard(e, submission.Board)
	if err != nil {
		return err
	}
	season, err := submission.season(e.Game, board, platform.Now(ctx))
	if err != nil {
		return err
	}
	scorer, err := s.findEntrant(ctx, submission.Entrant, season.Clans)
	if err != nil {
		return err
	}
	catalog, err := s.rankings.Catalog(ctx)
	if err != nil {
		return err
	}
	event := scorer.standing
	event.Score = submission.Score
	event.Key = "submission:" + submission.Entrant + ":" + submission.Key
	if submission.Key == "" {
		event.Key = "unkeyed:" + platform.Of(ctx).NewID()
	}
	previous := season.Later(-1).SeasonID
	if submission.Key != "" && previous != season.SeasonID && catalog.Find(previous) != nil {
		repeat, err := hasKey(ctx, s.rankings.Table(previous), 0, event.Key)
		if repeat || err != nil {
			return err
		}
	}
	return s.count(ctx, catalog, season, event)
}

// season checks the submission, and returns the season that it is for.
func (s Submission) season(game string, board *rules.Leaderboard, now time.Time) (economy.Season, error) {
	if s.Time.IsZero() {
		s.Time = now
	}
	season := economy.SeasonAt(game, board, s.Time.Unix())
	switch {
	case s.Score < -protocol.MaxScore || s.Score > protocol.MaxScore:
		return season, reject(protocol.ErrorBadAmount, "a score must be within %d of 0", int64(protocol.MaxScore))
	case len(s.Key) > protocol.MaxKeyLength:
		return season, reject(protocol.ErrorBadRequest, "a score's key may have up to %d bytes", protocol.MaxKeyLength)
	case s.Time.After(now.Add(maxTimeAhead)):
		return season, reject(protocol.ErrorBadRequest, "a score's time must not be in the future")
	case season.Later(1).HasEnded(now.Unix()):
		// An older season may have been paid and dropped, and a score would bring it back to be paid again.
		return season, reject(protocol.ErrorBadRequest, "a score's time must be in this season or the one before")
	}
	return season, nil
}

// findEntrant is like lookUp for an id from outside, and fails if there is no such entrant.
func (s *Store) findEntrant(ctx context.Context, id string, isClan bool) (entrant, error) {
	if isID(id) {
		found, err := s.lookUp(ctx, id, isClan)
		if err != nil || found.exists() {
			return found, err
		}
	}
	if isClan {
		return entrant{}, reject(protocol.ErrorNotFound, "there is no clan with the id %.40q", id)
	}
	return entrant{}, reject(protocol.ErrorNotFound, "there is no player with the id %.40q", id)
}

// Strike takes an entrant's score off one season of a leaderboard, such as one that they cheated for.
// They can score again, and prizes that were paid stay.
func (s *Store) Strike(ctx context.Context, e *rules.Economy, boardName string, ago int, id string) error {
	season, err := findSeason(ctx, e, boardName, ago)
	if err != nil {
		return err
	}
	table := s.rankings.Table(season.SeasonID)
	var row *ranking.Row
	err = table.Read(ctx, 0, func(view *ranking.View) (err error) {
		row, err = view.Row(ctx, id)
		return err
	})
	if err != nil {
		return err
	}
	if row == nil {
		return reject(protocol.ErrorNotFound, "%.40q has no score in that season of %s", id, boardName)
	}
	// The key keeps a late copy of this event from removing a score that has come since.
	_, err = table.Append(ctx, ranking.Event{Action: ranking.Remove, Entrant: id, Key: platform.Of(ctx).NewID()})
	return err
}
