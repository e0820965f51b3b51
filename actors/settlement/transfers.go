package settlement

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/sim"
)

// The kinds of a transfer's line in the ledger.
const (
	kindBrought = "brought"
	kindKept    = "kept"
	kindEarned  = "earned"
)

// Transfer makes one transfer of the battle that the job's Outcome names, and pays and lists any result that comes with
// it. The transfer must be stored in the battle's log already. For a withdrawal it returns what was taken. It is safe
// to repeat, even on two nodes at once, and fails only if ctx ends.
func (j Job) Transfer(ctx context.Context, transfer battles.Transfer) (taken sim.Amounts, err error) {
	err = j.retryPolicy().Do(ctx, func(ctx context.Context) (err error) {
		taken, err = j.changeAccount(ctx, transfer)
		if err == nil {
			key := battles.PartKey(j.Outcome.Battle, transfer.Number)
			err = j.countScores(ctx, key, transfer.Player, transfer.Scores)
		}
		return j.unlessHopeless(err, transfer)
	})
	if err != nil {
		return nil, err
	}
	if transfer.Result != nil {
		seat := j
		seat.Outcome = *transfer.Result
		paid, err := seat.payWithRetry(ctx)
		if err != nil {
			return nil, err
		}
		seat.announce(paid)
	}
	if err := j.Bus.Publish(wire.PlayerSubject(transfer.Player), &wire.AccountChanged{}); err != nil {
		j.Log.Warn().Err(err).Str("player", transfer.Player).Msg("could not announce a transfer")
	}
	return taken, nil
}

// TransferAll makes each player's transfers in order. It fails only if ctx ends.
func (j Job) TransferAll(ctx context.Context, transfers []battles.Transfer) error {
	byPlayer := map[string][]battles.Transfer{}
	for _, transfer := range transfers {
		if transfer.Number == 0 {
			j.Log.Error().Any("transfer", transfer).Msg("a transfer is unpaid, because its player never came back")
			continue
		}
		byPlayer[transfer.Player] = append(byPlayer[transfer.Player], transfer)
	}
	players := slices.Sorted(maps.Keys(byPlayer))
	return platform.ForEach(ctx, players, parallelPayments, func(_ int, player string) error {
		for _, transfer := range byPlayer[player] {
			if _, err := j.Transfer(ctx, transfer); err != nil {
				return err
			}
		}
		return nil
	})
}

// unlessHopeless drops an error that no retry would cure. Such an account brings nothing, and gets nothing.
func (j Job) unlessHopeless(err error, transfer battles.Transfer) error {
	switch {
	case errors.Is(err, fencedlog.ErrDamaged):
		j.Log.Error().Err(err).Any("transfer", transfer).Msg("a transfer may not have been made")
		return nil
	case errors.Is(err, accounts.ErrDeleted):
		return nil
	}
	return err
}

func (j Job) changeAccount(ctx context.Context, transfer battles.Transfer) (taken sim.Amounts, err error) {
	ledger := j.Store.Accounts.Ledger(transfer.Player)
	key := battles.PartKey(j.Outcome.Battle, transfer.Number)
	switch transfer.Kind {
	case battles.Withdrawal:
		return ledger.Withdraw(ctx, j.operation(kindBrought, key), transfer.Game, transfer.Items)
	case battles.CancelledWithdrawal:
		// Making the withdrawal is the only way to be sure that a former owner cannot make it later.
		taken, err := ledger.Withdraw(ctx, j.operation(kindBrought, key), transfer.Game, transfer.Items)
		if err != nil {
			return nil, err
		}
		transfer.Items = taken
	case battles.Homecoming, battles.Payment:
	}
	if len(transfer.Items) == 0 && len(transfer.Currencies) == 0 {
		return nil, nil
	}
	// A stake comes home under its own key, so it cannot do so twice, even from a battle restored from a backup.
	op := j.operation(kindKept, cmp.Or(transfer.Stake, key))
	if transfer.Kind == battles.Payment {
		op = j.operation(kindEarned, key)
		op.Reason = transfer.Reason
	}
	goods := economy.Goods{Items: transfer.Items, Currencies: transfer.Currencies}
	return nil, ledger.Deposit(ctx, op, transfer.Game, goods)
}

func (j Job) operation(kind, key string) accounts.Operation {
	return accounts.Operation{Key: kind + ":" + key, Kind: kind, Detail: j.Outcome.Battle}
}
