package codec

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// skipOrder suits the gaps between the objects that are removed or stir.
const skipOrder = 1

// objectEncoder turns successive lists of objects into the changes between them.
type objectEncoder struct {
	baseline
	idOrder uint8
	*scratch
}

// scratch serves all of an Encoder's pieces in turn, and so stays in the CPU's cache.
type scratch struct {
	changes []change
	created []int32 // indexes into the new list
}

// A change is to an object that was held at an index. Unless it is removed,
// it is now at another, and is wanted to be as the new list has it at a third.
type change struct{ held, now, wanted int32 }

const removed = -1

// writeDelta writes only zeros if the client's own prediction gives the new list.
func (e *objectEncoder) writeDelta(w *bitWriter, objects []protocol.Object, tick uint32) {
	e.reserve(cap(objects))
	held := len(e.list)
	highest := e.highest()
	e.writeMoving(w, objects)

	// Shots come and go at the list's end, so the changes start there.
	for _, c := range slices.Backward(e.changes) {
		w.more()
		w.unsigned(uint32(held-1-int(c.held)), skipOrder)
		w.flag(c.now == removed)
		if c.now != removed {
			e.writeUpdate(w, &e.list[c.now], objects[c.wanted].Values)
		}
		held = int(c.held)
	}
	w.end()

	kept := len(e.list)
	for _, i := range e.created {
		values, _ := e.add(objects[i].ID, int32(objects[i].Kind))
		copy(values, objects[i].Values)
	}
	e.writeCreates(w, kept, highest, tick, true)
	e.settle(kept)
}

// writeMoving corrects the objects that move, drops those that are gone, and notes what else is to be sent.
func (e *objectEncoder) writeMoving(w *bitWriter, objects []protocol.Object) {
	e.changes, e.created = slices.Grow(e.changes[:0], cap(objects)), slices.Grow(e.created[:0], cap(objects))
	old := e.list
	kept := 0
	next := 0
	for i := range old {
		entry := &old[i]
		for ; next < len(objects) && objects[next].ID < entry.id; next++ {
			e.created = append(e.created, int32(next))
		}
		if next == len(objects) || objects[next].ID > entry.id {
			e.changes = append(e.changes, change{held: int32(i), now: removed})
			if entry.moving {
				w.flag(false)
			}
			continue
		}
		want := objects[next].Values
		values := e.cells[entry.at:][:len(want)]
		if entry.moving {
			predict(e.layer[entry.kind], values, e.cells[entry.at:][len(want):2*len(want)])
			missed := !slices.Equal(values, want)
			w.flag(missed)
			if missed {
				e.writeUpdate(w, entry, want)
			}
		} else if !slices.Equal(values, want) {
			e.changes = append(e.changes, change{int32(i), int32(kept), int32(next)})
		}
		old[kept] = *entry
		kept, next = kept+1, next+1
	}
	for e.list = old[:kept]; next < len(objects); next++ {
		e.created = append(e.created, int32(next))
	}
}

// writeKeyframe writes the last list as changes to an empty one.
func (e *objectEncoder) writeKeyframe(w *bitWriter, tick uint32) {
	w.end()
	e.writeCreates(w, 0, 0, tick, false)
}

// writeUpdate corrects predicted values: every smooth one, then those of the others that changed.
func (e *objectEncoder) writeUpdate(w *bitWriter, entry *tracked, want []int32) {
	fields := e.layer[entry.kind]
	values, slopes := e.of(*entry)
	for i := range fields {
		if f := &fields[i]; f.Smooth {
			miss := shortest(f, want[i]-values[i])
			w.signed(miss, 0)
			slopes[i] = shortest(f, slopes[i]+miss)
		}
	}
	// The engine's own fields come first and seldom change, so this goes backwards.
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
