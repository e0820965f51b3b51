package operator

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"time"

	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
)

// replyTimeout bounds a request that an actor answers at once or never, and that is not retried.
const replyTimeout = 5 * time.Second

// Inspect finds an actor by its id and returns its state. If the actor's node answers but the actor
// itself is stuck, the result has its Error set.
func (s *Service) Inspect(ctx context.Context, actorID string) (*wire.Inspection, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	cluster, err := s.surveyAndWarn(ctx, wire.NodeQuery{Actors: true})
	if err != nil {
		return nil, err
	}
	actor, err := findByPrefix("actor", cluster.Actors(), func(a wire.ActorInfo) string { return a.ID }, actorID)
	if err != nil {
		return nil, err
	}
	return s.InspectListed(ctx, actor)
}

// InspectListed is Inspect for an actor that a survey has already listed.
func (s *Service) InspectListed(ctx context.Context, actor wire.ActorInfo) (*wire.Inspection, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	inspection, err := control.Inspect(ctx, s.config.Bus, actor)
	if err == nil && actor.Kind == "vision" {
		if refreshed := s.refreshIdleVision(ctx, inspection); refreshed {
			inspection, err = control.Inspect(ctx, s.config.Bus, actor)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the node %s did not answer: %w", actor.Node, err)
	}
	return inspection, nil
}

// refreshIdleVision brings a vision actor up to date if nobody is watching it, and reports whether
// it did. A battle sends no frames to such an actor, so this watches the team for one tick.
func (s *Service) refreshIdleVision(ctx context.Context, vision *wire.Inspection) bool {
	var state struct {
		Battle         string
		Team, Watchers int
	}
	if json.Unmarshal(vision.State, &state) != nil || state.Watchers > 0 {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, replyTimeout/2)
	defer cancel()
	for update := range spectator.Watch(ctx, s.config.Bus, state.Battle, state.Team) {
		return update.View != nil
	}
	return false
}

// A WatchRequest names the team to watch.
type WatchRequest struct {
	Battle string
	Team   int
	// FindTimeout bounds the search for the battle. The stream itself has no time limit.
	FindTimeout time.Duration
}

// Watch returns what the players of one team are sent, decoded, tick by tick. The stream follows
// the battle from node to node, and stops when the battle or ctx ends.
func (s *Service) Watch(ctx context.Context, request WatchRequest) (iter.Seq2[spectator.Update, error], error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	findCtx, cancel := context.WithTimeout(ctx, request.FindTimeout)
	defer cancel()
	battle, _, err := s.findHostedBattle(findCtx, request.Battle)
	if err != nil {
		return nil, err
	}
	return spectator.Watch(ctx, s.config.Bus, battle.ID, request.Team), nil
}
