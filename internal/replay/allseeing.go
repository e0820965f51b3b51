package replay

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

// maxEvents matches the most events that a team is sent in one tick.
const maxEvents = 4096

// An allSeeingViewer makes views without fog, as if for a team that owned every object. It has no
// seat, so it shows nothing that is private to one.
type allSeeingViewer struct {
	// shown has an item for each slot of a frame's objects.
	shown     []shownObject
	lastAlias uint32
	view      protocol.View
}

// A shownObject is what the viewer last showed of the object in one slot.
type shownObject struct {
	// id is the object's id in the world, or 0 for an empty slot.
	id uint32
	// alias is the id that clients know it by.
	alias  uint32
	kind   int16
	values []int32
}

// forgetValues prepares for a frame that does not follow the last one. Projectiles then start their
// flights afresh from where they are. Aliases stay, so that what is on screen does not flicker.
func (v *allSeeingViewer) forgetValues() {
	for slot := range v.shown {
		v.shown[slot].values = v.shown[slot].values[:0]
	}
}

// viewOf returns the view of a frame. It is valid until the next call.
func (v *allSeeingViewer) viewOf(frame *visibility.Frame) *protocol.View {
	v.view = protocol.View{Tick: uint32(frame.Tick), Objects: v.view.Objects[:0], Events: v.view.Events[:0]}
	v.addObjects(frame)
	v.addEvents(frame)
	return &v.view
}

func (v *allSeeingViewer) addObjects(frame *visibility.Frame) {
	for len(v.shown) < len(frame.Objects) {
		v.shown = append(v.shown, shownObject{})
	}
	for slot := range v.shown {
		shown := &v.shown[slot]
		if slot >= len(frame.Objects) || frame.Objects[slot].ID == 0 {
			shown.id = 0
			continue
		}
		object := &frame.Objects[slot]
		if shown.id != object.ID || shown.kind != object.Kind {
			v.lastAlias++
			*shown = shownObject{id: object.ID, alias: v.lastAlias, kind: object.Kind, values: shown.values[:0]}
		}
		// A projectile is shown with the values and the tick of its first sighting, from which clients
		// work out its flight.
		kind := &frame.Kinds[object.Kind]
		isProjectile := kind.Exposure == visibility.Flown
		if !isProjectile || len(shown.values) == 0 {
			shown.values = append(shown.values[:0], frame.Values[object.Values:][:kind.Shared]...)
			if isProjectile {
				shown.values[0] = int32(frame.Tick)
			}
		}
		v.view.Objects = append(v.view.Objects, protocol.Object{
			ID:     shown.alias,
			Kind:   int(shown.kind),
			Values: shown.values,
		})
	}
	slices.SortFunc(v.view.Objects, func(a, b protocol.Object) int { return cmp.Compare(a.ID, b.ID) })
}

// addEvents adds the events that some team could have been sent.
func (v *allSeeingViewer) addEvents(frame *visibility.Frame) {
	for _, event := range frame.Events {
		if !event.Private && (event.Placed || event.Teams != 0) && len(v.view.Events) < maxEvents {
			values := frame.Values[event.Values:][:event.Len]
			v.view.Events = append(v.view.Events, protocol.Event{Kind: event.Kind, Values: values})
		}
	}
}
