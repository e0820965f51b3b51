package battle

import (
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// The ways in which a battle ends without a result, as its players are told.
var (
	endedByOperator = protocol.Ended{Reason: protocol.EndedStopped, Message: "an operator ended the battle"}
	endedByAbsence  = protocol.Ended{Reason: protocol.EndedStopped, Message: "nobody was connected"}
	endedByNoShow   = protocol.Ended{Reason: protocol.EndedStopped, Message: "a player never arrived"}
	// Players are not told the cause of a failure, because it may reveal what they must not know.
	endedByFailure = protocol.Ended{Reason: protocol.EndedFailed, Message: "a fault on the server ended the battle"}
)

// A closing is the orderly end of an epoch. It takes these steps, each after the last has finished:
//
//  1. The vision actors send the last tick and stop. Meanwhile any result is stored.
//  2. The epoch's last record is stored. If the battle has ended, its settlement does that.
//  3. Whoever must know is told, and the actor stops.
type closing struct {
	// awaited counts the visionStopped, resultStored and recallStored messages that the first step still needs.
	awaited int
	// storeLastRecord is the action of the second step. It is answered with lastRecordStored.
	storeLastRecord any

	outcome  battles.Outcome // of a battle that is ending
	handover Handover        // of a battle that is moving
}

type (
	// resultStored says that the Result record is in the log.
	resultStored struct{}
	// lastRecordStored says that the last record of a closing is in the log.
	lastRecordStored struct{}
)

// begin starts the first step.
func (c *closing) begin(visions int, w *work) {
	c.awaited += visions
	w.add(stopVisions{})
	c.storeIfReady(w)
}

// countDown notes one of the messages that the first step needs.
func (c *closing) countDown(w *work) {
	c.awaited--
	c.storeIfReady(w)
}

func (c *closing) storeIfReady(w *work) {
	if c.awaited == 0 {
		w.add(c.storeLastRecord)
	}
}

func (m *machine) beginClosing(next state, c closing, w *work) {
	m.enter(next, w)
	m.closing = c
	m.closing.begin(len(m.audience.teams), w)
}

// finishClosing is the third step.
func (m *machine) finishClosing(w *work) {
	w.add(markFinished{})
	switch m.state {
	case ending:
		outcome := &m.closing.outcome
		m.log.Info().Str("reason", outcome.Reason).Str("detail", outcome.Message).
			Uint32("tick", uint32(outcome.Tick)).Msg("battle ended")
		m.publishEnd(wire.Ended{Ended: outcome.Ended, Epoch: m.epoch, Whereabouts: outcome.Whereabouts}, w)
	case quarantining:
		m.log.Error().Str("cause", m.Failure.Cause).Msg("battle quarantined")
		m.metrics.Quarantines.Inc()
		m.publishEnd(wire.Ended{Ended: endedByFailure, Epoch: m.epoch, Quarantined: true}, w)
	case moving:
		m.completeHandover(m.closing.handover, w)
	}
	m.stop(w)
}

func (m *machine) stop(w *work) {
	m.enter(stopped, w)
	w.updateStatus = false // Until the actor is gone, the node sees what the battle was doing last.
	w.add(stop{})
}

// stopFenced stops a battle whose log another node has claimed. It writes and announces nothing.
func (m *machine) stopFenced(w *work) {
	m.log.Warn().Uint32("epoch", m.epoch).Msg("standing down: the battle's log has another owner")
	m.metrics.Fenced.Inc()
	w.add(markFinished{})
	m.stop(w)
}

// end stores the battle's result, and then settles it.
func (m *machine) end(now time.Time, ended protocol.Ended, w *work) {
	outcome := battles.Outcome{Ended: ended, Settlement: m.settlement(now, ended.Result)}
	outcome.Battle = m.id
	outcome.Whereabouts = m.crossings.stored
	if m.hasWorld() {
		m.checkpoint(nil, w) // A replay needs the last roster, and a state to check its last ticks against.
		outcome.Tick = m.game.world.Tick()
		outcome.Hash = m.game.world.Hash()
		outcome.Whereabouts = m.game.world.AllWhereabouts()
	}
	m.escrow.Open = append(m.escrow.Open, strandedCargo(outcome.Whereabouts, m.crossings.last, &outcome.Settlement)...)
	m.escrow.Close(now.UnixMilli())
	outcome.Transfers = m.escrow.Due
	w.add(appendRecord{kind: fencedlog.Result, body: fencedlog.EncodeJSON(outcome), onStored: resultStored{}})
	m.beginClosing(ending, closing{awaited: 1, storeLastRecord: settle{outcome}, outcome: outcome}, w)
}

// quarantine closes the log of a battle that keeps failing. It has no result, and an operator may revive it.
// Its players' items do not wait for that. state is its last checkpoint, or nil.
func (m *machine) quarantine(now time.Time, state *battles.State, w *work) {
	cause := fencedlog.EncodeJSON(m.Failure)
	last := appendRecord{kind: fencedlog.Quarantined, body: cause, onStored: lastRecordStored{}}
	c := closing{storeLastRecord: last}
	if state != nil && len(state.Escrow.Due)+len(state.Escrow.Open) > 0 {
		c = closing{awaited: 1, storeLastRecord: refund{recall(now, state, w), last}}
	}
	m.beginClosing(quarantining, c, w)
}

func (m *machine) publishEnd(news wire.Ended, w *work) {
	news.Battle = m.id
	// The lobby is told first, so that a player who plays again at once is not sent back here.
	w.publish(wire.LobbySubject, new(news))
	news.Whereabouts = nil
	w.publish(wire.NewsSubject(m.id), &news)
}

// Handover is sent by the node to make a battle store its state, release its log and stop.
type Handover struct {
	// To is the id of the node that is then asked to run it, if any.
	To string
	// Cost is passed on to that node. See wire.RunBattle.
	Cost int64
	// Exiting is set when the node is about to exit. The battle then stops even if it is still
	// loading or its log is behind, since there will be no later attempt.
	Exiting bool
	// ReplyTo, if set, gets a wire.Done.
	ReplyTo string
}

func (m *machine) onHandover(handover Handover, w *work) {
	if handover.Exiting && m.state == loading {
		m.stop(w) // It has nothing to store.
		return
	}
	if err := m.checkHandover(handover); err != nil {
		w.publish(handover.ReplyTo, wire.DoneWith(err))
		return
	}
	m.checkpoint(nil, w)
	last := appendRecord{kind: fencedlog.Released, onStored: lastRecordStored{}}
	m.beginClosing(moving, closing{storeLastRecord: last, handover: handover}, w)
}

func (m *machine) checkHandover(handover Handover) error {
	switch {
	case m.state == loading:
		return errors.New("the battle is still loading")
	case !m.state.isLive():
		return fmt.Errorf("the battle is %s", m.state.reported())
	case m.progress.lag() >= caughtUpLag && !handover.Exiting:
		// The battle would be frozen for its players until storage had caught up.
		lag := m.progress.lag().Seconds()
		return fmt.Errorf("the battle's log is %.1f s behind; try again once storage has caught up", lag)
	}
	return nil
}

// completeHandover asks the next owner to run the battle, once the log is released.
func (m *machine) completeHandover(handover Handover, w *work) {
	world := m.game.world
	if handover.To != "" {
		w.publish(wire.NodeSubject(handover.To), &wire.RunBattle{
			Battle:           m.id,
			Game:             m.game.name,
			Mode:             world.Setup().Mode,
			Seats:            len(m.roster.seats),
			Rules:            m.game.rulesKey,
			Cost:             handover.Cost,
			Acknowledge:      true,
			AllowActiveRules: world.Persistent(),
		})
	}
	w.publish(handover.ReplyTo, &wire.Done{})
	m.log.Info().Str("to", cluster.NameOf(handover.To)).Uint32("tick", uint32(world.Tick())).Msg("battle released")
}
