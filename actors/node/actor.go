// Package node is the actor that runs one process's battles, and answers an
// operator's questions about the process.
package node

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/battle"
	"github.com/fogline/fogline/actors/internal/wire"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const (
	mailbox        = 256
	inspectTimeout = 2 * time.Second
)

var validName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,63}$`)

// CheckName refuses a name that could not be part of a subject.
func CheckName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("the node name %.70q is not 1 to 63 letters, digits, - and _", name)
	}
	return nil
}

// Config is what a node needs.
type Config struct {
	Name       string
	Version    string
	Games      []*sim.Rules
	MaxBattles int
	// SeatHold and EmptyTimeout are passed to each battle.
	SeatHold, EmptyTimeout time.Duration
}

// Spawn starts the node actor. Stopping it ends its battles.
func Spawn(engine *actors.Engine, config Config) *actors.PID {
	n := &node{Config: config, battles: map[string]*battle.Handle{}}
	for _, rules := range config.Games {
		n.games = append(n.games, rules.Describe().Name)
	}
	return engine.Spawn(n, actors.Options{Kind: "node", ID: config.Name, Mailbox: mailbox})
}

type node struct {
	Config
	games   []string // the names of Games
	battles map[string]*battle.Handle
	started int
}

func (n *node) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		ctx.Subscribe(wire.Nodes)
		ctx.Subscribe(wire.Node(n.Name))
	case *wire.Start:
		n.onStart(ctx, m)
	case actors.ChildStopped:
		delete(n.battles, m.Child.ID())
	case *wire.Survey:
		ctx.Publish(ctx.ReplyTo(), n.census(ctx, m.Actors))
	case *wire.Inspect:
		// The actor may be busy or stuck, or be this one.
		go inspect(ctx.Engine(), ctx.Bus(), n.Name, m, ctx.ReplyTo())
	}
}

func (n *node) onStart(ctx *actors.Context, m *wire.Start) {
	refuse := func(reason string) {
		ctx.Log().Warn().Str("battle", m.Battle).Msg(reason)
		ctx.Publish(wire.Lobby, &wire.Ended{Ended: protocol.Ended{Battle: m.Battle, Reason: protocol.EndedFailed, Message: reason}})
	}
	switch game := slices.Index(n.games, m.Game); {
	case n.battles[m.Battle] != nil:
	case game < 0:
		refuse(fmt.Sprintf("the node %s does not have the game %s", n.Name, m.Game))
	case len(n.listBattles()) >= n.MaxBattles:
		refuse(fmt.Sprintf("the server is full: it runs its limit of %d battles", n.MaxBattles))
	default:
		n.battles[m.Battle] = battle.Spawn(ctx, battle.Config{
			Start: *m, Rules: n.Games[game], Phase: n.started, SeatHold: n.SeatHold, EmptyTimeout: n.EmptyTimeout,
		})
		n.started++
	}
}

func (n *node) listBattles() []BattleInfo {
	var battles []BattleInfo
	for _, handle := range n.battles {
		if info, running := handle.Info(); running {
			info.Node = n.Name
			battles = append(battles, info)
		}
	}
	return battles
}

func (n *node) census(ctx *actors.Context, withActors bool) *Census {
	c := &Census{Battles: n.listBattles()}
	slices.SortFunc(c.Battles, func(a, b BattleInfo) int { return strings.Compare(a.ID, b.ID) })
	c.Node = Info{
		Name: n.Name, State: "ready", Version: n.Version, Games: n.games,
		Battles: len(c.Battles), Subscriptions: ctx.Bus().Subscriptions(),
	}
	for _, pid := range ctx.Engine().Actors() {
		if pid.Kind() == player.Kind {
			c.Node.Players++
		}
		if withActors {
			c.Actors = append(c.Actors, describe(pid, n.Name))
		}
	}
	return c
}

func describe(pid *actors.PID, node string) ActorInfo {
	stats := pid.Stats()
	return ActorInfo{ID: pid.ID(), Kind: pid.Kind(), Node: node, Mailbox: stats.Mailbox, Received: stats.Received, Refused: stats.Refused}
}

func inspect(engine *actors.Engine, bus *actors.Bus, node string, m *wire.Inspect, replyTo string) {
	answer := Inspection{ActorInfo: ActorInfo{ID: m.ID, Kind: m.Kind, Node: node}, Error: actors.ErrStopped.Error()}
	pids := engine.Actors()
	if i := slices.IndexFunc(pids, func(pid *actors.PID) bool { return pid.Kind() == m.Kind && pid.ID() == m.ID }); i >= 0 {
		ctx, cancel := context.WithTimeout(context.Background(), inspectTimeout)
		defer cancel()
		answer = Inspection{ActorInfo: describe(pids[i], node)}
		var err error
		if answer.State, err = pids[i].Inspect(ctx); err != nil {
			answer.Error = "no answer from the actor: " + err.Error()
		}
	}
	_ = bus.Publish(replyTo, &answer) // The asker's own timeout reports a failure.
}

// Inspect implements actors.Inspector.
func (n *node) Inspect() any {
	return map[string]any{
		"version": n.Version, "games": n.games,
		"battles": len(n.battles), "battles_started": n.started, "max_battles": n.MaxBattles,
	}
}
