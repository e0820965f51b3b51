package cli

import (
	"context"
	"errors"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
)

type adminMigrateCmd struct {
	prints[operator.Migration]
	battleArg
	Node string `arg:"" help:"The name of the node to move it to."`
}

func (*adminMigrateCmd) Help() string {
	return "It returns once the battle runs there. It fails if the node is not ready, is at --max-battles, " +
		"lacks the role or the game, or is too old to read the battle's log; or if that log is behind."
}

func (cmd *adminMigrateCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	migration, err := service.Migrate(ctx, cmd.Battle, cmd.Node)
	if err != nil {
		return err
	}
	return cmd.report(out, migration, "%s is on %s", migration.BattleID, migration.To)
}

type nodeArg struct {
	Node string `arg:"" help:"The node's name."`
}

type adminDrainCmd struct {
	prints[operator.NodeState]
	nodeArg
}

func (*adminDrainCmd) Help() string {
	return "It returns once the node is empty. The node stays up, and its /readyz answers 503. " +
		"It fails if this is the last ready node with one of its roles, or if a battle has nowhere to go."
}

func (cmd *adminDrainCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	node, err := service.Drain(ctx, cmd.Node)
	if err != nil {
		return err
	}
	return cmd.report(out, node, "%s is %s", node.Name, node.State)
}

type adminUndrainCmd struct {
	prints[operator.NodeState]
	nodeArg
}

func (*adminUndrainCmd) Help() string {
	return "Nothing moves back to it. It fails if the node is shutting down."
}

func (cmd *adminUndrainCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	node, err := service.Undrain(ctx, cmd.Node)
	if err != nil {
		return err
	}
	return cmd.report(out, node, "%s is %s", node.Name, node.State)
}

type adminRebalanceCmd struct {
	lists[operator.RebalanceStep]
	DryRun bool `help:"Print the plan, and move nothing."`
}

var rebalanceTable = display.Table[operator.RebalanceStep]{
	Heading: "ID FROM TO COST OUTCOME",
	Cells: func(step operator.RebalanceStep) []any {
		return []any{step.BattleID, step.From, step.To, display.PercentOfCore(step.Cost), step.Outcome}
	},
}

func (cmd *adminRebalanceCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	steps, err := service.Rebalance(ctx, cmd.DryRun)
	if steps == nil {
		return err
	}
	return errors.Join(cmd.list(out, rebalanceTable, steps), err)
}
