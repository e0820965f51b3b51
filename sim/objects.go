package sim

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// ID names an object within its battle. It goes stale when the object does. Zero is no object.
type ID uint32

// Slot returns the object's row in every table. Slots are used again.
func (id ID) Slot() int { return int(id & 0xffff) }

// Nobody is the team or the seat of an object that has none.
const Nobody = visibility.Nobody

// Party is whom an object belongs to, or who is to blame for something.
type Party struct{ Team, Seat int16 }

// Neutral is the party of nobody.
var Neutral = Party{Nobody, Nobody}

// Opposes reports whether both belong to teams, and to different ones.
func (p Party) Opposes(other Party) bool {
	return p.Team != other.Team && p.Team != Nobody && other.Team != Nobody
}

// Origin is how an object starts out. Each of its components takes what it needs.
type Origin struct {
	Party    Party
	At       space.Vec3
	Heading  space.Angle
	Velocity space.Vec3
	// Parent is the object that it came from.
	Parent ID
	// Reach is how far a shot may go, and Charge how fully its weapon was charged, or 0 if that does not charge.
	Reach  space.Dist
	Charge space.Ratio
	// Harm is the damage that it has taken already.
	Harm int32
}

// object is one slot. An empty one keeps its last id, from which the next is made.
type object struct {
	id      ID
	live    bool
	leaving bool
	kind    rules.Kind
	party   Party
	// withdrawn is set from Withdraw to Return. The object stops being live at the next sweep.
	withdrawn bool
	// born is its number among the births, and key names its dice. Both are 0 for what was there from the start.
	born uint64
	key  uint32
}

func (o *object) Fields(f *Fields) {
	f.Add("id", &o.id)
	f.Add("live", &o.live)
	f.Add("leaving", &o.leaving)
	f.Add("kind", &o.kind)
	f.Add("party", &o.party)
	f.Add("withdrawn", &o.withdrawn)
	f.Add("born", &o.born)
	f.Add("key", &o.key)
}

// Spawn adds an object, or returns 0 if the battle is full. It takes the lowest
// free slot, so that ids follow from the present state alone.
func (w *World) Spawn(kind rules.Kind, origin Origin) ID {
	slot := w.taken.firstAbsent()
	if slot >= len(w.objects) {
		return 0
	}
	id := (w.objects[slot].id>>16+1)<<16 | ID(slot)
	o := object{id: id, live: true, kind: kind, party: origin.Party}
	if !w.starting {
		o.born = w.nextBirth()
		o.key = w.newKey(kind, &origin)
	}
	w.insert(o)
	w.chance.objects[slot] = dice{}

	outer := w.chance.turn
	w.chance.turn = turn{use: forObject, owner: uint32(slot)}
	for _, part := range w.kinds[kind].parts {
		w.tables[part].start(id, origin)
	}
	w.enter(id)
	w.chance.turn = outer
	return id
}

func (w *World) nextBirth() uint64 {
	w.clock.births++
	return w.clock.births
}

// Rank orders objects by age, the oldest lowest, and is 0 for one that is gone. Break ties with it: which of two is older
// depends on them alone, whereas their slots depend on hidden births and deaths. The number itself counts those, so never show it.
func (w *World) Rank(id ID) uint64 {
	if o := w.object(id); o != nil {
		return o.rank()
	}
	return 0
}

// maxBirths leaves room in a rank for the slot. At a million births a second it lasts four years.
const maxBirths = 1 << 47

func (o *object) rank() uint64 { return o.born<<16 | uint64(o.id.Slot()) }

// oldestFirst returns a sorted copy of some objects.
func oldestFirst(objects []object) []object {
	return slices.SortedFunc(slices.Values(objects), func(a, b object) int { return cmp.Compare(a.rank(), b.rank()) })
}

func (w *World) insert(o object) {
	slot := o.id.Slot()
	w.objects[slot] = o
	w.used = max(w.used, slot+1)
	if !o.live {
		return
	}
	w.taken.add(slot)
	for _, part := range w.kinds[o.kind].parts {
		w.tables[part].insert(o.id, o.kind, w.kinds[o.kind].static)
	}
}

func (w *World) enter(id ID) {
	for _, part := range w.kinds[w.objects[id.Slot()].kind].parts {
		w.tables[part].enter(id)
	}
}

// Remove takes an object out before the next PhaseSee. Until then its components can still be read.
func (w *World) Remove(id ID) {
	if w.Withdrawn(id) {
		w.discard(&w.objects[id.Slot()])
	}
	if w.Alive(id) {
		w.objects[id.Slot()].leaving = true
		w.leaving = append(w.leaving, id)
	}
}

// Alive reports whether an object exists and has not been removed.
func (w *World) Alive(id ID) bool {
	o := w.object(id)
	return o != nil && !o.leaving
}

// Party returns whom an object belongs to. One that is gone is Neutral.
func (w *World) Party(id ID) Party {
	if o := w.object(id); o != nil {
		return o.party
	}
	return Neutral
}

// KindOf returns the kind of an object, or -1 if it is gone.
func (w *World) KindOf(id ID) rules.Kind {
	if o := w.object(id); o != nil {
		return o.kind
	}
	return -1
}

func (w *World) object(id ID) *object {
	if slot := id.Slot(); slot < len(w.objects) && w.objects[slot].id == id && w.objects[slot].live {
		return &w.objects[slot]
	}
	return nil
}

// sweep goes by index because a component may remove more objects as one leaves.
func (w *World) sweep() {
	for i := 0; i < len(w.leaving); i++ {
		id := w.leaving[i]
		o := &w.objects[id.Slot()]
		parts := w.kinds[o.kind].parts
		// Last first, so that a component can still read those that it needs.
		for p := len(parts) - 1; p >= 0; p-- {
			w.tables[parts[p]].leave(id)
		}
		if o.withdrawn {
			w.shelve(o)
			continue
		}
		*o = object{id: id}
		w.taken.remove(id.Slot())
	}
	w.leaving = w.leaving[:0]
}
