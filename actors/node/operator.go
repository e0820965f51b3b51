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
)

const inspectTimeout = 2 * time.Second

func (n *node) onSurvey(ctx *actors.Context, m *wire.NodeQuery) {
	c := &Census{Node: n.self.NodeInfo, Battles: n.listBattles(), Rules: n.Library.Sources()}
	c.Node.Battles, c.Node.Players, c.Node.Subscriptions = len(c.Battles), ctx.Engine().Count(player.Kind), ctx.Bus().Subscriptions()
	if n.self.CutOff {
		c.Node.State = wire.NodeCutOff
	}
	if n.lobby != nil {
		c.Battles = append(c.Battles, n.lobby.UnplacedBattles()...)
	}
	slices.SortFunc(c.Battles, func(a, b BattleInfo) int { return strings.Compare(a.ID, b.ID) })
	for _, peer := range n.view().Nodes {
		if peer.ID != n.self.ID {
			c.Peers = append(c.Peers, peer.NodeInfo)
		}
	}
	var players []*actors.PID
	if m.Actors || m.Players {
		for _, pid := range ctx.Engine().Actors() {
			if m.Actors {
				c.Actors = append(c.Actors, n.describe(pid))
			}
			if m.Players && pid.Kind() == player.Kind {
				players = append(players, pid)
			}
		}
	}
	library := n.Library
	answerLater(ctx, func(wait context.Context) any {
		if m.TryRules != "" {
			c.Unloadable = tryRules(wait, library, m.TryGame, m.TryRules)
		}
		for _, pid := range players {
			info := PlayerInfo{ID: pid.ID(), Node: c.Node.Name, Seat: -1, Team: -1}
			if state, err := pid.Inspect(wait); err == nil && json.Unmarshal(state, &info) == nil {
				c.Players = append(c.Players, info)
			}
		}
		return c
	})
}

// onRequest answers operators and other nodes. It survives a panic, which would otherwise stop
// the node actor, and with it the process.
func (n *node) onRequest(ctx *actors.Context) {
	err := panics.Guard(func() {
		switch m := ctx.Message().(type) {
		case *wire.RunBattle:
			n.onRun(ctx, m)
		case *wire.MoveBattle:
			n.onMove(ctx, m)
		case *wire.Drain:
			ctx.ReplyDone(n.onDrain(ctx, m))
		case *wire.NodeQuery:
			n.onSurvey(ctx, m)
		case *wire.Inspect:
			n.onInspect(ctx, m)
		case *wire.PresenceQuery:
			ctx.Publish(ctx.ReplyTo(), &wire.PresenceReply{Online: n.handle.Register.Sample()})
		case *wire.Announce:
			n.onAnnounce(ctx, m)
		}
	})
	if err != nil {
		ctx.Log().Error().Err(err).Type("request", ctx.Message()).Msg("could not answer a request")
		ctx.ReplyDone(errors.New("the node failed at that; its log says why"))
	}
}

// answerLater is for answers that need other actors, which may be busy or stuck, or be this one.
func answerLater(ctx *actors.Context, answer func(context.Context) any) {
	bus := ctx.Bus()
	replyTo := ctx.ReplyTo()
	log := *ctx.Log()
	wait, cancel := context.WithTimeout(ctx.Lifetime(), inspectTimeout)
	go func() {
		defer cancel()
		if err := panics.Catch(func() error { return bus.Publish(replyTo, answer(wait)) }); err != nil {
			log.Error().Err(err).Msg("could not answer an operator")
		}
	}()
}

func (n *node) describe(pid *actors.PID) ActorInfo {
	stats := pid.Stats()
	info := ActorInfo{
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
		ctx.Publish(ctx.ReplyTo(), &Inspection{ActorInfo: ActorInfo{ID: m.ID, Kind: m.Kind, Node: n.Name}, Error: actors.ErrStopped.Error()})
		return
	}
	pid := pids[i]
	if h := n.battles[m.ID]; h != nil {
		pid = h.PID // One that hangs may linger under the same id.
	}
	answer := &Inspection{ActorInfo: n.describe(pid)}
	answerLater(ctx, func(wait context.Context) any {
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
