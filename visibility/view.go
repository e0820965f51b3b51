package visibility

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// The initial capacity of each seat's lists.
const (
	privateObjects = 4
	privateEvents  = 16
)

// maxEvents limits the events of one tick, separately for a team and for each seat.
const maxEvents = 4096

// View fills view with what team knows, reusing its memory. The result does not refer to the frame.
func (f *Frame) View(team int, view *protocol.View) {
	known := &f.Teams[team]
	f.resetView(team, view)
	view.Marks = append(view.Marks, known.Marks...)

	// Most contacts have held values, so those are copied all at once.
	held := copyToView(view, known.Held)
	for i := range known.Contacts {
		contact := &known.Contacts[i]
		kind := &f.Kinds[contact.Kind]
		holds := kind.Holds()
		object := protocol.Object{
			ID:     contact.Alias,
			Kind:   int(contact.Kind),
			At:     f.spotOf(contact, kind),
			Values: held[:holds:holds],
		}
		held = held[holds:]
		if holds == 0 {
			object.Values = copyToView(view, f.Values[f.Objects[contact.Slot].Values:][:kind.Shared])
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
		if owner := f.seatView(view, team, int(truth.Seat)); owner != nil {
			object.Values = copyToView(view, f.Values[truth.Values:][kind.Shared:][:kind.Private])
			owner.Objects = append(owner.Objects, object)
		}
	}
	f.viewEvents(team, view)
}

// spotOf returns where the team believes a contact to be. A public object in sight gets no
// position, so that it is sent to every player, wherever they look.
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
		} else if owner := f.seatView(view, team, event.Seat); event.Private && owner != nil {
			list = &owner.Events
		} else {
			continue
		}
		sent := protocol.Event{Kind: event.Kind, Values: copyToView(view, f.Values[event.Values:][:event.Len])}
		if event.Placed {
			sent.At = spot(event.Place)
		}
		*list = append(*list, sent)
	}
	view.Events = f.sortAndLimitEvents(view.Events)
	for i := range view.Seats {
		view.Seats[i].Events = f.sortAndLimitEvents(view.Seats[i].Events)
	}
}

// sortAndLimitEvents orders and limits a team's events by their content alone. Their original order
// depends on slots, and a limit shared with hidden events would count those. Either would leak what
// is in the fog.
func (f *Frame) sortAndLimitEvents(events []protocol.Event) []protocol.Event {
	slices.SortFunc(events, func(a, b protocol.Event) int {
		return cmp.Or(
			cmp.Compare(a.Kind, b.Kind),
			slices.Compare(a.Values, b.Values),
			cmp.Compare(a.At.X, b.At.X),
			cmp.Compare(a.At.Y, b.At.Y),
		)
	})
	return events[:min(len(events), maxEvents)]
}

func (f *Frame) seatedTeams() int { return len(f.Teams) - f.Unseated }

// seatView returns a seat's private part of the view, or nil if the seat is not in the team.
func (f *Frame) seatView(view *protocol.View, team, seat int) *protocol.Private {
	if seat < 0 || protocol.TeamOf(seat, f.seatedTeams()) != team {
		return nil
	}
	return &view.Seats[protocol.IndexInTeam(seat, f.seatedTeams())]
}

// resetView empties the view, and reserves as much capacity as the frame has, so that no later tick
// allocates.
func (f *Frame) resetView(team int, view *protocol.View) {
	seats := protocol.TeamSize(team, len(f.Acks), f.seatedTeams())
	*view = protocol.View{
		Tick:    uint32(f.Tick),
		Objects: slices.Grow(view.Objects[:0], cap(f.Objects)),
		Marks:   slices.Grow(view.Marks[:0], cap(f.Objects)),
		Events:  slices.Grow(view.Events[:0], cap(f.Events)),
		Seats:   slices.Grow(view.Seats[:0], seats)[:seats],
		Memory:  slices.Grow(view.Memory[:0], cap(f.Values)),
	}
	for i := range view.Seats {
		seat := protocol.SeatInTeam(team, i, f.seatedTeams())
		old := &view.Seats[i]
		*old = protocol.Private{
			Seat:    seat,
			Ack:     f.Acks[seat],
			Objects: slices.Grow(old.Objects[:0], privateObjects),
			Events:  slices.Grow(old.Events[:0], privateEvents),
		}
	}
}

// copyToView copies values into the view's own memory, and returns the copy.
func copyToView(view *protocol.View, values []int32) []int32 {
	start := len(view.Memory)
	view.Memory = append(view.Memory, values...)
	return view.Memory[start:len(view.Memory):len(view.Memory)]
}
