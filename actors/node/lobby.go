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
	switch {
	case n.lobby == nil:
		n.claimLobbyInTurn(ctx)
	case n.view().LobbyEpoch() > n.lobby.Epoch.Load(): // Another node has taken it over.
		n.lobby.PID.Poison()
	case n.defersTo(wire.RoleLobby):
		n.lobby.PID.Send(lobby.Resign{})
	case !n.isIsolated():
		n.lobby.PID.Send(lobby.Tick{})
	}
}

// startTakeover acts on the loss of a worker at once, instead of at the next heartbeat.
func (n *node) startTakeover(ctx *actors.Context) {
	if n.lobby == nil {
		n.claimLobbyInTurn(ctx)
	} else if !n.isIsolated() {
		n.lobby.PID.Send(lobby.NodeLost{})
	}
}

// isIsolated reports whether the node may not hear the others. Its lobby would then take their battles, and
// free their players' seats.
func (n *node) isIsolated() bool { return n.self.InMinority || n.self.CutOff }

// claimLobbyInTurn counts a heartbeat without a lobby, if the cluster has none, and starts one once it is
// this node's turn.
func (n *node) claimLobbyInTurn(ctx *actors.Context) {
	view := n.view()
	turn := slices.IndexFunc(view.ReadyNodes(wire.RoleLobby), func(candidate wire.NodeInfo) bool {
		return candidate.ID == n.self.ID
	})
	isCandidate := turn >= 0 && n.self.State == wire.NodeReady && !n.isIsolated() && !n.defersTo(wire.RoleLobby)
	if view.LobbyEpoch() > 0 || !isCandidate {
		n.beatsWithoutLobby = 0
		return
	}
	n.beatsWithoutLobby++
	if n.beatsWithoutLobby > turn*lobbyTurnBeats {
		n.lobby = lobby.Spawn(ctx, lobby.Config{
			Node:              n.self.ID,
			Version:           n.Version,
			ActiveRules:       n.RuleLoader.Active,
			Store:             n.Store,
			View:              n.handle.view.Load,
			SeatHold:          n.SeatHold,
			ReplayAge:         n.ReplayAge,
			ReplayBytes:       n.ReplayBytes,
			ReportReplayBytes: n.ReportReplayBytes,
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
