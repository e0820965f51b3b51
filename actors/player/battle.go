package player

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// This file has the ways into a battle, and out of it.

func (m *machine) takeSeat(assignment *wire.Assignment, w *work) {
	if m.state == seeking {
		m.state = joiningForPlay
	} else {
		m.state = joining
	}
	m.seat = newSeat(assignment)
	m.silence.end()
	m.lobby.leftBattle = ""
	w.add(subscribe(wire.NewsSubject(m.seat.Battle)))
	w.add(subscribe(wire.TeamSubject(m.seat.Battle, m.seat.Team)))
	m.join(w)
}

// join asks the battle to connect this session to its seat. It is safe to repeat.
func (m *machine) join(w *work) {
	seat := m.seat
	if m.state == joiningForPlay {
		seat.vehicle = m.play.Vehicle
	}
	seat.loadout = m.identity.loadout(m.client.rules, seat)
	skipScene := false
	if !seat.needsScene {
		skipScene = m.node.noteSceneRequest(seat.Battle)
	}
	w.publish(seat.subject, &wire.Join{
		Seat:       seat.Number,
		Player:     m.identity.ID,
		Session:    m.connection.session,
		Name:       m.identity.Name,
		ClanTag:    m.identity.ClanTag,
		Vehicle:    seat.vehicle,
		Loadout:    seat.loadout,
		Generation: seat.generation,
		SceneID:    seat.sceneID,
		SkipScene:  skipScene,
	})
}

func (m *machine) onJoined(now time.Time, joined *wire.Joined, w *work) {
	if !m.isSeatedIn(joined.Battle) || joined.Epoch < m.seat.epoch {
		return
	}
	if joined.Session != m.connection.session {
		m.reclaimSeat(joined.Session, w)
		return
	}
	seat := m.seat
	if joined.Generation != seat.generation || joined.SceneID != seat.sceneID {
		scene := m.node.resolveScene(joined)
		seat.needsScene = len(scene) == 0
		if seat.needsScene {
			m.join(w)
			return
		}
		seat.startGeneration(now, joined)
		battle := protocol.Battle{ID: seat.Battle, Epoch: joined.Epoch, Seat: seat.Number, Team: seat.Team}
		m.client.sendBattle(battle, scene, w)
	}
	m.dropPlay()
	m.state = inBattle
	m.silence.end()
	seat.resume(now, joined, w)
}

// reclaimSeat handles another connection of this player joining the seat. A newer connection would have
// stopped this actor before it joined, so this is an older one whose Join arrived late. The machine takes
// the seat back, but only once, so that two connections never fight over it.
func (m *machine) reclaimSeat(from string, w *work) {
	seat := m.seat
	if seat.contested {
		m.connection.closeAsReplaced(from, w)
		return
	}
	seat.contested = true
	w.publish(seat.subject, &wire.Join{
		Seat:    seat.Number,
		Player:  m.identity.ID,
		Session: m.connection.session,
		Name:    m.identity.Name,
		ClanTag: m.identity.ClanTag,
		Loadout: seat.loadout,
	})
}

// followOwner looks at the sender of a battle's message. If that is a new owner of the player's battle,
// it joins there. It reports whether the message comes from the owner that the player has already joined.
func (m *machine) followOwner(battle string, epoch uint32, w *work) (isJoinedOwner bool) {
	if !m.isSeatedIn(battle) {
		return false
	}
	if epoch > max(m.seat.epoch, m.seat.announcedEpoch) {
		m.seat.announcedEpoch = epoch
		m.join(w)
	}
	return m.state == inBattle && epoch == m.seat.epoch
}

func (m *machine) onBatch(batch *wire.Batch, w *work) {
	if !m.followOwner(batch.Battle, batch.Epoch, w) {
		return
	}
	m.silence.end()
	if m.client.paused.Paused && batch.Tick > m.seat.pausedAtTick {
		m.client.sendPausedIfChanged(protocol.Paused{}, w)
	}
	m.seat.stream.sendDelta(batch, m.seat.Number, w)
}

