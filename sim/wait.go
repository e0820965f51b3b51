package sim

// WaitWhile registers a condition that pauses the battle, such as "a seat has yet to move". It is
// evaluated once in each tick, after the commands.
//
// A paused tick runs only PhaseSee. Every space.Tick in the components' state moves forward with
// the clock, so cooldowns and time limits stop. Commands are still applied, clients still get
// updates, and an absent player's grace period keeps running. Call it in Install.
func (w *World) WaitWhile(waits func() bool) { w.waitConditions = append(w.waitConditions, waits) }

func (w *World) shouldWait() (waiting bool) {
	for _, waits := range w.waitConditions {
		waiting = waits() || waiting
	}
	return waiting
}

// postponeTimers adds one tick to every point in time that live objects, pending messages and kept
// values store.
func (w *World) postponeTimers() {
	for slot, o := range w.objects[:w.slotsUsed] {
		if o.live {
			w.postponeObject(slot)
		}
	}
	for _, q := range w.queues {
		for i := range q.pending() {
			q.layout.postpone(q.message(i))
		}
	}
	for _, s := range w.shared {
		if k, ok := s.(interface{ postpone() }); ok {
			k.postpone()
		}
	}
}

func (w *World) postponeObject(slot int) {
	for _, component := range w.kinds[w.objects[slot].kind].components {
		w.rules.components[component].layout.postpone(w.componentStates[component].at(slot))
	}
}

func (k *keptValues[T]) postpone() {
	for i := range k.values {
		k.layout.postpone(rawValueOf(&k.values[i]))
	}
}

func (l *layout) postpone(r rawValue) {
	for i := range l.columns {
		if c := &l.columns[i]; c.role == roleTick && r.get(c) != 0 {
			r.set(c, r.get(c)+1)
		}
	}
}
