package auth

import (
	"context"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/audit"
	"github.com/fogline/fogline/protocol"
)

const (
	// deletionTimeout limits the erasure, and then the freeing of the seat. The lobby finishes what is left.
	deletionTimeout = 15 * time.Second
	// replyHeadStart lets the reply reach the player's actor before the news that closes its connection.
	replyHeadStart = 200 * time.Millisecond
)

// deleteAccount erases the caller's account, just as an operator's order does.
func (s *Service) deleteAccount(
	ctx context.Context, bus *actors.Bus, caller player.Caller, args protocol.DeleteAccount,
) error {
	account, err := s.accountToChange(ctx, caller)
	if err != nil {
		return err
	}
	if args.Name == "" || accounts.NameKey(args.Name) != accounts.NameKey(account.Name) {
		return reject(protocol.ErrorBadName, "to delete the account, give its name")
	}
	if err := s.checkProof(ctx, caller, account, args.Proof, 0); err != nil {
		return err
	}
	store := s.accounts.Store
	finish, err := store.Audit.Begin(ctx, audit.Entry{By: "player", Action: "account delete", Player: caller.ID})
	if err != nil {
		return err
	}
	// The request's context ends with the connection, which the deletion itself may close.
	detached := context.WithoutCancel(ctx)
	ctx, cancel := context.WithTimeout(detached, deletionTimeout)
	defer cancel()
	err = player.EraseAccount(ctx, bus, store, caller.ID)
	finish(err)
	isErased := err == nil
	time.AfterFunc(replyHeadStart, func() {
		player.AccountChanged(bus, caller.ID)
		if isErased {
			s.freeSeat(detached, bus, caller.ID)
		}
	})
	return err
}

// freeSeat also makes the lobby erase the player's name from its log.
func (s *Service) freeSeat(ctx context.Context, bus *actors.Bus, id string) {
	ctx, cancel := context.WithTimeout(ctx, deletionTimeout)
	defer cancel()
	if err := lobby.ExpelDeleted(ctx, bus, id); err != nil {
		s.log.Warn().Err(err).Str("player", id).
			Msg("could not tell the lobby of a deleted account; repeat it with admin account delete")
	}
}
