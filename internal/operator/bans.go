package operator

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/persistence/accounts"
)

// Ban keeps a player out, closes their connection, frees their seat and takes them off the
// leaderboards. A ban with no end also takes their role in a clan. It replaces any earlier ban.
func (s *Service) Ban(ctx context.Context, who string, ban accounts.Ban) (AccountSummary, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return AccountSummary{}, err
	}
	if err := checkReason(ban.Reason); err != nil {
		return AccountSummary{}, err
	}
	detail := fmt.Sprintf("reason=%q", ban.Reason)
	if !ban.Until.IsZero() {
		detail += " until=" + ban.Until.Format(time.RFC3339)
	}
	account, err := s.storeBan(ctx, who, &ban, change{action: "account ban", detail: detail})
	if err != nil {
		return AccountSummary{}, err
	}
	leaderboardErr := s.updateLeaderboards(ctx, account)
	seatErr := s.freeSeat(ctx, account.ID, lobby.Expel)
	clanErr := s.stepDownInClan(ctx, account.ID, ban)
	return summarize(account), errors.Join(leaderboardErr, seatErr, clanErr)
}

// Unban lifts a player's ban, and puts them back on the leaderboards.
func (s *Service) Unban(ctx context.Context, who string) (AccountSummary, error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return AccountSummary{}, err
	}
	account, err := s.storeBan(ctx, who, nil, change{action: "account unban"})
	if err != nil {
		return AccountSummary{}, err
	}
	return summarize(account), s.updateLeaderboards(ctx, account)
}

// storeBan sets an account's ban, or clears it if ban is nil, and returns the changed account.
func (s *Service) storeBan(
	ctx context.Context, who string, ban *accounts.Ban, entry change,
) (*accounts.Account, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return nil, err
	}
	defer s.notifyPlayerActor(ctx, account.ID)
	entry.accountID = account.ID
	kind := banState(ban)
	operation := accounts.Operation{Key: kind + ":" + uuid.NewString(), Kind: kind, By: s.caller.name}
	setBan := func(a *accounts.Account) error {
		a.Ban = ban
		return nil
	}
	return audited(ctx, s, entry, func() (*accounts.Account, error) {
		posting, err := store.Accounts.Ledger(account.ID).Change(ctx, operation, setBan)
		if err != nil {
			return nil, err
		}
		return &posting.Account, nil
	})
}

// banState returns the word that is stored as the kind of a ban's or an unban's ledger operation.
func banState(ban *accounts.Ban) string {
	if ban == nil {
		return "unbanned"
	}
	return "banned"
}

// updateLeaderboards removes or restores a player's entries after their ban has changed.
func (s *Service) updateLeaderboards(ctx context.Context, account *accounts.Account) error {
	store, err := s.openStore(ctx)
	if err == nil {
		err = store.Accounts.UpdateLeaderboards(ctx, account)
	}
	if err != nil {
		return fmt.Errorf("%s is %s, but the leaderboards are not updated (%w); repeat this",
			account.ID, banState(account.Ban), err)
	}
	return nil
}

// freeSeatTimeout is long enough for the lobby to fail over to another node.
const freeSeatTimeout = 15 * time.Second

// freeSeat asks the lobby, through expel, to free a banned or deleted player's seat. A connected
// player's actor would do that itself, but a player who has dropped holds a seat and has no actor.
func (s *Service) freeSeat(
	ctx context.Context, accountID string, expel func(context.Context, *actors.Bus, string) error,
) error {
	ctx, cancel := context.WithTimeout(ctx, freeSeatTimeout)
	defer cancel()
	if err := expel(ctx, s.config.Bus, accountID); err != nil {
		return fmt.Errorf("%s can no longer sign in, but may still hold a seat (%w); repeat this to free it",
			accountID, err)
	}
	return nil
}
