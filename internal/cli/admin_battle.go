package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/operator/control"
)

type adminBattleCmd struct {
	Create battleCreateCmd `cmd:"" audit:"" help:"Start a battle that quick play does not fill, and print its id."`
	End    battleEndCmd    `cmd:"" audit:"" help:"End a battle, with no winner."`
	Pause  battlePauseCmd  `cmd:"" audit:"" help:"Hold a battle. Its players are told."`
	Resume battleResumeCmd `cmd:"" audit:"" help:"Let a paused or quarantined battle go on."`
	Link   battleLinkCmd   `cmd:"" audit:"" help:"Print a short-lived link that shows a battle in the browser, live or as a replay."`
	Unlink battleUnlinkCmd `cmd:"" audit:"" help:"Revoke the links to all battles, and send away whoever watches by one."`
	Log    battleLogCmd    `cmd:"" help:"List a battle's stored records, with the cause and stack of a quarantine."`
	Verify battleVerifyCmd `cmd:"" help:"Run a battle's logged commands again, and compare with its checkpoints and result."`
}

type battleCreateCmd struct {
	ID     string            `placeholder:"UUID" help:"A UUIDv7 from the last hour. Repeating a create under it changes nothing. Default: a new one."`
	Game   string            `help:"Default: the cluster's first game."`
	Mode   string            `help:"Default: the game's first mode."`
	Seats  int               `help:"Bots drive the seats without a player. Default: the mode's number."`
	Seed   *uint64           `help:"Decides the map and all chance. Default: a random one."`
	Set    map[string]string `placeholder:"NAME=VALUE" mapsep:"none" help:"Set one of the mode's parameters. Repeat it for more."`
	Player []string          `placeholder:"ID" help:"Players to seat, in order of seat. They leave any other battle."`
}

func (cmd *battleCreateCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle := lobby.Battle{ID: cmd.ID, Game: cmd.Game, Mode: cmd.Mode, Seats: cmd.Seats, Seed: cmd.Seed, Parameters: cmd.Set}
		if battle.ID == "" {
			battle.ID = uuid.Must(uuid.NewV7()).String()
		}
		for _, id := range cmd.Player {
			if uuid.Validate(id) != nil { // A whole id may be that of a player who is not connected.
				player, err := c.player(ctx, id)
				if err != nil {
					return err
				}
				id = player.ID
			}
			battle.Players = append(battle.Players, id)
		}
		err := lobby.Create(ctx, c.bus, battle)
		if _, refused := errors.AsType[actors.Rejection](err); refused {
			return err
		} else if err != nil {
			return fmt.Errorf("%w; it is safe to try again with --id %s", err, battle.ID)
		}
		return c.report(object{"id": battle.ID}, "%s", battle.ID)
	})
}

type battleArg struct {
	Battle string `arg:"" help:"The battle's id."`
}

func (c *console) reportState(battle, state string) error {
	return c.report(object{"id": battle, "state": state}, "%s is %s", battle, state)
}

type battleEndCmd battleArg

func (cmd battleEndCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, _, err := c.battle(ctx, cmd.Battle)
		if err == nil {
			err = lobby.End(ctx, c.bus, battle.ID)
		}
		if err != nil && !errors.Is(err, errEnded) {
			return err
		}
		return c.reportState(battle.ID, "ended")
	})
}

type battlePauseCmd battleArg

func (cmd battlePauseCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, _, err := c.hostedBattle(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		if err := control.Pause(ctx, c.bus, battle.ID, true); err != nil {
			return err
		}
		return c.reportState(battle.ID, "paused")
	})
}

type battleResumeCmd struct {
	battleArg
	Back uint16 `placeholder:"N" help:"For a quarantined battle: go on from N checkpoints before its last."`
}

func (cmd *battleResumeCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, _, err := c.battle(ctx, cmd.Battle)
		switch {
		case err != nil:
		case battle.State == node.Quarantined:
			err = lobby.Revive(ctx, c.bus, battle.ID, int(cmd.Back))
		case cmd.Back > 0:
			err = fmt.Errorf("--back is for a quarantined battle, and %s is %s", battle.ID, battle.State)
		case battle.Node == "":
			err = checkHosted(battle)
		default:
			err = control.Pause(ctx, c.bus, battle.ID, false)
		}
		if err != nil {
			return err
		}
		return c.reportState(battle.ID, "running")
	})
}
