package node

import (
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/battle"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
)

// maxParallelMoves keeps each moving battle's pause short, since its checkpoint waits behind few others.
const maxParallelMoves = 4

// exitSpread is how far apart the nodes of a cluster that is stopped all at once may get their signals.
const exitSpread = 200 * time.Millisecond

// requirementsOf returns what another node must meet to take over one of this node's battles.
func (n *node) requirementsOf(h *hostedBattle) cluster.Requirements {
	info, _ := h.Info()
	return cluster.Requirements{Game: info.Game, Format: battles.Format, Cost: h.cost, Exclude: []string{n.self.ID}}
}

// requirementsToDrain adds that the other node must have room, unless this one cannot stay.
func (n *node) requirementsToDrain(h *hostedBattle) cluster.Requirements {
	required := n.requirementsOf(h)
	required.CanWait = !n.self.Exiting
	return required
}

func (n *node) onMoveBattle(ctx *actors.Context, m *wire.MoveBattle) {
	h := n.battles[m.Battle]
	to := n.view().Find(m.To)
	switch {
	case h == nil:
		ctx.ReplyDone(fmt.Errorf("%s no longer runs the battle", n.Name))
	case to == nil:
		ctx.ReplyDone(fmt.Errorf("%s has not heard of %s", n.Name, cluster.NameOf(m.To)))
	default:
		if err := n.requirementsOf(h).Check(&to.NodeInfo); err != nil {
			ctx.ReplyDone(err)
			return
		}
		h.PID.Send(battle.Handover{To: m.To, Cost: h.cost, ReplyTo: ctx.ReplyTo()})
	}
}

// onDrain starts or undoes an operator's drain. It rejects one that would leave the cluster without a role,
// a battle without a node, or another node overloaded.
func (n *node) onDrain(ctx *actors.Context, m *wire.Drain) error {
	switch {
	case n.self.Exiting:
		return fmt.Errorf("%s is shutting down", n.Name)
	case m.Undo:
		n.setState(ctx, wire.NodeReady)
		return nil
	}
	for _, role := range n.Roles {
		if !n.othersHaveRole(role) {
			return fmt.Errorf("%s is the last ready node with the %s role; "+
				"add another with fogline serve --join first", n.Name, role)
		}
	}
	placement := n.view().NewPlacement()
	for _, h := range n.battlesByCost() {
		info, alive := h.Info()
		if _, err := placement.Place(n.requirementsToDrain(h)); alive && err != nil {
			return fmt.Errorf("the battle %s has nowhere to go: %w", info.ID, err)
		}
	}
	n.setState(ctx, wire.NodeDraining)
	return nil
}

// othersHaveRole reports whether another ready node has a role.
func (n *node) othersHaveRole(role string) bool {
	return slices.ContainsFunc(n.view().ReadyNodes(role), func(other wire.NodeInfo) bool {
		return other.ID != n.self.ID
	})
}

func (n *node) setState(ctx *actors.Context, state string) {
	n.self.State = state
	if state != wire.NodeReady {
		n.handle.readyUntil.Store(0)
	}
	ctx.Log().Info().Msg("the node is " + state)
	n.sendHeartbeat(ctx)
	if state == wire.NodeDraining {
		n.continueDrain(ctx)
	}
}

// continueDrain takes the next step of a drain, if one is under way. The lobby goes at once, and the battles
// a few at a time. Players go last, so that their battles are running again when they reconnect.
func (n *node) continueDrain(ctx *actors.Context) {
	if n.self.State != wire.NodeDraining {
		return
	}
	if n.lobby != nil && (n.self.Exiting || n.othersHaveRole(wire.RoleLobby)) {
		n.lobby.PID.Send(lobby.Resign{})
	}
	n.handOverBattles(ctx.Now())
	isLastGateway := slices.Contains(n.Roles, wire.RoleGateway) && !n.othersHaveRole(wire.RoleGateway)
	if len(n.battles) > 0 || n.lobby != nil || isLastGateway && !n.self.Exiting {
		return
	}
	forEachPlayer(ctx, player.Redirect)
	n.setState(ctx, wire.NodeDrained)
	n.exitIfFree(ctx)
}

func (n *node) onExitRequest(ctx *actors.Context) {
	if !n.self.Exiting {
		n.self.Exiting = true
		n.exitRequestedAt = ctx.Now()
		n.setState(ctx, wire.NodeDraining)
	}
}

// exitIfFree lets a node that has drained for exit go, unless others still need its storage.
func (n *node) exitIfFree(ctx *actors.Context) {
	if !n.self.Exiting || n.self.State != wire.NodeDrained || n.isStorageNeeded(ctx.Now()) {
		return
	}
	select {
	case n.handle.mayExit <- struct{}{}:
	default:
	}
}

// isStorageNeeded reports whether this is a storage node that other exiting nodes may still write through.
// If a whole cluster is stopped and each node left as soon as it was done, the last would find storage gone.
func (n *node) isStorageNeeded(now time.Time) bool {
	if !n.self.IsStorageNode() {
		return false
	}
	mayYetHearOfExits := now.Sub(n.exitRequestedAt) < exitSpread
	return slices.ContainsFunc(n.view().Nodes, func(other wire.Heartbeat) bool {
		if other.ID == n.self.ID || other.State == wire.NodeDown {
			return false
		}
		// Two storage nodes must not wait for each other, but a worker needs NATS until it has left.
		isDone := other.State == wire.NodeDrained && other.IsStorageNode()
		return mayYetHearOfExits || other.Exiting && !isDone
	})
}

// handOverBattles asks battles to move to other nodes. One that refuses, because its log is behind, is asked
// again at the next heartbeat.
func (n *node) handOverBattles(now time.Time) {
	var movable []*hostedBattle
	moving := 0
	for _, h := range n.battlesByCost() {
		if info, _ := h.Info(); h.handoverBeat == n.self.Beat || info.State == wire.BattleMoving {
			moving++
		} else if info.State != wire.BattleEnding {
			movable = append(movable, h)
		}
	}
	for _, h := range movable {
		if moving >= maxParallelMoves && n.othersHaveRole(wire.RoleBattle) {
			return
		}
		to, err := n.placement.Place(n.requirementsToDrain(h))
		if err != nil && !n.self.Exiting {
			continue
		}
		h.PID.Send(battle.Handover{To: to, Cost: h.cost, Exiting: n.self.Exiting})
		h.handoverBeat = n.self.Beat
		n.recentMoves.Add(to, h.cost, now)
		moving++
	}
}
