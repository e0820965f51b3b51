package sim

import (
	"cmp"
	"iter"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// A Row holds one object's settings and state for one component.
type Row[Spec, State any] struct {
	ID ID
	// Spec is shared by every object of the kind, in every battle. Never change it.
	Spec  *Spec
	State State
}

// A Table holds one component's rows, one for each object that has the component.
type Table[Spec, State any] struct {
	// specs is indexed by kind, and rows by slot.
	specs []*Spec
	rows  []Row[Spec, State]
	// allSlots lists the slots in use, sorted by rank. livelySlots leaves out static objects.
	allSlots, livelySlots []uint16
	world                 *World

	onSpawn, onArrive []func(*Row[Spec, State], Origin)
	onEnter, onLeave  []func(*Row[Spec, State])
}

// anyTable is a Table without its type parameters.
type anyTable interface {
	// insert adds a row with a zero state.
	insert(id ID, kind rules.Kind, static bool)
	// start, arrive, enter and leave call the OnSpawn, OnArrive, OnEnter and OnLeave functions. leave
	// also hides the row.
	start(id ID, origin Origin)
	arrive(id ID, origin Origin)
	enter(id ID)
	leave(id ID)
	// hide takes a row out of the table but keeps its state. show puts it back, as the newest row.
	hide(id ID)
	show(id ID, kind rules.Kind, static bool)
	states() rawSlice
}

func newTable[Spec, State any](w *World, component int) *Table[Spec, State] {
	t := &Table[Spec, State]{world: w, specs: make([]*Spec, len(w.rules.parsed.Kinds))}
	for i, kind := range w.rules.parsed.Kinds {
		if component >= 0 {
			t.specs[i], _ = kind.Specs[component].(*Spec)
		}
	}
	// A component that no kind has gets one unused row, so that it costs no memory or time.
	t.rows = make([]Row[Spec, State], 1)
	if t.Used() {
		t.rows = make([]Row[Spec, State], len(w.objects))
		t.allSlots = make([]uint16, 0, len(w.objects))
		t.livelySlots = make([]uint16, 0, len(w.objects))
	}
	return t
}

// Used reports whether any kind has the component. If none does, Install can skip registering its
// work.
func (t *Table[Spec, State]) Used() bool {
	return slices.ContainsFunc(t.specs, func(spec *Spec) bool { return spec != nil })
}

// TableOf returns a component's table, which stays empty if the game lacks the component. Call it in Install.
func TableOf[Spec, State any](w *World) *Table[Spec, State] {
	for _, t := range w.tables {
		if typed, ok := t.(*Table[Spec, State]); ok {
			return typed
		}
	}
	return newTable[Spec, State](w, -1)
}

// Get returns an object's row, or nil if it is gone or lacks the component.
func (t *Table[Spec, State]) Get(id ID) *Row[Spec, State] {
	if slot := id.Slot(); slot > 0 && slot < len(t.rows) && t.rows[slot].ID == id {
		return &t.rows[slot]
	}
	return nil
}

// At returns the row in a slot. The table must be Used. An empty row has the ID 0, and its state is
// meaningless.
func (t *Table[Spec, State]) At(slot int) *Row[Spec, State] { return &t.rows[slot] }

// SpecOf returns a kind's settings, or nil if it lacks the component.
func (t *Table[Spec, State]) SpecOf(kind rules.Kind) *Spec { return t.specs[kind] }

// All iterates over the rows, oldest first. It does not visit objects that are spawned during the
// loop.
func (t *Table[Spec, State]) All() iter.Seq[*Row[Spec, State]] { return t.iterate(&t.allSlots) }

// Lively is like All, but skips static objects, of which a tile map has many.
func (t *Table[Spec, State]) Lively() iter.Seq[*Row[Spec, State]] { return t.iterate(&t.livelySlots) }

// iterate makes World.Rand return each row's own generator, unless an outer loop, a spawn or a
// command has already selected one.
func (t *Table[Spec, State]) iterate(slots *[]uint16) iter.Seq[*Row[Spec, State]] {
	return func(yield func(*Row[Spec, State]) bool) {
		current := &t.world.random.owner
		outer := *current
		for _, slot := range *slots {
			if !outer.isObjectOrSeat() {
				*current = randOwner{purpose: forObject, index: uint32(slot)}
			}
			if !yield(&t.rows[slot]) {
				break
			}
		}
		*current = outer
	}
}

// OnSpawn registers a function that initialises a new object's state. It is not called for a
// restored state.
func (t *Table[Spec, State]) OnSpawn(do func(*Row[Spec, State], Origin)) {
	t.onSpawn = append(t.onSpawn, do)
}

// OnEnter registers a function that is called after an object is spawned, restored or returned. Use
// it with OnLeave to keep an index or a cache up to date.
func (t *Table[Spec, State]) OnEnter(do func(*Row[Spec, State])) { t.onEnter = append(t.onEnter, do) }

// OnLeave registers a function that is called as an object is removed or withdrawn.
func (t *Table[Spec, State]) OnLeave(do func(*Row[Spec, State])) { t.onLeave = append(t.onLeave, do) }

func (t *Table[Spec, State]) insert(id ID, kind rules.Kind, static bool) {
	t.rows[id.Slot()] = Row[Spec, State]{}
	t.show(id, kind, static)
}

func (t *Table[Spec, State]) show(id ID, kind rules.Kind, static bool) {
	row := &t.rows[id.Slot()]
	row.ID = id
	row.Spec = t.specs[kind]
	t.allSlots = append(t.allSlots, uint16(id.Slot()))
	if !static {
		t.livelySlots = append(t.livelySlots, uint16(id.Slot()))
	}
}

func (t *Table[Spec, State]) start(id ID, origin Origin) {
	for _, do := range t.onSpawn {
		do(&t.rows[id.Slot()], origin)
	}
}

func (t *Table[Spec, State]) enter(id ID) {
	for _, do := range t.onEnter {
		do(&t.rows[id.Slot()])
	}
}

func (t *Table[Spec, State]) leave(id ID) {
	for _, do := range t.onLeave {
		do(&t.rows[id.Slot()])
	}
	t.hide(id)
}

func (t *Table[Spec, State]) hide(id ID) {
	row := &t.rows[id.Slot()]
	row.ID = 0
	row.Spec = nil
	t.allSlots = t.world.withoutSlot(t.allSlots, id.Slot())
	t.livelySlots = t.world.withoutSlot(t.livelySlots, id.Slot())
}

// withoutSlot deletes a slot from a list that is sorted by rank.
func (w *World) withoutSlot(slots []uint16, slot int) []uint16 {
	i, found := slices.BinarySearchFunc(slots, w.objects[slot].rank(), func(other uint16, rank uint64) int {
		return cmp.Compare(w.objects[other].rank(), rank)
	})
	if !found {
		return slots
	}
	return slices.Delete(slots, i, i+1)
}

func (t *Table[Spec, State]) states() rawSlice { return rawSliceOf(t.rows, &t.rows[0].State) }
