package player

import (
	"errors"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A lobbyView is what the lobby last said about the player.
type lobbyView struct {
	state lobbyState
	// epoch and sequence identify the latest Assignment, so that an older one can be ignored.
	epoch    uint32
	sequence uint64
	// standing is the player's social state outside battle, such as free or queued.
	standing protocol.Standing
	// leftBattle is a battle that the player has left, until the lobby has confirmed that.
	leftBattle string
}

type lobbyState uint8

const (
	// lobbyUnheard lasts until the lobby's first Assignment.
	lobbyUnheard lobbyState = iota
	lobbyAnswered
)

// isWaiting reports whether the player may be in a queue or an invitation.
func (l *lobbyView) isWaiting() bool { return l.standing.State != protocol.StateFree }

func (l *lobbyView) record(assignment *wire.Assignment) {
	l.state = lobbyAnswered
	l.epoch = assignment.LobbyEpoch
	l.sequence = assignment.Sequence
	l.standing = assignment.Standing
	if assignment.Seat.Battle == "" {
		l.leftBattle = ""
	} else {
		// This is the standing that the player will have when the battle is over.
		l.standing = protocol.Standing{State: protocol.StateFree}
	}
}

// releaseSeat tells the lobby that the player gives up their seat in a battle. With "", it gives up
// whichever seat quick play may have assigned.
func (l *lobbyView) releaseSeat(playerID, battle string, w *work) {
	l.leftBattle = battle
	w.publish(wire.LobbySubject, &wire.Leave{Player: playerID, Battle: battle})
}

// Joining a matched battle commits the player to it, yet a connection that has sat in a queue may have
// died unnoticed. So the machine first probes the client with a ping. Until the answer comes, it keeps and
// shows nothing about the battle, so that a client cannot pick its opponent by withholding the answer.
type probe struct {
	// responsive is set if the client has promised to answer at once. Any other may be alive and
	// merely not reading, so it is never probed.
	responsive bool
	// waiting is set while an Assignment is held back for the answer.
	waiting bool
	// answeredFor is the last battle for which the client has answered.
	answeredFor string
}

func (m *machine) needsProbe(assignment *wire.Assignment) bool {
	battle := assignment.Seat.Battle
	justSignedIn := m.lobby.state == lobbyUnheard
	known := battle == m.probe.answeredFor || battle == m.lobby.leftBattle || m.isSeatedIn(battle)
	return assignment.Matched && m.probe.responsive && !justSignedIn && !known
}

func (m *machine) onPlay(play protocol.Play, w *work) {
	if m.state == inBattle {
		w.send(protocol.Error{Code: protocol.ErrorInBattle, Message: "leave this battle before playing another"})
		return
	}
	if rejection := m.client.rules.Unavailable(play.Game); rejection != nil {
		w.send(*rejection)
		return
	}
	if m.state.hasPlay() {
		return
	}
	err := m.node.spendPlay(m.identity.ID)
	if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
		w.send(rejection)
		return
	}
	m.play = &wire.Play{Player: m.identity.ID, Play: play, LeftBattle: m.lobby.leftBattle}
	if m.state == joining {
		m.state = joiningForPlay
	} else {
		m.state = seeking
	}
	m.silence.end()
	m.seekBattle(w)
}

// dropPlay gives up the Play, if there is one.
func (m *machine) dropPlay() {
	switch m.state {
	case seeking:
		m.state = free
	case joiningForPlay:
		m.state = joining
	case free, joining, inBattle:
	}
	m.play = nil
}

// seekBattle takes the next step towards a battle: it joins the assigned seat, or asks the lobby for one.
func (m *machine) seekBattle(w *work) {
	if m.state.hasSeat() {
		m.join(w)
	} else if m.state == seeking {
		w.publish(wire.LobbySubject, m.playMessage())
	}
}

// checkIn asks the lobby where the player belongs. The answer is an Assignment.
func (m *machine) checkIn(w *work) {
	battle := m.client.expectedBattle
	if m.state.hasSeat() {
		battle = m.seat.Battle
	}
	w.publish(wire.LobbySubject, &wire.CheckIn{Player: m.identity.ID, Battle: battle, Name: m.identity.Name})
}

func (m *machine) onAssignment(assignment *wire.Assignment, w *work) {
	if assignment.LobbyEpoch < m.lobby.epoch {
		return
	}
	overtaken := assignment.LobbyEpoch == m.lobby.epoch && assignment.Sequence < m.lobby.sequence
	// An overtaken Assignment still reports a lost seat, unless the player is back in that battle.
	if lost := assignment.Lost; lost != nil && (!overtaken || !m.isSeatedIn(lost.Battle)) {
		m.onEnded(*lost, w)
	}
	if overtaken {
		return
	}
	if m.needsProbe(assignment) {
		m.probe.waiting = true
		w.add(probeClient(assignment.Seat.Battle))
		return
	}
	m.lobby.record(assignment)
	if m.probe.waiting && assignment.Seat.Battle == "" && !m.lobby.isWaiting() {
		m.lobby.standing.Cause = protocol.CauseNoBattle // The client answered too late.
	}
	m.probe.waiting = false
	m.moveToAssignedSeat(assignment, w)
	m.sendStandingIfChanged(w)
	m.onPartyHint(assignment.Party, w)
}

// moveToAssignedSeat takes the seat that the lobby names, or leaves any if it names none.
func (m *machine) moveToAssignedSeat(assignment *wire.Assignment, w *work) {
	if assignment.Seat.Battle == "" {
		m.quitBattle("the seat was given up", w)
		return
	}
	alreadySeated := m.state.hasSeat() && m.seat.Seat == assignment.Seat
	leaveIsUnderWay := assignment.Seat.Battle == m.lobby.leftBattle && !m.state.hasPlay()
	if alreadySeated || leaveIsUnderWay {
		return
	}
	if m.state.hasSeat() && assignment.World != "" && assignment.World == m.seat.world {
		m.leaveZone(w)
	} else {
		m.quitBattle("you were moved to another battle", w)
	}
	m.takeSeat(assignment, w)
}

// leave gives up the player's seat, or their search for one.
func (m *machine) leave(w *work) {
	wasSeeking := m.state == seeking
	m.dropPlay()
	switch expected := m.client.expectedBattle; {
	case m.state.hasSeat():
		m.lobby.releaseSeat(m.identity.ID, m.seat.Battle, w)
		m.quitBattle("", w)
	case expected != "":
		// The client has reconnected, and has not been put back in its battle yet.
		m.lobby.releaseSeat(m.identity.ID, expected, w)
		m.client.sendEnded(protocol.Ended{Battle: expected, Reason: protocol.EndedLeft}, w)
	case wasSeeking:
		m.lobby.releaseSeat(m.identity.ID, "", w)
	}
}

// sendStandingIfChanged tells the client its social state, once the lobby has named one.
func (m *machine) sendStandingIfChanged(w *work) {
	if m.lobby.state == lobbyUnheard {
		return
	}
	standing := m.screenStanding(m.lobby.standing, w)
	if m.state.hasSeat() {
		standing = protocol.Standing{State: protocol.StateInBattle, Code: m.seat.privateCode}
	}
	m.client.sendStandingIfChanged(standing, m.identity.Player, w)
	m.lobby.standing.Cause = "" // A cause is reported once.
	m.correctPartyPresence(w)
}
