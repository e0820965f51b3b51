package node

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
)

// lobbyTurnBeats is the length of one node's turn to claim a vacant lobby, in heartbeats. Nodes take
// turns in the order of their ids. That only avoids contention: the log decides who wins.
const lobbyTurnBeats = 4

// superviseLobby runs at each heartbeat. It advances the clock of this node's lobby, or starts a lobby if
// the cluster has none and it is this node's turn.
func (n *node) superviseLobby(ctx *actors.Context) {
	view := n.view()
	// A lobby that cannot hear the others would take their battles, and free their players' seats.
	isolated := n.self.InMinority || n.self.CutOff
	if n.lobby != nil {
		if view.LobbyEpoch() > n.lobby.Epoch.Load() { // Another node has taken it over.
			n.lobby.PID.Poison()
		} else if n.defersTo(wire.RoleLobby) {
			n.lobby.PID.Send(lobby.Resign{})
		} else if !isolated {
			n.lobby.PID.Send(lobby.Tick{})
		}
		return
	}
	turn := slices.IndexFunc(view.ReadyNodes(wire.RoleLobby), func(candidate wire.NodeInfo) bool {
		return candidate.ID == n.self.ID
	})
	if view.LobbyEpoch() > 0 || turn < 0 || isolated || n.self.State != wire.NodeReady || n.defersTo(wire.RoleLobby) {
		n.beatsWithoutLobby = 0
		return
	}
	n.beatsWithoutLobby++
	if n.beatsWithoutLobby > turn*lobbyTurnBeats {
		n.lobby = lobby.Spawn(ctx, lobby.Config{
			Node:        n.self.ID,
			Version:     n.Version,
			ActiveRules: n.RuleLoader.Active,
			Store:       n.Store,
			View:        n.handle.view.Load,
			SeatHold:    n.SeatHold,
			ReplayAge:   n.ReplayAge,
			ReplayBytes: n.ReplayBytes,
		})
	}
}

func (n *node) onLobbyStopped(ctx *actors.Context, err error) {
	n.lobby = nil
	if err != nil {
		ctx.Log().Error().Err(err).Msg("the lobby failed, and will be restored from its log")
		// Waiting a second gives other nodes a turn, and keeps a lobby that always fails from spinning.
		n.beatsWithoutLobby = -int(time.Second / cluster.HeartbeatInterval)
	}
	n.sendHeartbeat(ctx)
}
