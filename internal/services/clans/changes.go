package clans

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/chat"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/protocol"
)

// A change that times out may still have been made, so a handler announces a new tag even after an error.

func (s service) create(ctx context.Context, caller player.Caller, args protocol.CreateClan) error {
	name, tag, err := CheckNames(args.Name, args.Tag)
	if err != nil {
		return err
	}
	if err := caller.CheckMute(platform.Now(ctx)); err != nil {
		return err
	}
	if words := &s.ActiveRules().Words; !words.AllowsName(name) || !words.AllowsName(tag) {
		return auth.ErrBannedWord
	}
	offering, err := s.Store.Clans.Offering(ctx, caller.ID)
	if err != nil {
		return err
	}
	if err := s.foundings.Spend(caller.ID); err != nil {
		return err
	}
	defer player.TagChanged(s.Bus, caller.ID)
	created, err := s.Store.Clans.Create(ctx, caller.ID, name, tag, args.Open)
	if _, rejected := errors.AsType[protocol.Error](err); rejected {
		s.foundings.Refund(caller.ID)
	}
	if err == nil {
		s.tellOffering(caller, offering, created, caller.ID)
	}
	return err
}

func (s service) join(ctx context.Context, caller player.Caller, args protocol.JoinClan) error {
	offering, err := s.Store.Clans.Offering(ctx, caller.ID)
	if err != nil {
		return err
	}
	defer player.TagChanged(s.Bus, caller.ID)
	changed, err := s.Store.Clans.Join(ctx, args.Clan, caller.ID)
	if err != nil {
		return err
	}
	s.tell(caller, changed.ID, changed.Concerned(caller.ID))
	s.tellOffering(caller, offering, changed, caller.ID)
	return nil
}

func (s service) decline(ctx context.Context, caller player.Caller, args protocol.DeclineClan) error {
	before, err := s.Store.Clans.Read(ctx, args.Clan)
	if before == nil || !before.HasOffer(caller.ID, platform.Now(ctx).Unix()) {
		return err
	}
	changed, err := s.Store.Clans.Withdraw(ctx, args.Clan, caller.ID)
	if err != nil {
		return err
	}
	s.tell(caller, changed.ID, changed.Concerned(caller.ID))
	return nil
}

func (s service) leave(ctx context.Context, caller player.Caller, _ protocol.LeaveClan) error {
	defer player.TagChanged(s.Bus, caller.ID)
	own, err := s.Store.Clans.Of(ctx, caller.ID)
	if own == nil {
		return err
	}
	changed, err := s.Store.Clans.Leave(ctx, own.ID, caller.ID)
	if err != nil {
		return err
	}
	told := changed.MemberIDs()
	if changed.Disbanded {
		told = own.Audience(platform.Now(ctx).Unix())
	}
	s.tell(caller, own.ID, told)
	return nil
}

func (s service) invite(ctx context.Context, caller player.Caller, args protocol.InviteToClan) error {
	own, err := s.clanOf(ctx, caller)
	if err != nil {
		return err
	}
	other, err := names.Find(ctx, s.Store, args.Player, args.Name)
	if err != nil {
		return err
	}
	if !own.Has(other) && !own.Applications.Has(other, platform.Now(ctx).Unix()) {
		return s.inviteOutsider(ctx, caller, own, other)
	}
	offering, err := s.Store.Clans.Offering(ctx, other)
	if err != nil {
		return err
	}
	defer player.TagChanged(s.Bus, other)
	changed, err := s.Store.Clans.Invite(ctx, own.ID, caller.ID, other)
	if err != nil {
		return err
	}
	s.tell(caller, own.ID, changed.Concerned(other))
	s.tellOffering(caller, offering, changed, other)
	return nil
}

// inviteOutsider stores a blocked officer's invitation like any other, so that the clan sees it go unanswered.
// Its guest is neither told of it nor shown it.
func (s service) inviteOutsider(ctx context.Context, caller player.Caller, own *clan.Clan, guest string) error {
	if err := own.Require(caller.ID, protocol.RoleOfficer); err != nil {
		return err
	}
	approach, err := privacy.Between(ctx, s.Store, caller.ID, guest)
	if err != nil {
		return err
	}
	if err := approach.CheckInvite(ctx); err != nil {
		return err
	}
	if now := platform.Now(ctx).Unix(); approach.IsBlocked() && own.Invitations.Has(guest, now) {
		// Taking over another officer's invitation would hide it, so this only changes a copy, for the same answer.
		return own.Invite(caller.ID, guest, now)
	}
	changed, err := s.Store.Clans.Invite(ctx, own.ID, caller.ID, guest)
	if err != nil {
		return err
	}
	told := changed.Concerned(guest)
	if approach.IsBlocked() {
		told = slices.DeleteFunc(told, func(id string) bool { return id == guest })
	}
	s.tell(caller, own.ID, told)
	return nil
}

