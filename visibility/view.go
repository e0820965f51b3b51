package visibility

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// What a seat's lists start with room for.
const (
	privateObjects = 4
	privateEvents  = 16
)

// maxEvents bounds the events of a tick, for a team and again for each seat.
const maxEvents = 4096

// View fills view with what team knows, reusing its memory. The result does not refer to the frame.
func (f *Frame) View(team int, view *protocol.View) {
	known := &f.Teams[team]
	f.resetView(team, view)
	view.Marks = append(view.Marks, known.Marks...)

	// Most contacts are held, so one copy serves them all.
	held := keep(view, known.Held)
	for i := range known.Contacts {
		contact := &known.Contacts[i]
		kind := &f.Kinds[contact.Kind]
		holds := kind.Holds()
		object := protocol.Object{ID: contact.Alias, Kind: int(contact.Kind), At: f.spotOf(contact, kind), Values: held[:holds:holds]}
		held = held[holds:]
		if holds == 0 {
			object.Values = keep(view, f.Values[f.Objects[contact.Slot].Values:][:kind.Shared])
		}
		if int(contact.Team) != team {
			for _, at := range kind.TeamOnly {
				object.Values[at] = 0
			}
		}
		view.Objects = append(view.Objects, object)

		if kind.Private == 0 || !contact.InSight {
			continue
		}
		truth := &f.Objects[contact.Slot]
		if owner := f.private(view, team, int(truth.Seat)); owner != nil {
			object.Values = keep(view, f.Values[truth.Values:][kind.Shared:][:kind.Private])
			owner.Objects = append(owner.Objects, object)
		}
	}
	f.viewEvents(team, view)
}

// spotOf returns where the team knows a contact to be. What is public concerns everybody, wherever they look.
func (f *Frame) spotOf(contact *Contact, kind *Kind) protocol.Spot {
	if !contact.InSight {
		return spot(contact.Place)
	}
	if object := &f.Objects[contact.Slot]; object.Placed && kind.Exposure != Public {
		return spot(object.Place)
	}
	return protocol.Spot{}
}

func spot(place Place) protocol.Spot {
	return protocol.Spot{X: uint16(max(1, place.At.X.Pixels())), Y: uint16(max(1, place.At.Y.Pixels()))}
}

func (f *Frame) viewEvents(team int, view *protocol.View) {
	for i := range f.Events {
		event := &f.Events[i]
		var list *[]protocol.Event
		if !event.Private && event.Teams.Has(team) {
			list = &view.Events
		} else if owner := f.private(view, team, event.Seat); event.Private && owner != nil {
			list = &owner.Events
		} else {
			continue
		}
		told := protocol.Event{Kind: event.Kind, Values: keep(view, f.Values[event.Values:][:event.Len])}
		if event.Placed {
			told.At = spot(event.Place)
		}
		*list = append(*list, told)
	}
	view.Events = f.tidy(view.Events)
	for i := range view.Seats {
		view.Seats[i].Events = f.tidy(view.Seats[i].Events)
	}
}

// tidy sorts and bounds events by what they say alone. The order in which they happened follows
// slots, and a bound shared with hidden ones would count those: both would tell of what is in the fog.
func (f *Frame) tidy(events []protocol.Event) []protocol.Event {
	slices.SortFunc(events, func(a, b protocol.Event) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), slices.Compare(a.Values, b.Values), cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Y, b.At.Y))
	})
	return events[:min(len(events), maxEvents)]
}

func (f *Frame) seated() int { return len(f.Teams) - f.Unseated }

// private returns a seat's part of the view, or nil if it is not in the team.
func (f *Frame) private(view *protocol.View, team, seat int) *protocol.Private {
	if seat < 0 || seat%f.seated() != team {
		return nil
	}
	return &view.Seats[seat/f.seated()]
}

// resetView gives the view as much room as the frame has, so that no later tick allocates.
func (f *Frame) resetView(team int, view *protocol.View) {
	seats := (len(f.Acks) - team + f.seated() - 1) / f.seated()
	*view = protocol.View{
		Tick:    uint32(f.Tick),
		Objects: slices.Grow(view.Objects[:0], cap(f.Objects)),
		Marks:   slices.Grow(view.Marks[:0], cap(f.Objects)),
		Events:  slices.Grow(view.Events[:0], cap(f.Events)),
		Seats:   slices.Grow(view.Seats[:0], seats)[:seats],
		Memory:  slices.Grow(view.Memory[:0], cap(f.Values)),
	}
	for i := range view.Seats {
		seat := team + i*f.seated()
		old := &view.Seats[i]
		*old = protocol.Private{
			Seat:    seat,
			Ack:     f.Acks[seat],
			Objects: slices.Grow(old.Objects[:0], privateObjects),
			Events:  slices.Grow(old.Events[:0], privateEvents),
		}
	}
}

func keep(view *protocol.View, values []int32) []int32 {
	start := len(view.Memory)
	view.Memory = append(view.Memory, values...)
	return view.Memory[start:len(view.Memory):len(view.Memory)]
}
