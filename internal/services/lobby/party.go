package lobby

import (
	"context"
	"slices"
	"strings"

	lobbyactor "github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/protocol"
)

// registerParties limits every request that can be made to change a party again and again, since each change is
// stored. Leaving, declining and removing only undo what was paid for.
func (s service) registerParties(r *router.Router, limits ratelimit.PlayerLimits) {
	router.Handle(r, s.inviteToParty, limits.SpendInvitation)
	router.Handle(r, s.linkParty, limits.SpendInvitation)
	router.Handle(r, s.joinParty, limits.SpendJoin)
	router.Handle(r, forward(s, func(to *wire.PartyRequest, args *protocol.PartyAccept) { to.Accept = args }))
	router.Handle(r, forward(s, func(to *wire.PartyRequest, args *protocol.PartyDecline) { to.Decline = args }))
	router.Handle(r, forward(s, func(to *wire.PartyRequest, args *protocol.PartyLeave) { to.Leave = args }))
	router.Handle(r, forward(s, func(to *wire.PartyRequest, args *protocol.PartyRemove) { to.Remove = args }))
	router.Handle(r, forward(s, func(to *wire.PartyRequest, args *protocol.PartyAgree) { to.Agree = args }))
	promote := forward(s, func(to *wire.PartyRequest, args *protocol.PartyPromote) { to.Promote = args })
	router.Handle(r, promote, limits.SpendJoin)
}

// forward returns a handler that passes its arguments on to the lobby, in the field that set fills.
func forward[A any](
	s service, set func(*wire.PartyRequest, *A),
) func(context.Context, player.Caller, A) (protocol.Done, error) {
	return func(ctx context.Context, caller player.Caller, args A) (protocol.Done, error) {
		request := &wire.PartyRequest{Player: caller.Player}
		set(request, &args)
		return s.ask(ctx, request)
	}
}

func (s service) inviteToParty(
	ctx context.Context, caller player.Caller, args protocol.PartyInvite,
) (protocol.Done, error) {
	guest, err := privacy.Guest(ctx, s.bus, s.store, caller.ID, args.Player)
	if err != nil {
		return protocol.Done{}, err
	}
	return s.ask(ctx, &wire.PartyRequest{Player: caller.Player, Invite: &wire.PartyInvite{Guest: guest}})
}

func (s service) linkParty(
	ctx context.Context, caller player.Caller, args protocol.PartyLink,
) (link protocol.PartyCode, err error) {
	if !args.Revoke {
		link.Code = platform.Of(ctx).Text()[:codeLength]
	}
	_, err = s.ask(ctx, &wire.PartyRequest{Player: caller.Player, Link: &link})
	return link, err
}

func (s service) joinParty(ctx context.Context, caller player.Caller, args protocol.PartyJoin) (protocol.Done, error) {
	args.Code = strings.ToUpper(strings.TrimSpace(args.Code))
	members, err := lobbyactor.PartyMembers(ctx, s.bus, args.Code)
	if err != nil {
		return protocol.Done{}, err
	}
	isBlocked, err := privacy.AnyBlocks(ctx, s.store, members, caller.ID)
	if err != nil {
		return protocol.Done{}, err
	}
	// To a blocked player the code seems to have been revoked. A member knows better, and is let through.
	if len(members) == 0 || isBlocked && !slices.Contains(members, caller.ID) {
		return protocol.Done{}, matchmaking.ErrNoSuchParty
	}
	return s.ask(ctx, &wire.PartyRequest{Player: caller.Player, Join: &args})
}

// askAsLeader sends a request that leads into a battle, in its wrapper if it takes a party along.
func (s service) askAsLeader(
	ctx context.Context, caller player.Caller, bare any, wrapped *wire.WithParty,
) (protocol.Done, error) {
	if caller.LeadsParty() {
		return s.ask(ctx, wrapped)
	}
	return s.ask(ctx, bare)
}

// followersRatings reads the ratings of the other members of the party that the caller leads.
func (s service) followersRatings(ctx context.Context, caller player.Caller) ([]wire.Requester, error) {
	if !caller.LeadsParty() {
		return nil, nil
	}
	followers := caller.Party[1:]
	rated := make([]wire.Requester, len(followers))
	err := platform.ForEach(ctx, followers, len(followers), func(i int, id string) (err error) {
		rated[i], err = s.withRatings(ctx, protocol.Player{ID: id})
		return err
	})
	return rated, err
}
