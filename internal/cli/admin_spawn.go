package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

type adminSpawnCmd struct {
	Unit   spawnUnitCmd   `cmd:"" audit:"" help:"Add a unit that a seat's player steers, beside any that it has."`
	Bot    spawnBotCmd    `cmd:"" audit:"" help:"Add a unit that has no seat, and plays for a team by itself."`
	Object spawnObjectCmd `cmd:"" audit:"" help:"Add an object of any kind."`
}

type spawnArgs struct {
	battleArg
	Kind string  `arg:"" help:"A kind from the game's rule files."`
	At   []int32 `placeholder:"X,Y" help:"Where on the map, in px. Default: its centre."`
}

type spawnUnitCmd struct {
	spawnArgs
	Team uint16  `required:"" help:"The team, from 0."`
	Seat *uint16 `help:"One of the team's seats. Default: its first."`
}

func (cmd *spawnUnitCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	seat := cmd.Team // Seats are dealt to the teams in turn.
	if cmd.Seat != nil {
		seat = *cmd.Seat
	}
	return cmd.spawn(ctx, a, env, sim.Gift{Team: int(cmd.Team), Seat: int(seat)}, "")
}

type spawnBotCmd struct {
	spawnArgs
	Team uint16 `required:"" help:"The team, from 0."`
}

func (cmd *spawnBotCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return cmd.spawn(ctx, a, env, sim.Gift{Team: int(cmd.Team), Seat: sim.Nobody}, "bot")
}

type spawnObjectCmd struct {
	spawnArgs
	Team *uint16 `help:"The team, from 0. Default: none."`
}

func (cmd *spawnObjectCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	gift := sim.Gift{Team: sim.Nobody, Seat: sim.Nobody}
	if cmd.Team != nil {
		gift.Team = int(*cmd.Team)
	}
	return cmd.spawn(ctx, a, env, gift, "")
}

// spawn completes a gift and gives it. Its kind must have the component needed, if one is named.
func (args *spawnArgs) spawn(ctx context.Context, a *adminCmd, env *environment, gift sim.Gift, needed string) error {
	if args.At != nil && len(args.At) != 2 {
		return errors.New("--at takes two numbers, such as 400,250")
	}
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, _, err := c.hostedBattle(ctx, args.Battle)
		if err != nil {
			return err
		}
		scene, err := c.scene(ctx, battle.ID)
		if err != nil {
			return err
		}
		if able := kindsWith(scene, needed); needed != "" && !slices.Contains(able, args.Kind) {
			return fmt.Errorf("%s has no kind %.70q with a %s component; choose from %s", scene.Game, args.Kind, needed, strings.Join(able, ", "))
		}
		gift.Kind = args.Kind
		gift.X = int32(scene.Map.Width / 2)
		gift.Y = int32(scene.Map.Height / 2)
		if args.At != nil {
			gift.X, gift.Y = args.At[0], args.At[1]
		}
		ctx, cancel := context.WithTimeout(ctx, answerTimeout)
		defer cancel()
		err = control.Give(ctx, c.bus, battle.ID, gift)
		if _, refused := errors.AsType[actors.Rejection](err); refused {
			return err
		} else if err != nil {
			return fmt.Errorf("the battle did not answer (%w); see with fogline admin inspect whether the %s is there", err, gift.Kind)
		}
		return c.report(struct {
			Battle string `json:"battle"`
			sim.Gift
		}{battle.ID, gift}, "added %s to %s at %d,%d", gift.Kind, battle.ID, gift.X, gift.Y)
	})
}

// scene asks a running battle for its kinds and its map, which this program may not have.
func (c *console) scene(ctx context.Context, battle string) (*protocol.Scene, error) {
	for sight, err := range node.Watch(ctx, c.bus, battle, 0) {
		switch {
		case err != nil:
			return nil, err
		case sight.Paused != nil:
			return nil, errors.New("the battle is paused")
		case sight.Scene != nil:
			return sight.Scene, nil
		}
	}
	return nil, fmt.Errorf("the battle %s %w", battle, errEnded)
}

func kindsWith(scene *protocol.Scene, component string) (names []string) {
	for _, kind := range scene.Schema.Kinds {
		var traits map[string]json.RawMessage
		if json.Unmarshal(kind.Traits, &traits) == nil && traits[component] != nil {
			names = append(names, kind.Name)
		}
	}
	return names
}
