package player

import (
	"fmt"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// Close codes of RFC 6455.
const (
	closeGoingAway     = 1001
	closeInternalError = 1011
	closeTryAgainLater = 1013
)

const goingAwayReason = "this server is going away; reconnect"

// A player has one connection at a time, and the newest wins. Each new one announces itself on the
// player's subject, and one that hears another's announcement after its own closes. So the order of
// messages in NATS decides which is newer, and no clock does.
type connection struct {
	session string // tells this connection from the player's others
	state   connectionState
}

// A connection goes from announcing to current, and from either to replaced or redirected.
type connectionState uint8

const (
	// connectionAnnouncing lasts until this connection's own announcement has come back.
	connectionAnnouncing connectionState = iota
	// connectionCurrent means that any announcement from here on is a newer connection's.
	connectionCurrent
	// connectionReplaced means that the actor is stopping because a newer connection took over.
	connectionReplaced
	// connectionRedirected means that the actor is stopping because the client should use another gateway.
	connectionRedirected
)

func (c *connection) announce(playerID string, w *work) {
	w.publish(wire.PlayerSubject(playerID), &wire.NewConnection{Session: c.session})
}

// newSession returns a session's id. It ends with a hash of the client's instance, if the client names one.
func newSession(random, instance string) string {
	if instance == "" {
		return random
	}
	return fmt.Sprintf("%s@%x", random, xxhash.Sum64String(instance))
}

// mayBeSameClient compares two sessions. other is "" for one that has ended.
func mayBeSameClient(session, other string) bool {
	_, instance, _ := strings.Cut(session, "@")
	return instance != "" && (other == "" || strings.HasSuffix(other, "@"+instance))
}

// closeAsReplaced gives way to the session by. If that is the same client's, it may be one that the client has
// given up, and whose messages were held up. The client is then told to reconnect, and not that it is signed out.
func (c *connection) closeAsReplaced(by string, w *work) {
	c.state = connectionReplaced
	if mayBeSameClient(c.session, by) {
		w.add(hangUp{closeGoingAway, "another connection of this client got in the way; reconnect"})
		return
	}
	w.add(hangUp{protocol.CloseReplaced, "a newer connection of this player took over"})
}

func (c *connection) closeAsRedirected(w *work) {
	c.state = connectionRedirected
	w.add(hangUp{closeGoingAway, goingAwayReason})
}

func (m *machine) onStarted(welcome protocol.Welcome, w *work) {
	w.add(subscribe(wire.PlayerSubject(m.identity.ID)))
	m.connection.announce(m.identity.ID, w)
	gateways := m.node.gateways()
	m.client.sendWelcome(welcome, gateways, m.node.activeRules(), w)
	m.chatRoom.moveTo(roomOf(m.identity.ID, gateways.Players), w)
}

func (m *machine) onNewConnection(announcement *wire.NewConnection, w *work) {
	isOwn := announcement.Session == m.connection.session
	switch {
	case isOwn && m.connection.state == connectionAnnouncing:
		m.connection.state = connectionCurrent
		// The subscription is known to work, so no AccountChanged after this read can be missed.
		m.identity.requestRead(w)
		m.checkIn(w)
		m.friends.start(m.node.gateways().Disruptions, w)
	case !isOwn && m.connection.state == connectionCurrent:
		m.connection.closeAsReplaced(announcement.Session, w)
	}
}

func (m *machine) onKick(kick *wire.Kick, w *work) {
	m.log.Info().Str("reason", kick.Reason).Msg("an operator kicked the player")
	m.leave(w)
	w.add(hangUp{protocol.CloseKicked, kick.Reason})
	w.add(reply{&wire.Done{}})
}

// onStopped has the battle hold the seat for the player's return, and keeps the lobby from matching them.
func (m *machine) onStopped(message stopped, w *work) {
	if m.state.hasSeat() {
		w.publish(m.seat.subject, &wire.Disconnect{
			Seat:      m.seat.Number,
			Session:   m.connection.session,
			ByGateway: m.connection.state == connectionRedirected,
		})
	}
	// An unanswered request may be one that joins a queue.
	mayBeWaiting := m.lobby.isWaiting() || m.party.isMember() || message.requestsPending
	if mayBeWaiting && m.connection.state != connectionReplaced {
		w.publish(wire.LobbySubject, &wire.PlayerOffline{Player: m.identity.ID})
	}
}
