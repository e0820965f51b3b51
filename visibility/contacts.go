package visibility

import (
	"cmp"
	"slices"
)

// review brings the contacts that a team has up to date with what it sees. It works in place,
// since most stay as they are, and a battle of many teams has many.
func (f *Fog) review(team int, frame *Frame) {
	known := &f.teams[team]
	only := Only(team)
	contacts := known.Contacts
	held := known.Held
	memories := f.memories[team]
	kept := 0
	read := 0
	written := 0
	for i := range contacts {
		contact := &contacts[i]
		s := &f.slots[contact.Slot]
		if s.object == contact.Object && s.fixture && contact.InSight {
			s.met |= only
		} else {
			kind := &frame.Kinds[contact.Kind]
			values := held[read:][:kind.Holds()]
			read += len(values)
			remembers := false
			if kind.Exposure == Remembered {
				// A team misses its own structures without looking.
				remembers = int(contact.Team) != team && f.sight.found[memories[0]]&only == 0
				memories = memories[1:]
			}
			if s.object != contact.Object {
				contact.Object = 0
			}
			switch {
			case contact.Object != 0 && s.seen&only != 0:
				s.met |= only
				if kind.Exposure != Flown {
					contact.see(frame, values)
				}
			case remembers:
				contact.InSight = false
				values[0] = 1
			default:
				continue
			}
			written += len(values)
			if written != read {
				copy(held[written-len(values):], values)
			}
		}
		if kept != i {
			contacts[kept] = *contact
		}
		kept++
	}
	// With as much room as the frame has, no later tick allocates.
	known.Contacts = slices.Grow(contacts[:kept], max(0, cap(frame.Objects)-kept))
	known.Held = slices.Grow(held[:written], max(0, cap(frame.Values)-written))
}

// findStrangers lists the slots that some team sees and has no contact for.
func (f *Fog) findStrangers() {
	all := Only(len(f.teams)) - 1
	f.strangers = f.strangers[:0]
	for _, slot := range f.live {
		if s := &f.slots[slot]; s.seen&^s.met&all != 0 {
			f.strangers = append(f.strangers, slot)
		}
	}
}

// meet adds what a team sees and has no contact for. The order becomes that of the
// aliases, so it goes by what the team can see: slots would tell of hidden births and deaths.
func (f *Fog) meet(team int, frame *Frame) {
	known := &f.teams[team]
	first := len(known.Contacts)
	for _, slot := range f.strangers {
		if s := &f.slots[slot]; (s.seen &^ s.met).Has(team) {
			object := &frame.Objects[slot]
			known.Contacts = append(known.Contacts, Contact{Object: object.ID, Slot: slot, Kind: object.Kind, Place: object.Place})
		}
	}
	met := known.Contacts[first:]
	slices.SortFunc(met, func(a, b Contact) int {
		return cmp.Or(
			cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Place.At.X, b.Place.At.X),
			cmp.Compare(a.Place.At.Y, b.Place.At.Y),
			cmp.Compare(frame.Objects[a.Slot].Born, frame.Objects[b.Slot].Born),
			cmp.Compare(a.Slot, b.Slot),
		)
	})
	for i := range met {
		known.LastAlias++
		met[i].Alias = known.LastAlias
		start := len(known.Held)
		holds := frame.Kinds[met[i].Kind].Holds()
		known.Held = slices.Grow(known.Held, holds)[:start+holds]
		met[i].see(frame, known.Held[start:])
	}
}

// reset empties k, with as much room as the frame has, so that no later tick allocates.
func (k *Knowledge) reset(frame *Frame) {
	k.Contacts = slices.Grow(k.Contacts[:0], cap(frame.Objects))
	k.Held = slices.Grow(k.Held[:0], cap(frame.Values))
	k.Marks = slices.Grow(k.Marks[:0], cap(frame.Objects))
}

// see makes a contact, and the values that are held of it, as the frame has them now.
func (c *Contact) see(frame *Frame, held []int32) {
	object := &frame.Objects[c.Slot]
	c.InSight = true
	c.Place = object.Place
	c.Team = object.Team
	if len(held) == 0 {
		return
	}
	copy(held, frame.Values[object.Values:])
	held[0] = 0
	if frame.Kinds[c.Kind].Exposure == Flown {
		held[0] = int32(frame.Tick)
	}
}
