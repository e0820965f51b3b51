package visibility

import (
	"cmp"
	"slices"
)

// learn brings a team's contacts up to date with what it sees.
func (f *Fog) learn(team int, frame *Frame) {
	old, next := &f.teams[team], &f.spare
	next.reset(frame)
	next.LastAlias = old.LastAlias

	held, memories := old.Held, f.memories[team]
	for _, contact := range old.Contacts {
		kind := &frame.Kinds[contact.Kind]
		values := held[:kind.Holds()]
		held = held[len(values):]
		remembers := false
		if kind.Exposure == Remembered {
			// A team misses its own structures without looking.
			remembers = int(contact.Team) != team && !f.sight.found[memories[0]].Has(team)
			memories = memories[1:]
		}

		s := &f.slots[contact.Slot]
		if s.object != contact.Object {
			contact.Object = 0
		}
		switch {
		case contact.Object != 0 && s.seen.Has(team):
			s.met |= Only(team)
			if kind.Exposure == Flown {
				next.add(contact, values)
			} else {
				next.addSeen(contact, frame)
			}
		case remembers:
			contact.InSight, values[0] = false, 1
			next.add(contact, values)
		}
	}

	for _, contact := range f.meet(team, frame) {
		next.LastAlias++
		contact.Alias = next.LastAlias
		next.addSeen(contact, frame)
	}
	*old, *next = *next, *old
}

// meet lists what a team sees and has no contact for. The order becomes that of
// the aliases, so it goes by what the team can see: slots would tell of hidden births and deaths.
func (f *Fog) meet(team int, frame *Frame) []Contact {
	met := f.newcomers[:0]
	for slot := range frame.Objects {
		if s := &f.slots[slot]; (s.seen &^ s.met).Has(team) {
			object := &frame.Objects[slot]
			met = append(met, Contact{Object: object.ID, Slot: uint16(slot), Kind: object.Kind, Team: object.Team, Place: object.Place})
		}
	}
	slices.SortFunc(met, func(a, b Contact) int {
		return cmp.Or(
			cmp.Compare(a.Kind, b.Kind),
			cmp.Compare(a.Place.At.X, b.Place.At.X),
			cmp.Compare(a.Place.At.Y, b.Place.At.Y),
			cmp.Compare(a.Slot, b.Slot),
		)
	})
	return met
}

// reset empties k, with as much room as the frame has, so that no later tick allocates.
func (k *Knowledge) reset(frame *Frame) {
	k.Contacts = slices.Grow(k.Contacts[:0], cap(frame.Objects))
	k.Held = slices.Grow(k.Held[:0], cap(frame.Values))
	k.Marks = slices.Grow(k.Marks[:0], cap(frame.Objects))
}

func (k *Knowledge) add(contact Contact, held []int32) {
	k.Contacts, k.Held = append(k.Contacts, contact), append(k.Held, held...)
}

// addSeen adds a contact as the frame has it now.
func (k *Knowledge) addSeen(contact Contact, frame *Frame) {
	object, kind := &frame.Objects[contact.Slot], &frame.Kinds[contact.Kind]
	contact.InSight, contact.Place, contact.Team = true, object.Place, object.Team
	first := len(k.Held)
	k.add(contact, frame.Values[object.Values:][:kind.Holds()])
	switch kind.Exposure {
	case Flown:
		k.Held[first] = int32(frame.Tick)
	case Remembered:
		k.Held[first] = 0
	case InSight, Public:
	}
}
