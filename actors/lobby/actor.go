// Package lobby is the actor that hands out seats, and sees to it that every
// battle has a node. A cluster has one: whoever owns the lobby's log.
package lobby

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

const mailbox = 8192

// Config is what the lobby needs.
type Config struct {
	// Node is the node's id, and Engine the version of its program.
	Node, Version string
	Store         *persistence.Store
	// Shelf returns the rules that are in force now.
	Shelf func() *persistence.Shelf
	// View returns the cluster as the node sees it now.
	View     func() *cluster.View
	SeatHold time.Duration
	// Settled battles' logs are kept for ReplayAge, while all logs take less than ReplayBytes.
	ReplayAge   time.Duration
	ReplayBytes int64
}

// A Handle lets the node watch its lobby without waiting for it.
type Handle struct {
	PID *actors.PID
	// Epoch is 0 until the log is claimed and read.
	Epoch atomic.Uint32
	idle  atomic.Pointer[[]wire.BattleInfo]
}

// UnplacedBattles lists the battles that no node runs.
func (h *Handle) UnplacedBattles() []wire.BattleInfo { return *h.idle.Load() }

// Ready tells the node that its lobby has begun to work.
type Ready struct{}

// Tick is the lobby's clock. The node sends one for each of its own heartbeats
// that it hears, so a lobby that is frozen or cut off blames no one.
type Tick struct{}

// Resign has the lobby let go of its log, for another node to take at once.
type Resign struct{}

// Spawn starts a lobby as a child of its node. It stops again if the log has a living owner.
func Spawn(node *actors.Context, config Config) *Handle {
	handle := &Handle{}
	hall := matchmaking.NewSocialState(matchmaking.Millis(config.SeatHold.Milliseconds()))
	handle.idle.Store(new([]wire.BattleInfo))
	l := &lobby{
		Config:        config,
		node:          node.Self(),
		handle:        handle,
		seating:       hall,
		residence:     matchmaking.NewResidents(hall.Seating),
		battles:       map[string]*battle{},
		started:       map[string]string{},
		starts:        starts{},
		startFailures: rate.Sometimes{First: 10, Interval: 10 * time.Second},
		endings:       map[string]*ending{},
	}
	hall.SkipBattle = l.shuns
	handle.PID = node.Spawn(l, actors.Options{Kind: "lobby", ID: "lobby", MailboxSize: mailbox})
	return handle
}

type lobby struct {
	Config
	node   *actors.PID
	handle *Handle
	// queues are those of shelf.
	shelf  *persistence.Shelf
	queues []*queue
	beats  int64
	// turn counts what players have been told of their seats and standings.
	turn      uint64
	seating   *matchmaking.SocialState
	residence *matchmaking.Residents
	battles   map[string]*battle
	market    cluster.Placement
	// started holds, by player, the last battle that began at their wish.
	started map[string]string
	starts  starts
	// startFailures spaces out the log's lines about battles that did not start, since any player can cause one.
	startFailures rate.Sometimes
	// surveyed is the view that the market was made from.
	surveyed *cluster.View
	journal
	// endings holds the last few battles' ends, in the order of ended, for players who missed them.
	endings map[string]*ending
	ended   []string
}

type battle struct {
	persistence.ListedBattle
	// changed is the commit that holds the last change to its listing or its seats.
	changed uint64
	// silent counts beats since it reported or was asked for.
	silent int
	// declined lists the nodes that would not take it, and trouble says why it has none.
	declined   []string
	trouble    string
	adapt      bool // set once every node has declined it: see wire.Run
	revive     *wire.Revive
	starter    string // the player at whose wish it began, if any
	reconciled matchmaking.Millis
	paused     bool // as it last reported
	late       bool // too near its end for a newcomer, as it last reported
	// starters and enders are the subjects on which requests await an answer.
	starters, enders []string
}

// now stands still while the node is cut off, so that nobody is taken for absent who could not be heard.
func (l *lobby) now() matchmaking.Millis {
	return matchmaking.Millis(l.beats * cluster.HeartbeatInterval.Milliseconds())
}

func (l *lobby) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		config := l.Config
		life := ctx.Lifetime()
		self := ctx.Self()
		ctx.Go(func() { self.Send(config.load(life)) })
	case *loaded:
		l.begin(ctx, m)
	case committed:
		l.onCommitted(ctx, m)
	case Resign:
		l.resign(ctx)
	case actors.Stopped:
		return
	default:
		if l.writer != nil && !l.resigning {
			l.work(ctx)
		}
	}
	l.commit(ctx)
}

func (l *lobby) work(ctx *actors.Context) {
	l.followRules()
	switch m := ctx.Message().(type) {
	case Tick:
		l.beats++
		l.onBeat(ctx)
		l.seating.Expire(l.now())
		l.starts.lapse(l.now())
		l.passQueues(ctx)
	case *wire.Play:
		l.onPlay(ctx, m)
	case *wire.CheckIn:
		l.onRecall(ctx, m)
	case *wire.PlayerOffline:
		l.seating.Disconnect(m.Player)
	case *wire.Leave:
		l.onLeave(ctx, m)
	case *wire.Expel:
		l.onExpel(ctx, m)
	case *wire.SeatQuery:
		ctx.ReplyDone(l.vouch(m.Player))
	case *wire.Invite:
		l.grant(ctx, m.Requester.ID, func() error { return l.invite(m) })
	case *wire.AcceptInvite:
		l.grant(ctx, m.Requester.ID, func() error { return l.accept(ctx, m) })
	case *wire.CancelWaiting:
		l.grant(ctx, m.Player, func() error { l.seating.Cancel(m.Player); return nil })
	case *wire.JoinQueue:
		l.grant(ctx, m.Requester.ID, func() error { return l.enqueue(m) })
	case *wire.OpenBattle:
		l.grant(ctx, m.Requester.ID, func() error { return l.openFor(ctx, m) })
	case *wire.EnterPrivate:
		l.grant(ctx, m.Player, func() error { return l.seating.EnterPrivate(m.Player, m.Code, m.Team, l.now()) })
	case *wire.CreateBattle:
		l.onCreate(ctx, m)
	case *wire.EndBattle:
		l.onEnd(ctx, m)
	case *wire.Revive:
		l.onRevive(ctx, m)
	case *wire.BattleReport:
		l.onReport(ctx, m)
	case *wire.RunDeclined:
		l.onDeclined(ctx, m)
	case *wire.Ended:
		l.onEnded(ctx, m)
	case stray:
		l.onStray(ctx, string(m))
	}
}

// Inspect implements actors.Inspector.
func (l *lobby) Inspect() any {
	waiting := map[string]int{}
	for _, standing := range l.seating.Waiting() {
		waiting[standing.State]++
	}
	return map[string]any{
		"invitations": waiting[protocol.StateInviting], "queues": l.describeQueues(),
		"epoch": l.handle.Epoch.Load(), "battles": len(l.battles), "seats_held": l.seating.HeldCount(), "residents": len(l.residence.All()),
		"changes_unstored": len(l.changes), "answers_waiting": len(l.letters),
	}
}
