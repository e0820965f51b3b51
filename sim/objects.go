package sim

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// An ID identifies an object within its battle. Once the object is removed, its ID matches nothing.
// Zero means no object.
type ID uint32

// Slot returns the index of the object's row in every table. A removed object's slot is reused.
func (id ID) Slot() int { return int(id & 0xffff) }

// Nobody is the team or the seat of an object that has none.
const Nobody = visibility.Nobody

// A Party is the team and seat that own an object, or that caused something. Either may be Nobody.
type Party struct{ Team, Seat int16 }

// Neutral is the party with no team and no seat.
var Neutral = Party{Nobody, Nobody}

// Opposes reports whether both belong to teams, and to different ones.
func (p Party) Opposes(other Party) bool {
	return p.Team != other.Team && p.Team != Nobody && other.Team != Nobody
}

// An Origin describes how an object starts. Each of its components reads what it needs in OnSpawn.
type Origin struct {
	Party    Party
	At       space.Vec3
	Heading  space.Angle
	Velocity space.Vec3
	// Parent is the object that spawned it, if any.
	Parent ID
	// Reach is how far a shot may travel.
	Reach space.Dist
	// Charge is how fully a shot's weapon was charged, or 0 if the weapon does not charge.
	Charge space.Ratio
	// Harm is the damage that the object has already taken.
	Harm int32
}

// An object is the engine's own record of one slot. An empty slot keeps its last id, from which the
// next is derived.
type object struct {
	id   ID
	live bool
	// removing is set from Remove until flushRemovals.
	removing bool
	kind     rules.Kind
	party    Party
	// withdrawn is set from Withdraw until Return. The object stays live until the next
	// flushRemovals.
	withdrawn bool
	// spawnNumber orders objects by age, and spawnKey seeds the object's random generator. Both are
	// 0 for the battle's initial objects.
	spawnNumber uint64
	spawnKey    uint32
}

func (o *object) Fields(f *Fields) {
	f.Add("id", &o.id)
	f.Add("live", &o.live)
	f.Add("leaving", &o.removing)
	f.Add("kind", &o.kind)
	f.Add("party", &o.party)
	f.Add("withdrawn", &o.withdrawn)
	f.Add("born", &o.spawnNumber)
	f.Add("key", &o.spawnKey)
}

// Spawn adds an object and returns its ID, or 0 if the battle is full. It takes the lowest free
// slot, so that IDs depend only on the current state.
func (w *World) Spawn(kind rules.Kind, origin Origin) ID {
	id := w.allocate(kind, &origin)
	if id == 0 {
		return 0
	}
	outer := w.random.owner
	w.random.owner = randOwner{purpose: forObject, index: uint32(id.Slot())}
	for _, component := range w.kinds[kind].components {
		w.tables[component].start(id, origin)
	}
	w.enter(id)
	w.random.owner = outer
	return id
}

// allocate gives a new object its slot and its zeroed rows, or returns 0 if the battle is full.
func (w *World) allocate(kind rules.Kind, origin *Origin) ID {
	slot := w.takenSlots.firstFree()
	if slot >= len(w.objects) {
		return 0
	}
	id := (w.objects[slot].id>>16+1)<<16 | ID(slot)
	o := object{id: id, live: true, kind: kind, party: origin.Party}
	if !w.starting {
		o.spawnNumber = w.nextSpawnNumber()
		o.spawnKey = w.newRandKey(kind, origin)
	}
	w.insert(o)
	w.random.objects[slot] = lazyRand{}
	return id
}

func (w *World) nextSpawnNumber() uint64 {
	w.state.spawns++
	return w.state.spawns
}

// Rank orders objects by age: an older object has a lower rank, and one that is gone has 0. Use it
// to break ties. The order of two ranks depends only on those two objects, whereas the order of
// their slots depends on hidden spawns and removals. Never show a rank to players, because it
// counts hidden spawns.
func (w *World) Rank(id ID) uint64 {
	if o := w.object(id); o != nil {
		return o.rank()
	}
	return 0
}

// maxSpawns leaves 16 bits of a rank for the slot. At a million spawns a second it lasts four
// years.
const maxSpawns = 1 << 47

func (o *object) rank() uint64 { return o.spawnNumber<<16 | uint64(o.id.Slot()) }

// oldestFirst returns a sorted copy of some objects.
func oldestFirst(objects []object) []object {
	return slices.SortedFunc(slices.Values(objects), func(a, b object) int { return cmp.Compare(a.rank(), b.rank()) })
}

func (w *World) insert(o object) {
	slot := o.id.Slot()
	w.objects[slot] = o
	w.slotsUsed = max(w.slotsUsed, slot+1)
	if !o.live {
		return
	}
	w.takenSlots.add(slot)
	for _, component := range w.kinds[o.kind].components {
		w.tables[component].insert(o.id, o.kind, w.kinds[o.kind].static)
	}
}

func (w *World) enter(id ID) {
	for _, component := range w.kinds[w.objects[id.Slot()].kind].components {
		w.tables[component].enter(id)
	}
}

// Remove marks an object for removal, which happens before the next PhaseSee. Until then its
// components can still be read.
func (w *World) Remove(id ID) {
	if w.Withdrawn(id) {
		w.discardWithdrawn(&w.objects[id.Slot()])
	}
	if w.Alive(id) {
		w.objects[id.Slot()].removing = true
		w.removals = append(w.removals, id)
	}
}

// Alive reports whether an object exists and has not been removed.
func (w *World) Alive(id ID) bool {
	o := w.object(id)
	return o != nil && !o.removing
}

// Party returns the owner of an object, or Neutral if the object is gone.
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

// flushRemovals frees the slots of removed objects. It loops by index, because an OnLeave function
// may remove more.
func (w *World) flushRemovals() {
	for i := 0; i < len(w.removals); i++ {
		id := w.removals[i]
		o := &w.objects[id.Slot()]
		components := w.kinds[o.kind].components
		// Components leave in reverse order, so that each can still read the ones that it needs.
		for p := len(components) - 1; p >= 0; p-- {
			w.tables[components[p]].leave(id)
		}
		if o.withdrawn {
			w.hideWithdrawn(o)
			continue
		}
		*o = object{id: id}
		delete(w.stakes.Bags, id)
		w.takenSlots.remove(id.Slot())
	}
	w.removals = w.removals[:0]
}
