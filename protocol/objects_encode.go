package protocol

import "slices"

// objectEncoder turns successive lists of objects into the changes between them.
type objectEncoder struct {
	layer      layer
	sent, next baseline
	created    []tracked
}

// writeDelta writes nothing if the client's own prediction gives the new list.
func (e *objectEncoder) writeDelta(w *bitWriter, objects []Object, tick uint32) {
	e.reserve(cap(objects))
	old := e.sent.objects
	untouched := 0 // the first old object that no change has passed
	change := func(i int, removed uint64) {
		w.more()
		w.unsigned(uint32(i-untouched), 0)
		w.put(removed, 1)
		untouched = i + 1
	}

	i := 0
	for _, object := range objects {
		for ; i < len(old) && old[i].id < object.ID; i++ {
			change(i, 1)
		}
		if i == len(old) || old[i].id > object.ID {
			values, _ := e.next.add(object.ID, int32(object.Kind), e.layer)
			copy(values, object.Values)
			e.created = append(e.created, e.next.objects[len(e.next.objects)-1])
			continue
		}
		fields := e.layer[old[i].kind]
		values, slopes := e.next.carry(&e.sent, old[i], e.layer)
		if !predict(fields, values, slopes, object.Values) {
			change(i, 0)
			writeUpdate(w, fields, values, slopes, object.Values)
		}
		i++
	}
	for ; i < len(old); i++ {
		change(i, 1)
	}

	highest := e.sent.highest()
	e.sent, e.next = e.next, e.sent
	if untouched > 0 || len(e.created) > 0 {
		w.end()
		e.writeCreates(w, e.created, highest, tick)
	}
}

// writeKeyframe writes the last list as changes to an empty one.
func (e *objectEncoder) writeKeyframe(w *bitWriter, tick uint32) {
	w.end()
	e.writeCreates(w, e.sent.objects, 0, tick)
}

// reserve empties the scratch space and sizes it once, so that no later tick allocates.
func (e *objectEncoder) reserve(objects int) {
	e.next.clear()
	e.created = slices.Grow(e.created[:0], objects)
	if cap(e.next.objects) >= objects {
		return
	}
	widest := 0
	for _, fields := range e.layer {
		widest = max(widest, len(fields))
	}
	e.next.objects = make([]tracked, 0, objects)
	e.next.cells = make([]int32, 0, 2*widest*objects)
}

// predict moves values along their slopes, as a client does, and reports whether that gave want.
func predict(fields Fields, values, slopes, want []int32) bool {
	exact := true
	for i, slope := range slopes {
		if slope != 0 {
			values[i] = fields[i].wrapped(values[i] + slope)
		}
		exact = exact && values[i] == want[i]
	}
	return exact
}

// writeUpdate corrects predicted values: every smooth one, then those of the others that changed.
func writeUpdate(w *bitWriter, fields Fields, values, slopes, want []int32) {
	for i := range fields {
		if f := &fields[i]; f.Smooth {
			miss := f.shortest(want[i] - values[i])
			w.signed(miss, 0)
			slopes[i] = f.shortest(slopes[i] + miss)
		}
	}
	skipped := uint32(0)
	for i := range fields {
		switch f := &fields[i]; {
		case f.Smooth:
		case want[i] == values[i]:
			skipped++
		default:
			w.more()
			w.unsigned(skipped, 0)
			w.signed(f.shortest(want[i]-values[i]), 0)
			skipped = 0
		}
	}
	w.end()
	copy(values, want)
}

func (e *objectEncoder) writeCreates(w *bitWriter, objects []tracked, lastID, tick uint32) {
	for _, object := range objects {
		w.more()
		w.signed(int32(object.id-lastID-1), 0)
		w.unsigned(uint32(object.kind), 0)
		lastID = object.id
		fields := e.layer[object.kind]
		values, slopes := e.sent.of(object, e.layer)
		for i := range fields {
			fields[i].write(w, values[i], tick)
			if fields[i].Smooth {
				w.signed(slopes[i], 0)
			}
		}
	}
	w.end()
}