func (s service) remove(ctx context.Context, caller player.Caller, args protocol.RemoveFromClan) error {
	own, err := s.clanOf(ctx, caller)
	if err != nil {
		return err
	}
	if !wire.IsID(args.Player) {
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no such player"}
	}
	if own.Has(args.Player) {
		defer player.TagChanged(s.Bus, args.Player)
	}
	if _, err := s.Store.Clans.Remove(ctx, own.ID, caller.ID, args.Player); err != nil {
		return err
	}
	if own.Has(args.Player) || own.HasOffer(args.Player, platform.Now(ctx).Unix()) {
		s.tell(caller, own.ID, own.Concerned(args.Player))
	}
	return nil
}

func (s service) promote(ctx context.Context, caller player.Caller, args protocol.PromoteInClan) error {
	own, err := s.clanOf(ctx, caller)
	if err != nil {
		return err
	}
	changed, err := s.Store.Clans.Promote(ctx, own.ID, caller.ID, args.Player, args.Role)
	if err == nil && own.RoleOf(args.Player) != args.Role {
		s.tell(caller, own.ID, changed.MemberIDs())
	}
	return err
}

func (s service) edit(ctx context.Context, caller player.Caller, args protocol.EditClan) error {
	own, err := s.clanOf(ctx, caller)
	if err != nil {
		return err
	}
	needed := protocol.RoleOfficer
	if args.Open != nil {
		needed = protocol.RoleLeader
	}
	if err := own.Require(caller.ID, needed); err != nil {
		return err
	}
	// The message goes first, so that nothing has changed if a check refuses it.
	if args.Message != nil {
		if err := s.setMessage(ctx, caller, own, *args.Message); err != nil {
			return err
		}
	}
	if args.Open != nil {
		if _, err := s.Store.Clans.SetOpen(ctx, own.ID, caller.ID, *args.Open); err != nil {
			return err
		}
	}
	s.tell(caller, own.ID, own.MemberIDs())
	return nil
}

func (s service) setMessage(ctx context.Context, caller player.Caller, own *clan.Clan, text string) (err error) {
	if strings.TrimSpace(text) == "" {
		text = ""
	} else {
		text, err = chat.Clean(text)
		if err != nil {
			return err
		}
		text, err = s.ChatChecks.Apply(ctx, chat.Line{From: caller, Channel: protocol.ChannelClan, Text: text})
		if err != nil || text == "" {
			return err
		}
	}
	line := chatlog.Line{ID: platform.Of(ctx).NewID(), From: caller.ID, Time: platform.Now(ctx).UTC(), Text: text}
	return s.Store.Chat.ClanMessage(own.ID).Append(ctx, line)
}

func (s service) disband(ctx context.Context, caller player.Caller, _ protocol.DisbandClan) error {
	own, err := s.Store.Clans.Of(ctx, caller.ID)
	if own == nil {
		return err
	}
	if err := own.Require(caller.ID, protocol.RoleLeader); err != nil {
		return err
	}
	former, err := s.Store.Clans.Disband(ctx, own.ID, caller.ID)
	player.TagChanged(s.Bus, former...)
	s.tell(caller, own.ID, slices.Concat(former, own.Audience(platform.Now(ctx).Unix())))
	return err
}

// tellOffering tells the officers of other clans that a player's offers have gone, if the player has joined one.
func (s service) tellOffering(caller player.Caller, offering []*clan.Clan, joined *clan.Clan, id string) {
	for _, other := range offering {
		if other.ID != joined.ID && joined.Has(id) {
			s.tell(caller, other.ID, other.Concerned(id))
		}
	}
}

// tell tells each player once. It leaves out the caller, whose reply has the news.
func (s service) tell(caller player.Caller, clanID string, players []string) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(players))) {
		if id != caller.ID {
			player.ClanChanged(s.Bus, clanID, id)
		}
	}
}
