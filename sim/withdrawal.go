package sim

// Withdraw takes an object out of play before the next PhaseSee, as Remove does. It keeps the
// object's ID, slot and state for Return, and pauses its timers. To discard a withdrawn object,
// call Remove.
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

// Return puts an object that was withdrawn in an earlier tick back into play, and calls its
// components' OnEnter functions. It returns false if there is no such object.
func (w *World) Return(id ID) bool {
	if !w.Withdrawn(id) || w.objects[id.Slot()].live {
		return false
	}
	w.showWithdrawn(id)
	w.enter(id)
	return true
}

// showWithdrawn undoes hideWithdrawn.
func (w *World) showWithdrawn(id ID) {
	o := &w.objects[id.Slot()]
	o.live = true
	// It becomes the newest row of its tables, so that it does not disturb a loop in progress.
	o.spawnNumber = w.nextSpawnNumber()
	o.withdrawn = false
	w.withdrawnSlots.remove(id.Slot())
	for _, component := range w.kinds[o.kind].components {
		w.tables[component].show(id, o.kind, w.kinds[o.kind].static)
	}
}

// hideWithdrawn takes a withdrawn object's rows out of their tables, and keeps their state.
func (w *World) hideWithdrawn(o *object) {
	for _, component := range w.kinds[o.kind].components {
		w.tables[component].hide(o.id)
	}
	o.live = false
	o.removing = false
	w.withdrawnSlots.add(o.id.Slot())
}

// discardWithdrawn frees the slot of a withdrawn object. One that is still live is left to
// flushRemovals.
func (w *World) discardWithdrawn(o *object) {
	o.withdrawn = false
	if !o.live {
		w.withdrawnSlots.remove(o.id.Slot())
		w.takenSlots.remove(o.id.Slot())
		delete(w.stakes.Bags, o.id)
		*o = object{id: o.id}
	}
}

// pauseWithdrawnTimers stops time for withdrawn objects, so that a player cannot reload a weapon or
// wait out a poison by disconnecting.
func (w *World) pauseWithdrawnTimers() {
	for slot := range w.withdrawnSlots.all() {
		w.postponeObject(slot)
	}
}
