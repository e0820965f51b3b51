package codec

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// skipOrder is the Exp-Golomb order of the gap between two objects that are removed or changed.
const skipOrder = 1

// objectEncoder turns successive lists of objects into the changes between them.
type objectEncoder struct {
	baseline
	// idOrder is the Exp-Golomb order of the gap between the ids of two new objects.
	idOrder uint8
	*scratch
}

// scratch is working memory that all of an Encoder's pieces share, so that it stays in the CPU's cache.
type scratch struct {
	changes []change
	created []int32 // indexes into the new list
}

// A change notes an object that was removed, or that was at rest and has changed.
type change struct {
	before int32 // its index in the baseline before this tick
	after  int32 // its index in the baseline after this tick, or removed
	source int32 // its index in the new list of objects
}

// removed takes the place of an index, for an object that is gone.
const removed = -1

// writeDelta writes the changes from the baseline to a new list, which becomes the baseline. If the
// client's own prediction gives that list, it writes only zeros.
func (e *objectEncoder) writeDelta(w *bitWriter, objects []protocol.Object, tick uint32) {
	e.reserve(cap(objects))
	previous := len(e.list)
	highestID := e.highestID()
	e.writeMoving(w, objects)

	// Short-lived objects such as shots are at the end of the list, so the gaps are counted from there.
	for _, c := range slices.Backward(e.changes) {
		w.more()
		w.unsigned(uint32(previous-1-int(c.before)), skipOrder)
		w.flag(c.after == removed)
		if c.after != removed {
			e.writeUpdate(w, &e.list[c.after], objects[c.source].Values)
		}
		previous = int(c.before)
	}
	w.end()

	kept := len(e.list)
	for _, i := range e.created {
		values, _ := e.add(objects[i].ID, int32(objects[i].Kind))
		copy(values, objects[i].Values)
	}
	e.writeCreates(w, kept, highestID, tick, true)
	e.sortAdded(kept)
}

// writeMoving writes a correction for each moving object, and drops the objects that are gone. It
// leaves the other changes, and the new objects, in the scratch lists.
func (e *objectEncoder) writeMoving(w *bitWriter, objects []protocol.Object) {
	e.changes = slices.Grow(e.changes[:0], cap(objects))
	e.created = slices.Grow(e.created[:0], cap(objects))
	old := e.list
	kept := 0
	next := 0
	for i := range old {
		entry := &old[i]
		for ; next < len(objects) && objects[next].ID < entry.id; next++ {
			e.created = append(e.created, int32(next))
		}
		if next == len(objects) || objects[next].ID > entry.id {
			e.changes = append(e.changes, change{before: int32(i), after: removed})
			if entry.moving {
				w.flag(false)
			}
			continue
		}
		want := objects[next].Values
		values := e.cells[entry.at:][:len(want)]
		if entry.moving {
			predict(e.layout[entry.kind], values, e.cells[entry.at:][len(want):2*len(want)])
			missed := !slices.Equal(values, want)
			w.flag(missed)
			if missed {
				e.writeUpdate(w, entry, want)
			}
		} else if !slices.Equal(values, want) {
			e.changes = append(e.changes, change{before: int32(i), after: int32(kept), source: int32(next)})
		}
		old[kept] = *entry
		kept++
		next++
	}
	e.list = old[:kept]
	for ; next < len(objects); next++ {
		e.created = append(e.created, int32(next))
	}
}

// writeKeyframe writes the last list as changes to an empty one.
func (e *objectEncoder) writeKeyframe(w *bitWriter, tick uint32) {
	w.end()
	e.writeCreates(w, 0, 0, tick, false)
}

// writeUpdate corrects predicted values: every smooth one, then those of the others that changed.
func (e *objectEncoder) writeUpdate(w *bitWriter, entry *entry, want []int32) {
	fields := e.layout[entry.kind]
	values, slopes := e.cellsOf(*entry)
	for i := range fields {
		if f := &fields[i]; f.Smooth {
			miss := shortest(f, want[i]-values[i])
			w.signed(miss, 0)
			slopes[i] = shortest(f, slopes[i]+miss)
		}
	}
	// Each changed field is written after a count of the unchanged ones skipped before it. Going backwards
	// keeps those counts small, because the engine's own fields come first and seldom change.
	skipped := uint32(0)
	for i := len(fields) - 1; i >= 0; i-- {
		switch f := &fields[i]; {
		case f.Smooth:
		case want[i] == values[i]:
			skipped++
		default:
			w.more()
			w.unsigned(skipped, 0)
			w.step(shortest(f, want[i]-values[i]))
			skipped = 0
		}
	}
	w.end()
	copy(values, want)
	entry.moving = anySlope(slopes)
}

func (e *objectEncoder) writeCreates(w *bitWriter, first int, lastID, tick uint32, areNew bool) {
	for i := first; i < len(e.list); i++ {
		w.more()
		w.signed(int32(e.list[i].id-lastID-1), e.idOrder)
		lastID = e.list[i].id
		e.writeEntry(w, i, tick, areNew)
	}
	w.end()
}
