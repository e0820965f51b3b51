package operator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
)

// BattleOptions describe the battle that CreateBattle starts. Every field is optional.
type BattleOptions struct {
	// ID is a UUIDv7 from the last hour. Creating a battle again under the same id changes nothing.
	ID         string
	Game, Mode string
	Seats      int
	Seed       *uint64
	Parameters map[string]string
	// Players are in order of seat. A player who is not connected must be named by their full account id.
	Players []string
	// Teams and Data are as in a [BattleRequest].
	Teams map[string]int
	Data  map[string]json.RawMessage
}

// A CreatedBattle is the result of CreateBattle.
type CreatedBattle struct {
	ID string `json:"id"`
}

// An UnconfirmedBattleError means that the lobby did not answer, so the battle may or may not have
// started. It is safe to create it again under the same id.
type UnconfirmedBattleError struct {
	ID    string
	Cause error
}

func (e UnconfirmedBattleError) Error() string { return e.Cause.Error() }
func (e UnconfirmedBattleError) Unwrap() error { return e.Cause }

// CreateBattle starts a battle that quick play does not fill. Backends use [Service.RequestBattle].
func (s *Service) CreateBattle(ctx context.Context, options BattleOptions) (CreatedBattle, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return CreatedBattle{}, err
	}
	order := clusterOrder("battle create",
		arg("id", options.ID), arg("game", options.Game), arg("mode", options.Mode), arg("seats", options.Seats),
		arg("seed", options.Seed), arg("set", options.Parameters), arg("player", options.Players),
		arg("team", options.Teams))
	return audited(ctx, s, order, func() (CreatedBattle, error) {
		entrants, err := lineup{options.Players, options.Teams, options.Data}.entrants()
		if err != nil {
			return CreatedBattle{}, err
		}
		players, err := s.completePlayerIDs(ctx, options.Players)
		if err != nil {
			return CreatedBattle{}, err
		}
		battle := wire.CreateBattle{
			ID: options.ID, Game: options.Game, Mode: options.Mode, Seats: options.Seats,
			Seed: options.Seed, Parameters: options.Parameters,
		}
		battle.SetPlayers(players, entrants)
		if battle.ID == "" {
			battle.ID = newBattleID()
		}
		err = lobby.Create(ctx, s.config.Bus, battle)
		if _, rejected := errors.AsType[actors.Rejection](err); err != nil && !rejected {
			err = UnconfirmedBattleError{battle.ID, err}
		}
		return CreatedBattle{battle.ID}, err
	})
}

func newBattleID() string { return uuid.Must(uuid.NewV7()).String() }

// completePlayerIDs replaces each prefix with the id of the connected player that it matches.
// A whole id is kept as it is, because that player need not be connected.
func (s *Service) completePlayerIDs(ctx context.Context, prefixes []string) ([]string, error) {
	var ids []string
	for _, id := range prefixes {
		if uuid.Validate(id) != nil {
			player, err := s.findPlayer(ctx, id)
			if err != nil {
				return nil, err
			}
			id = player.ID
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// A BattleState is the state that an order left a battle in.
type BattleState struct {
	ID    string `json:"id"`
	State string `json:"state"`
}

// EndBattle ends a battle with no winner, even one in quarantine. It is no error if it has already ended.
func (s *Service) EndBattle(ctx context.Context, battleID string) (BattleState, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return BattleState{}, err
	}
	return audited(ctx, s, clusterOrder("battle end", arg("battle", battleID)), func() (BattleState, error) {
		battle, _, err := s.findBattle(ctx, battleID)
		if err == nil {
			err = lobby.End(ctx, s.config.Bus, battle.ID)
		}
		if err != nil && !errors.Is(err, errEnded) {
			return BattleState{}, err
		}
		return BattleState{battle.ID, "ended"}, nil
	})
}

// PauseBattle pauses a battle and tells its players. The pause survives a migration or a crash.
func (s *Service) PauseBattle(ctx context.Context, battleID string) (BattleState, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return BattleState{}, err
	}
	return audited(ctx, s, clusterOrder("battle pause", arg("battle", battleID)), func() (BattleState, error) {
		battle, _, err := s.findHostedBattle(ctx, battleID)
		if err != nil {
			return BattleState{}, err
		}
		return BattleState{battle.ID, wire.BattlePaused}, control.Pause(ctx, s.config.Bus, battle.ID, true)
	})
}

// A NotQuarantinedError rejects rewinding a battle that is not in quarantine.
type NotQuarantinedError BattleState

func (e NotQuarantinedError) Error() string {
	return fmt.Sprintf("only a quarantined battle can be rewound, and %s is %s", e.ID, e.State)
}

// ResumeBattle lets a paused or quarantined battle go on. A quarantined battle restarts from its
// last checkpoint, or from checkpointsBack checkpoints before that.
func (s *Service) ResumeBattle(ctx context.Context, battleID string, checkpointsBack int) (BattleState, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return BattleState{}, err
	}
	order := clusterOrder("battle resume", arg("battle", battleID), arg("back", checkpointsBack))
	return audited(ctx, s, order, func() (BattleState, error) {
		battle, _, err := s.findBattle(ctx, battleID)
		if err != nil {
			return BattleState{}, err
		}
		return BattleState{battle.ID, wire.BattleRunning}, s.resume(ctx, battle, checkpointsBack)
	})
}

func (s *Service) resume(ctx context.Context, battle wire.BattleInfo, checkpointsBack int) error {
	if battle.State == wire.BattleQuarantined {
		return lobby.Revive(ctx, s.config.Bus, battle.ID, checkpointsBack)
	}
	if checkpointsBack > 0 {
		return NotQuarantinedError{battle.ID, battle.State}
	}
	if err := checkHosted(battle); err != nil {
		return err
	}
	return control.Pause(ctx, s.config.Bus, battle.ID, false)
}
