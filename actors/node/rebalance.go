package node

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

// Measured costs waver, and a move pauses a battle, so a plan leaves small differences alone.
const (
	// closeEnough is the share of a node's load from which another's counts as equal.
	closeEnough = 0.9
	// margin is how much dearer a battle could be, and its move still be a gain.
	margin = 1.5
)

// A Move is one step of a rebalancing.
type Move struct {
	Battle   BattleInfo
	From, To Info
}

// Rebalance plans moves that even out the ready nodes' loads, by the battles'
// measured costs. No battle moves twice, and no step raises the highest load.
func Rebalance(all []*Census) (plan []Move) {
	var nodes []*holder
	for _, census := range all {
		if census.Node.State == wire.NodeReady && slices.Contains(census.Node.Roles, RoleBattle) {
			nodes = append(nodes, newHolder(census))
		}
	}
	for {
		move, found := nextMove(nodes)
		if !found {
			return plan
		}
		plan = append(plan, move)
	}
}

// A holder is a node as it would be after the moves so far.
type holder struct {
	Info
	movable []BattleInfo
}

func newHolder(census *Census) *holder {
	h := &holder{Info: census.Node}
	h.Cost = 0 // The node's own sum is of its last heartbeat.
	for _, battle := range census.Battles {
		h.Cost += battle.Cost
		if battle.Cost > 0 && (battle.State == wire.BattleRunning || battle.State == wire.BattlePaused) {
			h.movable = append(h.movable, battle)
		}
	}
	return h
}

func (h *holder) loadWith(cost float64) float64 {
	return h.Load() + cost/1e6/float64(max(h.Cores, 1))
}

// nextMove books the move that most relieves the busiest node that can be relieved.
func nextMove(nodes []*holder) (Move, bool) {
	slices.SortFunc(nodes, func(a, b *holder) int { return cmp.Or(cmp.Compare(b.Load(), a.Load()), cmp.Compare(a.ID, b.ID)) })
	for _, from := range nodes {
		var best *holder
		index := 0
		lowest := from.Load()
		for _, to := range slices.Backward(nodes) {
			if to.Load() >= closeEnough*from.Load() {
				break
			}
			if to.Overloaded { // Its load counts only battles, and not its sockets.
				continue
			}
			for i, battle := range from.movable {
				cost := float64(battle.Cost)
				peak := max(from.loadWith(-cost), to.loadWith(cost))
				if peak < lowest && to.loadWith(margin*cost) < from.Load() && (cluster.Requirements{Game: battle.Game, Format: from.Format}).Check(&to.Info) == nil {
					best = to
					index = i
					lowest = peak
				}
			}
		}
		if best != nil {
			move := Move{from.movable[index], from.Info, best.Info}
			from.movable = slices.Delete(from.movable, index, index+1)
			from.Battles = from.Battles - 1
			from.Cost = from.Cost - move.Battle.Cost
			best.Battles++
			best.Cost += move.Battle.Cost
			return move, true
		}
	}
	return Move{}, false
}
