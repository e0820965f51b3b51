// Package lobby handles the requests that lead into a battle: invitations, parties, matchmaking queues and
// private battles. Each handler gathers what the decision needs, and the lobby actor (actors/lobby) decides.
package lobby

import (
	"context"
	"strings"

	"github.com/fogline/fogline/actors"
	lobbyactor "github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// codeLength gives a private battle's code 50 bits, too many to guess at a player's rate of requests.
const codeLength = 10

type service struct {
	bus   *actors.Bus
	store *persistence.Store
}

// Register adds the service's handlers to a router.
func Register(r *router.Router, bus *actors.Bus, store *persistence.Store, limits ratelimit.PlayerLimits) {
	s := service{bus: bus, store: store}
	router.Handle(r, s.invite, limits.SpendInvitation)
	router.Handle(r, s.accept)
	router.Handle(r, s.cancel)
	router.Handle(r, s.queue, limits.SpendJoin)
	router.Handle(r, s.open)
	router.Handle(r, s.enter, limits.SpendJoin)
	router.Handle(r, s.ready)
	s.registerParties(r, limits)
}

func (s service) invite(ctx context.Context, caller player.Caller, args protocol.Invite) (protocol.Done, error) {
	guest, err := privacy.Guest(ctx, s.bus, s.store, caller.ID, args.Player)
	if err != nil {
		return protocol.Done{}, err
	}
	rated, err := s.withRatings(ctx, caller.Player)
	if err != nil {
		return protocol.Done{}, err
	}
	return s.ask(ctx, &wire.Invite{Requester: rated, Guest: guest, Game: args.Game, Mode: args.Mode})
}

func (s service) accept(ctx context.Context, caller player.Caller, args protocol.Accept) (protocol.Done, error) {
	rated, err := s.withRatings(ctx, caller.Player)
	if err != nil {
		return protocol.Done{}, err
	}
	return s.ask(ctx, &wire.AcceptInvite{Requester: rated, Host: args.Player})
}

func (s service) queue(ctx context.Context, caller player.Caller, args protocol.Queue) (protocol.Done, error) {
	rated, err := s.withRatings(ctx, caller.Player)
	if err != nil {
		return protocol.Done{}, err
	}
	request := &wire.JoinQueue{Requester: rated, Game: args.Game, Mode: args.Mode}
	if args.Tags != nil {
		request.Tags = *args.Tags
	}
	if request.Members, err = s.followersRatings(ctx, caller); err != nil {
		return protocol.Done{}, err
	}
	return s.askAsLeader(ctx, caller, request, &wire.WithParty{Queue: request})
}

func (s service) ready(ctx context.Context, caller player.Caller, _ protocol.Ready) (protocol.Done, error) {
	return s.ask(ctx, &wire.AcceptMatch{Player: caller.ID})
}

func (s service) cancel(ctx context.Context, caller player.Caller, _ protocol.Cancel) (protocol.Done, error) {
	return s.ask(ctx, &wire.CancelWaiting{Player: caller.ID})
}

func (s service) open(ctx context.Context, caller player.Caller, args protocol.Open) (protocol.Opened, error) {
	code := platform.Of(ctx).Text()[:codeLength]
	request := &wire.OpenBattle{
		Requester: wire.Requester{Player: caller.Player},
		ID:        platform.Of(ctx).NewTimeID(),
		Code:      code,
		Settings:  protocol.Play{Game: args.Game, Mode: args.Mode, Parameters: args.Parameters},
	}
	_, err := s.askAsLeader(ctx, caller, request, &wire.WithParty{Open: request})
	return protocol.Opened{Code: code}, err
}

func (s service) enter(ctx context.Context, caller player.Caller, args protocol.Enter) (protocol.Done, error) {
	args.Code = strings.ToUpper(strings.TrimSpace(args.Code))
	request := &wire.EnterPrivate{Player: caller.ID, Enter: args}
	return s.askAsLeader(ctx, caller, request, &wire.WithParty{Enter: request})
}

// withRatings reads a player's ratings, since the lobby actor never waits for an account.
func (s service) withRatings(ctx context.Context, who protocol.Player) (wire.Requester, error) {
	account, err := s.store.Accounts.Ledger(who.ID).Account(ctx)
	if err != nil {
		return wire.Requester{}, err
	}
	rated := wire.Requester{Player: who, Ratings: map[string]int32{}}
	for game := range account.Careers {
		rated.Ratings[game] = account.Rating(game)
	}
	return rated, nil
}

func (s service) ask(ctx context.Context, request any) (protocol.Done, error) {
	return protocol.Done{}, lobbyactor.Ask(ctx, s.bus, request)
}
