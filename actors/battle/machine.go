package battle

import (
	"errors"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/space"
)

// A state says where a battle is in its epoch.
//
//	           live                                              closing
//	          ┌──────────────────────────────────────────────┐  ┌──────────────┐
//	loading ─▶│ holding ─▶ gathering ─▶ running ◀─▶ stalled  │  │ ending       │
//	   │      │    ▲           ▲         │   ▲               ├─▶│ moving       ├─▶ stopped
//	   │      │    └─ paused ──┘         │   └────▶ asleep   │  │ quarantining │
//	   │      │         ▲────────────────┘                   │  └──────────────┘
//	   │      └──────────────────────────────────────────────┘         ▲
//	   └───────────────────────────────────────────────────────────────┘
//
// A battle starts gathering, or holding after a restart, or paused if it was so in its last epoch. An
// operator may pause any live battle that is not stalled. A battle stops from any state if its log gets
// another owner, and from loading if it cannot claim the log.
type state uint8

const (
	// loading waits for the log to be claimed and read. There is no world yet.
	loading state = iota
	// holding waits for the players to reconnect after a restart.
	holding
	// gathering waits briefly for the players, so that they miss no tick.
	gathering
	// running advances the world.
	running
	// stalled waits for the log, or a witness, to catch up.
	stalled
	// paused waits for an operator.
	paused
	// asleep is a persistent battle with nobody in it. Its clock is suspended.
	asleep
	// ending stores the result and pays the players.
	ending
	// moving releases the log to the next owner.
	moving
	// quarantining closes the log of a battle that keeps failing.
	quarantining
	stopped
)

var stateNames = [...]string{
	"loading", "holding", "gathering", "running", "stalled", "paused", "asleep",
	"ending", "moving", "quarantining", "stopped",
}

func (s state) String() string  { return stateNames[s] }
func (s state) isLive() bool    { return s >= holding && s <= asleep }
func (s state) isClosing() bool { return s >= ending && s <= quarantining }

// An environment answers a machine's questions about its node, from memory and at once.
type environment interface {
	// activeRules returns nil if the node withholds the game because it cannot load its rules.
	activeRules(game string) *rulestore.Version
	// logError returns why the latest attempt to append failed, or nil.
	logError() error
	// witnesses returns the ids of the nodes that should keep the ticks that are not stored yet.
	witnesses() []string
	// witnessesToName adds to the chosen witnesses those that the battle must still rely on.
	witnessesToName(chosen []string) []string
	// backlog returns what players cannot be shown yet, because a crash could still undo it.
	backlog() witness.Backlog
	// showProgress tells the node that a long step is not a hang.
	showProgress()
}

// An origin says which owner of which battle a message comes from.
type origin struct {
	id    string
	epoch uint32
}

// A machine makes every decision for one epoch of a battle. It has no clock, goroutine, bus or store.
type machine struct {
	Config
	origin
	env       environment
	log       *zerolog.Logger
	metrics   *actors.Metrics
	spawnedAt time.Time

	state state
	// activity is state while the battle is loading or live, and afterwards the last such state.
	activity state

	// These are valid if hasWorld.
	game      game
	progress  logProgress
	audience  audience
	roster    roster
	absence   absence
	feed      rosterFeed
	wait      playerWait
	gifts     pendingGifts
	gates     gates
	crossings crossings
	escrow    escrow

	closing closing // valid if state.isClosing
}

// These messages come from the actor.
type (
	// started is the first message, and actorStopped is the last.
	started      struct{}
	actorStopped struct{}
	// tick comes at each instant of the battle's clock.
	tick struct{}
	// frameLent comes right after a tick that ran, once the vision actors have its frame. The actor
	// reuses it.
	frameLent struct {
		due time.Time // when the tick was due
	}
	everySecond   struct{}
	visionStopped struct{}

	// claimed says that the log is this node's.
	claimed struct{ epoch uint32 }
	// ticksStored says how far the log has come. It is not worth a wake-up, so it comes just before
	// the next other message. The actor reuses it.
	ticksStored struct{ last space.Tick }
	// publishStored holds news that had to wait until a record was stored.
	publishStored publish
	// logFenced says that the log has another owner.
	logFenced struct{}
)

func newMachine(config Config, env environment, now time.Time) machine {
	return machine{Config: config, origin: origin{id: config.Run.Battle}, env: env, spawnedAt: now}
}

// enter is the only way in which the state changes.
func (m *machine) enter(next state, w *work) {
	if m.state == asleep && next.isLive() {
		w.add(resumeClock{})
	}
	m.state = next
	if next.isLive() {
		m.activity = next
	}
	w.updateStatus = true
}

// hasWorld is false while the battle loads, and if it was loaded only to be ended or quarantined.
func (m *machine) hasWorld() bool { return m.activity != loading }

// needsTime reports whether step looks at the time for a message. Reading the clock would add to the
// cost of the messages that come several times a tick.
func needsTime(message any) bool {
	_, isInput := message.(*wire.Inputs)
	return !isInput
}

