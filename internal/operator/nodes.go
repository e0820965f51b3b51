package operator

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
)

// A NodeState is the state that an order left a node in.
type NodeState struct {
	Name  string `json:"name"`
	State string `json:"state"`
}

// Drain moves a node's battles, players and lobby to other nodes, and returns once it is empty.
func (s *Service) Drain(ctx context.Context, nodeName string) (NodeState, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return NodeState{}, err
	}
	return audited(ctx, s, clusterOrder("drain", arg("node", nodeName)), func() (NodeState, error) {
		target, err := s.findLiveNode(ctx, nodeName)
		if err != nil {
			return NodeState{}, err
		}
		return NodeState{target.Name, wire.NodeDrained}, control.Drain(ctx, s.config.Bus, target.ID)
	})
}

// Undrain lets a drained node take work again. Nothing moves back to it.
func (s *Service) Undrain(ctx context.Context, nodeName string) (NodeState, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return NodeState{}, err
	}
	return audited(ctx, s, clusterOrder("undrain", arg("node", nodeName)), func() (NodeState, error) {
		target, err := s.findLiveNode(ctx, nodeName)
		if err != nil {
			return NodeState{}, err
		}
		return NodeState{target.Name, wire.NodeReady}, control.Undrain(ctx, s.config.Bus, target.ID)
	})
}

func (s *Service) findLiveNode(ctx context.Context, prefix string) (wire.NodeInfo, error) {
	cluster, err := s.survey(ctx, wire.NodeQuery{})
	if err != nil {
		return wire.NodeInfo{}, err
	}
	return cluster.findLiveNode(prefix)
}

// A Migration is a battle's move between two nodes, which are given by name.
type Migration struct {
	From     string `json:"from"`
	BattleID string `json:"id"`
	To       string `json:"to"`
}

// Migrate moves a battle to a node, and returns once it runs there.
func (s *Service) Migrate(ctx context.Context, battleID, nodeName string) (Migration, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return Migration{}, err
	}
	order := clusterOrder("migrate", arg("battle", battleID), arg("node", nodeName))
	return audited(ctx, s, order, func() (Migration, error) {
		battle, cluster, err := s.findHostedBattle(ctx, battleID)
		if err != nil {
			return Migration{}, err
		}
		from, err := cluster.findLiveNode(battle.Node)
		if err != nil {
			return Migration{}, err
		}
		to, err := cluster.findLiveNode(nodeName)
		if err != nil {
			return Migration{}, err
		}
		if err := control.Migrate(ctx, s.config.Bus, battle.ID, from.ID, to.ID); err != nil {
			return Migration{}, fmt.Errorf("move %s to %s: %w", battle.ID, to.Name, err)
		}
		return Migration{BattleID: battle.ID, From: from.Name, To: to.Name}, nil
	})
}

// A RebalanceStep is one move of a rebalancing, and what came of it.
type RebalanceStep struct {
	BattleID string `json:"id"`
	From     string `json:"from"`
	To       string `json:"to"`
	Cost     int64  `json:"cost_us_per_s"`
	// Outcome is "planned", "moved", or "failed: " and the cause.
	Outcome string `json:"outcome"`
}

// Rebalance moves battles from busy nodes to idle ones. With dryRun it only returns the plan.
//
// It carries on after a move fails, because that battle may simply have ended. It then returns
// every step together with an error. The steps are nil only if no plan was made.
func (s *Service) Rebalance(ctx context.Context, dryRun bool) ([]RebalanceStep, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return nil, err
	}
	return audited(ctx, s, clusterOrder("rebalance", arg("dry-run", dryRun)), func() ([]RebalanceStep, error) {
		cluster, err := s.surveyAndWarn(ctx, wire.NodeQuery{})
		if err != nil {
			return nil, err
		}
		return s.runPlan(ctx, control.PlanRebalance(cluster), dryRun)
	})
}

func (s *Service) runPlan(ctx context.Context, plan []control.Move, dryRun bool) ([]RebalanceStep, error) {
	steps := []RebalanceStep{}
	failed := 0
	for _, move := range plan {
		step := RebalanceStep{
			BattleID: move.Battle.ID,
			From:     move.From.Name,
			To:       move.To.Name,
			Cost:     move.Battle.Cost,
			Outcome:  "planned",
		}
		if !dryRun {
			step.Outcome = "moved"
			if err := s.runMove(ctx, move); err != nil {
				step.Outcome = "failed: " + err.Error()
				failed++
			}
		}
		steps = append(steps, step)
	}
	if failed > 0 {
		return steps, fmt.Errorf("%d of %d moves failed; run it again for a new plan", failed, len(steps))
	}
	return steps, nil
}

// moveTimeout keeps one stuck move from using up the time of the whole plan.
const moveTimeout = 15 * time.Second

func (s *Service) runMove(ctx context.Context, move control.Move) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, moveTimeout)
	defer cancel()
	return control.Migrate(ctx, s.config.Bus, move.Battle.ID, move.From.ID, move.To.ID)
}
