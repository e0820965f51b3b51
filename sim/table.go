package sim

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// Row is one object's part in a Table.
type Row[Spec, State any] struct {
	ID ID
	// Spec is shared by every object of the kind, in every battle. Never change it.
	Spec  *Spec
	State State
}

// Table holds one component for every object that has it.
type Table[Spec, State any] struct {
	specs []*Spec
	rows  []Row[Spec, State]
	// members lists the slots in use by rank, and lively those of them that are not static.
	members, lively []uint16
	world           *World

	onSpawn          []func(*Row[Spec, State], Origin)
	onEnter, onLeave []func(*Row[Spec, State])
}

// table is a Table as the world handles it, whatever its types.
type table interface {
	// insert gives an object a zero state. start then sets that up, unless it was restored.
	insert(id ID, kind rules.Kind, static bool)
	start(id ID, origin Origin)
	enter(id ID)
	leave(id ID)
	// hide takes a row out of the table but leaves its state in place, and show puts it back, as the youngest.
	hide(id ID)
	show(id ID, kind rules.Kind, static bool)
	states() records
}

func newTable[Spec, State any](w *World, component int) *Table[Spec, State] {
	t := &Table[Spec, State]{world: w, specs: make([]*Spec, len(w.rules.book.Kinds))}
	for i, kind := range w.rules.book.Kinds {
		if component >= 0 {
			t.specs[i], _ = kind.Specs[component].(*Spec)
		}
	}
	// A component that no kind has takes no room, and no time to go through.
	t.rows = make([]Row[Spec, State], 1)
	if t.Used() {
		t.rows = make([]Row[Spec, State], len(w.objects))
		t.members = make([]uint16, 0, len(w.objects))
		t.lively = make([]uint16, 0, len(w.objects))
	}
	return t
}

// Used reports whether any kind has the component. If none has, Install need register no work.
func (t *Table[Spec, State]) Used() bool {
	return slices.ContainsFunc(t.specs, func(spec *Spec) bool { return spec != nil })
}

// TableOf returns a component's table, which stays empty if the game lacks the component. Call it in Install.
func TableOf[Spec, State any](w *World) *Table[Spec, State] {
	for _, t := range w.tables {
		if typed, is := t.(*Table[Spec, State]); is {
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

// At returns the row in a slot of a table that is Used. An empty one has the ID 0, and its state means nothing.
func (t *Table[Spec, State]) At(slot int) *Row[Spec, State] { return &t.rows[slot] }

// SpecOf returns a kind's settings, or nil if it lacks the component.
func (t *Table[Spec, State]) SpecOf(kind rules.Kind) *Spec { return t.specs[kind] }

// All goes through the rows of the objects that are there as it begins, oldest first.
func (t *Table[Spec, State]) All() iter.Seq[*Row[Spec, State]] { return t.among(&t.members) }

// Lively is All without the scenery, of which a tile map has much.
func (t *Table[Spec, State]) Lively() iter.Seq[*Row[Spec, State]] { return t.among(&t.lively) }

// among gives each row the turn, unless an outer loop, a spawning or a command has it.
func (t *Table[Spec, State]) among(slots *[]uint16) iter.Seq[*Row[Spec, State]] {
	return func(yield func(*Row[Spec, State]) bool) {
		current := &t.world.chance.turn
		outer := *current
		for _, slot := range *slots {
			if !outer.personal() {
				*current = turn{use: forObject, owner: uint32(slot)}
			}
			if !yield(&t.rows[slot]) {
				break
			}
		}
		*current = outer
	}
}

// OnSpawn registers how a new object's state is set up.
func (t *Table[Spec, State]) OnSpawn(do func(*Row[Spec, State], Origin)) {
	t.onSpawn = append(t.onSpawn, do)
}

// OnEnter registers what to do once an object has been spawned, restored or returned,
// and OnLeave what to do as it goes. They keep indexes and caches in step with the table.
func (t *Table[Spec, State]) OnEnter(do func(*Row[Spec, State])) { t.onEnter = append(t.onEnter, do) }

// OnLeave is the counterpart of OnEnter.
func (t *Table[Spec, State]) OnLeave(do func(*Row[Spec, State])) { t.onLeave = append(t.onLeave, do) }

func (t *Table[Spec, State]) insert(id ID, kind rules.Kind, static bool) {
	t.rows[id.Slot()] = Row[Spec, State]{}
	t.show(id, kind, static)
}

func (t *Table[Spec, State]) show(id ID, kind rules.Kind, static bool) {
	row := &t.rows[id.Slot()]
	row.ID = id
	row.Spec = t.specs[kind]
	t.members = append(t.members, uint16(id.Slot()))
	if !static {
		t.lively = append(t.lively, uint16(id.Slot()))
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
	t.members = t.world.without(t.members, id.Slot())
	t.lively = t.world.without(t.lively, id.Slot())
}

// without deletes a slot from a list that is sorted by rank.
func (w *World) without(slots []uint16, slot int) []uint16 {
	i, found := slices.BinarySearchFunc(slots, w.objects[slot].rank(), func(other uint16, rank uint64) int {
		return cmp.Compare(w.objects[other].rank(), rank)
	})
	if !found {
		return slots
	}
	return slices.Delete(slots, i, i+1)
}

func (t *Table[Spec, State]) states() records { return recordsOf(t.rows, &t.rows[0].State) }

// slotSet has a bit for each slot.
type slotSet []uint64

func newSlotSet(slots int) slotSet { return make(slotSet, (slots+63)/64) }

func (s slotSet) add(slot int)    { s[slot/64] |= 1 << (slot % 64) }
func (s slotSet) remove(slot int) { s[slot/64] &^= 1 << (slot % 64) }

func (s slotSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// firstAbsent may return a slot past the last.
func (s slotSet) firstAbsent() int {
	for i, word := range s {
		if ^word != 0 {
			return i*64 + bits.TrailingZeros64(^word)
		}
	}
	return 64 * len(s)
}