// step handles one message, and adds what must be done to w.
func (m *machine) step(now time.Time, message any, w *work) {
	switch message := message.(type) {
	case *ticksStored:
		m.progress.stored = message.last
	case everySecond:
		m.onSecond(w)
	case publishStored:
		w.add(publish(message))
	case pendingGifts:
		message.reply(nil, w)
	case shortcutDone:
		m.progress.shortcut.isStoring = false

	case started:
		w.add(loadLog{})
	case claimed:
		m.epoch = message.epoch
		w.publish(wire.BattleSubject(m.id), &wire.Fenced{Epoch: m.epoch})
	case *loadResult:
		if err := m.onLoaded(now, message, w); err != nil {
			w.add(fail{err})
		}
	case startedUp:
		m.logStart(now, message.previous)

	case Handover:
		m.onHandover(message, w)
	case resultStored, recallStored, visionStopped:
		m.closing.countDown(w)
	case lastRecordStored:
		m.finishClosing(w)
	case logFenced:
		m.stopFenced(w)
	case *wire.Fenced:
		if message.Epoch > m.epoch {
			m.stopFenced(w)
		}
	case actorStopped:
		m.gifts.reply(errors.New("the battle moved or ended before its next tick, so nothing was added"), w)

	default:
		// While the battle loads or closes, the other messages are dropped. Senders repeat most of them, but
		// an operator's Give times out, and a lost Disconnect is noticed only after connectionTimeout.
		if m.state.isLive() {
			m.stepLive(now, message, w)
		}
	}
}

func (m *machine) stepLive(now time.Time, message any, w *work) {
	switch message := message.(type) {
	case tick:
		m.onTick(now, w)
		return
	case *frameLent:
		m.finishTick(now, message, w)
		return
	case foundNames:
		m.feed.onNames(message)
	case escrowStored:
		m.onEscrowStored(message, w)
	case transferMade:
		m.onTransferMade(now, message, w)

	// These come from players.
	case *wire.Inputs:
		m.roster.onInputs(message, w)
	case *wire.Join:
		m.onJoin(now, message, w)
	case *wire.Disconnect:
		m.absence.onDisconnect(message, w)
	case *wire.Surrender:
		m.absence.onSurrender(message, w)
	case *wire.Resync:
		if m.roster.isConnected(message.Seat, message.Session) {
			m.requestKeyframe(message.Seat, w)
		}

	// These come from operators and services.
	case *wire.EndBattle:
		m.crossings.last = message.LastCrossings
		m.end(now, endedByOperator, w)
	case pauseRequest:
		m.onPause(now, message, w)
	case giveRequest:
		m.onGive(message, w)
	case *wire.Spectate:
		w.add(reply{wire.DoneWith(m.spectate(message, w))})
	case *wire.RosterQuery:
		w.add(reply{m.roster.queryReply()})

	default:
		m.onZoneMessage(now, message, w)
	}
	if m.state == asleep && !m.isDeserted() {
		m.enter(running, w)
	}
}

// onSecond does the periodic work that must go on even while no ticks run.
func (m *machine) onSecond(w *work) {
	w.updateStatus = true
	if !m.hasWorld() {
		return
	}
	m.reportToLobby(w)
	m.sendPauseStatus(wire.NewsSubject(m.id), w)
	if m.isHalted() {
		m.feed.send(w) // A running battle does this in its ticks.
	}
	m.advanceEscrow(w)
	m.repeatDepartures(w)
	m.renewIfDue(w)
}

// isHalted reports whether players must be told that the battle stands still.
func (m *machine) isHalted() bool {
	return m.activity == paused || m.activity == stalled || m.activity == holding
}

func (m *machine) onJoin(now time.Time, join *wire.Join, w *work) {
	m.wait.onJoin(join, &m.roster)
	if !m.roster.admit(join, w) {
		return
	}
	m.endHoldIfDue(now, w)
	if m.isHalted() {
		m.game.mergeSits(join.Seat)
	}
	if isFresh := m.roster.sendJoined(join, w); isFresh {
		m.feed.stopWaitingForRejoins() // A client that starts afresh cannot wait for a roster.
	}
	m.requestKeyframe(join.Seat, w)
	m.roster.tellCarried(join.Seat, w)
	m.sendPauseStatus(wire.PlayerSubject(join.Player), w)
}

// requestKeyframe makes the team's vision actor send a seat a keyframe, and the batches after it.
func (m *machine) requestKeyframe(number int, w *work) {
	m.audience.watch(number, &m.roster.seats[number], w)
	m.showIfHalted(m.audience.teamOf(number), w)
}

// showIfHalted lends the last tick's frame, because a vision actor sends keyframes only when it gets a frame.
func (m *machine) showIfHalted(team int, w *work) {
	if !m.isHalted() {
		return
	}
	if err := m.audience.lendAgain(team, m.game.world, w); err != nil {
		w.add(fail{err})
	}
}
