// Package shop answers players' requests about what they own, and what they have done.
package shop

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

type shop struct {
	bus   *actors.Bus
	store *persistence.Store
	shelf func() *rulestore.Active
	// equips bounds the one posting that a player can repeat for nothing, since a ledger is kept for ever.
	equips *ratelimit.Throttle
}

type game struct {
	*rules.Economy
	rules *sim.Rules
}

// Register adds the service's handlers to a router.
func Register(r *router.Router, bus *actors.Bus, store *persistence.Store, shelf func() *rulestore.Active) {
	s := &shop{bus: bus, store: store, shelf: shelf, equips: ratelimit.New("changes of loadout", 50, time.Minute)}
	router.Handle(r, s.catalog)
	router.Handle(r, s.buy)
	router.Handle(r, s.upgrade)
	router.Handle(r, s.equip)
	router.Handle(r, s.bank)
	router.Handle(r, s.attempt)
	router.Handle(r, s.ledger)
	router.Handle(r, s.history)
	router.Handle(r, s.leaderboard)
}

func refuse(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (s *shop) game(name string) (game, error) {
	shelf := s.shelf()
	if refusal := shelf.Unavailable(name); refusal != nil {
		return game{}, *refusal
	}
	for _, edition := range shelf.Versions {
		if e := edition.Economy(); name == "" || e.Game == name {
			return game{e, edition.Rules}, nil
		}
	}
	return game{}, refuse(protocol.ErrorUnknownGame, "there is no game %.70q", name)
}

func (s *shop) catalog(_ context.Context, _ player.Caller, m protocol.GetCatalog) (protocol.Catalog, error) {
	g, err := s.game(m.Game)
	if err != nil {
		return protocol.Catalog{}, err
	}
	return economy.Catalog(g.rules), nil
}

func (s *shop) change(ctx context.Context, who player.Caller, op accounts.Operation, change func(*economy.Holdings) error) (*accounts.Posting, error) {
	posting, err := s.store.Accounts.Ledger(who.ID).Change(ctx, op, func(a *accounts.Account) error { return change(&a.Holdings) })
	if err == nil {
		player.AccountChanged(s.bus, who.ID)
	}
	return posting, err
}

func (s *shop) buy(ctx context.Context, who player.Caller, m protocol.Buy) (protocol.Receipt, error) {
	return s.purchase(ctx, who, "buy", m, (*economy.Holdings).Buy)
}

func (s *shop) upgrade(ctx context.Context, who player.Caller, m protocol.Upgrade) (protocol.Receipt, error) {
	return s.purchase(ctx, who, "upgrade", protocol.Buy(m), (*economy.Holdings).Upgrade)
}

func (s *shop) purchase(
	ctx context.Context, who player.Caller, kind string, m protocol.Buy, pay func(*economy.Holdings, *rules.Economy, string) error,
) (none protocol.Receipt, err error) {
	g, err := s.game(m.Game)
	if err != nil {
		return none, err
	}
	if m.Key == "" || len(m.Key) > protocol.MaxKeyLength {
		return none, refuse(protocol.ErrorBadRequest, "a purchase needs a key of 1 to %d bytes", protocol.MaxKeyLength)
	}
	// The prefix keeps a client from using up the key of a battle or a grant.
	op := accounts.Operation{Key: "player:" + m.Key, Kind: kind, Detail: g.Game + "/" + m.Item}
	posting, err := s.change(ctx, who, op, func(h *economy.Holdings) error { return pay(h, g.Economy, m.Item) })
	if err != nil {
		return none, err
	}
	if posting.Kind != op.Kind || posting.Detail != op.Detail {
		return none, refuse(protocol.ErrorKeyReused, "that key was used to %s %s", posting.Kind, posting.Detail)
	}
	return protocol.Receipt{Transaction: posting.Transaction(), Level: posting.Account.Career(g.Game).Items[m.Item], Repeat: posting.Repeat}, nil
}

// errSame keeps a loadout that is chosen again out of the ledger.
var errSame = errors.New("the loadout is the same")

func (s *shop) equip(ctx context.Context, who player.Caller, m protocol.Equip) (done protocol.Done, err error) {
	g, err := s.game(m.Game)
	if err != nil {
		return done, err
	}
	if err := s.equips.Spend(who.ID); err != nil {
		return done, err
	}
	op := accounts.Operation{Key: "equip:" + uuid.NewString(), Kind: "equip", Detail: g.Game}
	_, err = s.change(ctx, who, op, func(h *economy.Holdings) error {
		before := h.Career(g.Game).Loadout
		if err := h.Equip(g.Economy, m.Loadout); err != nil || !slices.Equal(before, m.Loadout) {
			return err
		}
		return errSame
	})
	if errors.Is(err, errSame) {
		return done, nil
	}
	return done, err
}

// bank needs no key of the client's: the account itself says whether the day's grant is paid.
func (s *shop) bank(ctx context.Context, who player.Caller, m protocol.ClaimGrant) (none protocol.Receipt, err error) {
	g, err := s.game(m.Game)
	if err != nil {
		return none, err
	}
	op := accounts.Operation{Key: "bank:" + uuid.NewString(), Kind: "bank", Detail: g.Game}
	posting, err := s.change(ctx, who, op, func(h *economy.Holdings) error { return h.ClaimGrant(g.Economy, time.Now().Unix()) })
	if err != nil {
		return none, err
	}
	return protocol.Receipt{Transaction: posting.Transaction()}, nil
}

func (s *shop) attempt(ctx context.Context, who player.Caller, m protocol.Attempt) (done protocol.Done, err error) {
	g, err := s.game(m.Game)
	if err != nil {
		return done, err
	}
	account, err := s.store.Accounts.Ledger(who.ID).Account(ctx)
	if err != nil {
		return done, err
	}
	quest, err := account.UnlockedQuest(g.Economy, m.Quest)
	if err != nil {
		return done, err
	}
	return done, lobby.StartQuest(ctx, s.bus, who.Player, protocol.Play{Game: g.Game, Mode: quest.Mode, Parameters: quest.Parameters}, quest.Name)
}
