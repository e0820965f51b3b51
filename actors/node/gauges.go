package node

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// setGauges brings the metrics that describe the node and its cluster up to date.
func (n *node) setGauges(metrics *actors.Metrics) {
	metrics.Battles.Set(float64(n.self.Battles))
	metrics.Players.Set(float64(n.self.Players))
	metrics.Load.Set(n.self.Load())
	metrics.HasLobby.Set(float64(min(n.self.LobbyEpoch, 1)))

	view := n.view()
	nodes := map[string]float64{wire.NodeReady: 0, wire.NodeDraining: 0, wire.NodeDrained: 0, wire.NodeDown: 0}
	for _, node := range view.Nodes {
		nodes[node.State]++
	}
	for state, count := range nodes {
		metrics.Nodes.WithLabelValues(state).Set(count)
	}

	for _, game := range n.self.Games {
		able := slices.DeleteFunc(view.ReadyNodes(wire.RoleBattle), func(node wire.NodeInfo) bool {
			return !slices.Contains(node.Games, game)
		})
		metrics.BattleNodes.WithLabelValues(game).Set(float64(len(able)))
	}

	// The lobby reads these from its log, so unlike a counter they outlast a restart.
	unplaced := map[string]float64{wire.BattleUnplaced: 0, wire.BattleQuarantined: 0}
	var parties, queued int64
	if n.lobby != nil {
		parties = n.lobby.Parties.Load()
		queued = n.lobby.PlayersQueued.Load()
		for _, battle := range n.lobby.UnplacedBattles() {
			unplaced[battle.State]++
		}
	}
	metrics.Parties.Set(float64(parties))
	metrics.PlayersQueued.Set(float64(queued))
	metrics.BattlesUnplaced.Set(unplaced[wire.BattleUnplaced])
	metrics.BattlesQuarantined.Set(unplaced[wire.BattleQuarantined])
}
