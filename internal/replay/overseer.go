package replay

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

// maxEvents is as many as a team is sent in a tick.
const maxEvents = 4096

// An overseer makes the view of a team that owns everything and sees everywhere. It has no seat, so no seat's secrets.
type overseer struct {
	slots     []overseen
	lastAlias uint32
	view      protocol.View
}

type overseen struct {
	object, alias uint32
	kind          int16
	values        []int32
}

// forget is for a frame that does not follow the last.
func (o *overseer) forget() {
	for slot := range o.slots {
		// The aliases stay, so that what was on screen does not flicker. A flight must start again from where it is now.
		o.slots[slot].values = o.slots[slot].values[:0]
	}
}

func (o *overseer) see(frame *visibility.Frame) *protocol.View {
	o.view = protocol.View{Tick: uint32(frame.Tick), Objects: o.view.Objects[:0], Events: o.view.Events[:0]}
	o.slots = append(o.slots, make([]overseen, max(0, len(frame.Objects)-len(o.slots)))...)
	for slot := range o.slots {
		known := &o.slots[slot]
		if slot >= len(frame.Objects) || frame.Objects[slot].ID == 0 {
			known.object = 0
			continue
		}
		object := &frame.Objects[slot]
		if known.object != object.ID || known.kind != object.Kind {
			o.lastAlias++
			*known = overseen{object.ID, o.lastAlias, object.Kind, known.values[:0]}
		}
		if kind := &frame.Kinds[object.Kind]; kind.Exposure != visibility.Flown || len(known.values) == 0 {
			known.values = append(known.values[:0], frame.Values[object.Values:][:kind.Shared]...)
			if kind.Exposure == visibility.Flown {
				known.values[0] = int32(frame.Tick)
			}
		}
		o.view.Objects = append(o.view.Objects, protocol.Object{ID: known.alias, Kind: int(known.kind), Values: known.values})
	}
	slices.SortFunc(o.view.Objects, func(a, b protocol.Object) int { return cmp.Compare(a.ID, b.ID) })

	for _, event := range frame.Events {
		if !event.Private && (event.Placed || event.Teams != 0) && len(o.view.Events) < maxEvents {
			o.view.Events = append(o.view.Events, protocol.Event{Kind: event.Kind, Values: frame.Values[event.Values:][:event.Len]})
		}
	}
	return &o.view
}
