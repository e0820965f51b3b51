package operator

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/clans"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// SearchClans finds clans as a player's search does.
func (s *Service) SearchClans(ctx context.Context, query string) ([]protocol.ClanSummary, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return nil, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	found, err := clans.Search(ctx, store, query)
	return found.Clans, err
}

// Clan returns one clan. Here and in the other clan verbs, which is the clan's whole id, its tag or its name.
func (s *Service) Clan(ctx context.Context, which string) (protocol.Clan, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return protocol.Clan{}, err
	}
	store, found, err := s.findClan(ctx, which)
	if err != nil {
		return protocol.Clan{}, err
	}
	return describeClan(ctx, store, found)
}

// ClanOf returns the clan that a player is in.
func (s *Service) ClanOf(ctx context.Context, who string) (protocol.Clan, error) {
	if err := s.caller.Require(ScopeReadAccounts); err != nil {
		return protocol.Clan{}, err
	}
	store, _, found, err := s.findMember(ctx, who)
	if err != nil {
		return protocol.Clan{}, err
	}
	return describeClan(ctx, store, found)
}

// RenameClan gives a clan another name, another tag, or both. One that is "" stays as it is.
func (s *Service) RenameClan(ctx context.Context, which, name, tag string) (none protocol.Clan, err error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return none, err
	}
	store, found, err := s.findClan(ctx, which)
	if err != nil {
		return none, err
	}
	name, tag, err = clans.CheckNames(cmp.Or(name, found.Name), cmp.Or(tag, found.Tag))
	if err != nil {
		return none, err
	}
	defer s.announceClan(ctx, found, found.MemberIDs()...)
	return audited(ctx, s, change{action: "clan rename", detail: "clan=" + found.ID}, func() (protocol.Clan, error) {
		renamed, err := store.Clans.Rename(ctx, found.ID, name, tag)
		if err != nil {
			return none, err
		}
		return describeClan(ctx, store, renamed)
	})
}

// ClearClanMessage removes a clan's message of the day.
func (s *Service) ClearClanMessage(ctx context.Context, which string) (none protocol.Clan, err error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return none, err
	}
	store, found, err := s.findClan(ctx, which)
	if err != nil {
		return none, err
	}
	defer s.announceClan(ctx, found)
	clearing := change{action: "clan clear-message", detail: "clan=" + found.ID}
	return audited(ctx, s, clearing, func() (protocol.Clan, error) {
		if err := store.Chat.ClanMessage(found.ID).Clear(ctx); err != nil {
			return none, err
		}
		return describeClan(ctx, store, found)
	})
}

// PromoteInClan gives a player a role in their clan.
func (s *Service) PromoteInClan(ctx context.Context, who, role string) (none protocol.Clan, err error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return none, err
	}
	store, id, found, err := s.findMember(ctx, who)
	if err != nil {
		return none, err
	}
	defer s.announceClan(ctx, found)
	detail := fmt.Sprintf("clan=%s role=%.20q", found.ID, role)
	promotion := change{action: "clan promote", accountID: id, detail: detail}
	return audited(ctx, s, promotion, func() (protocol.Clan, error) {
		changed, err := store.Clans.Promote(ctx, found.ID, clan.Operator, id, role)
		if err != nil {
			return none, err
		}
		return describeClan(ctx, store, changed)
	})
}

// stepDownInClan takes a player's role in their clan away if they are banned for good. Otherwise the clan
// could be left with nobody who can run it.
func (s *Service) stepDownInClan(ctx context.Context, id string, ban accounts.Ban) error {
	if !ban.Until.IsZero() {
		return nil
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return err
	}
	own, err := store.Clans.Of(ctx, id)
	if own == nil {
		return err
	}
	defer s.announceClan(ctx, own)
	_, err = store.Clans.StepDown(ctx, own.ID, id)
	return err
}

// A ClanRemoval is the result of RemoveFromClan.
type ClanRemoval struct {
	Clan   string `json:"clan"`
	Player string `json:"player"`
	// Disbanded is set if the player was the clan's last member.
	Disbanded bool `json:"disbanded"`
}

// RemoveFromClan takes a player out of their clan. A leader is succeeded as if they had left.
func (s *Service) RemoveFromClan(ctx context.Context, who string) (none ClanRemoval, err error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return none, err
	}
	store, id, found, err := s.findMember(ctx, who)
	if err != nil {
		return none, err
	}
	defer s.announceClan(ctx, found, id)
	removal := change{action: "clan remove", accountID: id, detail: "clan=" + found.ID}
	return audited(ctx, s, removal, func() (ClanRemoval, error) {
		changed, err := store.Clans.Remove(ctx, found.ID, clan.Operator, id)
		if err != nil {
			return none, err
		}
		return ClanRemoval{Clan: found.ID, Player: id, Disbanded: changed.Disbanded}, nil
	})
}

// DisbandClan ends a clan, and removes its chat, documents and scores. It returns the clan as it was.
func (s *Service) DisbandClan(ctx context.Context, which string) (none protocol.ClanSummary, err error) {
	if err := s.caller.Require(scopeManageAccounts); err != nil {
		return none, err
	}
	store, found, err := s.findClan(ctx, which)
	if err != nil {
		return none, err
	}
	disbanding := change{action: "clan disband", detail: "clan=" + found.ID}
	return audited(ctx, s, disbanding, func() (protocol.ClanSummary, error) {
		members, err := store.Clans.Disband(ctx, found.ID, clan.Operator)
		s.announceClan(ctx, found, members...)
		return found.Summary(), err
	})
}

func describeClan(ctx context.Context, store *persistence.Store, c *clan.Clan) (protocol.Clan, error) {
	return clans.Describe(ctx, store, names.NewCache(store), c, clan.Operator)
}

func (s *Service) findClan(ctx context.Context, which string) (*persistence.Store, *clan.Clan, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, nil, err
	}
	byID, idErr := store.Clans.Read(ctx, which)
	byTag, tagErr := store.Clans.Tagged(ctx, which)
	byName, nameErr := store.Clans.Named(ctx, which)
	if err := cmp.Or(idErr, tagErr, nameErr); err != nil {
		return nil, nil, err
	}
	if byTag != nil && byName != nil && byTag.ID != byName.ID {
		return nil, nil, reject(protocol.ErrorBadRequest,
			"%.60q is the tag of %s and the name of %s; give an id", which, byTag.ID, byName.ID)
	}
	found := cmp.Or(byID, byTag, byName)
	if found == nil {
		return nil, nil, reject(protocol.ErrorNotFound, "no clan has the id, tag or name %.60q", which)
	}
	return store, found, nil
}

// findMember returns a player's id and their clan.
func (s *Service) findMember(ctx context.Context, who string) (*persistence.Store, string, *clan.Clan, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, "", nil, err
	}
	account, err := findAccount(ctx, store, who)
	if err != nil {
		return nil, "", nil, err
	}
	found, err := store.Clans.Of(ctx, account.ID)
	if found == nil && err == nil {
		err = reject(protocol.ErrorNotFound, "that player is not in a clan")
	}
	return store, account.ID, found, err
}

// announceClan tells a clan's audience that it has changed, and has some players' tags read again. Like
// notifyPlayerActor, it is called even after a failed write.
func (s *Service) announceClan(ctx context.Context, c *clan.Clan, retagged ...string) {
	player.TagChanged(s.config.Bus, retagged...)
	player.ClanChanged(s.config.Bus, c.ID, c.Audience(platform.Now(ctx).Unix())...)
	_ = s.config.Bus.Sync(ctx) // A command-line process is about to exit.
}
