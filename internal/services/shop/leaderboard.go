package shop

import (
	"context"

	"github.com/fogline/fogline/actors/player"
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

func (s *service) getScores(
	ctx context.Context, caller player.Caller, args protocol.GetScores,
) (protocol.Scores, error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return protocol.Scores{}, err
	}
	return s.store.Leaderboards.Read(ctx, g.Economy, caller.ID, args)
}
