package shop

import (
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func (s *shop) leaderboard(ctx context.Context, who player.Caller, m protocol.GetLeaderboard) (page protocol.Leaderboard, err error) {
	g, err := s.game(m.Game)
	if err != nil {
		return page, err
	}
	size, err := pageSize(m.Limit)
	if err != nil {
		return page, err
	}
	if err := s.store.Accounts.Leaderboard(g.Game).Update(ctx, who.ID); err != nil {
		return page, err
	}
	for range maxReadings {
		var mended bool
		page, mended, err = s.leaders(ctx, g.Game, who.ID, size)
		if !mended || err != nil {
			break
		}
	}
	return page, err
}

// maxReadings bounds how often one request reads a page. Mending its
// lines brings others onto it, which may need mending too.
const maxReadings = 4

// leaders takes the names from the accounts, and mends the ladder wherever one of those disagrees with it.
func (s *shop) leaders(ctx context.Context, game, asker string, size int) (page protocol.Leaderboard, mended bool, err error) {
	board := s.store.Accounts.Leaderboard(game)
	ladder, err := board.Read(ctx)
	if err != nil {
		return page, false, err
	}
	page = protocol.Leaderboard{Count: ladder.CountAbove(0), Leaders: []protocol.Leader{}}
	for _, rung := range ladder.Top[:min(size, len(ladder.Top))] {
		account, err := s.store.Accounts.Ledger(rung.Player).Account(ctx)
		if err == nil && board.Rating(account) != rung.Rating {
			mended, err = true, board.Update(ctx, rung.Player)
		}
		if err != nil {
			return page, false, err
		}
		if board.Rating(account) != 0 {
			page.Leaders = append(page.Leaders, leader(ladder, game, account, rung.Rating))
		}
	}
	account, err := s.store.Accounts.Ledger(asker).Account(ctx)
	if rating := board.Rating(account); rating != 0 {
		page.Own = new(leader(ladder, game, account, rating))
	}
	return page, mended, err
}

func leader(ladder *economy.Leaderboard, game string, account *accounts.Account, rating int32) protocol.Leader {
	career := account.Career(game)
	return protocol.Leader{
		Player: protocol.Player{ID: account.ID, Name: account.Name}, Place: ladder.CountAbove(rating) + 1,
		Rating: rating, Wins: career.Wins, Draws: career.Draws, Losses: career.Losses,
	}
}
