package lobby

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

const mailboxSize = 8192

// Config is what the lobby needs.
type Config struct {
	// Node is the node's id, and Version is the version of its program.
	Node, Version string
	Store         *persistence.Store
	// ActiveRules returns the node's active rules.
	ActiveRules func() *rulestore.Active
	// View returns the cluster as the node sees it now.
	View func() *cluster.View
	// SeatHold is how long an absent player keeps their seat, unless the mode sets its own time.
	SeatHold time.Duration
	// Settled battles' logs are kept for ReplayAge, while all logs take less than ReplayBytes.
	ReplayAge   time.Duration
	ReplayBytes int64
}

// A Handle lets the node watch its lobby without waiting for it.
type Handle struct {
	PID *actors.PID
	// Epoch is 0 until the log is claimed and read.
	Epoch    atomic.Uint32
	unplaced atomic.Pointer[[]wire.BattleInfo]
}

// UnplacedBattles lists the battles that no node runs.
func (h *Handle) UnplacedBattles() []wire.BattleInfo { return *h.unplaced.Load() }

// Ready is sent by the lobby to its node once it has read its log and takes requests.
type Ready struct{}

// Tick advances the lobby's clock. The node sends one each time that its own heartbeat comes back
// through NATS, so no timeout runs out while the lobby is frozen or cut off.
type Tick struct{}

// NodeLost is sent by the node when a worker is found dead between two ticks, so that its battles move at once.
type NodeLost struct{}

// Resign is sent by the node to make the lobby release its log, so that another node can take it at once.
type Resign struct{}

// Spawn starts a lobby as a child of its node. It stops again if the log has a living owner.
func Spawn(node *actors.Context, config Config) *Handle {
	handle := &Handle{}
	social := matchmaking.NewSocialState(matchmaking.Millis(config.SeatHold.Milliseconds()))
	handle.unplaced.Store(new([]wire.BattleInfo))
	l := &lobby{
		Config:          config,
		runtime:         node.Runtime(),
		node:            node.Self(),
		handle:          handle,
		social:          social,
		residents:       matchmaking.NewResidents(social.Seating),
		battles:         map[string]*battle{},
		lastStartedBy:   map[string]string{},
		startLimiter:    startLimiter{},
		startFailureLog: rate.NewLimiter(rate.Every(10*time.Second), 10),
		endings:         map[string]*ending{},
	}
	social.SkipBattle = l.quickPlaySkips
	handle.PID = node.Spawn(l, actors.Options{Kind: "lobby", ID: "lobby", MailboxSize: mailboxSize})
	return handle
}

// A lobby is the state of the actor.
type lobby struct {
	Config
	runtime platform.Runtime
	node    *actors.PID
	handle  *Handle
	ticks   int64 // see now

	// rules is the node's active rules as of the last message, and queues are their ranked modes.
	rules  *rulestore.Active
	queues []*queue

	// The players.
	social    *matchmaking.SocialState
	residents *matchmaking.Residents
	// assignmentsSent numbers each wire.Assignment.
	assignmentsSent uint64

	// The battles, by id, and the nodes to run them on.
	battles       map[string]*battle
	placement     cluster.Placement
	placementView *cluster.View // the view that placement was made from

	// Limits on the battles that players start.
	lastStartedBy map[string]string // battle ids by player
	startLimiter  startLimiter
	// startFailureLog throttles warnings about battles that did not start, since any player can cause one.
	startFailureLog *rate.Limiter

	// The last few battles that ended, for the players who missed the end.
	endings     map[string]*ending // by battle id
	endingOrder []string           // the keys of endings, oldest first

	logState
}

// now returns the lobby's time. It stands still while the node is cut off, so that a player who could
// not be heard is not taken for absent.
func (l *lobby) now() matchmaking.Millis {
	return matchmaking.Millis(l.ticks * cluster.HeartbeatInterval.Milliseconds())
}

// Receive handles the messages that may come in any state, and passes on the rest. After each message
// it commits whatever has changed.
func (l *lobby) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		l.startLoading(ctx)
	case *loadResult:
		l.onLoaded(ctx, m)
	case commitResult:
		l.onCommitResult(ctx, m)
	case Resign:
		l.resign(ctx)
	case actors.Stopped:
		return
	default:
		if l.writer != nil && !l.resigning {
			l.receiveWhileRunning(ctx)
		}
	}
	l.commit(ctx)
}

// receiveWhileRunning handles requests. While the lobby loads or resigns they are dropped, and their
// senders repeat them.
func (l *lobby) receiveWhileRunning(ctx *actors.Context) {
	l.applyActiveRules()
	switch m := ctx.Message().(type) {
	case Tick:
		l.onTick(ctx)
	case NodeLost:
		l.checkOwners(ctx)

	// From player actors and gateways.
	case *wire.Play:
		l.onPlay(ctx, m)
	case *wire.CheckIn:
		l.onCheckIn(ctx, m)
	case *wire.PlayerOffline:
		l.social.Disconnect(m.Player)
	case *wire.Leave:
		l.onLeave(ctx, m)
	case *wire.SeatQuery:
		ctx.ReplyDone(l.checkHasSeat(m.Player))
	case *wire.Invite:
		l.applyRequest(ctx, m.Requester.ID, func() error { return l.invite(m) })
	case *wire.AcceptInvite:
		l.applyRequest(ctx, m.Requester.ID, func() error { return l.acceptInvite(ctx, m) })
	case *wire.CancelWaiting:
		l.applyRequest(ctx, m.Player, func() error {
			l.social.Cancel(m.Player)
			return nil
		})
	case *wire.JoinQueue:
		l.applyRequest(ctx, m.Requester.ID, func() error { return l.joinQueue(m) })
	case *wire.OpenBattle:
		l.applyRequest(ctx, m.Requester.ID, func() error { return l.openBattle(ctx, m) })
	case *wire.EnterPrivate:
		l.applyRequest(ctx, m.Player, func() error { return l.social.EnterPrivate(m.Player, m.Code, m.Team, l.now()) })

	// From operators.
	case *wire.Expel:
		l.onExpel(ctx, m)
	case *wire.CreateBattle:
		l.onCreateBattle(ctx, m)
	case *wire.EndBattle:
		l.onEndBattle(ctx, m)
	case *wire.Revive:
		l.onRevive(ctx, m)

	// From battles.
	case *wire.BattleReport:
		l.onBattleReport(ctx, m)
	case *wire.RunDeclined:
		l.onRunDeclined(ctx, m)
	case *wire.Ended:
		l.onEnded(ctx, m)

	// From the lobby's own background jobs.
	case unsettledLog:
		l.onUnsettledLog(ctx, string(m))
	}
}

func (l *lobby) onTick(ctx *actors.Context) {
	l.ticks++
	l.checkOwners(ctx)
	l.social.Expire(l.now())
	l.startLimiter.prune(l.now())
	l.matchQueues(ctx)
}

// Inspect implements actors.Inspector.
func (l *lobby) Inspect() any {
	waiting := map[string]int{}
	for _, standing := range l.social.Waiting() {
		waiting[standing.State]++
	}
	return map[string]any{
		"invitations":      waiting[protocol.StateInviting],
		"queues":           l.describeQueues(),
		"epoch":            l.handle.Epoch.Load(),
		"battles":          len(l.battles),
		"seats_held":       l.social.HeldCount(),
		"residents":        len(l.residents.All()),
		"changes_unstored": len(l.changes),
		"answers_waiting":  len(l.outbox),
	}
}
