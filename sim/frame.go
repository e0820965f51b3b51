package sim

import (
	"fmt"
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
	f.Tick, f.Kinds, f.Unseated = w.clock.tick, w.rules.wire.fog, w.unseated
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
		f.Objects[slot] = visibility.Object{ID: uint32(o.id), Kind: int16(o.kind), Team: party.Team, Seat: party.Seat, Values: int32(len(values))}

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
		w.frame.Objects[slot].Placed, w.frame.Objects[slot].Place = true, place
	}
}

// Fog returns the battle's fog, to give it eyes and cover in PhaseSee.
func (w *World) Fog() *visibility.Fog { return w.fog }

// Sees reports whether a team had an object in sight at the end of the last tick.
// Bots, turrets and missiles may act only on such objects.
func (w *World) Sees(team int16, id ID) bool {
	o := w.object(id)
	return o != nil && (w.kinds[o.kind].static || w.fog.Sees(int(team), id.Slot(), uint32(id)))
}

// Event sends one of the game's events to clients.
type Event struct {
	world *World
	kind  int
}

// Event returns an event that some component declares. Call it in Install.
func (w *World) Event(name string) Event {
	kind := slices.IndexFunc(w.rules.wire.schema.Events, func(s protocol.Signal) bool { return s.Name == name })
	if kind < 0 {
		w.fail(fmt.Errorf("no component declares the event %s", name))
	}
	return Event{w, kind}
}

// Emit sends the event, with a value for each of its fields. A team gets a tick's
// events sorted by kind and value, and not in the order that they were sent.
func (e Event) Emit(to visibility.Audience, values ...int32) {
	f, signal := e.world.frame, &e.world.rules.wire.schema.Events[e.kind]
	if len(values) != len(signal.Fields) {
		panic(fmt.Sprintf("sim: event %s takes %d values, not %d", signal.Name, len(signal.Fields), len(values)))
	}
	f.Events = append(f.Events, visibility.Event{Kind: e.kind, Values: int32(len(f.Values)), Len: int32(len(values)), Audience: to})
	for i, v := range values {
		f.Values = append(f.Values, int32(uint32(v)&wrapMask(signal.Fields[i])))
	}
}

// ToEveryone is the audience of all teams.
func ToEveryone() visibility.Audience { return visibility.Audience{Teams: visibility.Everyone} }

// ToTeam is the audience of one team, or of none for Nobody.
func ToTeam(team int16) visibility.Audience {
	return visibility.Audience{Teams: visibility.Only(int(team))}
}

// ToSeat is the audience of one player, or of none for Nobody.
func ToSeat(seat int16) visibility.Audience {
	return visibility.Audience{Private: true, Seat: int(seat)}
}

// ToWitnesses is the audience of the teams that see a place at the end of the tick.
func ToWitnesses(place visibility.Place) visibility.Audience {
	return visibility.Audience{Placed: true, Place: place}
}
