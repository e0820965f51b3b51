// Package settlement pays the players of a battle that has ended.
//
// The battle puts the [Awards] into its Result record, and hands its log to a [Job]. The job pays each
// award, lists the result, and ends the log with a Settled record. Every step is safe to repeat, so if
// the node dies on the way, the log's next owner finds the Result and runs the whole job again.
//
// The same job makes the transfers of a battle that goes on (transfers.go). A seat that is settled early has an
// outcome of its own, which is paid and listed just as a battle's is.
package settlement

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

const (
	// parallelPayments is how many accounts are paid at once.
	parallelPayments = 8
	// payAgainAfter is the pause after a failed payment. An outage of storage is not a failure,
	// because the store itself waits for it to end.
	payAgainAfter = time.Second
)

// A Publisher sends messages to other actors, as actors.Bus does.
type Publisher interface {
	Publish(subject string, message any) error
}

// A Job settles one battle.
type Job struct {
	Store *persistence.Store
	// Writer is that of the battle's log. Nothing else may append to it any more.
	Writer *fencedlog.Writer
	Bus    Publisher
	Log    zerolog.Logger
	// Outcome must be stored in the log's Result record already. Until it is, a failover could still end
	// the battle differently.
	Outcome battles.Outcome
}

// payouts are the rewards that have been paid. rewards[i] is what players[i] got.
type payouts struct {
	players []string
	rewards []protocol.Reward
}

// Run blocks until the battle is settled. It fails if ctx ends, or with the error of the log's writer.
func (j Job) Run(ctx context.Context) error {
	if err := j.TransferAll(ctx, j.Outcome.Transfers); err != nil {
		return err
	}
	paid, err := j.payWithRetry(ctx)
	if err != nil {
		return err
	}
	j.announce(paid)
	stored := make(chan error, 1)
	j.Writer.Append(fencedlog.Settled, fencedlog.EncodeJSON(j.Outcome), func(err error) { stored <- err })
	failure, err := platform.Receive(ctx, stored)
	return cmp.Or(err, failure)
}

func (j Job) retryPolicy() retry.Policy {
	return retry.Policy{
		Pause:   payAgainAfter,
		OnRetry: func(err error) { j.Log.Warn().Err(err).Msg("could not pay the battle; trying again") },
	}
}

// payWithRetry fails only if ctx ends.
func (j Job) payWithRetry(ctx context.Context) (paid payouts, err error) {
	err = j.retryPolicy().Do(ctx, func(ctx context.Context) (err error) {
		paid, err = j.payAll(ctx)
		if err != nil {
			return err
		}
		return j.listResult(ctx)
	})
	return paid, err
}

// payAll pays each award that has not been paid, and returns the rewards of all of them.
func (j Job) payAll(ctx context.Context) (paid payouts, err error) {
	awards := j.Outcome.Awards
	rewards := make([]*protocol.Reward, len(awards))
	err = platform.ForEach(ctx, awards, parallelPayments, func(i int, award economy.Award) (err error) {
		rewards[i], err = j.pay(ctx, award)
		return err
	})
	if err != nil {
		return paid, err
	}
	for i, reward := range rewards {
		if reward != nil {
			paid.players = append(paid.players, awards[i].Player)
			paid.rewards = append(paid.rewards, *reward)
		}
	}
	if err := j.Store.Accounts.NameOpponents(ctx, paid.rewards); !errors.Is(err, fencedlog.ErrDamaged) {
		return paid, err
	}
	return paid, nil
}

// pay returns no reward and no error for an account that can never be paid.
func (j Job) pay(ctx context.Context, award economy.Award) (*protocol.Reward, error) {
	reward, err := j.Store.Accounts.Pay(ctx, award)
	if err == nil {
		err = j.countScores(ctx, j.Outcome.Key(), award.Player, award.Scores)
	}
	switch {
	case errors.Is(err, fencedlog.ErrDamaged):
		// No retry would repair the account, and the other players would wait for ever.
		j.Log.Error().Err(err).Str("player", award.Player).Msg("an award may be unpaid; it is in the battle's result")
		return nil, nil
	case errors.Is(err, accounts.ErrDeleted):
		return nil, nil
	}
	return reward, err
}

func (j Job) listResult(ctx context.Context) error {
	// A stopped battle is worth listing only if it was made for somebody, or somebody played in it.
	stoppedUnused := j.Outcome.Result == nil && !j.Outcome.Awaited && !j.Outcome.Played
	if j.Outcome.Trial || stoppedUnused {
		return nil
	}
	return j.Store.Battles.AddResult(ctx, j.Outcome)
}

// announce tells each player their reward. One who misses it still finds it in their history.
func (j Job) announce(paid payouts) {
	for i, player := range paid.players {
		subject := wire.PlayerSubject(player)
		text, err := protocol.MarshalMessage(paid.rewards[i])
		if err == nil {
			err = j.Bus.Publish(subject, &wire.Broadcast{Message: text})
		}
		if err := errors.Join(err, j.Bus.Publish(subject, &wire.AccountChanged{})); err != nil {
			j.Log.Warn().Err(err).Str("player", player).Msg("could not announce a reward")
		}
	}
}
