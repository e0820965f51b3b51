package node

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/battle"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
)

// movesAtOnce keeps each battle's pause short, by not queueing it behind many others' checkpoints.
const movesAtOnce = 4

func (n *node) need(info BattleInfo) cluster.Requirements {
	return cluster.Requirements{Game: info.Game, Format: battles.Format, Cost: info.Cost, Exclude: []string{n.self.ID}}
}

func (n *node) onMove(ctx *actors.Context, m *wire.MoveBattle) {
	h := n.battles[m.Battle]
	to := n.view().Find(m.To)
	switch {
	case h == nil:
		ctx.ReplyDone(fmt.Errorf("%s no longer runs the battle", n.Name))
	case to == nil:
		ctx.ReplyDone(fmt.Errorf("%s has not heard of %s", n.Name, cluster.NameOf(m.To)))
	default:
		info, _ := h.Info()
		if err := n.need(info).Check(&to.NodeInfo); err != nil {
			ctx.ReplyDone(err)
			return
		}
		h.PID.Send(battle.Handover{To: m.To, ReplyTo: ctx.ReplyTo()})
	}
}

// onDrain refuses what would leave the cluster without a role, or a battle without a node.
func (n *node) onDrain(ctx *actors.Context, m *wire.Drain) error {
	switch {
	case n.leaving:
		return fmt.Errorf("%s is shutting down", n.Name)
	case m.Undo:
		n.setState(ctx, wire.NodeReady)
		return nil
	}
	for _, role := range n.Roles {
		if !n.othersHave(role) {
			return fmt.Errorf("%s is the last ready node with the %s role; add another with fogline serve --join first", n.Name, role)
		}
	}
	market := n.view().NewPlacement()
	for _, info := range n.listBattles() {
		if _, err := market.Place(n.need(info)); err != nil {
			return fmt.Errorf("the battle %s has nowhere to go: %w", info.ID, err)
		}
	}
	n.setState(ctx, wire.NodeDraining)
	return nil
}

func (n *node) othersHave(role string) bool {
	return slices.ContainsFunc(n.view().ReadyNodes(role), func(other Info) bool { return other.ID != n.self.ID })
}

func (n *node) setState(ctx *actors.Context, state string) {
	n.self.State = state
	if state != wire.NodeReady {
		n.handle.readyUntil.Store(0)
	}
	ctx.Log().Info().Msg("the node is " + state)
	n.announce(ctx)
	if state == wire.NodeDraining {
		n.drain(ctx)
	}
}

// drain takes the next step: the lobby goes, and the battles a few at a time.
// Players go last, so that they reconnect to a battle that has settled in.
func (n *node) drain(ctx *actors.Context) {
	if n.self.State != wire.NodeDraining {
		return
	}
	if n.lobby != nil && (n.leaving || n.othersHave(RoleLobby)) {
		n.lobby.PID.Send(lobby.Resign{})
	}
	n.handOver()
	if len(n.battles) > 0 || n.lobby != nil || !n.leaving && slices.Contains(n.Roles, RoleGateway) && !n.othersHave(RoleGateway) {
		return
	}
	for _, pid := range ctx.Engine().Actors() {
		if pid.Kind() == player.Kind {
			player.Redirect(pid)
		}
	}
	n.setState(ctx, wire.NodeDrained)
	if n.leaving {
		close(n.handle.drained)
	}
}

// handOver asks battles to move. One that refuses, since its log is behind, is asked again after a beat.
func (n *node) handOver() {
	var ready []*hosted
	moving := 0
	for _, h := range n.battles {
		if info, _ := h.Info(); h.askedAt == n.self.Beat || info.State == wire.BattleMoving {
			moving++
		} else if info.State != wire.BattleEnding {
			ready = append(ready, h)
		}
	}
	for _, h := range ready {
		info, _ := h.Info()
		if moving >= movesAtOnce && n.othersHave(RoleBattle) {
			return
		}
		info.Cost = h.cost
		if to, err := n.market.Place(n.need(info)); err == nil || n.leaving {
			h.PID.Send(battle.Handover{To: to, Exiting: n.leaving})
			h.askedAt = n.self.Beat
			moving++
		}
	}
}
