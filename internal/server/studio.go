package server

import (
	"context"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/studio"
)

// startStudio sets up the studio's requests and hooks. It must come before the node runs any battle.
func (s *Server) startStudio(ctx context.Context, setup studio.Setup) error {
	cluster := studio.Cluster{Bus: s.bus, Store: s.store, ActiveRules: s.ruleLoader.Active, Log: s.log}
	s.studio = studio.New(setup, cluster, s.registry)
	stop, err := s.studio.DeliverResults(ctx, s.Name)
	if err != nil {
		return err
	}
	s.onClose(stop)
	return nil
}

func (s *Server) operatorConfig() operator.Config {
	return operator.Config{Store: s.store, Bus: s.bus, ActiveRules: s.ruleLoader.Active, StudioRequests: s.studio}
}

// Operator returns the operator service of this node, for a caller inside the process.
func (s *Server) Operator(caller operator.Caller) *operator.Service {
	return operator.New(s.operatorConfig(), caller)
}
