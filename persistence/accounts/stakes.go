package accounts

import (
	"context"
	"maps"
	"slices"

	"github.com/fogline/fogline/internal/economy"
)

// Withdraw takes up to limits of a game's counted items, once for the operation's key. It returns what that took,
// however often it is repeated. Taking nothing is stored too, or a late repeat could take what was gained since.
func (l Ledger) Withdraw(
	ctx context.Context, op Operation, game string, limits map[string]int64,
) (taken map[string]int64, err error) {
	posting, err := l.apply(ctx, op, game, economy.Goods{Items: negated(limits)})
	if err != nil {
		return nil, err
	}
	return negated(posting.Changes.Items), nil
}

// Deposit gives what has come out of a battle, once for the operation's key. It ignores the items' stacks, because a
// player may have refilled one while they were away, and must lose nothing by that.
func (l Ledger) Deposit(ctx context.Context, op Operation, game string, goods economy.Goods) error {
	_, err := l.apply(ctx, op, game, goods)
	return err
}

func (l Ledger) apply(ctx context.Context, op Operation, game string, goods economy.Goods) (*Posting, error) {
	return l.Change(ctx, op, func(a *Account) error {
		_, err := a.Apply(economy.Transaction{Game: game, Goods: goods, Partial: true})
		return err
	})
}

func negated(amounts map[string]int64) map[string]int64 {
	opposite := map[string]int64{}
	for _, name := range slices.Sorted(maps.Keys(amounts)) {
		opposite[name] = -amounts[name]
	}
	return opposite
}
