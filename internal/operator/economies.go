package operator

import (
	"context"
	"errors"
	"fmt"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// economyFor returns the active economy to resolve an order with: that of the named game, or else of the
// first game that knows all of the order's names. An order for the balance alone needs none.
func (s *Service) economyFor(ctx context.Context, game string, order economy.Order) (*rules.Economy, error) {
	if game == "" && order.ChangesOnlyBalance() {
		return nil, nil
	}
	economies, err := s.activeEconomies(ctx, game)
	if err != nil {
		return nil, err
	}
	if len(economies) == 0 {
		return nil, reject(protocol.ErrorUnknownGame, "there is no game %.70q", game)
	}
	for _, e := range economies {
		// The game may still refuse an amount, and must then be the one that says why.
		rejection, _ := errors.AsType[protocol.Error](order.CheckNames(e))
		if rejection.Code != protocol.ErrorUnknownItem && rejection.Code != protocol.ErrorUnknownCurrency {
			return e, nil
		}
	}
	// The ledger refuses the order, unless it is a repeat of one that earlier rules allowed.
	return economies[0], nil
}

// activeEconomies returns the economy of a game, or of every game if game is "".
func (s *Service) activeEconomies(ctx context.Context, game string) (economies []*rules.Economy, err error) {
	if s.config.ActiveRules == nil {
		return s.surveyEconomies(ctx, game)
	}
	active := s.config.ActiveRules()
	if rejection := active.Unavailable(game); rejection != nil {
		return nil, *rejection
	}
	for _, version := range active.Versions {
		if e := version.Economy(); game == "" || e.Game == game {
			economies = append(economies, e)
		}
	}
	return economies, nil
}

// surveyEconomies is activeEconomies for a program that is no node. It loads the rules that the nodes have
// active, since its own may differ. During an upgrade, a game may have several.
func (s *Service) surveyEconomies(ctx context.Context, game string) (economies []*rules.Economy, err error) {
	cluster, err := s.survey(ctx, wire.NodeQuery{})
	if err != nil {
		return nil, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	own, err := rulesdir.Load(s.config.Games, "")
	if err != nil {
		return nil, err
	}
	loader := store.Rules.NewLoader(own)
	for _, report := range cluster {
		for _, name := range report.Node.Games {
			key := report.Rules[name].Key
			if key == "" || game != "" && name != game {
				continue
			}
			version, err := loader.Version(ctx, name, key)
			if err != nil {
				return nil, fmt.Errorf("read the rules of %s, which needs the cluster's own program: %w", name, err)
			}
			economies = append(economies, version.Economy())
		}
	}
	return economies, nil
}
