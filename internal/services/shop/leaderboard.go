package shop

import (
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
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
	return s.store.Leaderboards.Ratings(ctx, g.Game, caller.ID, size)
}

func (s *service) listBoards(_ context.Context, _ player.Caller, args protocol.ListBoards) (protocol.Boards, error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return protocol.Boards{}, err
	}
	return economy.Boards(g.Economy), nil
}

func (s *service) getScores(
	ctx context.Context, caller player.Caller, args protocol.GetScores,
) (protocol.Scores, error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return protocol.Scores{}, err
	}
	return s.store.Leaderboards.Read(ctx, g.Economy, caller.ID, args)
}
