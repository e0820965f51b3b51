package node

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
)

const (
	// deafAfter is how long a node counts as ready without hearing its own heartbeat.
	deafAfter = 3 * time.Second
	// turnBeats is how long each candidate for the lobby gives those before it.
	turnBeats = 4
)

func (n *node) onBeat(ctx *actors.Context) {
	n.watchBattles(ctx)
	n.watchStrain(ctx)
	n.followRules()
	n.watchQuorum(ctx)
	n.handle.unheard.Add(1)
	n.self.Players = ctx.Engine().Count(player.Kind)
	n.self.Beat++
	n.announce(ctx)
	n.drain(ctx)
	n.setGauges(ctx.Metrics())
}

// announce sends a heartbeat. Between two beats it tells of a change.
func (n *node) announce(ctx *actors.Context) {
	n.self.LobbyEpoch = 0
	if n.lobby != nil {
		n.self.LobbyEpoch = n.lobby.Epoch.Load()
	}
	n.self.HasLobby, n.self.Battles = n.self.LobbyEpoch > 0, len(n.listBattles())
	n.self.AcceptsPlayers = n.takesNewcomers()
	ctx.Publish(wire.AllNodesSubject, &n.self)
}

func (n *node) onHeartbeat(ctx *actors.Context, m *wire.Heartbeat) {
	if m.ID != n.self.ID {
		n.noteGap(m)
		if m.CutOff && m.State != wire.NodeLeft {
			return
		}
		if isNew := n.members.RecordPeer(m); isNew {
			ctx.Log().Info().Str("peer", m.Name).Str("version", m.Version).Msg("heard a new node")
			n.announce(ctx) // So that it need not wait a beat to learn of this one.
		}
		// Most heartbeats change only loads, which can wait for the next beat.
		if known := n.view().Find(m.ID); known == nil || known.State != m.State || known.LobbyEpoch != m.LobbyEpoch {
			n.refresh(ctx)
		}
		return
	}
	n.handle.unheard.Store(0)
	// The NATS client blocks these calls while it dials, so they are made only when the link has just worked.
	n.self.Subscriptions = ctx.Bus().Subscriptions()
	n.self.NATSServer = ctx.Bus().ServerName()
	reconnects := ctx.Bus().Reconnects()
	isBeat := n.members.RecordOwn(m, time.Now(), reconnects)
	n.refresh(ctx)
	if isBeat {
		n.followProbe(ctx, m.Beat, reconnects)
		n.mindLobby(ctx)
	}
}

// refresh passes on what the node has heard.
func (n *node) refresh(ctx *actors.Context) {
	before, view := n.view(), n.members.View()
	n.handle.view.Store(view)
	n.market = view.NewPlacement()
	for _, node := range view.Nodes {
		if was := before.Find(node.ID); node.State == wire.NodeDown && was != nil && was.State != wire.NodeDown {
			ctx.Log().Warn().Str("peer", node.Name).Msg("a node has fallen silent")
		}
	}

	gateways := &player.Gateways{URLs: view.Gateways(), Version: n.handle.Gateways().Version}
	if !slices.Equal(slices.Sorted(slices.Values(gateways.URLs)), slices.Sorted(slices.Values(n.handle.Gateways().URLs))) {
		gateways.Version++
	}
	for _, node := range n.market {
		gateways.Players += node.Players
	}
	n.handle.gateways.Store(gateways)

	// A lobby that is failing over must not take every gateway out of a load balancer.
	n.playable = n.playable || view.LobbyEpoch() > 0 && len(view.ReadyNodes(RoleBattle)) > 0
	isGateway := slices.Contains(n.Roles, RoleGateway)
	n.handle.defers.Store(isGateway && n.defersTo(RoleGateway))
	if n.self.CutOff || len(n.self.Games) == 0 || n.handle.DefersToOtherGateway() {
		n.handle.readyUntil.Store(0)
	} else if n.self.State == wire.NodeReady && (n.playable || !isGateway) {
		n.handle.readyUntil.Store(int64(time.Since(n.handle.born) + deafAfter))
	}
}

// mindLobby runs the lobby's clock, or else stands for it when it is this node's turn.
func (n *node) mindLobby(ctx *actors.Context) {
	view := n.view()
	// A lobby that cannot hear the others would take their battles, and free their players' seats.
	isolated := n.self.InMinority || n.self.CutOff
	if n.lobby != nil {
		if view.LobbyEpoch() > n.lobby.Epoch.Load() {
			n.lobby.PID.Poison()
		} else if n.defersTo(RoleLobby) {
			n.lobby.PID.Send(lobby.Resign{})
		} else if !isolated {
			n.lobby.PID.Send(lobby.Tick{})
		}
		return
	}
	turn := slices.IndexFunc(view.ReadyNodes(RoleLobby), func(candidate Info) bool { return candidate.ID == n.self.ID })
	if view.LobbyEpoch() > 0 || turn < 0 || isolated || n.self.State != wire.NodeReady || n.defersTo(RoleLobby) {
		n.vacant = 0
		return
	}
	n.vacant++
	if n.vacant > turn*turnBeats {
		n.lobby = lobby.Spawn(ctx, lobby.Config{
			Node: n.self.ID, Version: n.Version, Shelf: n.Library.Active, Store: n.Store, View: n.handle.view.Load,
			SeatHold: n.SeatHold, ReplayAge: n.ReplayAge, ReplayBytes: n.ReplayBytes,
		})
	}
}

func (n *node) onLobbyStopped(ctx *actors.Context, err error) {
	n.lobby = nil
	if err != nil {
		ctx.Log().Error().Err(err).Msg("the lobby failed, and will be restored from its log")
		n.vacant = -int(time.Second / cluster.HeartbeatInterval)
	}
	n.announce(ctx)
}
