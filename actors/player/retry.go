package player

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

const (
	// retryAfter is how many silent checks pass before a message is repeated.
	retryAfter = 2
	// giveUpAfter is how many pass before a Play fails. A seat is never given up this way, because
	// only the lobby can say that it is lost.
	giveUpAfter = 10
)

// A silence counts the checks since the lobby or the battle last answered.
type silence struct {
	checks int32
	// skipNext is set if the next check does not count.
	skipNext bool
}

func (s *silence) end() { *s = silence{} }

// endUntilNextSecond is for a message that is repeated every second. Two checks may come before the
// next one, and they must not cause a retry.
func (s *silence) endUntilNextSecond() { *s = silence{skipNext: true} }

// extend counts a check, and returns the total.
func (s *silence) extend() int32 {
	if s.skipNext {
		s.skipNext = false
	} else {
		s.checks++
	}
	return s.checks
}

// onCheck passes on changes in the cluster, and repeats the messages that may have been lost.
func (m *machine) onCheck(now time.Time, w *work) {
	gateways := m.node.gateways()
	m.identity.checkCredentials(now, m.node, w)
	m.client.sendRulesIfChanged(m.node.activeRules(), &m.identity, w)
	m.client.sendGatewaysIfChanged(gateways, w)
	m.chatRoom.moveTo(roomOf(m.identity.ID, gateways.Players), w)
	m.friends.onCheck(gateways.Disruptions, w)

	m.keepPartyAlive(w)
	if m.lobby.leftBattle != "" && !m.state.hasPlay() {
		m.lobby.releaseSeat(m.identity.ID, m.lobby.leftBattle, w)
	}
	if m.state == inBattle {
		m.seat.keepAlive(m.connection.session, w)
	}
	if m.state != free || m.lobby.state == lobbyUnheard {
		m.retryIfSilent(w)
		return
	}
	// A place in a queue or an invitation would expire. A player who is in neither costs the lobby nothing.
	if m.lobby.isWaiting() {
		if checks := m.silence.extend(); checks%retryAfter == 0 {
			m.checkIn(w)
		}
	}
}

// onLobbyChanged repeats at once what was sent while there was no lobby. A player whose gateway died with
// the lobby would otherwise wait for the next retry to get back into their battle.
func (m *machine) onLobbyChanged(w *work) {
	awaitsLobby := m.state == seeking || m.state == free && m.lobby.state == lobbyUnheard
	if awaitsLobby && m.connection.state == connectionCurrent {
		m.seekBattle(w)
		m.checkIn(w)
	}
}

// retryIfSilent repeats the step that the machine is waiting on. In a battle, every batch ends the silence.
func (m *machine) retryIfSilent(w *work) {
	checks := m.silence.extend()
	switch {
	case checks < retryAfter:
	case m.connection.state == connectionAnnouncing:
		m.connection.announce(m.identity.ID, w)
	case m.state.hasPlay() && checks >= giveUpAfter:
		m.log.Warn().Msg("gave up waiting for the lobby or a battle")
		m.dropPlay()
		m.lobby.releaseSeat(m.identity.ID, "", w)
		w.send(protocol.Error{Code: protocol.ErrorUnavailable, Message: "no battle could be reached; try again"})
	default:
		m.seekBattle(w)
		m.checkIn(w)
		if m.state == inBattle {
			m.client.sendPausedIfChanged(protocol.Paused{
				Paused:  true,
				Reason:  protocol.PausedRecovering,
				Message: "the battle is moving to another server",
			}, w)
		}
	}
}
