// Package shop handles the requests about what a player owns and has done: the catalog, trades,
// loadouts, daily grants, quests, history and leaderboards. The rules are in internal/economy, and
// every change is a posting to the player's ledger. Start at Register.
package shop

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

type service struct {
	bus         *actors.Bus
	store       *persistence.Store
	activeRules func() *rulestore.Active
	// equipLimit exists because a ledger is kept for ever, and equipping costs a player nothing.
	equipLimit *ratelimit.Throttle
	// disposalLimit does the same for selling and consuming, with which a player may buy again for nothing.
	disposalLimit *ratelimit.Throttle
}

type game struct {
	*rules.Economy
	rules *sim.Rules
}

// Register adds the service's handlers to a router.
func Register(r *router.Router, bus *actors.Bus, store *persistence.Store, activeRules func() *rulestore.Active) {
	s := &service{
		bus:           bus,
		store:         store,
		activeRules:   activeRules,
		equipLimit:    ratelimit.New("changes of loadout", 50, time.Minute),
		disposalLimit: ratelimit.New("sales and uses of items", 300, 2*time.Second),
	}
	router.Handle(r, s.catalog)
	router.Handle(r, s.buy)
	router.Handle(r, s.upgrade)
	router.Handle(r, s.sell)
	router.Handle(r, s.consume)
	router.Handle(r, s.equip)
	router.Handle(r, s.claimGrant)
	router.Handle(r, s.attemptQuest)
	router.Handle(r, s.ledger)
	router.Handle(r, s.history)
	router.Handle(r, s.getLeaderboard)
	router.Handle(r, s.getScores)
}

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// findGame returns the active rules of a game, or of the default game if name is "".
func (s *service) findGame(name string) (game, error) {
	active := s.activeRules()
	if rejection := active.Unavailable(name); rejection != nil {
		return game{}, *rejection
	}
	for _, version := range active.Versions {
		if e := version.Economy(); name == "" || e.Game == name {
			return game{e, version.Rules}, nil
		}
	}
	return game{}, reject(protocol.ErrorUnknownGame, "there is no game %.70q", name)
}

func (s *service) catalog(_ context.Context, _ player.Caller, args protocol.GetCatalog) (protocol.Catalog, error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return protocol.Catalog{}, err
	}
	return economy.Catalog(g.rules), nil
}

// changeHoldings posts a change to the caller's ledger, and has their actor send the new profile.
func (s *service) changeHoldings(
	ctx context.Context, caller player.Caller, op accounts.Operation, change func(*economy.Holdings) error,
) (*accounts.Posting, error) {
	posting, err := s.store.Accounts.Ledger(caller.ID).Change(ctx, op, func(a *accounts.Account) error {
		return change(&a.Holdings)
	})
	if err == nil {
		player.AccountChanged(s.bus, caller.ID)
	}
	return posting, err
}

// errSameLoadout keeps a loadout that is chosen again out of the ledger.
var errSameLoadout = errors.New("the loadout is the same")

func (s *service) equip(
	ctx context.Context, caller player.Caller, args protocol.Equip,
) (done protocol.Done, err error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return done, err
	}
	if err := s.equipLimit.Spend(caller.ID); err != nil {
		return done, err
	}
	op := accounts.Operation{Key: "equip:" + platform.Of(ctx).NewID(), Kind: "equip", Detail: g.Game}
	_, err = s.changeHoldings(ctx, caller, op, func(h *economy.Holdings) error {
		before := h.Career(g.Game).Loadout
		if err := h.Equip(g.Economy, args.Loadout); err != nil {
			return err
		}
		if slices.Equal(before, args.Loadout) {
			return errSameLoadout
		}
		return nil
	})
	if errors.Is(err, errSameLoadout) {
		return done, nil
	}
	return done, err
}

// claimGrant needs no idempotency key from the client, because the account records whether today's
// grant has been paid.
func (s *service) claimGrant(
	ctx context.Context, caller player.Caller, args protocol.ClaimGrant,
) (none protocol.Receipt, err error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return none, err
	}
	op := accounts.Operation{Key: "bank:" + platform.Of(ctx).NewID(), Kind: "bank", Detail: g.Game}
	posting, err := s.changeHoldings(ctx, caller, op, func(h *economy.Holdings) error {
		return h.ClaimGrant(g.Economy, platform.Now(ctx).Unix())
	})
	if err != nil {
		return none, err
	}
	return protocol.Receipt{Transaction: posting.Transaction()}, nil
}

func (s *service) attemptQuest(
	ctx context.Context, caller player.Caller, args protocol.Attempt,
) (done protocol.Done, err error) {
	g, err := s.findGame(args.Game)
	if err != nil {
		return done, err
	}
	account, err := s.store.Accounts.Ledger(caller.ID).Account(ctx)
	if err != nil {
		return done, err
	}
	quest, err := account.UnlockedQuest(g.Economy, args.Quest)
	if err != nil {
		return done, err
	}
	settings := protocol.Play{Game: g.Game, Mode: quest.Mode, Parameters: quest.Parameters}
	return done, lobby.StartQuest(ctx, s.bus, caller.Player, settings, quest.Name)
}
