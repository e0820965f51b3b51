package server

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
)

// refreshEvery is how often a node asks storage which rules were pushed. Nodes poll, because one that
// is cut off would miss a notification.
const refreshEvery = time.Second

// loadRules activates the cluster's rules, and keeps them up to date until the server closes.
func (s *Server) loadRules(ctx context.Context, games []*sim.Rules) error {
	s.ruleLoader = s.store.Rules.NewLoader(games)
	if err := s.ruleLoader.StoreOwn(ctx); err != nil {
		return err
	}
	if err := s.refreshRules(ctx); err != nil {
		return err
	}
	s.registry.MustRegister(rulesCollector{s.ruleLoader})
	lifetime, cancel := context.WithCancel(context.WithoutCancel(ctx))
	s.onClose(cancel)
	s.background.Go(func() { s.followRules(lifetime) })
	return nil
}

// followRules refreshes the active rules until ctx ends. Of several failures in a row, it logs the first.
func (s *Server) followRules(ctx context.Context) {
	failing := false
	for platform.Sleep(ctx, refreshEvery) == nil {
		err := s.refreshRules(ctx)
		if err != nil && ctx.Err() == nil && !failing {
			s.log.Error().Err(err).Msg("cannot follow the cluster's rules")
		}
		failing = err != nil
	}
}

func (s *Server) refreshRules(ctx context.Context) error {
	before := s.ruleLoader.Sources()
	err := s.ruleLoader.Refresh(ctx)
	for game, source := range s.ruleLoader.Sources() {
		if source.Chosen != before[game].Chosen || source.LoadError != before[game].LoadError {
			s.logSource(game, source)
		}
	}
	return err
}

func (s *Server) logSource(game string, source rulestore.Source) {
	if source.LoadError != "" {
		s.log.Error().Str("game", game).Int("push", source.Chosen).Str("cause", source.LoadError).
			Msg("this node does not serve the game, because it cannot load the pushed rules")
		return
	}
	if source.Push == 0 {
		s.log.Info().Str("game", game).Msg("this node's own rules are in force")
	} else {
		s.log.Info().Str("game", game).Int("push", source.Push).
			Msg("pushed rules are in force, in place of this node's own")
	}
}

// SetRules replaces the node's own rules for one of its games. It waits for storage until ctx ends.
func (s *Server) SetRules(ctx context.Context, rules *sim.Rules) error {
	changed, err := s.ruleLoader.SetOwn(ctx, rules)
	if !changed || err != nil {
		return err
	}
	game := rules.Describe().Name
	if s.ruleLoader.Sources()[game].Chosen == 0 {
		s.log.Info().Str("game", game).Msg("the edited rules are in force")
	} else {
		s.log.Warn().Str("game", game).Msgf("the edited rules wait, since pushed ones are in force; "+
			"fogline admin rules rollback %s --to 0 lifts those", game)
	}
	return nil
}

var (
	rulesInfo = prometheus.NewDesc("fogline_rules_info",
		"1 for each game that this node serves, with the hash of the rules in force.", []string{"game", "rules"}, nil)
	rulesUnloadable = prometheus.NewDesc("fogline_rules_unloadable",
		"1 while this node does not serve a game, because it cannot load the pushed rules.", []string{"game"}, nil)
)

// rulesCollector reads the loader at each scrape, so rules that were replaced leave no series behind.
type rulesCollector struct{ loader *rulestore.Loader }

func (c rulesCollector) Describe(out chan<- *prometheus.Desc) {
	out <- rulesInfo
	out <- rulesUnloadable
}

func (c rulesCollector) Collect(out chan<- prometheus.Metric) {
	for game, source := range c.loader.Sources() {
		if source.LoadError != "" {
			out <- prometheus.MustNewConstMetric(rulesUnloadable, prometheus.GaugeValue, 1, game)
			continue
		}
		out <- prometheus.MustNewConstMetric(rulesUnloadable, prometheus.GaugeValue, 0, game)
		out <- prometheus.MustNewConstMetric(rulesInfo, prometheus.GaugeValue, 1, game, source.Key)
	}
}
