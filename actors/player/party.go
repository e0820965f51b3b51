package player

import (
	"reflect"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// partyCheckInEvery is in checks. The lobby takes a member for offline after three have gone missing.
const partyCheckInEvery = 4

// A partyView is what the lobby last said about the player's party. A player who has none, and no invitation,
// sends the lobby nothing about parties.
type partyView struct {
	state   partyState
	checks  uint8 // since the last check-in
	version wire.PartyVersion
	// shown is the client's copy. It is nil while that is empty.
	shown *protocol.Party
}

type partyState uint8

const (
	partyUnheard partyState = iota
	// partyAsked means that the player may have a party, and that the lobby has been asked about it.
	partyAsked
	partyKnown
)

func (v *partyView) isMember() bool { return v.shown != nil && v.shown.ID != "" }

// memberIDs returns the party's members, with the leader first, or nil.
func (v *partyView) memberIDs() (ids []string) {
	if v.shown != nil {
		for _, member := range v.shown.Members {
			ids = append(ids, member.ID)
		}
	}
	return ids
}

// LeadsParty reports whether the caller's way into a battle takes other players along.
func (c Caller) LeadsParty() bool { return len(c.Party) > 1 && c.Party[0] == c.ID }

// onPartyHint tells a client that has just signed in that it has no party, or finds out which it has.
func (m *machine) onPartyHint(hint wire.PartyHint, w *work) {
	switch {
	case m.party.state == partyKnown:
	case hint == wire.NoParty:
		m.party.state = partyKnown
		w.send(protocol.EmptyParty())
	case hint == wire.AskForParty && m.party.state == partyUnheard:
		m.party.state = partyAsked
		m.checkInWithParty(w)
	}
}

func (m *machine) onPartyUpdate(update *wire.PartyUpdate, w *work) {
	if update.Version.Before(m.party.version) {
		return
	}
	party := m.screenParty(update.Party, w)
	var shown *protocol.Party
	if party.ID != "" || len(party.Invitations) > 0 {
		shown = &party
	}
	if m.party.state != partyKnown || !reflect.DeepEqual(shown, m.party.shown) {
		w.send(party)
	}
	m.party.state = partyKnown
	m.party.version = update.Version
	m.party.shown = shown
	m.correctPartyPresence(w)
}

// correctPartyPresence checks in at once if the party shows the player's name or state wrongly.
func (m *machine) correctPartyPresence(w *work) {
	if m.party.isMember() && !slices.Contains(m.party.shown.Members, m.client.presence(m.identity.Player)) {
		m.checkInWithParty(w)
	}
}

// keepPartyAlive runs at each check.
func (m *machine) keepPartyAlive(w *work) {
	if m.party.state != partyAsked && m.party.shown == nil {
		return
	}
	m.party.checks++
	if m.party.checks >= partyCheckInEvery {
		m.checkInWithParty(w)
	}
}

// checkInWithParty does nothing until this connection is the player's only one, because two that disagree
// about the player's state would correct each other without end.
func (m *machine) checkInWithParty(w *work) {
	if m.connection.state != connectionCurrent {
		return
	}
	m.party.checks = 0
	presence := m.client.presence(m.identity.Player)
	w.publish(wire.LobbySubject, &wire.PartyCheckIn{Presence: presence, Has: m.party.version})
}

// playMessage returns the player's Play as it is sent to the lobby.
func (m *machine) playMessage() any {
	if m.caller().LeadsParty() {
		return &wire.WithParty{Play: m.play}
	}
	return m.play
}
