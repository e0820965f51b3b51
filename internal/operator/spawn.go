package operator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/spectator"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A SpawnRequest says what to add to a running battle, and where.
type SpawnRequest struct {
	Battle string
	// Kind is a kind from the game's rule files.
	Kind string
	// At is X and Y in px, or nil for the centre of the map.
	At *[2]int32
}

// order describes the spawn for the audit log. owner holds the arguments that say whose the object is.
func (r SpawnRequest) order(action string, owner ...auditArg) change {
	args := []auditArg{arg("battle", r.Battle), arg("kind", r.Kind), arg("at", r.At)}
	return clusterOrder(action, append(args, owner...)...)
}

// A SpawnedObject is what a spawn added.
type SpawnedObject struct {
	Battle string `json:"battle"`
	sim.Gift
}

// SpawnUnit adds a unit that a seat's player steers. A nil seat means the team's first.
func (s *Service) SpawnUnit(ctx context.Context, request SpawnRequest, team int, seat *int) (SpawnedObject, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return SpawnedObject{}, err
	}
	owner := sim.Gift{Team: team, Seat: team} // Seats are dealt to the teams in turn, so seat n is team n's first.
	if seat != nil {
		owner.Seat = *seat
	}
	order := request.order("spawn unit", arg("team", team), arg("seat", seat))
	return audited(ctx, s, order, func() (SpawnedObject, error) {
		return s.spawn(ctx, request, owner, "")
	})
}

// SpawnBot adds a unit that has no seat and plays for a team by itself.
func (s *Service) SpawnBot(ctx context.Context, request SpawnRequest, team int) (SpawnedObject, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return SpawnedObject{}, err
	}
	return audited(ctx, s, request.order("spawn bot", arg("team", team)), func() (SpawnedObject, error) {
		return s.spawn(ctx, request, sim.Gift{Team: team, Seat: sim.Nobody}, "bot")
	})
}

// SpawnObject adds an object of any kind. With a nil team it belongs to nobody.
func (s *Service) SpawnObject(ctx context.Context, request SpawnRequest, team *int) (SpawnedObject, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return SpawnedObject{}, err
	}
	owner := sim.Gift{Team: sim.Nobody, Seat: sim.Nobody}
	if team != nil {
		owner.Team = *team
	}
	return audited(ctx, s, request.order("spawn object", arg("team", team)), func() (SpawnedObject, error) {
		return s.spawn(ctx, request, owner, "")
	})
}

// spawn fills in the kind and position of an object whose team and seat are set, and sends it to
// the battle. If requiredComponent is not empty, the kind must have that component.
func (s *Service) spawn(
	ctx context.Context, request SpawnRequest, object sim.Gift, requiredComponent string,
) (SpawnedObject, error) {
	battle, _, err := s.findHostedBattle(ctx, request.Battle)
	if err != nil {
		return SpawnedObject{}, err
	}
	scene, err := s.fetchScene(ctx, battle.ID)
	if err != nil {
		return SpawnedObject{}, err
	}
	if requiredComponent != "" {
		if kinds := kindsWith(scene, requiredComponent); !slices.Contains(kinds, request.Kind) {
			return SpawnedObject{}, fmt.Errorf("%s has no kind %.70q with a %s component; choose from %s",
				scene.Game, request.Kind, requiredComponent, strings.Join(kinds, ", "))
		}
	}
	object.Kind = request.Kind
	object.X, object.Y = int32(scene.Map.Width/2), int32(scene.Map.Height/2)
	if request.At != nil {
		object.X, object.Y = request.At[0], request.At[1]
	}

	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	err = control.Give(ctx, s.config.Bus, battle.ID, object)
	if _, rejected := errors.AsType[actors.Rejection](err); err != nil && !rejected {
		err = fmt.Errorf("the battle did not answer (%w); see with fogline admin inspect whether the %s is there",
			err, object.Kind)
	}
	return SpawnedObject{battle.ID, object}, err
}

// fetchScene asks a running battle for its kinds and its map, because this program may not have its game.
func (s *Service) fetchScene(ctx context.Context, battleID string) (*protocol.Scene, error) {
	for update, err := range spectator.Watch(ctx, s.config.Bus, battleID, 0) {
		switch {
		case err != nil:
			return nil, err
		case update.Paused != nil:
			return nil, errors.New("the battle is paused")
		case update.Scene != nil:
			return update.Scene, nil
		}
	}
	return nil, fmt.Errorf("the battle %s %w", battleID, errEnded)
}

// kindsWith returns the names of the kinds that have a component.
func kindsWith(scene *protocol.Scene, component string) []string {
	var names []string
	for _, kind := range scene.Schema.Kinds {
		var components map[string]json.RawMessage
		if json.Unmarshal(kind.Traits, &components) == nil && components[component] != nil {
			names = append(names, kind.Name)
		}
	}
	return names
}
