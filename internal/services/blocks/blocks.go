// Package blocks handles the requests that block players and change privacy settings. Start at Register.
// Package privacy applies those choices to what others send, and actors/player/privacy.go to what arrives.
package blocks

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/friends"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// Config is what the service needs.
type Config struct {
	Bus   *actors.Bus
	Store *persistence.Store
	Names *names.Cache
}

type service struct{ Config }

// Register adds the service's handlers to a router.
func Register(r *router.Router, config Config) {
	s := service{config}
	reads := ratelimit.New("requests for blocks and privacy settings", 30, time.Second).Spend
	router.Handle(r, s.listBlocked, reads)
	router.Handle(r, s.getPrivacy, reads)

	changes := ratelimit.New("changes to blocks and privacy settings", 60, 2*time.Second).Spend
	router.Handle(r, s.block, changes)
	router.Handle(r, s.unblock, changes)
	router.Handle(r, s.setPrivacy, changes)
}

// block stores the block first, which is all that the checks rely on. If it is cut short after that, the
// friendship ends when the caller next lists their friends.
func (s service) block(
	ctx context.Context, caller player.Caller, args protocol.Block,
) (none protocol.Blocked, err error) {
	other, err := names.Find(ctx, s.Store, args.Player, args.Name)
	if err != nil {
		return none, err
	}
	if other == caller.ID {
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot block yourself"}
	}
	// Listing drops deleted players, who must not keep the list full.
	if _, err := s.listBlocked(ctx, caller, protocol.ListBlocked{}); err != nil {
		return none, err
	}
	now := platform.Now(ctx).UnixMilli()
	own, err := s.change(ctx, caller, func(own *matchmaking.Privacy) error { return own.Block(other, now) })
	if err != nil {
		return none, err
	}
	err = errors.Join(
		friends.End(ctx, friends.Config{Bus: s.Bus, Store: s.Store, Names: s.Names}, caller.ID, other),
		s.withdrawClanInvitation(ctx, caller.ID, other),
		s.withdrawClanInvitation(ctx, other, caller.ID),
		s.refreshClan(ctx, caller.ID, other),
	)
	if err != nil {
		return none, err
	}
	return s.describe(ctx, caller, own)
}

// withdrawClanInvitation ends the invitation that an officer has sent to a guest, if there is one. If that is
// cut short, the guest is still not shown the invitation of an officer whom they block.
func (s service) withdrawClanInvitation(ctx context.Context, officer, guest string) error {
	offering, err := s.Store.Clans.Offering(ctx, guest)
	if err != nil {
		return err
	}
	for _, c := range offering {
		if c.Invitations.Sender(guest) != officer {
			continue
		}
		if _, err := s.Store.Clans.Withdraw(ctx, c.ID, guest); err != nil {
			return err
		}
		for _, id := range c.Concerned(guest) {
			player.Notify(s.Bus, id, protocol.ClanChanged{Clan: c.ID})
		}
	}
	return nil
}

// refreshClan has a player's client ask for their clan again, if it may show another's application or message.
func (s service) refreshClan(ctx context.Context, id, other string) error {
	own, err := s.Store.Clans.Of(ctx, id)
	if own != nil && (own.Has(other) || own.HasOffer(other, platform.Now(ctx).Unix())) {
		player.Notify(s.Bus, id, protocol.ClanChanged{Clan: own.ID})
	}
	return err
}

func (s service) unblock(ctx context.Context, caller player.Caller, args protocol.Unblock) (protocol.Blocked, error) {
	own, err := s.remove(ctx, caller, args.Player)
	if err != nil {
		return protocol.Blocked{}, err
	}
	if err := s.refreshClan(ctx, caller.ID, args.Player); err != nil {
		return protocol.Blocked{}, err
	}
	return s.describe(ctx, caller, own)
}

func (s service) remove(ctx context.Context, caller player.Caller, ids ...string) (*matchmaking.Privacy, error) {
	return s.change(ctx, caller, func(own *matchmaking.Privacy) error {
		for _, id := range ids {
			own.Unblock(id)
		}
		return nil
	})
}

func (s service) listBlocked(
	ctx context.Context, caller player.Caller, _ protocol.ListBlocked,
) (protocol.Blocked, error) {
	own, err := s.Store.Accounts.Privacy(ctx, caller.ID)
	if err != nil {
		return protocol.Blocked{}, err
	}
	return s.describe(ctx, caller, own)
}

// describe names the blocked players. It removes those who have been deleted, since a deletion cannot find
// the lists that name its player.
func (s service) describe(
	ctx context.Context, caller player.Caller, own *matchmaking.Privacy,
) (protocol.Blocked, error) {
	blocked := protocol.Blocked{Players: []protocol.Player{}}
	players, err := s.Names.Players(ctx, own.Blocked)
	if err != nil {
		return blocked, err
	}
	var deleted []string
	for _, id := range own.Blocked {
		if named, exists := players[id]; exists {
			blocked.Players = append(blocked.Players, named)
		} else {
			deleted = append(deleted, id)
		}
	}
	if len(deleted) > 0 {
		_, err = s.remove(ctx, caller, deleted...)
	}
	return blocked, err
}

func (s service) getPrivacy(
	ctx context.Context, caller player.Caller, _ protocol.GetPrivacy,
) (protocol.Privacy, error) {
	own, err := s.Store.Accounts.Privacy(ctx, caller.ID)
	return own.Settings(), err
}

func (s service) setPrivacy(
	ctx context.Context, caller player.Caller, args protocol.SetPrivacy,
) (protocol.Privacy, error) {
	own, err := s.change(ctx, caller, func(own *matchmaking.Privacy) error { return own.Choose(args.Privacy) })
	return own.Settings(), err
}

// change puts a change in force on the caller's connection before its reply is sent.
func (s service) change(
	ctx context.Context, caller player.Caller, change func(*matchmaking.Privacy) error,
) (*matchmaking.Privacy, error) {
	own, err := s.Store.Accounts.ChangePrivacy(ctx, caller.ID, change)
	if err == nil {
		caller.AdoptPrivacy(own)
	}
	// A write that timed out may still have been made, and a newer connection may have read the old value.
	player.AccountChanged(s.Bus, caller.ID)
	privacy.Announce(s.Bus, caller.ID)
	return own, err
}
