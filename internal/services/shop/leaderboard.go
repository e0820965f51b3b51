package shop

import (
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func (s *service) getLeaderboard(
	ctx context.Context, caller player.Caller, args protocol.GetLeaderboard,
) (page protocol.Leaderboard, err error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return page, err
	}
	size, err := pageSize(args.Limit)
	if err != nil {
		return page, err
	}
	if err := s.store.Accounts.Leaderboard(g.Game).Update(ctx, caller.ID); err != nil {
		return page, err
	}
	for range maxPageReads {
		var repaired bool
		page, repaired, err = s.readLeaders(ctx, g.Game, caller.ID, size)
		if !repaired || err != nil {
			break
		}
	}
	return page, err
}

// maxPageReads bounds how often one request reads its page. Repairing an entry can bring others
// onto the page, which may need repair too.
const maxPageReads = 4

// readLeaders reads a page, with names from the accounts. It repairs any entry whose rating differs
// from its account's, and the caller should then read again.
func (s *service) readLeaders(
	ctx context.Context, game, callerID string, size int,
) (page protocol.Leaderboard, repaired bool, err error) {
	stored := s.store.Accounts.Leaderboard(game)
	leaderboard, err := stored.Read(ctx)
	if err != nil {
		return page, false, err
	}
	now := platform.Now(ctx)
	page = protocol.Leaderboard{Count: leaderboard.CountAbove(0), Leaders: []protocol.Leader{}}
	for _, entry := range leaderboard.Top[:min(size, len(leaderboard.Top))] {
		account, err := s.store.Accounts.Ledger(entry.Player).Account(ctx)
		if err == nil && stored.Rating(account, now) != entry.Rating {
			repaired = true
			err = stored.Update(ctx, entry.Player)
		}
		if err != nil {
			return page, false, err
		}
		if stored.Rating(account, now) != 0 {
			page.Leaders = append(page.Leaders, describeLeader(leaderboard, game, account, entry.Rating))
		}
	}
	account, err := s.store.Accounts.Ledger(callerID).Account(ctx)
	if rating := stored.Rating(account, now); rating != 0 {
		page.Own = new(describeLeader(leaderboard, game, account, rating))
	}
	return page, repaired, err
}

func describeLeader(
	leaderboard *economy.Leaderboard, game string, account *accounts.Account, rating int32,
) protocol.Leader {
	career := account.Career(game)
	return protocol.Leader{
		Player: protocol.Player{ID: account.ID, Name: account.Name},
		Place:  leaderboard.CountAbove(rating) + 1,
		Rating: rating,
		Wins:   career.Wins,
		Draws:  career.Draws,
		Losses: career.Losses,
	}
}
