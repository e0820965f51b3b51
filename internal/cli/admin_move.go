package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator/control"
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
		if err := control.Migrate(ctx, c.bus, battle.ID, from.ID, to.ID); err != nil {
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
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		return nodeArg(cmd).order(ctx, c, control.Drain, "drained")
	})
}

type adminUndrainCmd nodeArg

func (cmd adminUndrainCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		return nodeArg(cmd).order(ctx, c, control.Undrain, "ready")
	})
}

type adminRebalanceCmd struct {
	DryRun bool `help:"Print the plan, and move nothing."`
}

// A rebalancing is one move, and what came of it.
type rebalancing struct {
	ID      string `json:"id"`
	From    string `json:"from"`
	To      string `json:"to"`
	Cost    int64  `json:"cost_us_per_s"`
	Outcome string `json:"outcome"`
}

var rebalancings = admin.Table[rebalancing]{Heading: "ID FROM TO COST OUTCOME", Cells: func(r rebalancing) []any {
	return []any{r.ID, r.From, r.To, admin.OfCore(r.Cost), r.Outcome}
}}

// Run goes on past a move that fails: its battle may only have ended meanwhile.
func (cmd *adminRebalanceCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		cluster, err := c.census(ctx, node.Detail{})
		if err != nil {
			return err
		}
		rows := []rebalancing{}
		failed := 0
		for _, move := range control.PlanRebalance(cluster) {
			row := rebalancing{move.Battle.ID, move.From.Name, move.To.Name, move.Battle.Cost, "planned"}
			if !cmd.DryRun {
				row.Outcome = "moved"
				if err := migrate(ctx, c, move); err != nil {
					row.Outcome = "failed: " + err.Error()
					failed++
				}
			}
			rows = append(rows, row)
		}
		if err = list(c, rebalancings, rows); err == nil && failed > 0 {
			err = fmt.Errorf("%d of %d moves failed; run it again for a new plan", failed, len(rows))
		}
		return err
	})
}

// moveTimeout keeps one move of a plan from taking the time of all the others.
const moveTimeout = 15 * time.Second

func migrate(ctx context.Context, c *console, move control.Move) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, moveTimeout)
	defer cancel()
	return control.Migrate(ctx, c.bus, move.Battle.ID, move.From.ID, move.To.ID)
}
