package sim

// Withdraw takes an object out of play before the next PhaseSee, as Remove does, but keeps its id, its slot and the
// state of all its components for Return. Its timers stand still meanwhile. Remove discards a withdrawn object.
func (w *World) Withdraw(id ID) {
	if w.Alive(id) {
		w.Remove(id)
		w.objects[id.Slot()].withdrawn = true
	}
}

// Withdrawn reports whether an object has been withdrawn, and neither returned nor removed since.
func (w *World) Withdrawn(id ID) bool {
	slot := id.Slot()
	return slot < len(w.objects) && w.objects[slot].id == id && w.objects[slot].withdrawn
}

// Return puts an object that was withdrawn in an earlier tick back into play, and reports whether there was one.
// Its components are told through OnEnter.
func (w *World) Return(id ID) bool {
	if !w.Withdrawn(id) || w.objects[id.Slot()].live {
		return false
	}
	o := &w.objects[id.Slot()]
	o.live = true
	// It goes last in its tables, where it disturbs no loop that is under way.
	o.born = w.nextBirth()
	o.withdrawn = false
	w.withdrawn.remove(id.Slot())
	for _, part := range w.kinds[o.kind].parts {
		w.tables[part].show(id, o.kind, w.kinds[o.kind].static)
	}
	w.enter(id)
	return true
}

// shelve hides a withdrawn object's rows from its components. The states stay where they are.
func (w *World) shelve(o *object) {
	for _, part := range w.kinds[o.kind].parts {
		w.tables[part].hide(o.id)
	}
	o.live = false
	o.leaving = false
	w.withdrawn.add(o.id.Slot())
}

// discard frees the slot of a withdrawn object. One that is still live is left to the next sweep.
func (w *World) discard(o *object) {
	o.withdrawn = false
	if !o.live {
		w.withdrawn.remove(o.id.Slot())
		w.taken.remove(o.id.Slot())
		*o = object{id: o.id}
	}
}

// holdTimers keeps the clock from running for withdrawn objects, so that an absence neither reloads a weapon nor
// outlasts a poison.
func (w *World) holdTimers() {
	for slot := range w.withdrawn.all() {
		w.postponeObject(slot)
	}
}
