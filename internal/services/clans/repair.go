package clans

import (
	"context"
	"slices"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/protocol"
)

// getRepairedStatus is getStatus for a client that asks outright. It also puts right what the status shows to
// be wrong.
func (s service) getRepairedStatus(
	ctx context.Context, caller player.Caller, args protocol.GetClanStatus,
) (protocol.ClanStatus, error) {
	status, err := s.getStatus(ctx, caller, args)
	if err != nil {
		return status, err
	}
	tag := ""
	if status.Clan != nil {
		tag = status.Clan.Tag
	}
	if tag != caller.ClanTag {
		// The gateway that changed the clan may have died before it said so.
		player.AccountChanged(s.Bus, caller.ID)
	}
	if status.Clan == nil || len(status.Clan.Members) == status.Clan.Size {
		return status, nil
	}
	own, err := s.clanOf(ctx, caller)
	if err != nil {
		return status, err
	}
	if err := s.dropDeleted(ctx, own, status.Clan.Members); err != nil {
		return status, err
	}
	return s.getStatus(ctx, caller, args)
}

// dropDeleted finishes the deletion of the members who are not shown. v1.0.0 deletes an account without
// knowing of clans, so a clan would otherwise keep a deleted leader for good.
func (s service) dropDeleted(ctx context.Context, c *clan.Clan, shown []protocol.ClanMember) error {
	for _, id := range c.MemberIDs() {
		if slices.ContainsFunc(shown, func(member protocol.ClanMember) bool { return member.ID == id }) {
			continue
		}
		account, err := s.Store.Accounts.Ledger(id).Account(ctx)
		if err != nil {
			return err
		}
		if !account.Deleted {
			continue
		}
		if err := s.Store.Accounts.EraseLater(ctx, id); err != nil {
			return err
		}
		if err := s.Store.Clans.Erase(ctx, id); err != nil {
			return err
		}
		player.ClanChanged(s.Bus, c.ID, c.MemberIDs()...)
	}
	return nil
}
