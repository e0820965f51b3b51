package accounts

import (
	"context"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/protocol"
)

// Pay applies an award to its player's account exactly once, and returns the reward that it came to.
// It then updates the leaderboard, so repeating it also finishes what a crash left half done.
func (s *Store) Pay(ctx context.Context, award economy.Award) (*protocol.Reward, error) {
	battle := award.Reward.Battle
	op := Operation{Key: award.Key(), Kind: "battle", Detail: battle, Reward: &protocol.Reward{}}
	posting, err := s.Ledger(award.Player).Change(ctx, op, func(a *Account) error {
		*op.Reward = a.Collect(award)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if award.Reward.Rated {
		err = s.Leaderboard(award.Reward.Game).update(ctx, award.Player, posting.Account.seq)
	}
	return posting.Reward, err
}

// NameOpponents fills in the current names of the rewards' opponents, which are not stored with them.
// A deleted account has no name.
func (s *Store) NameOpponents(ctx context.Context, rewards []protocol.Reward) error {
	names := map[string]string{}
	for _, reward := range rewards {
		for i, opponent := range reward.Opponents {
			if _, known := names[opponent.ID]; !known {
				name, err := s.NameOf(ctx, opponent.ID)
				if err != nil {
					return err
				}
				names[opponent.ID] = name
			}
			reward.Opponents[i].Name = names[opponent.ID]
		}
	}
	return nil
}
