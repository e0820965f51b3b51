package sim

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/visibility"
)

// A blueprint is what a tick needs of a kind. All battles share it, so it stays in the CPU's cache.
type blueprint struct {
	parts  []int
	static bool
	// anonymous objects are in frames as if they were nobody's.
	anonymous bool
	taps      []tap
}

// tap reads one shown field and rounds it for the wire.
type tap struct {
	column column
	mask   uint32
	part   uint16
	shift  uint8
}

func (r *Rules) drawBlueprints() []blueprint {
	kinds := make([]blueprint, len(r.book.Kinds))
	for k, kind := range r.book.Kinds {
		kinds[k].static = kind.Visible == book.Static
		for part, spec := range kind.Specs {
			if spec != nil {
				kinds[k].parts = append(kinds[k].parts, part)
				kinds[k].anonymous = kinds[k].anonymous || r.components[part].definition.Anonymous
			}
		}
		for _, s := range r.wire.sources[k] {
			column := r.components[s.component].layout.columns[s.column]
			kinds[k].taps = append(kinds[k].taps, tap{column, wrapMask(s.as.Field), uint16(s.component), s.as.Shift})
		}
	}
	return kinds
}

func wrapMask(f protocol.Field) uint32 { return ^uint32(0) >> (-f.Wrap & 31) }

// beginFrame gives the frame room for a full battle, so that no later tick allocates.
func (w *World) beginFrame(f *visibility.Frame) {
	if f == nil {
		f = &w.own
	}
	// Most slots are kept for shots, which have few values.
	const valuesPerSlot = 12
	slots := len(w.objects)
	f.Tick = w.clock.tick
	f.Kinds = w.rules.wire.fog
	f.Unseated = w.unseated
	f.Objects = slices.Grow(f.Objects[:0], slots)
	f.Events = slices.Grow(f.Events[:0], slots)
	f.Values = slices.Grow(f.Values[:0], slots*valuesPerSlot)
	f.Acks = slices.Grow(f.Acks[:0], len(w.seats))
	w.frame = f
}

// describeObjects writes every object's shown fields into the frame.
func (w *World) describeObjects() {
	f := w.frame
	f.Objects = f.Objects[:w.used]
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
		f.Objects[slot] = visibility.Object{ID: uint32(o.id), Kind: int16(o.kind), Team: party.Team, Seat: party.Seat, Values: int32(len(values)), Born: uint32(o.born)}

		exposure := f.Kinds[o.kind].Exposure
		if exposure == visibility.Flown || exposure == visibility.Remembered {
			values = append(values, 0)
		}
		if exposure != visibility.Flown {
			values = append(values, int32(party.Team), int32(party.Seat))
		}
		for i := range kind.taps {
			t := &kind.taps[i]
			rounded := (w.states[t.part].at(slot).get(&t.column) + 1<<(t.shift&63)>>1) >> (t.shift & 63)
			values = append(values, int32(uint32(rounded)&t.mask))
		}
	}
	f.Values = values
}

// Expose lets other teams see an object if they see place. Call it in PhaseSee, every tick.
func (w *World) Expose(id ID, place visibility.Place) {
	if slot := id.Slot(); slot < len(w.frame.Objects) && w.frame.Objects[slot].ID == uint32(id) {
		w.frame.Objects[slot].Placed = true
		w.frame.Objects[slot].Place = place
	}
}

// Fog returns the battle's fog, to give it eyes and cover in PhaseSee.
func (w *World) Fog() *visibility.Fog { return w.fog }
