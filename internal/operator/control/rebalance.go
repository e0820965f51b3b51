package control

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// Measured costs are noisy and every move pauses a battle, so a plan leaves small differences alone.
const (
	// equalLoadRatio is the fraction of a node's load above which another node counts as equally busy.
	equalLoadRatio = 0.9
	// costMargin is a safety factor: a move must still help if the battle costs this many times more.
	costMargin = 1.5
)

// A Move is one step of a rebalancing plan.
type Move struct {
	Battle   wire.BattleInfo
	From, To wire.NodeInfo
}

// PlanRebalance returns moves that even out the loads of the ready nodes, going by each battle's
// measured cost. No battle moves twice, and no move raises the highest load.
func PlanRebalance(reports []*wire.NodeReport) []Move {
	var nodes []*plannedNode
	for _, report := range reports {
		if report.Node.State == wire.NodeReady && slices.Contains(report.Node.Roles, wire.RoleBattle) {
			nodes = append(nodes, newPlannedNode(report))
		}
	}
	var plan []Move
	for {
		move, found := planNextMove(nodes)
		if !found {
			return plan
		}
		plan = append(plan, move)
	}
}

// A plannedNode is a node as it would be after the moves planned so far.
type plannedNode struct {
	wire.NodeInfo
	movable []wire.BattleInfo
}

func newPlannedNode(report *wire.NodeReport) *plannedNode {
	n := &plannedNode{NodeInfo: report.Node}
	n.Cost = 0 // The node's own total dates from its last heartbeat, so add the battles up afresh.
	for _, battle := range report.Battles {
		n.Cost += battle.Cost
		if battle.Cost > 0 && (battle.State == wire.BattleRunning || battle.State == wire.BattlePaused) {
			n.movable = append(n.movable, battle)
		}
	}
	return n
}

// loadWith returns the node's load with an extra cost, in µs a second.
func (n *plannedNode) loadWith(cost float64) float64 {
	return n.Load() + cost/1e6/float64(max(n.Cores, 1))
}

// planNextMove finds the busiest node that a move can relieve, and applies its best move to nodes.
func planNextMove(nodes []*plannedNode) (Move, bool) {
	slices.SortFunc(nodes, func(a, b *plannedNode) int {
		return cmp.Or(cmp.Compare(b.Load(), a.Load()), cmp.Compare(a.ID, b.ID))
	})
	for _, from := range nodes {
		to, index := bestMoveFrom(from, nodes)
		if to == nil {
			continue
		}
		move := Move{Battle: from.movable[index], From: from.NodeInfo, To: to.NodeInfo}
		from.movable = slices.Delete(from.movable, index, index+1)
		from.Battles--
		from.Cost -= move.Battle.Cost
		to.Battles++
		to.Cost += move.Battle.Cost
		return move, true
	}
	return Move{}, false
}

// bestMoveFrom returns the target and the index in from.movable of the move that leaves the busier
// of its two nodes with the lowest load. The target is nil if no move helps.
func bestMoveFrom(from *plannedNode, busiestFirst []*plannedNode) (target *plannedNode, index int) {
	lowestPeak := from.Load()
	for _, to := range slices.Backward(busiestFirst) {
		if to.Load() >= equalLoadRatio*from.Load() {
			break
		}
		if to.Overloaded { // Load counts only battles, so a node that is busy with sockets can look idle.
			continue
		}
		for i, battle := range from.movable {
			cost := float64(battle.Cost)
			peak := max(from.loadWith(-cost), to.loadWith(cost))
			helps := peak < lowestPeak && to.loadWith(costMargin*cost) < from.Load()
			needs := cluster.Requirements{Game: battle.Game, Format: from.Format}
			if helps && needs.Check(&to.NodeInfo) == nil {
				target = to
				index = i
				lowestPeak = peak
			}
		}
	}
	return target, index
}