func (m *machine) onRejoin(rejoin *wire.Rejoin, w *work) {
	if m.followOwner(rejoin.Battle, rejoin.Epoch, w) && slices.Contains(rejoin.Seats, m.seat.Number) {
		m.join(w)
	}
}

func (m *machine) onPauseStatus(status *wire.PauseStatus, w *work) {
	if !m.followOwner(status.Battle, status.Epoch, w) {
		return
	}
	m.silence.endUntilNextSecond()
	m.seat.pausedAtTick = status.Tick
	m.client.sendPausedIfChanged(status.Paused, w)
	if m.seat.stream.state != streamInSync {
		w.add(checkSocket{}) // No batch will come to show that the client lacks a keyframe.
	}
}

func (m *machine) onEvicted(evicted *wire.Evicted, w *work) {
	if !m.isSeatedIn(evicted.Battle) || evicted.Session != m.connection.session || evicted.Epoch < m.seat.epoch {
		return
	}
	switch {
	case evicted.Reason != "":
		m.lobby.releaseSeat(m.identity.ID, evicted.Battle, w)
		m.onEnded(protocol.Ended{Battle: evicted.Battle, Reason: evicted.Reason}, w)
	case evicted.BySamePlayer:
		m.connection.closeAsReplaced(evicted.BySession, w)
	default:
		const message = "the seat went to another player"
		m.onEnded(protocol.Ended{Battle: evicted.Battle, Reason: protocol.EndedLeft, Message: message}, w)
	}
}

func (m *machine) onEnded(ended protocol.Ended, w *work) {
	if m.isSeatedIn(ended.Battle) {
		m.dropSeat(ended, w)
		m.seekBattle(w)
	} else if ended.Battle == m.client.expectedBattle {
		m.client.sendEnded(ended, w)
	}
}

// quitBattle takes the player out of their battle for good, if they have a seat in one.
func (m *machine) quitBattle(message string, w *work) {
	if !m.state.hasSeat() {
		return
	}
	w.publish(m.seat.subject, &wire.Disconnect{Seat: m.seat.Number, Session: m.connection.session, Permanent: true})
	m.dropSeat(protocol.Ended{Battle: m.seat.Battle, Reason: protocol.EndedLeft, Message: message}, w)
}

// leaveZone makes way for the seat in the next zone of a world. The client is told nothing until it gets that zone's
// scene, so it is like one that has reconnected and expects its last battle.
func (m *machine) leaveZone(w *work) {
	w.publish(m.seat.subject, &wire.Disconnect{Seat: m.seat.Number, Session: m.connection.session, Permanent: true})
	if m.state == inBattle {
		m.client.expectedBattle = m.seat.Battle
	}
	m.forgetSeat(w)
}

// dropSeat tells the client why only if the client believes that it is in that battle, or in another zone of its world.
func (m *machine) dropSeat(ended protocol.Ended, w *work) {
	isBetweenZones := m.state != inBattle && m.seat.world != "" && m.client.expectedBattle != ""
	if isBetweenZones && ended.Battle != m.client.expectedBattle {
		ended = protocol.Ended{Battle: m.client.expectedBattle, Reason: protocol.EndedLeft, Message: ended.Message}
	}
	if m.state == inBattle || ended.Battle == m.client.expectedBattle {
		m.client.sendEnded(ended, w)
	}
	m.forgetSeat(w)
	m.sendStandingIfChanged(w)
}

func (m *machine) forgetSeat(w *work) {
	w.add(unsubscribe(wire.NewsSubject(m.seat.Battle)))
	w.add(unsubscribe(wire.TeamSubject(m.seat.Battle, m.seat.Team)))
	m.seat = nil
	if m.state == joiningForPlay {
		m.state = seeking
	} else {
		m.state = free
	}
}
