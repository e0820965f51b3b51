package cli

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
)

type adminMigrateCmd struct {
	Battle string `arg:"" help:"The battle's id."`
	Node   string `arg:"" help:"The name of the node to take it."`
}

func (cmd *adminMigrateCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, cluster, err := c.hostedBattle(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		from, err := cluster.LivingNode(battle.Node)
		if err != nil {
			return err
		}
		to, err := cluster.LivingNode(cmd.Node)
		if err != nil {
			return err
		}
		if err := node.Migrate(ctx, c.bus, battle.ID, from.ID, to.ID); err != nil {
			return fmt.Errorf("move %s to %s: %w", battle.ID, to.Name, err)
		}
		return c.report(object{"id": battle.ID, "from": from.Name, "to": to.Name}, "%s is on %s", battle.ID, to.Name)
	})
}

type nodeArg struct {
	Node string `arg:"" help:"The node's name."`
}

// order gives the node an order that leaves it in a state.
func (arg nodeArg) order(ctx context.Context, c *console, give func(context.Context, *actors.Bus, string) error, state string) error {
	cluster, err := c.survey(ctx, node.Detail{})
	if err != nil {
		return err
	}
	target, err := cluster.LivingNode(arg.Node)
	if err != nil {
		return err
	}
	if err := give(ctx, c.bus, target.ID); err != nil {
		return err
	}
	return c.report(object{"name": target.Name, "state": state}, "%s is %s", target.Name, state)
}

type adminDrainCmd nodeArg

func (cmd adminDrainCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error { return nodeArg(cmd).order(ctx, c, node.Drain, "drained") })
}

type adminUndrainCmd nodeArg

func (cmd adminUndrainCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error { return nodeArg(cmd).order(ctx, c, node.Undrain, "ready") })
}
