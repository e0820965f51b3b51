package operator

import (
	"context"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/streams"
)

// SurveyOptions say what a survey lists besides nodes and battles. Each is extra work for every node.
type SurveyOptions struct {
	Actors, Players bool
}

// Survey returns the whole cluster at one moment, for a view that shows several lists together.
func (s *Service) Survey(ctx context.Context, options SurveyOptions) (Cluster, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	return s.survey(ctx, wire.NodeQuery{Actors: options.Actors, Players: options.Players})
}

// Nodes lists the nodes, including those that are down.
func (s *Service) Nodes(ctx context.Context) ([]wire.NodeInfo, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	cluster, err := s.survey(ctx, wire.NodeQuery{})
	return cluster.Nodes(), err
}

// Battles lists the battles that have not ended: those on one node, or all if nodeName is empty.
func (s *Service) Battles(ctx context.Context, nodeName string) ([]wire.BattleInfo, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	cluster, err := s.surveyOneOrAll(ctx, nodeName, wire.NodeQuery{})
	battles := cluster.Battles()
	if nodeName != "" {
		// The lobby's node also reports the battles that are on no node.
		battles = slices.DeleteFunc(battles, func(battle wire.BattleInfo) bool { return battle.Node == "" })
	}
	return battles, err
}

// Players lists the connected players: those on one node, or all if nodeName is empty.
func (s *Service) Players(ctx context.Context, nodeName string) ([]wire.PlayerInfo, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	cluster, err := s.surveyOneOrAll(ctx, nodeName, wire.NodeQuery{Players: true})
	return cluster.Players(), err
}

// Actors lists the actors of some kinds on one node. An empty nodeName or kinds means all.
func (s *Service) Actors(ctx context.Context, nodeName string, kinds []string) ([]wire.ActorInfo, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	cluster, err := s.surveyOneOrAll(ctx, nodeName, wire.NodeQuery{Actors: true})
	unwanted := func(actor wire.ActorInfo) bool { return len(kinds) > 0 && !slices.Contains(kinds, actor.Kind) }
	return slices.DeleteFunc(cluster.Actors(), unwanted), err
}

// surveyOneOrAll returns the report of one node, or of all if nodeName is empty.
func (s *Service) surveyOneOrAll(ctx context.Context, nodeName string, query wire.NodeQuery) (Cluster, error) {
	if nodeName == "" {
		return s.surveyAndWarn(ctx, query)
	}
	cluster, err := s.survey(ctx, query)
	if err != nil {
		return nil, err
	}
	wanted, err := cluster.findLiveNode(nodeName)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(cluster, func(report *wire.NodeReport) bool { return report.Node.ID != wanted.ID }), nil
}

const streamStatusTimeout = 3 * time.Second

// Streams returns the size and the health of each stream in storage. It needs no running node.
// A stream that cannot be reached is listed with its Error set.
func (s *Service) Streams(ctx context.Context) ([]streams.Status, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, streamStatusTimeout)
	defer cancel()
	return streams.ReadStatus(ctx, s.config.Conn)
}
