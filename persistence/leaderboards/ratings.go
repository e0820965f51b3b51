package leaderboards

import (
	"context"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/ranking"
	"github.com/fogline/fogline/protocol"
)

// Ratings returns up to limit of a game's highest-rated players. viewer is the id of the player who
// asks, or "".
func (s *Store) Ratings(ctx context.Context, game, viewer string, limit int) (list protocol.Leaderboard, err error) {
	if viewer != "" {
		if err := s.accounts.Leaderboard(game).Update(ctx, viewer); err != nil {
			return list, err
		}
	}
	for range maxPageReads {
		var repaired bool
		list, repaired, err = s.readRatings(ctx, game, selection{own: viewer, limit: limit})
		if !repaired || err != nil {
			break
		}
	}
	return list, err
}

// readRatings reads a page, with names and records from the accounts. It repairs any row whose rating
// differs from its account's, and the caller should then read again.
func (s *Store) readRatings(
	ctx context.Context, game string, selected selection,
) (list protocol.Leaderboard, repaired bool, err error) {
	board := s.accounts.Leaderboard(game)
	var found page
	err = board.Table().Read(ctx, 0, func(view *ranking.View) (err error) {
		found, err = readPage(ctx, view, selected)
		if err != nil {
			return err
		}
		return found.sharePlaces(ctx, view)
	})
	if err != nil {
		return list, false, err
	}
	for _, row := range found.lapsed {
		if err := board.Update(ctx, row.Entrant); err != nil {
			return list, false, err
		}
	}
	rows := found.rows
	if found.own != nil {
		rows = append(rows, *found.own)
	}
	leaders := make([]*protocol.Leader, len(rows))
	outdated := make([]bool, len(rows))
	err = platform.ForEach(ctx, rows, parallelLookups, func(i int, row placedRow) error {
		account, err := s.accounts.Ledger(row.Entrant).Account(ctx)
		if err != nil {
			return err
		}
		rating := board.Rating(account, platform.Now(ctx))
		if rating != 0 && row.place > 0 {
			tag, err := s.clans.TagOf(ctx, account.ID)
			if err != nil {
				return err
			}
			career := account.Career(game)
			leaders[i] = &protocol.Leader{
				Player: protocol.Player{ID: account.ID, Name: account.Name, ClanTag: tag},
				Place:  row.place, Rating: int32(row.Score),
				Wins: career.Wins, Draws: career.Draws, Losses: career.Losses,
			}
		}
		outdated[i] = int64(rating) != row.Score
		if outdated[i] {
			return board.Update(ctx, row.Entrant)
		}
		return nil
	})
	list = protocol.Leaderboard{Count: found.count, Leaders: []protocol.Leader{}}
	for _, leader := range leaders[:len(found.rows)] {
		if leader != nil {
			list.Leaders = append(list.Leaders, *leader)
		}
	}
	if found.own != nil {
		list.Own = leaders[len(leaders)-1]
	}
	return list, len(found.lapsed) > 0 || slices.Contains(outdated, true), err
}

// sharePlaces gives equal scores the same place, on a page that starts at first place.
func (p *page) sharePlaces(ctx context.Context, view *ranking.View) error {
	for i := 1; i < len(p.rows); i++ {
		if p.rows[i].Score == p.rows[i-1].Score {
			p.rows[i].place = p.rows[i-1].place
		}
	}
	if p.own == nil || p.own.place == 0 {
		return nil
	}
	better, err := view.CountBetter(ctx, p.own.Score)
	p.own.place = better + 1
	return err
}
