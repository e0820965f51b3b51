package clans

import (
	"context"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func (s service) getStatus(
	ctx context.Context, caller player.Caller, _ protocol.GetClanStatus,
) (status protocol.ClanStatus, err error) {
	own, err := s.Store.Clans.Of(ctx, caller.ID)
	if err != nil {
		return status, err
	}
	if own == nil {
		choices, err := s.Store.Accounts.Privacy(ctx, caller.ID)
		if err != nil {
			return status, err
		}
		status.Invitations, status.Applications, err = s.Store.Clans.Offers(ctx, caller.ID, choices.Blocks)
		return status, err
	}
	view, err := Describe(ctx, s.Store, s.Names, own, caller.ID)
	none := []protocol.ClanSummary{}
	return protocol.ClanStatus{Clan: &view, Invitations: none, Applications: none}, err
}

func (s service) getClan(ctx context.Context, caller player.Caller, args protocol.GetClan) (protocol.Clan, error) {
	found, err := s.Store.Clans.Read(ctx, args.Clan)
	if err != nil {
		return protocol.Clan{}, err
	}
	if found == nil {
		return protocol.Clan{}, clan.ErrNotFound
	}
	return Describe(ctx, s.Store, s.Names, found, caller.ID)
}

func (s service) search(ctx context.Context, _ player.Caller, args protocol.SearchClans) (protocol.ClansFound, error) {
	return Search(ctx, s.Store, args.Query)
}

// Search answers a [protocol.SearchClans].
func Search(ctx context.Context, store *persistence.Store, query string) (protocol.ClansFound, error) {
	result := protocol.ClansFound{Clans: []protocol.ClanSummary{}}
	if utf8.RuneCountInString(query) > protocol.MaxNameLength {
		message := fmt.Sprintf("a search has at most %d characters", protocol.MaxNameLength)
		return result, protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	found, err := store.Clans.Search(ctx, query)
	for _, c := range found {
		result.Clans = append(result.Clans, c.Summary())
	}
	return result, err
}

// Describe returns as much of a clan as a player, or [clan.Operator], may see. That leaves out the
// applications and the message of the day of anybody whom they block.
func Describe(
	ctx context.Context, store *persistence.Store, cache *names.Cache, c *clan.Clan, viewer string,
) (protocol.Clan, error) {
	view := protocol.Clan{ClanSummary: c.Summary(), Members: []protocol.ClanMember{}}
	choices, err := store.Accounts.Privacy(ctx, viewer)
	if err != nil {
		return view, err
	}
	var applicants, invited []string
	if c.Require(viewer, protocol.RoleOfficer) == nil {
		now := platform.Now(ctx).Unix()
		applicants = slices.DeleteFunc(c.Applications.Players(now), choices.Blocks)
		invited = c.Invitations.Players(now)
	}
	players, err := cache.PlayersAround(ctx, c, slices.Concat(c.MemberIDs(), applicants, invited))
	if err != nil {
		return view, err
	}
	view.Applicants = pick(players, applicants)
	view.Invited = pick(players, invited)
	for _, member := range c.Ranked() {
		if named, exists := players[member.Player]; exists {
			named.ClanTag = c.Tag
			shown := protocol.ClanMember{Player: named, Role: member.Role, Since: member.Since}
			view.Members = append(view.Members, shown)
		}
	}
	if c.Require(viewer, protocol.RoleMember) != nil {
		return view, nil
	}
	messages, err := store.Chat.ClanMessage(c.ID).Read(ctx, "")
	if len(messages) > 0 && !choices.Blocks(messages[0].From) {
		view.Message = messages[0].Text
	}
	return view, err
}

func pick(players map[string]protocol.Player, ids []string) (picked []protocol.Player) {
	for _, id := range ids {
		if named, exists := players[id]; exists {
			picked = append(picked, named)
		}
	}
	return picked
}
