package node

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
)

// echoTimeout is how long a node counts as ready and connected without its own heartbeat coming back.
const echoTimeout = 3 * time.Second

// onHeartbeatDue does the node's periodic work, and sends a regular heartbeat.
func (n *node) onHeartbeatDue(ctx *actors.Context) {
	n.checkBattles(ctx)
	n.measureCosts(ctx.Now())
	n.checkOverload(ctx)
	n.updateGames()
	n.checkQuorum(ctx)
	n.handle.beatsSinceEcho.Add(1)
	n.self.Players = ctx.Engine().Count(player.Kind)
	n.self.Beat++
	n.sendHeartbeat(ctx)
	n.continueDrain(ctx)
	n.exitIfFree(ctx)
	n.setGauges(ctx.Metrics())
}

// sendHeartbeat publishes the node's state. It is also called between two regular heartbeats, so that
// other nodes learn of a change at once.
func (n *node) sendHeartbeat(ctx *actors.Context) {
	n.self.LobbyEpoch = 0
	if n.lobby != nil {
		n.self.LobbyEpoch = n.lobby.Epoch.Load()
	}
	n.self.HasLobby = n.self.LobbyEpoch > 0
	n.self.Battles = len(n.listBattles())
	n.self.AcceptsPlayers = n.acceptsPlayers()
	n.self.RoundTripMicros = n.delay.queueDelay.Latency().Microseconds()
	n.self.Lost = n.membership.Lost()
	n.self.Unrouted = n.membership.Unrouted()
	n.self.Departed = n.membership.Departed()
	ctx.Publish(wire.AllNodesSubject, &n.self)
}

// acceptsPlayers reports whether this node would let in a player who has no seat.
func (n *node) acceptsPlayers() bool {
	isGateway := slices.Contains(n.Roles, wire.RoleGateway)
	return isGateway && n.handle.Ready() && !n.self.Overloaded && n.self.Players < n.MaxPlayers
}

func (n *node) onHeartbeat(ctx *actors.Context, m *wire.Heartbeat) {
	if m.ID == n.self.ID {
		n.onOwnHeartbeat(ctx, m)
	} else {
		n.onPeerHeartbeat(ctx, m)
	}
}

func (n *node) onPeerHeartbeat(ctx *actors.Context, m *wire.Heartbeat) {
	n.notePartition(m)
	// A peer that is cut off is treated as silent, so that its battles and the lobby are taken over.
	if m.CutOff && m.State != wire.NodeLeft {
		return
	}
	if isNew := n.membership.RecordPeer(m); isNew {
		ctx.Log().Info().Str("peer", m.Name).Str("version", m.Version).Msg("heard a new node")
		n.sendHeartbeat(ctx) // The new node then learns of this one without waiting.
	}
	n.noteWatchedHeartbeat(m)
	lostAny := n.membership.RecordLost(m)
	// Most heartbeats change only a load, which can wait until this node's next heartbeat.
	known := n.view().Find(m.ID)
	isNews := known == nil || known.State != m.State || known.LobbyEpoch != m.LobbyEpoch ||
		!slices.Equal(known.Departed, m.Departed)
	if lostAny || isNews {
		n.publishView(ctx)
	}
	if lostAny {
		n.startTakeover(ctx)
	}
	if lostStore := n.membership.MarkUnroutedStores(); lostStore {
		n.announceLoss(ctx)
	}
}

// onOwnHeartbeat handles the node's own heartbeat as it comes back. That proves that NATS works, so it is
// what advances the peers' timeouts and the lobby's clock.
func (n *node) onOwnHeartbeat(ctx *actors.Context, m *wire.Heartbeat) {
	n.handle.beatsSinceEcho.Store(0)
	// The NATS client blocks these calls while it dials, so they are made only when it has just worked.
	n.self.Subscriptions = ctx.Bus().Subscriptions()
	n.self.NATSServer = ctx.Bus().ServerName()
	reconnects := ctx.Bus().Reconnects()
	n.self.Reconnects = reconnects

	isRegular := n.membership.RecordOwn(m, ctx.Now(), reconnects)
	n.publishView(ctx)
	n.watchStores(ctx, n.view().StoresToWatch())
	n.watchOnly(ctx, n.view().WorkersToWatch())
	if isRegular {
		n.forwardProbe(ctx, m.Beat, reconnects)
		n.superviseLobby(ctx)
	}
}

// publishView shares what the node knows of the cluster with the rest of the process.
func (n *node) publishView(ctx *actors.Context) {
	before := n.view()
	view := n.membership.View()
	n.handle.view.Store(view)
	n.host.Witnesses.SetView(view)
	n.host.Witnesses.SetOptional(n.membership.HasLostTwoNodes())
	n.placement = view.NewPlacement()
	n.recentMoves.CountIn(n.placement, ctx.Now())
	for _, node := range view.Nodes {
		was := before.Find(node.ID)
		if node.State == wire.NodeDown && was != nil && was.State != wire.NodeDown {
			ctx.Log().Warn().Str("peer", node.Name).Msg("a node has fallen silent")
		}
	}
	if view.LobbyEpoch() > before.LobbyEpoch() {
		forEachPlayer(ctx, player.LobbyChanged)
	}
	n.publishGateways(before, view)
	n.updateReadiness(view)
}

// publishGateways updates the list of gateways that player actors send to their clients.
func (n *node) publishGateways(before, view *cluster.View) {
	last := n.handle.Gateways()
	gateways := &player.Gateways{URLs: view.Gateways(), Version: last.Version, Disruptions: last.Disruptions}
	if !haveSameElements(gateways.URLs, last.URLs) {
		gateways.Version++
	}
	if view.GatewayDisruptedSince(before) {
		gateways.Disruptions++
	}
	for _, node := range n.placement {
		gateways.Players += node.Players
	}
	n.handle.gateways.Store(gateways)
}

// updateReadiness decides what Handle.Ready reports.
func (n *node) updateReadiness(view *cluster.View) {
	// This is never cleared, or a failover of the lobby would take every gateway out of its load balancer.
	if view.LobbyEpoch() > 0 && len(view.ReadyNodes(wire.RoleBattle)) > 0 {
		n.clusterWasPlayable = true
	}
	isGateway := slices.Contains(n.Roles, wire.RoleGateway)
	n.handle.defersToOther.Store(isGateway && n.defersTo(wire.RoleGateway))
	if n.self.CutOff || len(n.self.Games) == 0 || n.handle.DefersToOtherGateway() {
		n.handle.readyUntil.Store(0)
	} else if n.self.State == wire.NodeReady && (n.clusterWasPlayable || !isGateway) {
		n.handle.readyUntil.Store(int64(n.handle.uptime() + echoTimeout))
	}
}

func haveSameElements(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func forEachPlayer(ctx *actors.Context, do func(*actors.PID)) {
	for _, pid := range ctx.Engine().Actors() {
		if pid.Kind() == player.Kind {
			do(pid)
		}
	}
}
