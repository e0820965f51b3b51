package sim

// WaitWhile registers a reason for the world to stand still, such as that a seat has yet to make its move.
// It is asked once in each tick, after the commands. A tick that waits runs only PhaseSee, and every
// space.Tick in the components' state moves on with it, so that no cooldown or time limit runs.
// Players are still heard and told, and the grace of an absent one runs as usual. Call it in Install.
func (w *World) WaitWhile(waits func() bool) { w.waits = append(w.waits, waits) }

func (w *World) waiting() (waiting bool) {
	for _, waits := range w.waits {
		waiting = waits() || waiting
	}
	return waiting
}

// postpone puts off by a tick all that objects, messages and kept values have planned or noted.
func (w *World) postpone() {
	for slot, o := range w.objects[:w.used] {
		if o.live {
			w.postponeObject(slot)
		}
	}
	for _, q := range w.queues {
		for i := range q.waiting() {
			q.layout.postpone(q.message(i))
		}
	}
	for _, s := range w.shared {
		if k, is := s.(interface{ postpone() }); is {
			k.postpone()
		}
	}
}

func (w *World) postponeObject(slot int) {
	for _, part := range w.kinds[w.objects[slot].kind].parts {
		w.rules.components[part].layout.postpone(w.states[part].at(slot))
	}
}

func (k *kept[T]) postpone() {
	for i := range k.values {
		k.layout.postpone(recordOf(&k.values[i]))
	}
}

func (l *layout) postpone(r record) {
	for i := range l.columns {
		if c := &l.columns[i]; c.role == aTick && r.get(c) != 0 {
			r.set(c, r.get(c)+1)
		}
	}
}
