package player

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// This file keeps what a blocked player sends from the client. The sender's gateway has usually stopped it already
// (see internal/services/privacy), but not a line to a crowd, an invitation from before the block, or one
// that came through a gateway of an older release.

// maxHeldLines bounds the chat that waits for the list of blocked players. The oldest line makes way.
const maxHeldLines = 50

// A shield is the part of a player's privacy that the actor keeps. It never changes, so the Directory may
// share it. It is nil for a player who has chosen nothing.
type shield struct {
	version uint32
	// presence is the audience that may see the player online.
	presence string
	// blocked holds wire.HashID of each blocked player, in order.
	blocked []uint64
}

// unreadShield hides a player whose choices have not been read yet.
var unreadShield = &shield{presence: protocol.AudienceNobody}

func newShield(privacy *matchmaking.Privacy) *shield {
	s := &shield{version: privacy.Version, presence: privacy.Settings().Presence}
	for _, id := range privacy.Blocked {
		s.blocked = append(s.blocked, wire.HashID(id))
	}
	slices.Sort(s.blocked)
	return s
}

func (s *shield) blocks(id string) bool {
	if s == nil {
		return false
	}
	_, found := slices.BinarySearch(s.blocked, wire.HashID(id))
	return found
}

func (s *shield) showsToStrangers() bool { return s == nil || s.presence == protocol.AudienceEverybody }
func (s *shield) showsToFriends() bool   { return s == nil || s.presence != protocol.AudienceNobody }

// currentShield is for decisions about what others may see.
func (m *machine) currentShield() *shield {
	if m.identity.state == accountUnknown {
		return unreadShield
	}
	return m.shield
}

// onPrivacy adopts the player's choices if they are newer than its copy, and ends the invitations that they forbid.
func (m *machine) onPrivacy(now time.Time, privacy *matchmaking.Privacy, w *work) {
	if privacy == nil || privacy.Version == 0 || m.shield != nil && privacy.Version <= m.shield.version {
		return
	}
	m.shield = newShield(privacy)
	m.identity.hasBlocks = len(privacy.Blocked) > 0
	if m.identity.state == accountKnown {
		m.identity.renewIfNeeded(now, m.node, w)
	}
	if m.lobby.state == lobbyAnswered {
		m.sendStandingIfChanged(w)
		w.add(listPresence(m.client.presence(m.identity.Player)))
	}
	if m.party.shown != nil {
		m.onPartyUpdate(&wire.PartyUpdate{Party: *m.party.shown, Version: m.party.version}, w)
	}
}

// admitsLine reports whether a line of chat may go to the client now. Until the account has been read, nobody
// knows who is blocked, so the line waits. That takes long only if the player blocks somebody, and connects while
// storage is down.
func (m *machine) admitsLine(broadcast *wire.Broadcast) bool {
	from := broadcast.Line().From.ID
	isOwnAndInTurn := from == m.identity.ID && len(m.heldLines) == 0
	if m.identity.state == accountKnown || isOwnAndInTurn || m.identity.credentials.admitsAllLines() {
		return !m.shield.blocks(from)
	}
	if len(m.heldLines) == maxHeldLines {
		m.heldLines = slices.Delete(m.heldLines, 0, 1)
	}
	m.heldLines = append(m.heldLines, broadcast)
	return false
}

func (m *machine) releaseHeldLines(w *work) {
	for _, broadcast := range m.heldLines {
		m.onBroadcast(broadcast, w)
	}
	m.heldLines = nil
}

// screenStanding ends an invitation to or from a blocked player, just as the client's Cancel would, and returns
// the standing to show. If the message is lost, the answer to the next check-in leads here again.
func (m *machine) screenStanding(standing protocol.Standing, w *work) protocol.Standing {
	if standing.Other == nil || !m.shield.blocks(standing.Other.ID) {
		return standing
	}
	w.publish(wire.LobbySubject, &wire.CancelWaiting{Player: m.identity.ID, Other: standing.Other.ID})
	return protocol.Standing{State: protocol.StateFree}
}

// screenParty is screenStanding for invitations to parties. One whose message is lost expires.
func (m *machine) screenParty(party protocol.Party, w *work) protocol.Party {
	self := m.identity.Player
	hosts := []protocol.Player{}
	for _, host := range party.Invitations {
		if m.shield.blocks(host.ID) {
			decline := &protocol.PartyDecline{Player: host.ID}
			w.publish(wire.LobbySubject, &wire.PartyRequest{Player: self, Decline: decline})
		} else {
			hosts = append(hosts, host)
		}
	}
	if len(hosts) < len(party.Invitations) {
		party.Invitations = hosts
	}
	for _, guest := range party.Invited {
		if party.Leader == self.ID && m.shield.blocks(guest.ID) {
			remove := &protocol.PartyRemove{Player: guest.ID}
			w.publish(wire.LobbySubject, &wire.PartyRequest{Player: self, Remove: remove})
		}
	}
	return party
}
