package cli

import (
	"context"
	"errors"

	"github.com/fogline/fogline/internal/operator"
)

type adminSpawnCmd struct {
	Unit   spawnUnitCmd   `cmd:"" help:"Add a unit that a seat's player steers, along with any that they have."`
	Bot    spawnBotCmd    `cmd:"" help:"Add a unit that plays for a team by itself. Its kind needs the bot component."`
	Object spawnObjectCmd `cmd:"" help:"Add an object of any kind."`
}

// spawnArgs are what the three spawn commands share.
type spawnArgs struct {
	prints[operator.SpawnedObject]
	battleArg
	Kind string  `arg:"" help:"A kind from the game's rule files, other than a static one or a match, team or seat."`
	At   []int32 `placeholder:"X,Y" help:"Position in px. Nothing checks that it is free. Default: the map's centre."`
}

func (args *spawnArgs) precheck(*output) error {
	if args.At != nil && len(args.At) != 2 {
		return errors.New("--at takes two numbers, such as 400,250")
	}
	return nil
}

func (args *spawnArgs) request() operator.SpawnRequest {
	request := operator.SpawnRequest{Battle: args.Battle, Kind: args.Kind}
	if args.At != nil {
		request.At = &[2]int32{args.At[0], args.At[1]}
	}
	return request
}

func (args *spawnArgs) reportSpawn(out *output, object operator.SpawnedObject) error {
	return args.report(out, object, "added %s to %s at %d,%d", object.Kind, object.Battle, object.X, object.Y)
}

// optionalInt converts a flag that may be unset.
func optionalInt(flag *uint16) *int {
	if flag == nil {
		return nil
	}
	return new(int(*flag))
}

type spawnUnitCmd struct {
	spawnArgs
	Team uint16  `required:"" help:"The team, counted from 0."`
	Seat *uint16 `help:"One of the team's seats. Default: its first."`
}

func (cmd *spawnUnitCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	unit, err := service.SpawnUnit(ctx, cmd.request(), int(cmd.Team), optionalInt(cmd.Seat))
	if err != nil {
		return err
	}
	return cmd.reportSpawn(out, unit)
}

type spawnBotCmd struct {
	spawnArgs
	Team uint16 `required:"" help:"The team, counted from 0."`
}

func (cmd *spawnBotCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	bot, err := service.SpawnBot(ctx, cmd.request(), int(cmd.Team))
	if err != nil {
		return err
	}
	return cmd.reportSpawn(out, bot)
}

type spawnObjectCmd struct {
	spawnArgs
	Team *uint16 `help:"The team, counted from 0. Default: none."`
}

func (cmd *spawnObjectCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	object, err := service.SpawnObject(ctx, cmd.request(), optionalInt(cmd.Team))
	if err != nil {
		return err
	}
	return cmd.reportSpawn(out, object)
}
