package visibility

import (
	"cmp"
	"slices"
)

// updateContacts refreshes the contacts that a team sees, keeps those that it remembers, and drops
// the rest. It compacts the lists in place, because most contacts stay and a battle may have many
// teams.
func (f *Fog) updateContacts(team int, frame *Frame) {
	known := &f.teams[team]
	teamBit := Only(team)
	contacts := known.Contacts
	held := known.Held
	probes := f.memoryProbes[team]
	// kept counts the contacts that stay. read and written are offsets into held.
	kept := 0
	read := 0
	written := 0
	for i := range contacts {
		contact := &contacts[i]
		s := &f.slots[contact.Slot]
		if s.object == contact.Object && s.unchanging && contact.InSight {
			s.hasContact |= teamBit
		} else {
			kind := &frame.Kinds[contact.Kind]
			values := held[read:][:kind.Holds()]
			read += len(values)
			remembers := false
			if kind.Exposure == Remembered {
				// A team remembers another's object until it sees that spot again. It learns at
				// once when one of its own is gone.
				remembers = int(contact.Team) != team && f.sight.found[probes[0]]&teamBit == 0
				probes = probes[1:]
			}
			if s.object != contact.Object {
				contact.Object = 0
			}
			switch {
			case contact.Object != 0 && s.seen&teamBit != 0:
				s.hasContact |= teamBit
				if kind.Exposure != Flown {
					contact.refresh(frame, values)
				}
			case remembers:
				contact.InSight = false
				values[0] = 1 // This is the field fog.remembered.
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
	// Reserve as much capacity as the frame has, so that no later tick allocates.
	known.Contacts = slices.Grow(contacts[:kept], max(0, cap(frame.Objects)-kept))
	known.Held = slices.Grow(held[:written], max(0, cap(frame.Values)-written))
}

// findNewlySeen lists the slots that some team sees but has no contact for.
func (f *Fog) findNewlySeen() {
	all := Only(len(f.teams)) - 1
	f.newlySeen = f.newlySeen[:0]
	for _, slot := range f.live {
		if s := &f.slots[slot]; s.seen&^s.hasContact&all != 0 {
			f.newlySeen = append(f.newlySeen, slot)
		}
	}
}

// addContacts creates contacts for the objects that a team has just seen. Their order decides their
// aliases, so they are sorted by what the team can see. Sorting by slot would reveal hidden spawns
// and removals.
func (f *Fog) addContacts(team int, frame *Frame) {
	known := &f.teams[team]
	first := len(known.Contacts)
	for _, slot := range f.newlySeen {
		if s := &f.slots[slot]; (s.seen &^ s.hasContact).Has(team) {
			object := &frame.Objects[slot]
			known.Contacts = append(known.Contacts,
				Contact{Object: object.ID, Slot: slot, Kind: object.Kind, Place: object.Place})
		}
	}
	added := known.Contacts[first:]
	slices.SortFunc(added, func(a, b Contact) int {
		return cmp.Or(
			cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Place.At.X, b.Place.At.X),
			cmp.Compare(a.Place.At.Y, b.Place.At.Y),
			cmp.Compare(frame.Objects[a.Slot].Born, frame.Objects[b.Slot].Born),
			cmp.Compare(a.Slot, b.Slot),
		)
	})
	for i := range added {
		known.LastAlias++
		added[i].Alias = known.LastAlias
		start := len(known.Held)
		holds := frame.Kinds[added[i].Kind].Holds()
		known.Held = slices.Grow(known.Held, holds)[:start+holds]
		added[i].refresh(frame, known.Held[start:])
	}
}

// reset empties k, and reserves as much capacity as the frame has, so that no later tick allocates.
func (k *Knowledge) reset(frame *Frame) {
	k.Contacts = slices.Grow(k.Contacts[:0], cap(frame.Objects))
	k.Held = slices.Grow(k.Held[:0], cap(frame.Values))
	k.Marks = slices.Grow(k.Marks[:0], cap(frame.Objects))
}

// refresh marks a contact as in sight, and copies its position and held values from the frame.
func (c *Contact) refresh(frame *Frame, held []int32) {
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
