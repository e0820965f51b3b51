package node

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
)

// inspectTimeout is how long a reply may wait for another actor.
const inspectTimeout = 2 * time.Second

// onRequest answers operators and other nodes. It catches panics, which would otherwise stop the node
// actor, and with it the process.
func (n *node) onRequest(ctx *actors.Context) {
	err := panics.Guard(func() { n.dispatchRequest(ctx) })
	if err != nil {
		ctx.Log().Error().Err(err).Type("request", ctx.Message()).Msg("could not answer a request")
		ctx.ReplyDone(errors.New("the node failed at that; its log says why"))
	}
}

func (n *node) dispatchRequest(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case *wire.RunBattle:
		n.onRunBattle(ctx, m)
	case *wire.MoveBattle:
		n.onMoveBattle(ctx, m)
	case *wire.Drain:
		ctx.ReplyDone(n.onDrain(ctx, m))
	case *wire.NodeQuery:
		n.onNodeQuery(ctx, m)
	case *wire.Inspect:
		n.onInspect(ctx, m)
	case *wire.PresenceQuery:
		ctx.Publish(ctx.ReplyTo(), n.handle.Directory.Sample())
	case *wire.EncounterQuery:
		ctx.Publish(ctx.ReplyTo(), n.handle.Directory.Encounters.Recall(ctx.Now(), m))
	case *wire.Announce:
		n.onAnnounce(ctx, m)
	}
}

func (n *node) onNodeQuery(ctx *actors.Context, m *wire.NodeQuery) {
	report := n.describeNode(ctx)
	var players []*actors.PID
	if m.Actors || m.Players {
		for _, pid := range ctx.Engine().Actors() {
			if m.Actors {
				report.Actors = append(report.Actors, n.describeActor(pid))
			}
			if m.Players && pid.Kind() == player.Kind {
				players = append(players, pid)
			}
		}
	}
	loader := n.RuleLoader
	replyInBackground(ctx, func(wait context.Context) any {
		if m.TryRules != "" {
			report.Unloadable = tryRules(wait, loader, m.TryGame, m.TryRules)
		}
		report.Players = describePlayers(wait, report.Node.Name, players)
		return report
	})
}

// describeNode returns the part of a NodeReport that needs no other actor.
func (n *node) describeNode(ctx *actors.Context) *wire.NodeReport {
	report := &wire.NodeReport{Node: n.self.NodeInfo, Battles: n.listBattles(), Rules: n.RuleLoader.Sources()}
	report.Node.Battles = len(report.Battles)
	report.Node.Players = ctx.Engine().Count(player.Kind)
	report.Node.Subscriptions = ctx.Bus().Subscriptions()
	if n.self.CutOff {
		report.Node.State = wire.NodeCutOff
	}
	if n.lobby != nil {
		report.Battles = append(report.Battles, n.lobby.UnplacedBattles()...)
	}
	slices.SortFunc(report.Battles, func(a, b wire.BattleInfo) int { return strings.Compare(a.ID, b.ID) })
	for _, peer := range n.view().Nodes {
		if peer.ID != n.self.ID {
			report.Peers = append(report.Peers, peer.NodeInfo)
		}
	}
	return report
}

// describePlayers inspects player actors, and leaves out those that do not answer.
func describePlayers(ctx context.Context, nodeName string, pids []*actors.PID) (players []wire.PlayerInfo) {
	for _, pid := range pids {
		info := wire.PlayerInfo{ID: pid.ID(), Node: nodeName, Seat: -1, Team: -1}
		if state, err := pid.Inspect(ctx); err == nil && json.Unmarshal(state, &info) == nil {
			players = append(players, info)
		}
	}
	return players
}

func (n *node) describeActor(pid *actors.PID) wire.ActorInfo {
	stats := pid.Stats()
	info := wire.ActorInfo{
		ID: pid.ID(), Kind: pid.Kind(), Node: n.Name, NodeID: n.self.ID,
		Mailbox: stats.Mailbox, Received: stats.Received, Refused: stats.Refused,
	}
	if h := n.battles[pid.ID()]; h != nil {
		info.Restarts = h.restarts
	}
	return info
}

func (n *node) onInspect(ctx *actors.Context, m *wire.Inspect) {
	pids := ctx.Engine().Actors()
	i := slices.IndexFunc(pids, func(pid *actors.PID) bool { return pid.Kind() == m.Kind && pid.ID() == m.ID })
	if i < 0 {
		info := wire.ActorInfo{ID: m.ID, Kind: m.Kind, Node: n.Name}
		ctx.Publish(ctx.ReplyTo(), &wire.Inspection{ActorInfo: info, Error: actors.ErrStopped.Error()})
		return
	}
	pid := pids[i]
	if h := n.battles[m.ID]; h != nil {
		pid = h.PID // A hung actor of the same battle may still exist under the same id.
	}
	answer := &wire.Inspection{ActorInfo: n.describeActor(pid)}
	replyInBackground(ctx, func(wait context.Context) any {
		var err error
		if answer.State, err = pid.Inspect(wait); err != nil {
			answer.Error = "no answer from the actor: " + err.Error()
		}
		return answer
	})
}

func (n *node) onAnnounce(ctx *actors.Context, m *wire.Announce) {
	told := wire.Announced{}
	for _, pid := range ctx.Engine().Actors() {
		if pid.Kind() == player.Kind && pid.TrySend(m) {
			told.Players++
		}
	}
	ctx.Publish(ctx.ReplyTo(), &told)
}

// replyInBackground builds a reply on another goroutine. It is for replies that wait for an actor, which may
// be busy or stuck, or may be the node itself.
func replyInBackground(ctx *actors.Context, answer func(context.Context) any) {
	bus := ctx.Bus()
	replyTo := ctx.ReplyTo()
	log := *ctx.Log()
	wait, cancel := platform.WithTimeout(ctx.Lifetime(), inspectTimeout)
	platform.Go(wait, func() {
		defer cancel()
		if err := panics.Catch(func() error { return bus.Publish(replyTo, answer(wait)) }); err != nil {
			log.Error().Err(err).Msg("could not answer an operator")
		}
	})
}
