package sim

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/visibility"
)

// kindInfo is what a tick needs to know about a kind. All battles share it, so it stays in the
// CPU's cache.
type kindInfo struct {
	// components holds the indexes of the kind's components, in the game's order.
	components []int
	static     bool
	// anonymous objects appear in frames with no team or seat.
	anonymous bool
	readers   []fieldReader
}

// A fieldReader says where one shown field is stored, and how to round it for clients.
type fieldReader struct {
	column    column
	mask      uint32
	component uint16
	shift     uint8
}

func (r *Rules) buildKindInfos() []kindInfo {
	kinds := make([]kindInfo, len(r.parsed.Kinds))
	for k, kind := range r.parsed.Kinds {
		kinds[k].static = kind.Visible == ruleset.Static
		for component, spec := range kind.Specs {
			if spec != nil {
				kinds[k].components = append(kinds[k].components, component)
				kinds[k].anonymous = kinds[k].anonymous || r.components[component].definition.Anonymous
			}
		}
		for _, s := range r.wire.sources[k] {
			column := r.components[s.component].layout.columns[s.column]
			kinds[k].readers = append(kinds[k].readers, fieldReader{
				column:    column,
				mask:      wrapMask(s.as.Field),
				component: uint16(s.component),
				shift:     s.as.Shift,
			})
		}
	}
	return kinds
}

// wrapMask returns the mask for the low f.Wrap bits, or for all bits if the field does not wrap.
func wrapMask(f protocol.Field) uint32 { return ^uint32(0) >> (-f.Wrap & 31) }

// beginFrame empties the frame, and reserves capacity for a full battle so that no later tick
// allocates.
func (w *World) beginFrame(f *visibility.Frame) {
	if f == nil {
		f = &w.scratchFrame
	}
	// Most slots are reserved for shots, which have few values.
	const valuesPerSlot = 12
	slots := len(w.objects)
	f.Tick = w.state.tick
	f.Kinds = w.rules.wire.fog
	f.Unseated = w.unseated
	f.Objects = slices.Grow(f.Objects[:0], slots)
	f.Events = slices.Grow(f.Events[:0], slots)
	f.Values = slices.Grow(f.Values[:0], slots*valuesPerSlot)
	f.Acks = slices.Grow(f.Acks[:0], len(w.seats))
	w.frame = f
}

// Redraw fills frame with the last tick again, without its events, and changes nothing. It gives a
// restored battle a picture before its next Step. It costs about as much as Snapshot and Restore.
func (w *World) Redraw(frame *visibility.Frame) error {
	// Components may change state in PhaseSee, so that runs on a copy.
	twin, err := (&loader{rules: w.rules, sameBuild: true}).restore(w.Snapshot())
	if err != nil {
		return err
	}
	twin.beginFrame(frame)
	for i := range twin.seats {
		frame.Acks = append(frame.Acks, twin.seats[i].ack)
	}
	twin.writeObjects()
	twin.runPhase(PhaseSee)
	twin.fog.Update(frame)
	frame.Events = frame.Events[:0]

	// Under changed rules, a team may see new objects. They are left out, because the next Step may
	// give their aliases to others.
	for team := range frame.Teams {
		lastAlias := w.fog.Knowledge(team).LastAlias
		isNew := func(contact visibility.Contact) bool { return contact.Alias > lastAlias }
		frame.Teams[team].Contacts = slices.DeleteFunc(frame.Teams[team].Contacts, isNew)
	}
	return nil
}

// writeObjects writes every object's shown fields into the frame.
func (w *World) writeObjects() {
	f := w.frame
	f.Objects = f.Objects[:w.slotsUsed]
	clear(f.Objects)
	values := f.Values
	for slot := range f.Objects {
		o := &w.objects[slot]
		kind := &w.kinds[o.kind]
		if !o.live || kind.static {
			continue
		}
		party := o.party
		if kind.anonymous {
			party = Neutral
		}
		f.Objects[slot] = visibility.Object{
			ID:     uint32(o.id),
			Kind:   int16(o.kind),
			Team:   party.Team,
			Seat:   party.Seat,
			Values: int32(len(values)),
			Born:   uint32(o.spawnNumber),
		}

		exposure := f.Kinds[o.kind].Exposure
		if exposure == visibility.Flown || exposure == visibility.Remembered {
			values = append(values, 0) // The fog fills in this value.
		}
		if exposure != visibility.Flown {
			values = append(values, int32(party.Team), int32(party.Seat))
		}
		for i := range kind.readers {
			reader := &kind.readers[i]
			value := w.componentStates[reader.component].at(slot).get(&reader.column)
			rounded := (value + 1<<(reader.shift&63)>>1) >> (reader.shift & 63)
			values = append(values, int32(uint32(rounded)&reader.mask))
		}
	}
	f.Values = values
}

// Expose makes an object visible to the teams that can see the given place. Call it in PhaseSee of
// every tick.
func (w *World) Expose(id ID, place visibility.Place) {
	if slot := id.Slot(); slot < len(w.frame.Objects) && w.frame.Objects[slot].ID == uint32(id) {
		w.frame.Objects[slot].Placed = true
		w.frame.Objects[slot].Place = place
	}
}

// Fog returns the battle's fog of war, to which components add eyes and obstacles in PhaseSee.
func (w *World) Fog() *visibility.Fog { return w.fog }
