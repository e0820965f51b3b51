package sim

import "github.com/fogline/fogline/visibility"

// Sees reports whether a team had an object in sight at the end of the last tick.
// Bots, turrets and missiles may act only on such objects.
func (w *World) Sees(team int16, id ID) bool {
	o := w.object(id)
	return o != nil && (w.kinds[o.kind].static || w.fog.Sees(int(team), id.Slot(), uint32(id)))
}

// Contact returns what a team knew by an alias at the end of the last tick, or nil.
// Unless it is in sight, its Object and Slot are more than the team knows: act on the rest.
func (w *World) Contact(team int16, alias uint32) *visibility.Contact {
	return w.fog.Knowledge(int(team)).Find(alias)
}

// PartyOfSeat returns the party of a seat's units.
func (w *World) PartyOfSeat(seat int) Party { return Party{int16(seat % w.setup.Teams), int16(seat)} }

// Owned returns the object that a seat's team knows by an alias, or 0 unless that is the seat's own.
// What is sent without its seat, such as a shot, is nobody's: the team does not know whose it is.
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
