package lobby

import (
	"errors"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// A state is a stage in the life of one lobby, which is one epoch of the lobby's log.
//
//	loading ──▶ running ──▶ resigning ──▶ releasing ──▶ stopped
//
// Any state also leads straight to stopped: when the log has another owner or cannot be read, or when a
// lobby that is still loading is asked to resign. Only a running lobby takes requests. The others drop
// them, and their senders repeat them.
type state uint8

const (
	// loading lasts until the log is claimed and read.
	loading state = iota
	running
	// resigning lasts until every change is stored.
	resigning
	// releasing lasts until the record that frees the log is stored.
	releasing
	stopped
)

func (s state) String() string {
	return [...]string{"loading", "running", "resigning", "releasing", "stopped"}[s]
}

// Tick advances the lobby's clock. The node sends one each time that its own heartbeat comes back
// through NATS, so no timeout runs out while the lobby is frozen or cut off.
type Tick struct{}

// NodeLost is sent by the node when a worker is found dead between two ticks, so that its battles move at once.
type NodeLost struct{}

// Resign is sent by the node to make the lobby release its log, so that another node can take it at once.
type Resign struct{}

// A request is a message from package wire whose sender waits for a reply.
type request struct {
	body    any
	replyTo string
}

// loaded is the outcome of claiming and reading the log.
type loaded struct {
	epoch   uint32
	history []*fencedlog.Record
	err     error
}

// appended is the outcome of appending a record.
type appended struct {
	err       error
	ofParties bool
}

// An environment is what the machine may read of its node. None of its functions waits or changes anything.
type environment struct {
	view        func() *cluster.View
	activeRules func() *rulestore.Active
	// isStorageFull reports whether changes are waiting for disk space. Unlike an election in NATS, that
	// does not pass by itself, so requests are rejected rather than left to wait.
	isStorageFull func() bool
	random        random
	log           *zerolog.Logger
}

// random is the source of battles' seeds and ids.
type random interface {
	Uint64() uint64
	NewTimeID() string
}

// A machine makes all of the lobby's decisions.
type machine struct {
	environment
	state state

	clock     *clock
	journal   *journal
	registry  *registry
	parties   *partyRegistry
	planner   *planner
	assigner  *assigner
	placer    *placer
	lifecycle *lifecycle
}

func newMachine(seatHold time.Duration, env environment) *machine {
	m := &machine{environment: env, clock: &clock{}}
	m.journal = &journal{isStorageFull: env.isStorageFull}
	m.registry = newRegistry(seatHold, m.clock, m.journal)
	m.parties = &partyRegistry{
		Parties:      matchmaking.NewParties(env.random.NewTimeID),
		journal:      &journal{isStorageFull: env.isStorageFull},
		mayLeaveSeat: map[string]bool{},
	}
	m.planner = &planner{random: env.random}
	m.assigner = &assigner{registry: m.registry, journal: m.journal, endings: newEndings(), parties: m.parties}
	m.placer = &placer{registry: m.registry, journal: m.journal, clock: m.clock, view: env.view}
	m.lifecycle = newLifecycle(m)
	m.registry.social.SkipBattle = m.quickPlaySkips
	return m
}

// step handles one message, and adds to w what must be done about it.
func (m *machine) step(now time.Time, message any, w *work) {
	m.clock.wall = now
	switch m.state {
	case loading:
		m.stepLoading(message, w)
	case running:
		m.stepRunning(message, w)
	case resigning, releasing:
		if outcome, ok := message.(appended); ok {
			m.onAppended(outcome, w)
		}
	case stopped:
	}
	if m.state == running || m.state == resigning {
		m.commit(w)
	}
	w.publish = m.journal.takeDue(w.publish)
	w.publish = m.parties.journal.takeDue(w.publish)
}

func (m *machine) stepLoading(message any, w *work) {
	switch message := message.(type) {
	case loaded:
		m.onLoaded(message, w)
	case Resign:
		m.stop(nil, w)
	}
}

// onLoaded restores the lobby's state and starts taking requests.
func (m *machine) onLoaded(outcome loaded, w *work) {
	_, owned := errors.AsType[cluster.OwnedError](outcome.err)
	if owned || errors.Is(outcome.err, fencedlog.ErrFenced) {
		m.stop(nil, w)
		return
	}
	if err := errors.Join(outcome.err, m.registry.restore(outcome.history)); err != nil {
		m.stop(err, w)
		return
	}
	m.state = running
	m.assigner.epoch = outcome.epoch
	w.serve = true
	m.log.Info().Uint32("epoch", outcome.epoch).Int("battles", len(m.registry.battles)).Msg("this node runs the lobby")
	m.applyActiveRules()
	m.checkOwners(w)
}

func (m *machine) stepRunning(message any, w *work) {
	m.applyActiveRules()
	switch message := message.(type) {
	case appended:
		m.onAppended(message, w)
	case partiesLoaded:
		m.onPartiesLoaded(message, w)
	case Resign:
		m.lifecycle.placer.excuseOwnRehearsals()
		m.state = resigning
	case Tick:
		m.onTick(w)
	case NodeLost:
		m.checkOwners(w)
	case unsettledLog:
		m.lifecycle.onUnsettledLog(string(message))
	case request:
		m.onRequest(message.body, message.replyTo)
	default:
		m.onRequest(message, "")
	}
}

// onRequest handles what other actors send to the lobby's subject.
func (m *machine) onRequest(message any, replyTo string) {
	if m.holdBackForParties(message, replyTo) {
		return
	}
	social := m.registry.social
	switch r := message.(type) {
	// From player actors and gateways.
	case *wire.Play:
		m.onPlay(r)
	case *wire.CheckIn:
		m.onCheckIn(r)
	case *wire.PlayerOffline:
		social.Disconnect(r.Player)
		m.parties.Disconnect(r.Player, m.clock.now())
	case *wire.Leave:
		m.onLeave(r)
	case *wire.SeatQuery:
		m.journal.send(replyTo, wire.DoneWith(m.checkHasSeat(r.Player)))
	case *wire.Invite:
		m.applyRequest(r.Requester.ID, replyTo, func() error { return m.invite(r) })
	case *wire.AcceptInvite:
		m.applyRequest(r.Requester.ID, replyTo, func() error { return m.acceptInvite(r) })
	case *wire.CancelWaiting:
		m.applyRequest(r.Player, replyTo, func() error {
			other := social.Standing(r.Player).Other
			if r.Other == "" || other != nil && other.ID == r.Other {
				social.Cancel(r.Player)
			}
			return nil
		})
	case *wire.JoinQueue:
		m.applyRequest(r.Requester.ID, replyTo, func() error { return m.joinQueue(r) })
	case *wire.OpenBattle:
		m.applyRequest(r.Requester.ID, replyTo, func() error { return m.openBattle(r) })
	case *wire.EnterPrivate:
		m.applyRequest(r.Player, replyTo, func() error { return m.enterPrivate(r.Player, r.Enter) })
	case *wire.AcceptMatch:
		m.applyRequest(r.Player, replyTo, func() error { return m.acceptMatch(r.Player) })
	case *wire.WithParty:
		m.onWithParty(r, replyTo)
	case *wire.PartyRequest:
		m.onPartyRequest(r, replyTo)
	case *wire.PartyCheckIn:
		m.onPartyCheckIn(r)
	case *wire.PartyQuery:
		m.journal.send(replyTo, &wire.PartyFound{Members: m.parties.MembersByCode(r.Code)})

	// From operators.
	case *wire.Expel:
		m.applyRequest(r.Player, replyTo, func() error { return m.expel(r) })
	case *wire.CreateBattle:
		m.onCreateBattle(r, replyTo)
	case *wire.EndBattle:
		m.onEndBattle(r, replyTo)
	case *wire.Revive:
		m.onRevive(r, replyTo)

	// From battles and their nodes.
	case *wire.BattleReport:
		m.lifecycle.onBattleReport(r)
		m.onZoneReport(r)
	case *wire.RunAccepted:
		m.lifecycle.onRunAccepted(r)
	case *wire.RunDeclined:
		m.lifecycle.onRunDeclined(r)
	case *wire.Runaway:
		m.lifecycle.onRunaway(r)
		m.registry.sendOnceStored(replyTo, &wire.Done{})
	case *wire.Ended:
		m.onZoneEnded(r)
		m.lifecycle.onEnded(r)
	case *wire.GateQuery, *wire.Crossing, *wire.Arrived, *wire.SendToZone:
		m.onZoneMessage(r, replyTo)
	}
}

func (m *machine) onTick(w *work) {
	m.clock.ticks++
	m.checkOwners(w)
	m.registry.social.Expire(m.clock.now())
	m.lifecycle.startLimiter.prune(m.clock.now())
	m.tickParties()
	m.matchQueues()
}

func (m *machine) checkOwners(w *work) {
	m.placer.checkOwners(m.lifecycle.onNoNode)
	w.updateHandle = true
}

// commit starts the next append, if one is due. A resigning lobby's last one releases the log.
func (m *machine) commit(w *work) {
	m.commitParties(w)
	m.assigner.sendStandingChanges()
	if m.journal.isCommitDue() {
		w.records = append(w.records, m.journal.beginCommit(m.registry.checkpoint))
	} else if m.state == resigning && m.journal.isAllStored() && m.parties.journal.isAllStored() {
		m.state = releasing
		w.records = append(w.records, record{kind: fencedlog.Released})
	}
}

func (m *machine) onAppended(outcome appended, w *work) {
	_, panicked := errors.AsType[*panics.Error](outcome.err)
	switch {
	case panicked:
		m.stop(outcome.err, w)
	case outcome.err != nil:
		m.log.Warn().Msg("standing down: the lobby's log has another owner")
		m.stop(nil, w)
	case outcome.ofParties:
		m.parties.journal.onCommitStored()
	case m.state == releasing:
		m.stop(nil, w)
	default:
		m.journal.onCommitStored()
	}
}

func (m *machine) stop(failure error, w *work) {
	m.state = stopped
	w.stop = true
	w.failure = failure
}

// describe returns the lobby's state for an operator.
func (m *machine) describe() map[string]any {
	waiting := map[string]int{}
	for _, standing := range m.registry.social.Waiting() {
		waiting[standing.State]++
	}
	return map[string]any{
		"state":            m.state.String(),
		"invitations":      waiting[protocol.StateInviting],
		"queues":           m.describeQueues(),
		"parties":          m.describeParties(),
		"epoch":            m.assigner.epoch,
		"battles":          len(m.registry.battles),
		"seats_held":       m.registry.social.HeldCount(),
		"residents":        len(m.registry.residents.All()),
		"changes_unstored": len(m.journal.changes),
		"answers_waiting":  len(m.journal.held),
	}
}

// A clock is the time as the machine has been told it.
type clock struct {
	ticks int64
	// wall is the time of the present step.
	wall time.Time
}

// now returns the lobby's time. It stands still while the node is cut off, so that a player who could
// not be heard is not taken for absent.
func (c *clock) now() matchmaking.Millis {
	return matchmaking.Millis(c.ticks * cluster.HeartbeatInterval.Milliseconds())
}

func (c *clock) today() matchmaking.Day { return matchmaking.Day(c.wall.Unix() / (24 * 60 * 60)) }
