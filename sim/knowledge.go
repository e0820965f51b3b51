package sim

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

// Sees reports whether a team had an object in sight at the end of the last tick.
// Bots, turrets and missiles may act only on such objects.
func (w *World) Sees(team int16, id ID) bool {
	o := w.object(id)
	return o != nil && (w.kinds[o.kind].static || w.fog.Sees(int(team), id.Slot(), uint32(id)))
}

// Contact returns the object that a team knew by an alias at the end of the last tick, or nil. If
// the contact is not in sight, do not act on its Object or Slot, because they reveal more than the
// team knows.
func (w *World) Contact(team int16, alias uint32) *visibility.Contact {
	return w.fog.Knowledge(int(team)).Find(alias)
}

// TeamOf returns the team of a seat.
func (w *World) TeamOf(seat int) int { return protocol.TeamOf(seat, w.setup.Teams) }

// PartyOfSeat returns the party of a seat's units.
func (w *World) PartyOfSeat(seat int) Party { return Party{int16(w.TeamOf(seat)), int16(seat)} }

// Owned resolves an alias from a player's command to an object that the player's seat owns. It
// returns 0 for any other object. That includes objects that are sent without their seat, such as
// shots, because the team does not know who owns those.
func (w *World) Owned(seat int, alias uint32) ID {
	party := w.PartyOfSeat(seat)
	contact := w.Contact(party.Team, alias)
	if contact == nil || !contact.InSight || w.Party(ID(contact.Object)) != party {
		return 0
	}
	if w.kinds[contact.Kind].anonymous || w.rules.wire.fog[contact.Kind].Exposure == visibility.Flown {
		return 0
	}
	return ID(contact.Object)
}
