package shop

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

func (s *service) buy(ctx context.Context, caller player.Caller, args protocol.Buy) (protocol.Receipt, error) {
	return s.trade(ctx, caller, "buy", args, (*economy.Holdings).Purchase)
}

func (s *service) upgrade(
	ctx context.Context, caller player.Caller, args protocol.Upgrade,
) (protocol.Receipt, error) {
	upgrade := func(h *economy.Holdings, e *rules.Economy, t economy.Trade) error { return h.Upgrade(e, t.Name) }
	return s.trade(ctx, caller, "upgrade", protocol.Buy{Game: args.Game, Item: args.Item, Key: args.Key}, upgrade)
}

func (s *service) sell(ctx context.Context, caller player.Caller, args protocol.Sell) (protocol.Receipt, error) {
	if err := s.disposalLimit.Spend(caller.ID); err != nil {
		return protocol.Receipt{}, err
	}
	return s.trade(ctx, caller, "sell", protocol.Buy(args), (*economy.Holdings).Sell)
}

func (s *service) consume(
	ctx context.Context, caller player.Caller, args protocol.Consume,
) (protocol.Receipt, error) {
	if err := s.disposalLimit.Spend(caller.ID); err != nil {
		return protocol.Receipt{}, err
	}
	return s.trade(ctx, caller, "consume", protocol.Buy(args), (*economy.Holdings).Consume)
}

// trade carries out a player's request once for its key. kind is the request's name.
func (s *service) trade(
	ctx context.Context, caller player.Caller, kind string, args protocol.Buy,
	apply func(*economy.Holdings, *rules.Economy, economy.Trade) error,
) (none protocol.Receipt, err error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return none, err
	}
	if args.Key == "" || len(args.Key) > protocol.MaxKeyLength {
		return none, reject(protocol.ErrorBadRequest, "%s needs a key of 1 to %d bytes", kind, protocol.MaxKeyLength)
	}
	trade := economy.Trade{Name: args.Item, Count: cmp.Or(args.Count, 1), Seed: platform.Of(ctx).Uint64()}
	// The prefix keeps a client from choosing the idempotency key of a battle's reward or of a grant.
	op := accounts.Operation{Key: "player:" + args.Key, Kind: kind, Detail: g.Game + "/" + args.Item}
	if trade.Count != 1 {
		op.Digest = accounts.DigestOf(trade.Count)
	}
	posting, err := s.changeHoldings(ctx, caller, op, func(h *economy.Holdings) error {
		return apply(h, g.Economy, trade)
	})
	switch {
	case err != nil:
		return none, err
	case posting.Kind != op.Kind || posting.Detail != op.Detail:
		return none, reject(protocol.ErrorKeyReused, "that key was used to %s %s", posting.Kind, posting.Detail)
	case posting.Digest != op.Digest:
		return none, reject(protocol.ErrorKeyReused, "that key was used to %s another count of %s", kind, op.Detail)
	}
	return protocol.Receipt{
		Transaction: posting.Transaction(),
		Level:       posting.Account.Career(g.Game).Items[args.Item],
		Count:       posting.Account.Count(g.Game, args.Item),
		Repeat:      posting.Repeat,
	}, nil
}
